//! A roll's dice in words, and what is asked before a roll can be made.

use super::site::APPROACHES;
use super::{Button, Embed, Form, Input, Reply, Response, Scene, Style, prose, words};
use crate::commands::{Call, Channel};
use crate::rules::{
    ActionScore, Approach, Bonus, Hurt, Move, Needed, Outcome, Progress, Roll, Score, Throw, TrackKind, Verdict,
};
use crate::values::Id;

/// Titles `embed` with the outcome, and shows every die and modifier behind it.
pub(super) fn tell(scene: &Scene<'_>, embed: &mut Embed, made: Move, throw: &Throw, verdict: Verdict) {
    let outcome = verdict.outcome(throw);
    let matched = if throw.is_match() { ", with a match" } else { "" };
    embed.title = format!("{}: {}{matched}", super::markdown::escape(scene.move_name(made)), words::outcome(outcome));
    embed.tone = Some(words::tone(outcome));
    let [first, second] = throw.challenge;
    let score = match &throw.score {
        Score::Action(score) => sum(scene, score, throw.total()),
        Score::Progress(boxes) => format!("**{boxes}** full {}", if boxes.get() == 1 { "box" } else { "boxes" }),
    };
    embed.line(format!(
        "{score} against **{first}** and **{second}**{}",
        if throw.typed { " (typed dice)" } else { "" }
    ));
    if let Some(score) = throw.action().filter(|score| score.cancelled) {
        embed.line(format!("Momentum of -{0} cancels the action die of {0}.", score.die));
    }
    if let Verdict::Burned(momentum, _) = verdict {
        let [before, after] = [throw.outcome(), outcome].map(|outcome| words::outcome(outcome).to_lowercase());
        embed.line(format!("Burned {momentum} momentum: {before} → {after}"));
    }
    if verdict != Verdict::MayBurn {
        embed.line(outcome_text(scene, made, outcome).unwrap_or_default());
        embed.line(if throw.is_match() { "*The challenge dice match: bring in a twist.*" } else { "" });
    }
}

pub(super) fn source(scene: &Scene<'_>, bonus: Bonus) -> String {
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
pub(super) fn odds(progress: Progress, meanings: [&str; 3]) -> String {
    let (track, boxes) = (words::track(progress.ticks.get()), words::count(progress.boxes(), "full box", "full boxes"));
    let line = |(outcome, meaning): (Outcome, &str)| {
        format!("\n- **{}%** {}{meaning}", outcome.chance(progress.boxes()), words::outcome(outcome).to_lowercase())
    };
    let lines: String = [Outcome::Strong, Outcome::Weak, Outcome::Miss].into_iter().zip(meanings).map(line).collect();
    format!("{track}\nYou roll {boxes} against the two challenge dice.{lines}")
}

fn sum(scene: &Scene<'_>, score: &ActionScore, total: i32) -> String {
    let die = if score.rarity { "Rarity die" } else { "Die" };
    let mut text = if score.cancelled { format!("{die} ~~{}~~ 0", score.die) } else { format!("{die} {}", score.die) };
    text += &format!(
        " + {} {}",
        score.approach.map_or_else(|| "stat".to_owned(), |approach| approach.to_string()),
        score.stat
    );
    match score.adds.get() {
        0 => {}
        adds => text += &format!(" {} adds {}", if adds > 0 { '+' } else { '−' }, adds.abs()),
    }
    text.extend(score.bonuses.iter().map(|&bonus| format!(" + {} 1", source(scene, bonus))));
    if score.sum() > total {
        format!("{text} = {}, capped at **{total}**", score.sum())
    } else {
        format!("{text} = **{total}**")
    }
}

fn outcome_text(scene: &Scene<'_>, made: Move, outcome: Outcome) -> Option<String> {
    // The weak-hit table says what happened, and the move's text only says to roll it.
    let text = scene.library.move_text(made.key()).filter(|_| (made, outcome) != (Move::DELVE, Outcome::Weak))?;
    // The official Aid Your Ally has no outcomes of its own.
    let text = if made == Move::AID && text.strong.is_none() {
        scene.library.move_text("secure_an_advantage").filter(|_| outcome == Outcome::Miss)?
    } else {
        text
    };
    let text = match outcome {
        Outcome::Strong => &text.strong,
        Outcome::Weak => &text.weak,
        Outcome::Miss => &text.miss,
    };
    text.as_deref().map(prose::set)
}

/// `call` as a button that rolls only once.
pub(super) fn once(scene: &Scene<'_>, made: Move, call: Call) -> Call {
    match &scene.game.site {
        Some(site) if made.in_site() => call.with("attempt", site.attempt),
        _ => call.with("since", scene.serial),
    }
}

/// A button's call that makes a move once.
pub(super) fn call(scene: &Scene<'_>, made: Move) -> Call {
    once(scene, made, Call::new("move").with("move", made.key()))
}

/// Offers the approaches that a move allows, each repeating `call`.
pub(super) fn ask_approach(scene: &Scene<'_>, made: Move, call: &Call, lead: String) -> Reply {
    let mut embed = Embed::new(super::markdown::escape(scene.move_name(made)), lead);
    embed.line(scene.library.move_text(made.key()).map(|text| prose::opening(&text.text)).unwrap_or_default());
    embed.footnote("Pick what you roll, or give the approach option.");
    let buttons = made.approaches().iter().map(|&approach| {
        let manner = APPROACHES.iter().find(|(stat, _)| *stat == approach && made == Move::DELVE);
        let label = format!("{} +{approach}", manner.map_or("Roll", |(_, manner)| manner));
        Button::new(Style::Main, label, &once(scene, made, call.clone().with("approach", approach)))
    });
    Reply::private(embed).row(buttons)
}

/// Asks for what a roll still needs, then repeats `call`. A form cannot answer a form.
pub(super) fn ask_numbers(call: &Call, channel: Channel, inputs: Vec<Input>) -> Response {
    match call.encode().filter(|_| channel != Channel::Form) {
        Some(id) => Response::Form(Form {
            title: if call.path == "choose" { "Name the denizen" } else { "Before you roll" }.to_owned(),
            id,
            inputs,
        }),
        None => {
            let options = words::list(inputs.iter().map(|input| format!("`{}`", input.option)), "and");
            Reply::private(Embed::new("Something is missing", format!("Try again, and give {options}."))).into()
        }
    }
}

pub(super) fn input(scene: &Scene<'_>, needed: Needed) -> Input {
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
    Input { option, label, hint, value: foe.map(|(_, fight)| fight.progress.rank.level().to_string()), required: true }
}

pub fn adjust_form(scene: &Scene<'_>, step: Id, roll: &Roll) -> Option<Form> {
    let input =
        |option, label: &str, hint, value| Input { option, label: label.to_owned(), hint, value, required: false };
    let adds = Some(roll.adds).filter(|adds| adds.get() != 0).map(|adds| adds.to_string());
    let momentum = roll.momentum.map(|momentum| momentum.to_string());
    let mut inputs = vec![
        input("adds", "Adds, in all", "Such as 1, from an asset", adds),
        input("momentum", "Your momentum (-6 to 10)", "Give it to be offered a burn", momentum),
    ];
    inputs.retain(|input| input.option != "momentum" || scene.game.character(scene.actor).is_none());
    Some(Form {
        title: "Score the same dice again".to_owned(),
        id: Call::new("rescore").with("step", step).encode()?,
        inputs,
    })
}
