//! Vows: their milestones, their reward, and the cost of forsaking one.

use super::state::TrackKind;
use super::tracking;
use crate::rules::choice::offer;
use crate::rules::choice::question::Question;
use crate::rules::moves::effect::Prompt;
use crate::rules::party::stat::{Hurt, Meter};
use crate::rules::party::{debt, harm, meters};
use crate::rules::play::Play;
use crate::rules::refusal::Refusal;
use crate::values::{Id, PlayerId};

pub fn offer_milestone(play: &mut Play<'_>, player: PlayerId) -> Result<(), Refusal> {
    if play.game.newest(TrackKind::Vow).is_none() {
        return Ok(());
    }
    offer::ask(play, player, Question::Milestone)
}

/// Experience by the vow's rank, and `more`. `None` is a vow on paper.
pub fn reward(play: &mut Play<'_>, player: PlayerId, vow: Option<Id>, more: i32) -> Result<(), Refusal> {
    let Some(vow) = vow.and_then(|id| play.game.tracks.get(&id)) else {
        debt::owe(play, player, Prompt::Meters);
        return Ok(());
    };
    meters::gain(play, player, Meter::Xp, vow.progress.rank.level() + more)
}

/// Stress by the vow's rank.
pub fn forsake(play: &mut Play<'_>, player: PlayerId, vow: Option<Id>) {
    let Some((id, rank)) = vow.and_then(|id| Some((id, play.game.tracks.get(&id)?.progress.rank))) else {
        return debt::owe(play, player, Prompt::Suffer(Hurt::Stress, None));
    };
    tracking::end(play, id);
    harm::suffer(play, player, Hurt::Stress, rank.level());
}
