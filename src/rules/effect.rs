//! What outcomes and picks do, as data, and the one mechanism that carries it out.

use serde::{Deserialize, Serialize};

use super::{
    Approach, Bonus, Debility, Event, Hurt, Menu, Meter, Move, Optional, PartyEvent, Pick, Progress, Question, Refusal,
    TrackEvent, TrackKind, Turn,
};
use crate::values::{Bounded, Id, PlayerId};

/// The harm of a deadly weapon, which is what most characters fight with.
const USUAL_HARM: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// A loss, if negative.
    Gain(Meter, i32),
    Debility(Debility, bool),
    Bond,
    Bonus(Bonus),
    /// The +1 of the ally who gave aid.
    Aided,
    /// Offers every player the opportunity's +1.
    ActNow,
    Offer(Menu),
    /// Offers each of the party this many different picks.
    OfferAll(Menu, i32),
    Prompt(Prompt),
    /// These fall on the ally whom the roll was for, or else on the roller.
    ForAlly(&'static [Effect]),

    Suffer(Hurt, i32),
    Brink(Hurt),
    BrinkTable(Hurt),
    Price,

    MarkTrack(TrackKind),
    /// The roller's harm and this much more.
    Inflict(i32),
    /// One harm, on top of a blow that has landed.
    ExtraHarm,
    Initiative(bool),
    /// A strong aid shares the initiative, in a fight.
    ShareInitiative,
    TurnTheTide,
    /// The track's rank and this much more.
    Experience(i32),
    Recommit,
    Forsake,
    EndTrack,
    Milestone,

    /// Ticks on the failure track.
    Failure(i32),
    AdvanceThreat,
    Menace,
    Hiatus,

    MarkSite(i32),
    WeakTable,
    Danger,
    DangerWithoutCards,
    Opportunity,
    /// Lets the player swap the opportunity that was rolled for another.
    OtherOpportunity,
    FindObjective,
    PressOn,
    LeaveSite,
}

/// Something that a result calls for. It waits on nobody, because the story decides whether and when it is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Move(Move),
    /// A threat has won, over this vow or one on paper.
    Forsake(Option<Id>),
    /// With no amount, the player says how much.
    Suffer(Hurt, Option<i32>),
    /// A sheet on paper may be at 0, and then owes a debility or a roll on the table.
    Brink(Hurt),
    /// The move's effects are the player's to apply.
    Meters,
}

/// What a roll was about, for its effects and for the choices that it leaves open.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Scope {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub approach: Option<Approach>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub track: Option<Id>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub threat: Option<Id>,
    /// The other party to an aid or a healing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ally: Option<PlayerId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub harm: Option<Bounded<0, 10>>,
    /// How many picks are still to be made, where there are several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<Bounded<1, 99>>,
    /// Picks that may not be made again.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub taken: Vec<Pick>,
}

impl Turn<'_> {
    pub(super) fn apply(&mut self, effects: &[Effect], player: PlayerId, scope: &Scope) -> Result<(), Refusal> {
        effects.iter().try_for_each(|&effect| self.apply_one(effect, player, scope))
    }

    fn apply_one(&mut self, effect: Effect, player: PlayerId, scope: &Scope) -> Result<(), Refusal> {
        let track = scope.track.and_then(|id| Some((id, self.game.tracks.get(&id)?.progress.rank)));
        let ally = scope.ally.filter(|ally| self.game.players.contains_key(ally));
        match (effect, track) {
            (Effect::Gain(meter, change), _) => self.gain(player, meter, change)?,
            (Effect::Debility(debility, marked), _) => self.set_debility(player, debility, marked)?,
            (Effect::Bond, _) => self.mark_bond(player),
            (Effect::Bonus(bonus), _) => self.grant(player, bonus)?,
            (Effect::Aided, _) => self.grant(player, ally.map_or(Bonus::Advantage, Bonus::Aid))?,
            (Effect::ActNow, _) => {
                self.game.opening = true;
                let everyone: Vec<PlayerId> = self.game.players.keys().copied().collect();
                everyone.into_iter().try_for_each(|ally| self.grant(ally, Bonus::Opportunity))?;
            }
            (Effect::Offer(menu), _) => self.offer(player, Question::Menu(menu, scope.clone()))?,
            (Effect::OfferAll(menu, count), _) => self.offer_all(player, menu, count)?,
            (Effect::Prompt(prompt), _) => self.tell(Event::Prompted(prompt)),
            (Effect::ForAlly(effects), _) if ally == scope.ally => {
                self.apply(effects, ally.unwrap_or(player), &Scope { ally: Some(player), ..Scope::default() })?
            }

            (Effect::Suffer(hurt, amount), _) => self.suffer(player, hurt, amount),
            (Effect::Brink(hurt), _) => self.at_the_brink(player, hurt)?,
            (Effect::BrinkTable(hurt), _) => self.brink_table(hurt),
            (Effect::Price, _) => self.pay_the_price(player)?,

            (Effect::MarkTrack(_), Some((id, _))) => self.mark_track(id, 1)?,
            (Effect::MarkTrack(kind), None) => self.tell(Event::Track(TrackEvent::Untracked(kind))),
            (Effect::Inflict(more), _) => {
                self.inflict(scope.harm.map_or(USUAL_HARM, Bounded::get) + more, track.map(|(id, _)| id))?
            }
            (Effect::ExtraHarm, _) => self.inflict(1, track.map(|(id, _)| id))?,
            (Effect::Initiative(has), _) => self.set_initiative(player, has)?,
            (Effect::ShareInitiative, _)
                if self.game.players.get(&player).is_some_and(|player| player.initiative.is_some()) =>
            {
                self.set_initiative(player, true)?
            }
            (Effect::TurnTheTide, Some((id, _))) => {
                self.game.tracks.get_mut(&id).into_iter().for_each(|fight| fight.tide_turned.extend([player]))
            }
            (Effect::Experience(more), Some((_, rank))) => self.gain(player, Meter::Xp, rank.level() + more)?,
            (Effect::Experience(_), None) => self.tell(Event::Prompted(Prompt::Meters)),
            (Effect::Recommit, Some((id, _))) => {
                self.change_track(id, |track| track.progress = track.progress.recommitted())
            }
            (Effect::Forsake, Some((id, rank))) => {
                self.end_track(id);
                self.suffer(player, Hurt::Stress, rank.level());
            }
            (Effect::Forsake, None) => self.tell(Event::Prompted(Prompt::Suffer(Hurt::Stress, None))),
            (Effect::EndTrack, Some((id, _))) => self.end_track(id),
            (Effect::Milestone, _) if self.game.tracks_of(TrackKind::Vow).next().is_some() => {
                self.offer(player, Question::Milestone)?
            }

            (Effect::Failure(ticks), _) => self.mark_failure(player, ticks)?,
            (Effect::AdvanceThreat, _) => scope.threat.map_or(Ok(()), |id| self.advance_threat(id))?,
            (Effect::Menace, _) => scope.threat.into_iter().for_each(|id| self.mark_menace(id, 1)),
            (Effect::Hiatus, _) => self.hiatus()?,

            (Effect::MarkSite(times), _) => self.mark_site(times)?,
            (Effect::WeakTable, _) => self.weak_table(player, scope)?,
            (Effect::Danger, _) => self.reveal_danger(self.game.options.contains(&Optional::CardFree))?,
            (Effect::DangerWithoutCards, _) => self.reveal_danger(true)?,
            (Effect::Opportunity, _) => self.opportunity(player)?,
            (Effect::OtherOpportunity, _) => self.offer(player, Question::OtherOpportunity)?,
            (Effect::FindObjective, _) => {
                self.game.site_mut()?.found = true;
                self.tell(Event::Found);
            }
            (Effect::PressOn, _) => self.change_site_progress(Progress::recommitted)?,
            (Effect::LeaveSite, _) => self.set_aside(),

            // The track, the fight or the ally that these need is not there.
            (Effect::ForAlly(_) | Effect::ShareInitiative | Effect::Milestone, _) => {}
            (Effect::TurnTheTide | Effect::Recommit | Effect::EndTrack, None) => {}
        }
        Ok(())
    }

    fn offer_all(&mut self, roller: PlayerId, menu: Menu, count: i32) -> Result<(), Refusal> {
        let (id, scope) = (self.fresh_id(), Scope { count: Some(Bounded::clamped(count)), ..Scope::default() });
        let allies = self.game.party().into_iter().filter(|&ally| ally != roller);
        allies.chain([roller]).try_for_each(|player| self.offer_as(id, player, Question::Menu(menu, scope.clone())))
    }

    fn inflict(&mut self, harm: i32, fight: Option<Id>) -> Result<(), Refusal> {
        self.tell(Event::Track(TrackEvent::Inflicted(harm)));
        if fight.is_none() {
            self.tell(Event::Track(TrackEvent::Untracked(TrackKind::Fight)));
        }
        fight.map_or(Ok(()), |id| self.mark_track(id, harm))
    }

    fn mark_bond(&mut self, player: PlayerId) {
        let before = self.game.character(player).map(|sheet| sheet.bonds);
        if let Ok(sheet) = self.game.sheet_mut(player) {
            sheet.bonds = sheet.bonds.plus(1);
        }
        self.tell(Event::Party(PartyEvent::Bond(before)));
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
