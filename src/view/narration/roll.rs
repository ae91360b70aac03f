//! A roll's dice in words, and what is asked before a roll can be made.

use crate::commands::{Again, ButtonId, Given, Press, RollPress};
use crate::rules::{
    ActionScore, Approach, Bonus, Guard, Hurt, ModifierSource, Move, Needed, Outcome, Progress, Roll, RollRef, Score,
    TrackKind, Verdict,
};
use crate::view::Scene;
use crate::view::cards::site::APPROACHES;
use crate::view::reply::escape::escape;
use crate::view::reply::message::{Button, Embed, Form, FormField, Reply, Style, Tone};
use crate::view::reply::{phrases, source_text};

/// Titles `embed` with the outcome, and shows every die and modifier behind it.
pub fn tell(scene: &Scene<'_>, embed: &mut Embed, throw: &Roll, verdict: Verdict) {
    let made = throw.made;
    let outcome = verdict.outcome(throw);
    let matched = if throw.is_match() { ", with a match" } else { "" };
    embed.title = format!("{}: {}{matched}", escape(scene.move_name(made)), phrases::outcome(outcome));
    embed.tone = Some(phrases::tone(outcome));
    let [first, second] = throw.challenge;
    let score = match &throw.score {
        Score::Action(score) => sum(scene, throw, score),
        Score::Progress(boxes) => format!("**{boxes}** full {}", if boxes.get() == 1 { "box" } else { "boxes" }),
    };
    embed.line(format!(
        "{score} against **{first}** and **{second}**{}",
        if throw.typed { " (typed dice)" } else { "" }
    ));
    if let Some(score) = throw.action().filter(|_| throw.is_cancelled()) {
        embed.line(format!("Momentum of -{0} cancels the action die of {0}.", score.die));
    }
    if let Verdict::Burned(momentum, _) = verdict {
        let [before, after] = [throw.outcome(), outcome].map(|outcome| phrases::outcome(outcome).to_lowercase());
        embed.line(format!("Burned {momentum} momentum: {before} → {after}"));
    }
    if verdict != Verdict::Pending {
        embed.line(outcome_text(scene, made, outcome).unwrap_or_default());
        embed.line(if throw.is_match() { "*The challenge dice match: bring in a twist.*" } else { "" });
    }
}

pub fn source(scene: &Scene<'_>, bonus: Bonus) -> String {
    match bonus {
        Bonus::Opportunity => "opportunity".to_owned(),
        Bonus::Objective => "objective".to_owned(),
        Bonus::Advantage => "advantage".to_owned(),
        Bonus::Aid(helper) => format!("{}'s aid", scene.name(helper)),
        Bonus::Camp => "preparation".to_owned(),
        Bonus::Tide => "turned tide".to_owned(),
    }
}

/// The track and the chances of its progress roll, each followed by what it would mean.
pub fn odds(progress: Progress, meanings: [&str; 3]) -> String {
    let (track, boxes) =
        (phrases::track(progress.ticks.get()), phrases::count(progress.boxes(), "full box", "full boxes"));
    let line = |(outcome, meaning): (Outcome, &str)| {
        format!("\n- **{}%** {}{meaning}", outcome.chance(progress.boxes()), phrases::outcome(outcome).to_lowercase())
    };
    let lines: String = [Outcome::Strong, Outcome::Weak, Outcome::Miss].into_iter().zip(meanings).map(line).collect();
    format!("{track}\nYou roll {boxes} against the two challenge dice.{lines}")
}

fn sum(scene: &Scene<'_>, roll: &Roll, score: &ActionScore) -> String {
    let total = roll.total();
    let die = if score.rarity { "Rarity die" } else { "Die" };
    let mut text =
        if roll.is_cancelled() { format!("{die} ~~{}~~ 0", score.die) } else { format!("{die} {}", score.die) };
    text += &format!(
        " + {} {}",
        score.approach.map_or_else(|| "stat".to_owned(), |approach| approach.to_string()),
        score.stat
    );
    for modifier in &roll.modifiers {
        let from = match modifier.source {
            ModifierSource::Adds => "adds".to_owned(),
            ModifierSource::Bonus(bonus) => source(scene, bonus),
        };
        let add = modifier.add.get();
        text += &format!(" {} {from} {}", if add < 0 { '−' } else { '+' }, add.abs());
    }
    if roll.sum() > total {
        format!("{text} = {}, capped at **{total}**", roll.sum())
    } else {
        format!("{text} = **{total}**")
    }
}

fn outcome_text(scene: &Scene<'_>, made: Move, outcome: Outcome) -> Option<String> {
    // The weak-hit table says what happened, and the move's text only says to roll it.
    let text =
        scene.library.move_text(made.key()).filter(|_| (made, outcome) != (Move::DelveTheDepths, Outcome::Weak))?;
    // The official Aid Your Ally has no outcomes of its own.
    let text = if made == Move::AidYourAlly && text.strong.is_none() {
        scene.library.move_text("secure_an_advantage").filter(|_| outcome == Outcome::Miss)?
    } else {
        text
    };
    let text = match outcome {
        Outcome::Strong => &text.strong,
        Outcome::Weak => &text.weak,
        Outcome::Miss => &text.miss,
    };
    text.as_deref().map(source_text::set)
}

/// `press`, which makes this move, as a button that acts only once.
pub fn guarded(scene: &Scene<'_>, made: Move, press: Press) -> ButtonId {
    match &scene.game.site {
        Some(site) if made.in_site() => press.at_attempt(site.attempt),
        _ => press.since(scene.serial),
    }
}

/// A button's id that makes a move once.
pub fn once(scene: &Scene<'_>, roll: impl Into<RollPress>) -> ButtonId {
    let roll = roll.into();
    guarded(scene, roll.made, Press::Roll(roll))
}

/// Offers the approaches that a move allows.
pub fn ask_approach(scene: &Scene<'_>, made: Move, again: Again, lead: String) -> Reply {
    let mut embed = Embed { tone: Some(Tone::Question), ..Embed::new(escape(scene.move_name(made)), lead) };
    embed.line(scene.library.move_text(made.key()).map(|text| source_text::opening(&text.text)).unwrap_or_default());
    embed.footnote("Pick what you roll, or give the approach option.");
    let buttons = made.approaches().iter().map(|&approach| {
        let manner = APPROACHES.iter().find(|(stat, _)| *stat == approach && made == Move::DelveTheDepths);
        let label = format!("{} +{approach}", manner.map_or("Roll", |(_, manner)| manner));
        Button::new(Style::Main, label, guarded(scene, made, again.with(Given::Approach(approach))))
    });
    Reply::private(embed).row(buttons)
}

/// Asks in a form for what an action still needs.
pub fn ask_numbers(scene: &Scene<'_>, needed: &[Needed], again: Again, guard: Guard) -> Form {
    Form {
        title: if needed == [Needed::Name] { "Name the denizen" } else { "Before you roll" }.to_owned(),
        id: ButtonId { press: again.with(Given::Form), guard }.encode(),
        fields: needed.iter().map(|&needed| input(scene, needed)).collect(),
    }
}

pub fn input(scene: &Scene<'_>, needed: Needed) -> FormField {
    let (option, label, hint) = match needed {
        Needed::Stat(Some(stat)) if Approach::STATS.contains(&stat) => {
            ("stat", format!("Your {stat} (0 to 5)"), "Asked once, then remembered")
        }
        Needed::Stat(Some(meter)) => ("stat", format!("Your {meter} (0 to 5)"), "As it stands on your sheet"),
        Needed::Stat(None) => ("stat", "The value that you add (0 to 5)".to_owned(), "As it stands on your sheet"),
        Needed::Amount(hurt) => ("amount", format!("How much {hurt}?"), "1 is a knock, 3 is grave, 5 is epic"),
        Needed::Endurance(Hurt::Harm) => ("stat", "Iron, or health after the harm if higher".to_owned(), "0 to 5"),
        Needed::Endurance(Hurt::Stress) => ("stat", "Heart, or spirit after the stress if higher".to_owned(), "0 to 5"),
        Needed::Name => ("name", "Who or what is it?".to_owned(), "It is remembered for this slot"),
        Needed::Progress => ("progress", "Full boxes on the track (0 to 10)".to_owned(), "As it stands on your sheet"),
    };
    let foe = scene.game.tracks_of(TrackKind::Fight).next_back().filter(|_| matches!(needed, Needed::Amount(_)));
    FormField {
        option,
        label,
        hint,
        value: foe.map(|(_, fight)| fight.progress.rank.level().to_string()),
        required: true,
    }
}

pub fn adjust_form(scene: &Scene<'_>, made: RollRef, roll: &Roll) -> Form {
    let input =
        |option, label: &str, hint, value| FormField { option, label: label.to_owned(), hint, value, required: false };
    let adds = roll.adds().map(|adds| adds.to_string());
    let momentum = roll.momentum.map(|momentum| momentum.to_string());
    let mut inputs = vec![
        input("adds", "Adds, in all", "Such as 1, from an asset", adds),
        input("momentum", "Your momentum (-6 to 10)", "Give it to be offered a burn", momentum),
    ];
    inputs.retain(|input| input.option != "momentum" || scene.game.character(scene.actor).is_none());
    Form {
        title: "Score the same dice again".to_owned(),
        id: ButtonId::from(Press::Rescore(made)).encode(),
        fields: inputs,
    }
}
