//! Abilities for any move. They could apply to most rolls, so no roll waits for one: the result lands, and using the
//! ability afterwards amends the roll, as `Adjust roll` does.

use serde::{Deserialize, Serialize};

use super::matching;
use crate::content::Library;
use crate::rules::roll::resolve;
use crate::rules::{AbilityRef, Game, Modifier, Optional, Outcome, Play, Refusal, Roll, Verdict};
use crate::values::PlayerId;

/// An ability that a player may still use on their last roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LateOffer {
    pub ability: AbilityRef,
    pub benefit: Benefit,
}

/// What using an ability would do for a roll, the most useful first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Benefit {
    /// The roll would have this better outcome.
    Outcome(Outcome),
    /// The roll would keep this outcome, on which the ability gives something.
    Reward(Outcome),
    Reroll,
    /// The outcome would be better only with other adds as well.
    Add,
}

/// Notes which of the roll's abilities for any move are worth offering, as the roll now stands.
pub fn offer(play: &mut Play<'_>, roller: PlayerId, roll: &Roll, verdict: Verdict) -> Result<(), Refusal> {
    // Harm or stress that a move calls for is part of its result, and leaves its offers open.
    if !roll.move_id.offers_any_move_abilities() {
        return Ok(());
    }
    let offer = |modifier: &Modifier| {
        Some(LateOffer { ability: modifier.ability()?.ability, benefit: benefit(modifier, roll, verdict)? })
    };
    let mut offers: Vec<LateOffer> = roll.late.iter().filter_map(offer).collect();
    offers.sort_by_key(|offer| offer.benefit);
    play.game.player_mut(roller)?.late_offers = offers;
    Ok(())
}

fn benefit(modifier: &Modifier, roll: &Roll, verdict: Verdict) -> Option<Benefit> {
    let (outcome, with_it) = (verdict.outcome(roll), roll.with([modifier]).outcome());
    if with_it > outcome {
        Some(Benefit::Outcome(with_it))
    } else if modifier.reroll.is_some() && outcome != Outcome::Strong && roll.could_be_better() {
        Some(Benefit::Reroll)
    } else if resolve::gives_reward(modifier, roll, outcome) {
        Some(Benefit::Reward(outcome))
    } else {
        let with_all = roll.with(roll.late.iter().chain(&roll.offered)).outcome();
        (modifier.add.get() > 0 && with_all > outcome).then_some(Benefit::Add)
    }
}

/// A player's offers, each with what its ability does. One whose asset has left the game is skipped.
pub fn open(game: &Game, library: Library<'_>, player: PlayerId) -> Vec<(LateOffer, Modifier)> {
    let with_modifier = |offer: &LateOffer| {
        let (holder, asset) =
            game.sheets().find_map(|(holder, sheet)| Some((holder, sheet.asset(offer.ability.asset)?)))?;
        let mut modifiers = matching::clauses(library, holder, asset, player).into_iter().map(|clause| clause.modifier);
        Some((*offer, modifiers.find(|modifier| modifier.is_from(offer.ability))?))
    };
    let seat = game.players.get(&player).filter(|_| game.uses(Optional::Assets).is_ok());
    seat.into_iter().flat_map(|seat| &seat.late_offers).filter_map(with_modifier).collect()
}
