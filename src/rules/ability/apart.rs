//! Abilities that are used apart from any roll: from the sheet, on a pick, on a move with no dice.

use super::bearing::{self, Doing};
use super::clause::Timing;
use crate::rules::choice::offer;
use crate::rules::choice::question::{Claim, Question};
use crate::rules::optional::Optional;
use crate::rules::party::asset::card::AbilityRef;
use crate::rules::play::Play;
use crate::rules::refusal::{Gone, Refusal};
use crate::rules::roll::landing;
use crate::rules::roll::outcome::Outcome;
use crate::rules::roll::scope::Scope;
use crate::values::PlayerId;

/// Uses an ability from the sheet.
pub fn act(play: &mut Play<'_>, wanted: AbilityRef) -> Result<(), Refusal> {
    play.game.uses(Optional::Assets)?;
    let clauses = bearing::on(&play.game, play.library, play.actor, Doing::Act);
    let clause = clauses.iter().find(|clause| clause.ability().is_some_and(|wielded| wielded.ability == wanted));
    let modifier = &clause.ok_or(Refusal::Stale(Gone::Choice))?.modifier;
    play.note_move()?;
    landing::take_up(play, play.actor, modifier, &Scope::default())
}

/// What a move with no dice, or a pick, sets off. It counts as a strong hit.
pub fn set_off(play: &mut Play<'_>, player: PlayerId, doing: Doing<'_>, scope: &Scope) -> Result<(), Refusal> {
    for clause in bearing::on(&play.game, play.library, player, doing) {
        let claim = Claim { modifier: clause.modifier, outcome: Outcome::Strong, scope: scope.clone() };
        if clause.timing == Timing::Automatic {
            landing::claim(play, player, &claim)?;
        } else {
            offer::ask(play, player, Question::Claim(Box::new(claim)))?;
        }
    }
    Ok(())
}
