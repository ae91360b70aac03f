//! What outcomes and picks do, as data, and the one mechanism that carries it out.

use serde::{Deserialize, Serialize};

use super::{Approach, Bonus, Event, Menu, Meter, Progress, Question, Refusal, Turn};
use crate::values::PlayerId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// A loss, if negative.
    Gain(Meter, i32),
    Bonus(Bonus),
    /// Offers every player the opportunity's +1.
    ActNow,
    Offer(Menu),
    Prompt(Prompt),
    MarkSite(i32),
    WeakTable,
    Danger,
    Opportunity,
    /// Lets the player swap the opportunity that was rolled for another.
    OtherOpportunity,
    FindObjective,
    PressOn,
    LeaveSite,
}

/// A move that a result calls for. It waits on nobody, because the story decides whether and when it is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Harm(Option<i32>),
    Stress(Option<i32>),
}

/// What a roll was about, for its effects and for the choices that it leaves open.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Scope {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub approach: Option<Approach>,
}

impl Turn<'_> {
    pub(super) fn apply(&mut self, effects: &[Effect], player: PlayerId, scope: &Scope) -> Result<(), Refusal> {
        effects.iter().try_for_each(|&effect| self.apply_one(effect, player, scope))
    }

    fn apply_one(&mut self, effect: Effect, player: PlayerId, scope: &Scope) -> Result<(), Refusal> {
        match effect {
            Effect::Gain(meter, change) => self.gain(player, meter, change)?,
            Effect::Bonus(bonus) => self.grant(player, bonus)?,
            Effect::ActNow => {
                let everyone: Vec<PlayerId> = self.game.players.keys().copied().collect();
                everyone.into_iter().try_for_each(|ally| self.grant(ally, Bonus::Opportunity))?;
            }
            Effect::Offer(menu) => self.offer(player, Question::Menu(menu, scope.clone()))?,
            Effect::Prompt(prompt) => self.tell(Event::Prompted(prompt)),
            Effect::MarkSite(times) => self.mark_site(times)?,
            Effect::WeakTable => self.weak_table(player, scope)?,
            Effect::Danger => self.reveal_danger()?,
            Effect::Opportunity => self.opportunity(player)?,
            Effect::OtherOpportunity => self.offer(player, Question::OtherOpportunity)?,
            Effect::FindObjective => {
                self.game.site_mut()?.found = true;
                self.tell(Event::Found);
            }
            Effect::PressOn => self.change_site_progress(Progress::recommitted)?,
            Effect::LeaveSite => self.set_aside(),
        }
        Ok(())
    }

    pub(super) fn gain(&mut self, player: PlayerId, meter: Meter, change: i32) -> Result<(), Refusal> {
        self.tell(Event::WriteDown { player, meter, change });
        Ok(())
    }

    pub(super) fn grant(&mut self, player: PlayerId, bonus: Bonus) -> Result<(), Refusal> {
        let bonuses = &mut self.game.player_mut(player)?.bonuses;
        if !bonuses.contains(&bonus) {
            bonuses.push(bonus);
        }
        self.tell(Event::BonusGained { player, bonus });
        Ok(())
    }
}
