//! The path of every move: check, throw, offer a burn, land the outcome.

use serde::{Deserialize, Serialize};

use super::effect::Scope;
use super::{
    Adds, Approach, Bonus, Effect, Event, Game, Meter, Momentum, Move, Optional, Outcome, PartyEvent, PartyRefusal,
    Person, Question, Rating, Refusal, RollKind, Throw, TrackEvent, TrackRefusal, Tracked, Turn, Verdict,
};
use crate::values::{Bounded, Id, PlayerId};

/// A move as a player asked for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roll {
    #[serde(rename = "move")]
    pub made: Move,
    pub approach: Option<Approach>,
    pub stat: Option<Rating>,
    pub adds: Adds,
    /// The momentum of a sheet that is kept on paper.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub momentum: Option<Momentum>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ally: Option<Person>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub track: Option<String>,
    /// The harm or stress that is suffered, or the harm that is dealt.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub amount: Option<Bounded<0, 10>>,
    /// The full boxes of a track that is kept on paper.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub progress: Option<Bounded<0, 10>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub take_lead: bool,
    /// Claims the +1 of an opportunity.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub seize: bool,
    /// The action die is a rarity's.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rarity: bool,
    /// Another result has called for it, so it waits on no choice.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub called_for: bool,
}

impl Roll {
    pub fn new(made: Move) -> Self {
        Self {
            made,
            approach: None,
            stat: None,
            adds: Adds::default(),
            momentum: None,
            ally: None,
            track: None,
            amount: None,
            progress: None,
            take_lead: false,
            seize: false,
            rarity: false,
            called_for: false,
        }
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
    pub(super) scope: Scope,
}

impl PendingBurn {
    /// What would be burned, and for which outcome. Momentum that has been spent since the throw is gone.
    pub fn offer(&self, game: &Game, owner: PlayerId) -> Option<(Momentum, Outcome)> {
        let momentum = game.character(owner).map_or(self.momentum, |sheet| sheet.momentum.min(self.momentum));
        Some((momentum, self.throw.burned(momentum)?))
    }
}

impl Game {
    /// Whether a player could make this move now, before anything is asked of them.
    pub fn allows(&self, made: Move, player: PlayerId) -> Result<(), Refusal> {
        if made.in_site() {
            self.site()?;
            self.site_is_free()?;
        }
        let initiative = self.players.get(&player).and_then(|player| player.initiative);
        match made {
            Move::LOCATE if self.site()?.found => Err(Refusal::AlreadyFound),
            Move::STRIKE if initiative == Some(false) => Err(TrackRefusal::NoInitiative.into()),
            Move::CHECK_GEAR if self.supply.get() == 0 => Err(PartyRefusal::NoSupply.into()),
            Move::LEARN => self.may_learn(player),
            Move::MARK_FAILURE => self.uses(Optional::Failure),
            Move::HIATUS if self.threats.is_empty() => self.find_threat(None).map(drop),
            Move::HIATUS => self.uses(Optional::Threats),
            Move::RESUPPLY => self.may_gain(player, Meter::Supply),
            _ => Ok(()),
        }?;
        if made.roll() == RollKind::None { Ok(()) } else { self.player_is_free(player) }
    }

    fn track_for(&self, roll: &Roll) -> Result<Option<Id>, Refusal> {
        let (kind, typed) = match roll.made.tracked() {
            Tracked::No => return Ok(None),
            Tracked::IfAny(kind) | Tracked::Newest(kind) | Tracked::Always(kind) => (kind, roll.track.as_deref()),
        };
        let newest = self.tracks_of(kind).next_back().map(|(id, _)| id);
        match (roll.made.tracked(), typed) {
            (Tracked::Newest(_), None) => Ok(newest),
            (Tracked::IfAny(_), None) if newest.is_none() || roll.progress.is_some() => Ok(None),
            _ => Ok(Some(self.find_track(Some(kind), typed)?.0)),
        }
    }
}

impl Turn<'_> {
    pub(super) fn roll(&mut self, mut roll: Roll) -> Result<(), Refusal> {
        let (made, roller) = (roll.made, self.actor);
        if !roll.called_for {
            self.game.allows(made, roller)?;
        }
        if roll.rarity {
            self.game.may_wield(roller)?;
        }
        let mut scope = self.prepare(&mut roll)?;
        let Some((score, momentum)) = self.score(&roll, &scope)? else { return self.make_unrolled(made, &scope) };
        let throw = Throw { score, challenge: [self.tray.die(), self.tray.die()], typed: self.tray.any_typed() };
        scope.approach = throw.action().and_then(|score| score.approach);
        let player = self.game.player_mut(roller)?;
        (player.last_roll, player.last_move) = (self.step, self.step);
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

    /// Finds the move's track and ally, and notes them on `roll` so that a reroll finds the same.
    fn prepare(&mut self, roll: &mut Roll) -> Result<Scope, Refusal> {
        if roll.made == Move::ADVANCE_THREAT {
            return Ok(Scope { threat: Some(self.game.find_threat(roll.track.as_deref())?), ..Scope::default() });
        }
        let track = self.game.track_for(roll)?;
        roll.track = track.map(Id::tag);
        self.events.extend(track.map(|id| Event::Track(TrackEvent::Concerns(id))));
        let turned = |id| self.game.tracks.get(&id).is_some_and(|fight| fight.tide_turned.contains(&self.actor));
        let ally = match roll.made {
            Move::DELVE => self.set_out(roll.take_lead).map(|()| None)?,
            Move::TURN_THE_TIDE if track.is_some_and(turned) => return Err(TrackRefusal::TideTurned.into()),
            Move::AID => Some(self.begin_aid(roll)?),
            Move::HEAL => roll.ally.as_ref().map(|ally| self.game.seat(ally).map(|_| ally.id)).transpose()?,
            _ => None,
        };
        Ok(Scope { track, ally, harm: roll.amount, ..Scope::default() })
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

    fn begin_aid(&mut self, roll: &mut Roll) -> Result<PlayerId, Refusal> {
        let leader =
            self.game.leader.and_then(|id| Some(Person { id, name: self.game.players.get(&id)?.name.clone() }));
        let ally = roll.ally.take().or(leader).ok_or(PartyRefusal::NobodyToAid)?;
        if ally.id == self.actor {
            return Err(PartyRefusal::AidSelf.into());
        }
        if !self.game.seat(&ally)?.aided_by.insert(self.actor) {
            return Err(PartyRefusal::AlreadyAided(ally.id).into());
        }
        self.tell(Event::Party(PartyEvent::Aiding(ally.id)));
        Ok(roll.ally.insert(ally).id)
    }

    fn make_unrolled(&mut self, made: Move, scope: &Scope) -> Result<(), Refusal> {
        if !made.only_prompts() {
            self.game.player_mut(self.actor)?.last_move = self.step;
        }
        self.tell(Event::Made(made));
        self.apply(made.effects(Outcome::Strong), self.actor, scope)
    }

    pub(super) fn settle_burn(&mut self, burn: PendingBurn, roller: PlayerId, burns: bool) -> Result<(), Refusal> {
        let offer = burn.offer(&self.game, roller).filter(|_| burns);
        let verdict = offer.map_or(Verdict::Stands, |(momentum, outcome)| Verdict::Burned(momentum, outcome));
        self.events.extend(burn.scope.track.map(|id| Event::Track(TrackEvent::Concerns(id))));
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
        let (outcome, bonuses) = (verdict.outcome(&throw), throw.action().map(|score| score.bonuses.clone()));
        self.tell(Event::Rolled { made, roller, throw: throw.clone(), verdict });
        if matches!(verdict, Verdict::Burned(..)) {
            self.reset_momentum(roller)?;
        }
        self.optional_effects(made, roller, &throw, outcome)?;
        for bonus in bonuses.iter().flatten() {
            match (bonus, outcome) {
                (Bonus::Tide, Outcome::Miss) => self.tell(Event::Prompted(super::Prompt::Move(Move::PAY_THE_PRICE))),
                (Bonus::Opportunity | Bonus::Tide, Outcome::Strong | Outcome::Weak) => {
                    self.gain(roller, Meter::Momentum, 1)?
                }
                _ => {}
            }
        }
        let effects = made.effects(outcome);
        // In a fight, any move wins the initiative on a strong hit and loses it otherwise.
        let turns =
            self.game.players.get(&roller).is_some_and(|player| player.initiative == Some(outcome != Outcome::Strong));
        if turns
            && bonuses.is_some()
            && !made.in_site()
            && !effects.iter().any(|effect| matches!(effect, Effect::Initiative(_)))
        {
            self.set_initiative(roller, outcome == Outcome::Strong)?;
        }
        self.apply(effects, roller, scope)
    }
}
