//! When a move may be made.

use crate::rules::game::Game;
use crate::rules::moves::name::Move;
use crate::rules::moves::rule::RollKind;
use crate::rules::optional::Optional;
use crate::rules::party::stat::Meter;
use crate::rules::party::{failure, meters};
use crate::rules::refusal::{PartyRefusal, Refusal, TrackRefusal};
use crate::rules::track::kind::Initiative;
use crate::rules::track::threat;
use crate::values::PlayerId;

/// Whether a player could make this move now, before anything is asked of them.
pub fn check(game: &Game, made: Move, player: PlayerId) -> Result<(), Refusal> {
    if made.in_site() {
        game.site()?;
        game.site_is_free()?;
    }
    match made {
        Move::LocateYourObjective if game.site()?.found => return Err(Refusal::AlreadyFound),
        Move::Strike if game.initiative(player) == Some(Initiative::Lost) => {
            return Err(TrackRefusal::NoInitiative.into());
        }
        Move::CheckYourGear if game.supply.get() == 0 => return Err(PartyRefusal::NoSupply.into()),
        Move::LearnFromYourFailures => failure::may_learn(game, player)?,
        Move::MarkYourFailure => game.uses(Optional::Failure)?,
        Move::TakeAHiatus => threat::any(game)?,
        Move::Resupply => meters::may_gain(game, player, Meter::Supply)?,
        _ => {}
    }
    if made.rule().roll == RollKind::None { Ok(()) } else { game.player_is_free(player) }
}
