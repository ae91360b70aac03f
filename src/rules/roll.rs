//! The path of every roll: check, throw, offer a burn, land the outcome.

use serde::{Deserialize, Serialize};

use super::effect::Scope;
use super::{
    ActionScore, Adds, Approach, Bonus, Event, Game, Meter, Momentum, Move, Outcome, Question, Rating, Refusal,
    RollKind, Score, Throw, Turn, Verdict,
};
use crate::dice::D6;
use crate::values::{Bounded, PlayerId};

/// A roll as a player asked for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roll {
    #[serde(rename = "move")]
    pub made: Move,
    pub approach: Option<Approach>,
    pub stat: Option<Rating>,
    pub adds: Adds,
    /// The momentum of a sheet that is kept on paper.
    pub momentum: Option<Momentum>,
    pub take_lead: bool,
    /// Claims the +1 of an opportunity.
    pub seize: bool,
}

impl Roll {
    pub fn new(made: Move) -> Self {
        Self { made, approach: None, stat: None, adds: Adds::default(), momentum: None, take_lead: false, seize: false }
    }
}

/// A throw whose effects wait until its roller has decided whether to burn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PendingBurn {
    #[serde(rename = "move")]
    pub made: Move,
    pub throw: Throw,
    pub momentum: Momentum,
    scope: Scope,
}

impl PendingBurn {
    /// What would be burned, and for which outcome.
    pub fn offer(&self, _game: &Game, _owner: PlayerId) -> Option<(Momentum, Outcome)> {
        Some((self.momentum, self.throw.burned(self.momentum)?))
    }
}

impl Game {
    /// Whether a player could make this move now, before anything is asked of them.
    pub fn allows(&self, made: Move, player: PlayerId) -> Result<(), Refusal> {
        if made.in_site() {
            let site = self.site()?;
            self.site_is_free()?;
            if made == Move::LOCATE && site.found {
                return Err(Refusal::AlreadyFound);
            }
        }
        self.player_is_free(player)
    }
}

impl Turn<'_> {
    pub(super) fn roll(&mut self, roll: Roll) -> Result<(), Refusal> {
        let (made, roller) = (roll.made, self.actor);
        self.game.allows(made, roller)?;
        if made == Move::DELVE {
            self.set_out(roll.take_lead)?;
        }
        let momentum = roll.momentum;
        let score = match made.roll() {
            RollKind::Action(_) => Score::Action(self.action_score(&roll, momentum)?),
            RollKind::Site => Score::Progress(Bounded::clamped(self.game.site()?.progress.boxes())),
        };
        let challenge = [self.tray.die(), self.tray.die()];
        let throw = Throw { score, challenge, typed: self.tray.any_typed() };
        let scope = Scope { approach: throw.action().and_then(|score| score.approach) };
        self.game.player_mut(roller)?.last_roll = self.step;
        self.rolled = Some(roll);
        if made.in_site() {
            self.new_attempt()?;
        }
        match momentum.filter(|&momentum| throw.burned(momentum).is_some()) {
            Some(momentum) => {
                self.tell(Event::Rolled { made, roller, throw: throw.clone(), verdict: Verdict::MayBurn });
                self.offer(roller, Question::Burn(Box::new(PendingBurn { made, throw, momentum, scope })))
            }
            None => self.land(made, roller, throw, Verdict::Stands, &scope),
        }
    }

    fn set_out(&mut self, take_lead: bool) -> Result<(), Refusal> {
        if !take_lead {
            self.game.is_led_by(self.actor)?;
        }
        if self.game.leader != Some(self.actor) {
            self.lead(self.actor);
        }
        self.lapse_rewards();
        Ok(())
    }

    fn action_score(&mut self, roll: &Roll, momentum: Option<Momentum>) -> Result<ActionScore, Refusal> {
        let (approach, stat) = self.rating(roll)?;
        let mut bonuses = std::mem::take(&mut self.game.player_mut(self.actor)?.bonuses);
        let passed_up = !roll.seize && bonuses.contains(&Bonus::Opportunity);
        bonuses.retain(|&bonus| roll.seize || bonus != Bonus::Opportunity);
        let die: D6 = self.tray.die();
        let cancelled = momentum.is_some_and(|momentum| momentum.get() == -die.get());
        Ok(ActionScore { die, cancelled, approach, stat, adds: roll.adds, bonuses, passed_up })
    }

    fn rating(&mut self, roll: &Roll) -> Result<(Option<Approach>, Rating), Refusal> {
        let approach = match (roll.approach, roll.made.approaches()) {
            (Some(approach), allowed) if allowed.contains(&approach) => approach,
            (Some(approach), _) => return Err(Refusal::WrongApproach(roll.made, approach)),
            (None, _) => return Err(Refusal::NeedsApproach(roll.made)),
        };
        let stats = &mut self.game.player_mut(self.actor)?.stats;
        let stat = roll
            .stat
            .or(stats.get(&approach).copied())
            .ok_or(Refusal::Unknown { stat: true, approach: Some(approach) })?;
        stats.insert(approach, stat);
        Ok((Some(approach), stat))
    }

    pub(super) fn settle_burn(&mut self, burn: PendingBurn, roller: PlayerId, burns: bool) -> Result<(), Refusal> {
        let offer = burn.offer(&self.game, roller).filter(|_| burns);
        let verdict = offer.map_or(Verdict::Stands, |(momentum, outcome)| Verdict::Burned(momentum, outcome));
        self.land(burn.made, roller, burn.throw, verdict, &burn.scope)
    }

    fn land(
        &mut self,
        made: Move,
        roller: PlayerId,
        throw: Throw,
        verdict: Verdict,
        scope: &Scope,
    ) -> Result<(), Refusal> {
        let outcome = verdict.outcome(&throw);
        let seized = throw.action().is_some_and(|score| score.bonuses.contains(&Bonus::Opportunity));
        self.tell(Event::Rolled { made, roller, throw, verdict });
        if matches!(verdict, Verdict::Burned(..)) {
            self.tell(Event::ResetOnPaper(roller));
        }
        if seized && outcome != Outcome::Miss {
            self.gain(roller, Meter::Momentum, 1)?;
        }
        self.apply(made.effects(outcome), roller, scope)
    }
}
