//! A roll's dice in words.

use crate::rules::{ActionScore, ModifierSource, Move, Outcome, Roll, Score, Verdict};
use crate::view::cards::{ability, sheet};
use crate::view::context::RenderContext;
use crate::view::reply::escape::escape;
use crate::view::reply::message::Embed;
use crate::view::reply::{gist, phrases, source_text};

/// Titles `embed` with the outcome, and shows every die and modifier behind it.
pub fn tell(cx: &RenderContext<'_>, embed: &mut Embed, roll: &Roll, verdict: Verdict) {
    let outcome = verdict.outcome(roll);
    embed.title = format!("{}: {}", name(cx, roll), phrases::outcome(outcome));
    embed.tone = Some(phrases::tone(outcome));
    let score = match &roll.score {
        Score::Action(score) => sum(cx, roll, score),
        Score::Progress(boxes) => format!("**{boxes}** full {}", if boxes.get() == 1 { "box" } else { "boxes" }),
    };
    let [first, second] = roll.challenge.map(|die| cx.glyphs.challenge_die(die));
    embed.line(format!("{score} against {first} and {second}"));
    if let Some(score) = roll.action().filter(|_| roll.is_cancelled()) {
        embed.aside(format!("Momentum of -{0} cancels the action die of {0}.", score.die));
    }
    for (die, [first, second]) in &roll.earlier {
        embed.aside(format!(
            "Rerolled from {}{first} and {second}",
            die.map(|die| format!("{die} against ")).unwrap_or_default()
        ));
    }
    let unshifted = Outcome::of(roll.total(), roll.challenge);
    if roll.modifiers.iter().any(|modifier| modifier.shift.is_some()) && unshifted != roll.outcome() {
        embed.aside(
            format!("A {} counts as a {}.", phrases::outcome(unshifted), phrases::outcome(roll.outcome()))
                .to_lowercase()
                .replacen('a', "A", 1),
        );
    }
    if let Verdict::Burned(momentum, _) = verdict {
        let [before, after] = [roll.outcome(), outcome].map(|outcome| phrases::outcome(outcome).to_lowercase());
        embed.line(format!("Burned {momentum} momentum: {before} → {after}"));
    }
    if verdict != Verdict::Pending {
        let own = ability::own_outcome(cx, roll, outcome).map(source_text::set);
        embed.line(own.unwrap_or_else(|| meaning(cx, roll, outcome)));
    }
    if roll.is_match() {
        embed.line("**A match:** bring in a twist.");
    }
}

/// An asset's own move goes by the asset's name, and a pack's by its own.
pub fn name(cx: &RenderContext<'_>, roll: &Roll) -> String {
    escape(roll.scope.name.as_deref().filter(|_| roll.move_id == Move::Own).unwrap_or(&cx.move_name(roll.move_id)))
}

fn sum(cx: &RenderContext<'_>, roll: &Roll, score: &ActionScore) -> String {
    let mut text = format!("{}{}", if score.rarity { "Rarity die " } else { "" }, cx.glyphs.action_die(score.die));
    if roll.is_cancelled() {
        text += " (cancelled)";
    }
    text += &format!(
        " + {} {}",
        score
            .meter
            .as_deref()
            .map(escape)
            .or(score.approach.map(|approach| approach.to_string()))
            .unwrap_or("stat".to_owned()),
        score.stat
    );
    for modifier in roll.modifiers.iter().filter(|modifier| modifier.add.get() != 0) {
        let from = match modifier.source {
            ModifierSource::Bond(_) | ModifierSource::Recovery => "bond".to_owned(),
            ModifierSource::Ability(ref wielded) => escape(&wielded.name),
            ModifierSource::Adds => "adds".to_owned(),
            ModifierSource::Bonus(bonus) => sheet::source(cx, bonus),
        };
        let add = modifier.add.get();
        text += &format!(" {} {from} {}", if add < 0 { '−' } else { '+' }, add.abs());
    }
    match (roll.sum(), roll.total()) {
        (sum, total) if sum > total => format!("{text} = {sum}, capped at **{total}**"),
        (_, total) => format!("{text} = **{total}**"),
    }
}

/// The outcome in a line. A server's own text for it is shown whole.
fn meaning(cx: &RenderContext<'_>, roll: &Roll, outcome: Outcome) -> String {
    let (made, key) = (roll.move_id, roll.scope.pack_move.as_deref().unwrap_or(roll.move_id.key()));
    let own = cx.library.move_text(key).filter(|text| text.source.pack().is_some()).and_then(|text| match outcome {
        Outcome::Strong => text.strong.as_deref(),
        Outcome::Weak => text.weak.as_deref(),
        Outcome::Miss => text.miss.as_deref(),
    });
    own.map_or_else(|| gist::outcome(made, outcome), source_text::set)
}
