//! Gathers a roll's modifiers: those that apply, and those that its player may claim once the dice are seen.

use super::resolve;
use crate::rules::ability::declared::RollClauses;
use crate::rules::party::{bond, sojourn};
use crate::rules::{
    Bonus, Clause, Condition, Grouping, Menu, Modifier, ModifierSource, Move, Outcome, PartyRefusal, Play, Question,
    Refusal, Reroll, Roll, RollRequest, Scope, Score, Timing, Trigger, Unusable, Urgency,
};

pub fn modifiers(
    play: &mut Play<'_>,
    request: &RollRequest,
    clauses: RollClauses,
    roll: &mut Roll,
) -> Result<(), Refusal> {
    if roll.action().is_some() {
        roll.modifiers
            .extend((request.adds.get() != 0).then(|| Modifier::plain(ModifierSource::Adds, request.adds.get())));
        bonuses(play, request, roll)?;
    }
    if let Some(pick) = request.recovery {
        roll.modifiers.extend(sojourn::focus(play, pick)?);
    }
    if roll.move_id == Move::Sojourn {
        sojourn::note_declared(play, &clauses.named);
    }
    let (approach, is_match) = (roll.scope.approach, roll.is_match());
    if let Some(ability_use) = clauses.named.iter().find(|clause| !clause.fits(approach)).and_then(Clause::ability) {
        return Err(PartyRefusal::Unusable(
            ability_use.name.clone(),
            ability_use.ability.number,
            Unusable::NotHere(roll.move_id),
        )
        .into());
    }
    let named = clauses.named.into_iter().map(|clause| Clause { timing: Timing::Automatic, ..clause });
    let (mut with_a_bond, mut on_a_miss): (Vec<Modifier>, Vec<Clause>) = (Vec::new(), Vec::new());
    for clause in named.chain(clauses.others) {
        if !clause.fits(approach) || (clause.needs(&Condition::Match) && !is_match) {
            continue;
        }
        let is_in_use = roll.modifiers.iter().any(|used| used.is_same_ability(&clause.modifier) && request.names(used));
        match clause.timing {
            Timing::Automatic | Timing::Claimed if clause.needs(&Condition::Miss) => on_a_miss.push(clause),
            Timing::Automatic if clause.needs(&Condition::Bond) => with_a_bond.push(clause.modifier),
            Timing::Automatic if clause.modifier.reroll != Some(Reroll::All) => roll.modifiers.push(clause.modifier),
            Timing::Automatic => roll.offered.push(clause.modifier),
            Timing::Claimed if !is_in_use || clause.grouping == Grouping::Extra => offer(roll, clause),
            Timing::Claimed | Timing::Declared => {}
        }
    }
    // A later ability builds on an earlier one, whichever was named.
    roll.modifiers.sort_by_key(|modifier| modifier.ability().map(|ability_use| ability_use.ability.number));
    // A Sojourn's focus has the bond of its first roll.
    if roll.modifiers.iter().any(|modifier| matches!(modifier.source, ModifierSource::Bond(_))) {
        roll.modifiers.append(&mut with_a_bond);
    }
    if let Some(bond) = bond::modifier(play, request, roll) {
        let bond = Modifier { brings: with_a_bond, ..bond };
        if request.bond.is_some() { roll.modifiers.extend(bond.unpacked()) } else { roll.offered.push(bond) }
    }
    if roll.outcome() == Outcome::Miss {
        for clause in on_a_miss {
            if clause.timing == Timing::Automatic { roll.modifiers.push(clause.modifier) } else { offer(roll, clause) }
        }
    }
    if let (Some(sheet), Some(_)) = (play.game.character_mut(play.actor), roll.action()) {
        sheet.assets.iter_mut().for_each(|asset| asset.fleeting.clear());
    }
    for modifier in &roll.modifiers {
        resolve::pay_cost(play, play.actor, modifier, &roll.scope)?;
    }
    Ok(())
}

fn offer(roll: &mut Roll, clause: Clause) {
    let list = if clause.trigger == Trigger::Any { &mut roll.late } else { &mut roll.offered };
    list.push(clause.modifier);
}

/// Spends the bonuses that were waiting for this roll. A choice between a +1 and momentum falls to the +1.
fn bonuses(play: &mut Play<'_>, request: &RollRequest, roll: &mut Roll) -> Result<(), Refusal> {
    let player = play.game.player_mut(play.actor)?;
    player.aided_by.clear();
    let mut due: Vec<Bonus> = player
        .bonuses
        .extract_if(.., |bonus| bonus.waits_for().is_none_or(|move_id| move_id == roll.move_id))
        .collect();
    player.bonuses.retain(|bonus| !bonus.is_lost_by(roll.move_id));
    for (_, choice) in player.choices.extract_if(.., |_, choice| choice.question.urgency() == Urgency::UntilRoll) {
        let bonus = match choice.question {
            Question::Menu(Menu::Aid, Scope { ally: Some(helper), .. }) => Bonus::Aid(helper),
            _ => Bonus::Advantage,
        };
        if !due.contains(&bonus) {
            due.push(bonus);
        }
    }
    for bonus in due {
        match (bonus, &mut roll.score) {
            (Bonus::Opportunity, Score::Action(score)) if !request.seize => score.passed_up = true,
            // Only the player knows whether this bond is with whomever the vow was sworn to.
            (Bonus::Favour, _) => roll.offered.push(bonus.into()),
            _ => roll.modifiers.push(bonus.into()),
        }
    }
    Ok(())
}
