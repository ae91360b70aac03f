//! Asset abilities. Each is a few clauses of data, and a clause that applies to a roll becomes one of its modifiers.

pub mod check;
pub mod clause;
pub mod declared;
pub mod late;
pub mod matching;
pub mod parse;

use super::choice::offer;
use super::roll::resolve;
use super::{
    AbilityRef, Activity, Optional, Outcome, Play, Question, Refusal, Scope, StaleReason, Timing, UnclaimedReward,
};
use crate::values::PlayerId;

/// Uses an ability from the sheet.
pub fn use_from_sheet(play: &mut Play<'_>, wanted: AbilityRef) -> Result<(), Refusal> {
    play.game.uses(Optional::Assets)?;
    let clauses = matching::applicable(&play.game, play.library, play.actor, Activity::Act);
    let clause =
        clauses.iter().find(|clause| clause.ability().is_some_and(|ability_use| ability_use.ability == wanted));
    let modifier = &clause.ok_or(Refusal::Stale(StaleReason::Choice))?.modifier;
    play.expire_move_buttons()?;
    resolve::pay_cost(play, play.actor, modifier, &Scope::default())
}

/// Triggers the abilities that apply to a pick, or to a move with no roll. Either counts as a strong hit.
pub fn trigger(play: &mut Play<'_>, player: PlayerId, activity: Activity<'_>, scope: &Scope) -> Result<(), Refusal> {
    for clause in matching::applicable(&play.game, play.library, player, activity) {
        let claim = UnclaimedReward { modifier: clause.modifier, outcome: Outcome::Strong, scope: scope.clone() };
        if clause.timing == Timing::Automatic {
            resolve::claim(play, player, &claim)?;
        } else {
            offer::ask(play, player, Question::Claim(Box::new(claim)))?;
        }
    }
    Ok(())
}
