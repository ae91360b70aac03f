//! Packs: several lesser foes that are fought as one, at a higher rank.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::tracking;
use crate::rules::{Move, Play, Rank, Refusal, RollRequest, Track, TrackKind, TrackRefusal};
use crate::values::Id;

/// The ranks that a pack's foes can have.
pub const RANKS: [Rank; 2] = [Rank::Troublesome, Rank::Dangerous];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum PackSize {
    /// 3 to 5 foes.
    Small,
    /// 6 to 10 foes.
    Large,
}

impl PackSize {
    /// The rank of a pack whose foes each have this one.
    pub fn rank(self, each: Rank) -> Rank {
        match self {
            Self::Small => each.raised(),
            Self::Large => each.raised().raised(),
        }
    }
}

/// Refuses a pack on any roll but the Enter the Fray that begins a fight.
pub fn check_request(request: &RollRequest) -> Result<(), TrackRefusal> {
    let begins_fight = request.move_id == Move::EnterTheFray && request.track.is_none();
    if request.pack.is_some() && !begins_fight { Err(TrackRefusal::NoNewPack) } else { Ok(()) }
}

/// Refuses unless this is a fight with one lesser foe, who is still unharmed.
pub fn may_form(fight: &Track) -> Result<(), TrackRefusal> {
    if fight.kind() != TrackKind::Fight || fight.pack().is_some() || fight.progress.ticks.get() > 0 {
        return Err(TrackRefusal::NoNewPack);
    }
    if RANKS.contains(&fight.progress.rank) { Ok(()) } else { Err(TrackRefusal::PackRank) }
}

/// Makes a fight's foe a pack of its kind. The new rank sets both its harm and its progress.
pub fn form(play: &mut Play<'_>, id: Id, size: PackSize) -> Result<(), Refusal> {
    may_form(play.game.track(None, Some(id))?.1)?;
    tracking::change(play, id, |track| {
        track.progress.rank = size.rank(track.progress.rank);
        if let Some(fight) = track.fight_mut() {
            fight.pack = Some(size);
        }
    });
    Ok(())
}
