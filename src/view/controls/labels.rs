//! The answers to a choice, in words.

use super::{assets, picks};
use crate::content::{self, keys};
use crate::rules::roll::pending;
use crate::rules::{ChoiceAnswer, Modifier, ModifierSource, Question, Rerolled, Roll, UnclaimedReward};
use crate::values::{Name, PlayerId, Text};
use crate::view::cards::ability;
use crate::view::context::RenderContext;
use crate::view::reply::escape::escape;
use crate::view::reply::phrases;

/// What could still be done about a roll that has not landed.
pub fn could_better(cx: &RenderContext<'_>, roller: PlayerId, roll: &Roll) -> String {
    let mut ways: Vec<String> = Vec::new();
    if let Some((momentum, outcome)) = pending::possible_burn(cx.game, roller, roll) {
        ways.push(format!("burn {momentum} momentum to make it a {}", phrases::outcome(outcome).to_lowercase()));
    }
    for modifier in pending::claims(roll).into_iter().take(3).filter_map(|index| roll.offered.get(usize::from(index))) {
        ways.push(match (&modifier.source, modifier.ability()) {
            (_, Some(wielded)) => format!(
                "use {}{} ({})",
                if wielded.holder == roller { String::new() } else { format!("{}'s ", cx.name(wielded.holder)) },
                escape(&wielded.name),
                escape(&Text::<60>::clipped(ability::when(cx, wielded)))
            ),
            (ModifierSource::Bond(_), _) => "use a bond, if one counts here".to_owned(),
            _ => "reroll, if you kept that vow for them".to_owned(),
        });
    }
    ways.dedup();
    if !pending::rerolls(roll).is_empty() {
        ways.push("reroll any dice".to_owned());
    }
    if ways.is_empty() {
        return "your momentum is no longer enough to burn, so keep the result.".to_owned();
    }
    format!("{}, or keep the result?", ways.join(", "))
}

/// Whether an earlier clause of the same ability bears on the roll too, and would have the same name.
fn is_later_part(roll: &Roll, modifier: &Modifier) -> bool {
    let clause = |modifier: &Modifier| modifier.ability().map(|wielded| wielded.ability.clause);
    let mut others = roll.offered.iter().chain(&roll.modifiers);
    others.any(|other| other.is_same_ability(modifier) && clause(other) < clause(modifier))
}

fn rerolled(roll: &Roll, which: Rerolled) -> String {
    let faces = [
        roll.action().map(|score| format!("{} (action die)", score.die)),
        Some(roll.challenge[0].to_string()),
        Some(roll.challenge[1].to_string()),
    ];
    let named = faces.into_iter().zip(which.dice()).filter_map(|(face, again)| face.filter(|_| again));
    format!("Reroll {}", phrases::list(named, "and"))
}

pub fn label(cx: &RenderContext<'_>, owner: PlayerId, question: &Question, answer: &ChoiceAnswer) -> String {
    let track = |id| cx.game.tracks.get(id).map_or("the site", |track| &track.name);
    match (question, answer) {
        (Question::Transition { kind, card }, _) => format!("New {kind}: {}", card.name),
        (Question::Burn(roll), ChoiceAnswer::Use(index)) => {
            roll.offered.get(usize::from(*index)).map_or_else(String::new, |modifier| {
                let gives = match (modifier.reroll, roll.with([modifier]).sum() - roll.sum()) {
                    (Some(_), _) => "reroll".to_owned(),
                    (None, add) => format!("{add:+}"),
                };
                let cost = ability::effects(&modifier.cost);
                let gives = if cost.is_empty() { gives } else { format!("{gives}, {cost}") };
                match modifier.ability().filter(|_| is_later_part(roll, modifier)) {
                    Some(wielded) => {
                        format!("Use {}{}: {gives}", ability::name(wielded), ability::letter(wielded.ability))
                    }
                    None => assets::use_label(modifier, &gives),
                }
            })
        }
        (Question::Burn(roll), ChoiceAnswer::Reroll(which)) => rerolled(roll, *which),
        (Question::Claim(claim), _) => {
            let UnclaimedReward { modifier, outcome, .. } = &**claim;
            let weapon = modifier.weapon.map(|harm| format!("{harm} harm"));
            let gives = [weapon, Some(ability::effects(&[&modifier.cost[..], modifier.then.get(*outcome)].concat()))];
            assets::use_label(
                modifier,
                &gives.into_iter().flatten().filter(|part| !part.is_empty()).collect::<Vec<String>>().join(", "),
            )
        }
        (Question::Choose(choosing, _), ChoiceAnswer::Suggestion(index)) => {
            picks::bundle(choosing.options.get(usize::from(*index)).map_or(&[], Vec::as_slice))
        }
        (Question::BrokenBond(names), ChoiceAnswer::Suggestion(index)) => {
            names.get(usize::from(*index)).map(Name::to_string).unwrap_or_default()
        }
        (Question::BrokenBond(_), _) => "One with no name".to_owned(),
        (_, ChoiceAnswer::Asset(id)) => {
            format!(
                "Give up {}",
                cx.game.character(owner).and_then(|sheet| sheet.asset(*id)).map_or("it", |asset| &asset.name)
            )
        }
        (_, ChoiceAnswer::Use(_) | ChoiceAnswer::Reroll(_)) => "Use it".to_owned(),
        (_, ChoiceAnswer::Pick(pick)) => picks::label(*pick),
        (_, ChoiceAnswer::Opportunity(face)) => {
            let row = || content::Row::at(&cx.library.table(keys::OPPORTUNITY)?.rows, face.get());
            row().map_or_else(|| face.to_string(), |row| row.text.text().into_owned())
        }
        (Question::Encounter { foe: Some(foe), .. }, ChoiceAnswer::Rank(rank)) => {
            format!("Fight {} ({rank})", Text::<24>::clipped(foe))
        }
        (_, ChoiceAnswer::Rank(rank)) => format!("Fight ({rank})"),
        (Question::Name { suggestions, .. }, ChoiceAnswer::Suggestion(index)) => {
            format!("Name it: {}", suggestions.get(usize::from(*index)).map_or("", |name| name))
        }
        (_, ChoiceAnswer::Suggestion(_) | ChoiceAnswer::Name(_)) => "Name it yourself".to_owned(),
        (Question::Milestone, ChoiceAnswer::Track(id)) => format!("Milestone: {}", track(id)),
        (_, ChoiceAnswer::Track(id)) => format!("Lose progress: {}", track(id)),
    }
}
