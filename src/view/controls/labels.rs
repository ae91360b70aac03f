//! The answers to a choice, in words.

use super::{assets, picks};
use crate::content::{self, keys};
use crate::i18n::{all_of, t};
use crate::rules::roll::pending;
use crate::rules::{ChoiceAnswer, Modifier, ModifierSource, Question, Rerolled, Roll, UnclaimedReward};
use crate::values::{Name, PlayerId, Text};
use crate::view::cards::ability;
use crate::view::{RenderContext, escape, phrases};

/// Asks how to improve a pending roll.
pub fn ways_to_improve(cx: &RenderContext<'_>, roller: PlayerId, roll: &Roll) -> String {
    let mut ways: Vec<String> = Vec::new();
    if let Some((momentum, outcome)) = pending::possible_burn(cx.game, roller, roll) {
        ways.push(t!(choice_way_burn, momentum, outcome));
    }
    for modifier in pending::claims(roll).into_iter().take(3).filter_map(|index| roll.offered.get(usize::from(index))) {
        ways.push(match (&modifier.source, modifier.ability()) {
            (_, Some(wielded)) => {
                let (name, when) = (escape(&wielded.name), escape(&Text::<60>::clipped(ability::when(cx, wielded))));
                t!(choice_way_ability, own = wielded.holder == roller, holder = cx.name(wielded.holder), name, when)
            }
            (ModifierSource::Bond(_), _) => t!(choice_way_bond),
            _ => t!(choice_way_kept_vow),
        });
    }
    ways.dedup();
    if !pending::rerolls(roll).is_empty() {
        ways.push(t!(choice_way_reroll));
    }
    if ways.is_empty() {
        return t!(choice_cannot_burn);
    }
    t!(choice_improve_roll, ways = ways.join(", "))
}

/// Whether an earlier clause of the same ability bears on the roll too, and would have the same name.
fn is_later_part(roll: &Roll, modifier: &Modifier) -> bool {
    let clause = |modifier: &Modifier| modifier.ability().map(|wielded| wielded.ability.clause);
    let mut others = roll.offered.iter().chain(&roll.modifiers);
    others.any(|other| other.is_same_ability(modifier) && clause(other) < clause(modifier))
}

fn rerolled(roll: &Roll, which: Rerolled) -> String {
    let faces = [
        roll.action().map(|score| t!(choice_action_die, die = score.die)),
        Some(roll.challenge[0].to_string()),
        Some(roll.challenge[1].to_string()),
    ];
    let named = faces.into_iter().zip(which.dice()).filter_map(|(face, again)| face.filter(|_| again));
    t!(choice_reroll, dice = all_of(named))
}

pub fn label(cx: &RenderContext<'_>, owner: PlayerId, question: &Question, answer: &ChoiceAnswer) -> String {
    let track = |id| cx.game.tracks.get(id).map_or_else(|| t!(choice_the_site), |track| track.name.to_string());
    match (question, answer) {
        (Question::Transition { kind, card }, _) => t!(choice_new_card, card_kind = kind, name = card.name),
        (Question::Burn(roll), ChoiceAnswer::Use(index)) => {
            roll.offered.get(usize::from(*index)).map_or_else(String::new, |modifier| {
                let gives = match (modifier.reroll, roll.with([modifier]).sum() - roll.sum()) {
                    (Some(_), _) => t!(choice_gives_reroll),
                    (None, add) => format!("{add:+}"),
                };
                let cost = ability::effects(cx, &modifier.cost);
                let gives = if cost.is_empty() { gives } else { format!("{gives}, {cost}") };
                match modifier.ability().filter(|_| is_later_part(roll, modifier)) {
                    Some(wielded) => {
                        let name = ability::name(wielded) + &ability::letter(wielded.ability);
                        phrases::with_detail(t!(control_use_ability, name), &gives)
                    }
                    None => assets::use_label(modifier, &gives),
                }
            })
        }
        (Question::Burn(roll), ChoiceAnswer::Reroll(which)) => rerolled(roll, *which),
        (Question::Claim(claim), _) => {
            let UnclaimedReward { modifier, outcome, .. } = &**claim;
            let weapon = modifier.weapon.map(|harm| t!(choice_gives_harm, harm));
            let gives =
                [weapon, Some(ability::effects(cx, &[&modifier.cost[..], modifier.then.get(*outcome)].concat()))];
            let gives: Vec<String> = gives.into_iter().flatten().filter(|part| !part.is_empty()).collect();
            assets::use_label(modifier, &gives.join(", "))
        }
        (Question::Choose(choosing, _), ChoiceAnswer::Suggestion(index)) => {
            picks::effects_label(cx, choosing.options.get(usize::from(*index)).map_or(&[], Vec::as_slice))
        }
        (Question::BrokenBond(names), ChoiceAnswer::Suggestion(index)) => {
            names.get(usize::from(*index)).map(Name::to_string).unwrap_or_default()
        }
        (Question::BrokenBond(_), _) => t!(choice_unnamed_bond),
        (_, ChoiceAnswer::Asset(id)) => {
            let asset = cx.game.character(owner).and_then(|sheet| sheet.asset(*id));
            asset.map_or_else(|| t!(choice_give_up_it), |asset| t!(choice_give_up_asset, name = asset.name))
        }
        (_, ChoiceAnswer::Use(_) | ChoiceAnswer::Reroll(_)) => t!(choice_use_it),
        (_, ChoiceAnswer::Pick(pick)) => picks::label(*pick),
        (_, ChoiceAnswer::Opportunity(face)) => {
            let row = || content::Row::at(&cx.library.table(keys::OPPORTUNITY)?.rows, face.get());
            row().map_or_else(|| face.to_string(), |row| row.text.text().into_owned())
        }
        (Question::Encounter { foe: Some(foe), .. }, ChoiceAnswer::Rank(rank)) => {
            t!(choice_fight_foe, foe = Text::<24>::clipped(foe), rank)
        }
        (_, ChoiceAnswer::Rank(rank)) => t!(choice_fight, rank),
        (Question::Name { suggestions, .. }, ChoiceAnswer::Suggestion(index)) => {
            t!(choice_name_it, name = suggestions.get(usize::from(*index)).map_or("", |name| name))
        }
        (_, ChoiceAnswer::Suggestion(_) | ChoiceAnswer::Name(_)) => t!(choice_name_it_yourself),
        (Question::Milestone, ChoiceAnswer::Track(id)) => t!(choice_mark_milestone, name = track(id)),
        (_, ChoiceAnswer::Track(id)) => t!(choice_lose_progress, name = track(id)),
    }
}
