//! Delve's optional rules: failure and rarities here, and the switches for all four.

use super::{Event, Game, Meter, Move, Outcome, RarityShows, Refusal, StoryEvent, StoryRefusal, Throw, Ticks, Turn};
use crate::values::{PlayerId, keyed};

/// Learn From Your Failures needs six full boxes.
const TICKS_TO_LEARN: i32 = 24;

keyed! {
    pub enum Optional { Failure = "failure", Threats = "threats", Rarities = "rarities", CardFree = "card-free" }
}

impl Game {
    pub fn uses(&self, rule: Optional) -> Result<(), Refusal> {
        if self.options.contains(&rule) { Ok(()) } else { Err(StoryRefusal::RuleIsOff(rule).into()) }
    }

    /// It goes with the character. For a sheet on paper, the player has it.
    pub fn failure(&self, player: PlayerId) -> Ticks {
        self.players
            .get(&player)
            .map_or(Ticks::default(), |player| player.character.as_ref().map_or(player.failure, |sheet| sheet.failure))
    }

    pub fn may_learn(&self, player: PlayerId) -> Result<(), Refusal> {
        self.uses(Optional::Failure)?;
        let ticks = self.failure(player);
        if ticks.get() >= TICKS_TO_LEARN { Ok(()) } else { Err(StoryRefusal::TooFewFailures(ticks).into()) }
    }

    /// A player on paper is taken at their word.
    pub fn may_wield(&self, player: PlayerId) -> Result<(), Refusal> {
        self.uses(Optional::Rarities)?;
        let has_one =
            self.character(player).is_none_or(|sheet| sheet.assets.iter().any(|asset| asset.rarity.is_some()));
        if has_one { Ok(()) } else { Err(StoryRefusal::NoRarity.into()) }
    }
}

impl Turn<'_> {
    pub(super) fn mark_failure(&mut self, player: PlayerId, ticks: i32) -> Result<(), Refusal> {
        let seat = self.game.player_mut(player)?;
        let track = seat.character.as_mut().map_or(&mut seat.failure, |sheet| &mut sheet.failure);
        let (before, after) = (*track, track.plus(ticks));
        *track = after;
        self.tell(Event::Story(StoryEvent::Failure { player, before, after }));
        Ok(())
    }

    /// What the optional rules add to a roll, once any burn is settled.
    pub(super) fn optional_effects(
        &mut self,
        made: Move,
        roller: PlayerId,
        throw: &Throw,
        outcome: Outcome,
    ) -> Result<(), Refusal> {
        if outcome == Outcome::Miss && made != Move::LEARN && self.game.options.contains(&Optional::Failure) {
            self.mark_failure(roller, if throw.action().is_some() { 1 } else { 2 })?;
        }
        let shows = match (throw.rarity_die(), outcome) {
            (Some(6), _) => RarityShows::Plainly,
            (Some(5), Outcome::Strong | Outcome::Weak) => RarityShows::Subtly,
            (Some(1), Outcome::Miss) => RarityShows::Backfires,
            _ => return Ok(()),
        };
        self.tell(Event::Story(StoryEvent::Rarity(shows)));
        if shows == RarityShows::Backfires { Ok(()) } else { self.gain(roller, Meter::Momentum, 1) }
    }
}
