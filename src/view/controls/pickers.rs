//! Private questions that are answered by a button: a stat, a rank, the odds, whether to roll now.

use strum::VariantArray;

use super::{assets, moves, paging};
use crate::commands::{Again, ButtonId, Given, Press, Query, RollPress};
use crate::content::keys;
use crate::rules::{Approach, Move, Odds, Outcome, Progress, Rank, Rating, Site, Track, TrackKind, Undecided};
use crate::values::{Fingerprint, Id};
use crate::view::cards::ability;
use crate::view::context::RenderContext;
use crate::view::controls::paging::show_site;
use crate::view::controls::rolls::{self, APPROACHES};
use crate::view::reply::escape::escape;
use crate::view::reply::message::{Button, ControlRow, Embed, Reply, Select, Style};
use crate::view::reply::{gist, phrases};

/// The approaches that a move allows, each with its value where that is known.
pub fn approach(cx: &RenderContext<'_>, undecided: &Undecided, again: Again) -> Reply {
    let made = undecided.move_id;
    let lead = match undecided.wrong {
        Some(wrong) if made.approaches().contains(&wrong) => {
            format!("What you named with it cannot be rolled with {wrong}.")
        }
        Some(wrong) => format!("This cannot be rolled with {wrong}."),
        None => String::new(),
    };
    let mut embed = Embed::new(escape(undecided.name.as_deref().unwrap_or(&cx.move_name(made))), lead);
    let mut buttons = Vec::new();
    for &approach in &undecided.approaches {
        let manner = APPROACHES.iter().find(|(stat, _)| *stat == approach && made == Move::DelveTheDepths);
        let value = rating(cx, approach).map(|value| format!(" {value}")).unwrap_or_default();
        let label = format!("{}+{approach}{value}", manner.map(|(_, manner)| format!("{manner} ")).unwrap_or_default());
        buttons.push(Button::new(Style::Main, label, rolls::guarded(cx, made, again.with(Given::Approach(approach)))));
        if let Some(how) = gist::manner(made, approach) {
            embed.line(how);
        }
    }
    let mut entries = Vec::new();
    for (modifier, wielded) in undecided.abilities.iter().filter_map(|modifier| Some((modifier, modifier.ability()?))) {
        let press = rolls::guarded(cx, made, again.with(Given::Ability(wielded.ability)));
        let does = Some(ability::does(modifier)).filter(|does| !does.is_empty());
        entries.push(Button::new(
            Style::Choice,
            assets::use_label(modifier, does.as_deref().unwrap_or(ability::when(cx, wielded))),
            press,
        ));
        let line = format!("{}, before the dice: {}", ability::name(wielded), ability::when(cx, wielded));
        if entries.len() <= 4 && !embed.description.contains(&escape(&line)) {
            embed.aside(escape(&line));
        }
    }
    if embed.description.is_empty() {
        embed.line("What do you roll?");
    }
    let is_few = buttons.len() + entries.len() <= 7;
    let mut reply = Reply::question(embed).row(buttons);
    if is_few {
        return reply.row(entries);
    }
    reply.rows.extend(paging::menus("Or use an ability", &entries));
    reply
}

/// A question with a button for each answer, or menus where there are many.
pub fn one_of(question: Embed, answers: Vec<Button>) -> Reply {
    const MOST_BUTTONS: usize = 8;
    if answers.len() <= MOST_BUTTONS {
        return Reply::question(question).row(answers);
    }
    Reply { rows: paging::menus("Pick one", &answers), ..Reply::question(question) }
}

fn rating(cx: &RenderContext<'_>, approach: Approach) -> Option<Rating> {
    if approach == Approach::Supply {
        return Some(cx.game.supply);
    }
    let player = cx.game.players.get(&cx.actor)?;
    player.character.as_ref().map_or(player.stats.get(&approach).copied(), |sheet| sheet.rating(approach))
}

/// For a new track, or else a new site.
pub fn ranks(cx: &RenderContext<'_>, kind: Option<TrackKind>) -> Reply {
    ranks_for(kind, |rank| {
        kind.map_or(Press::Discover(rank).since(cx.serial), |kind| Query::TrackForm(kind, rank).into())
    })
}

pub fn ranks_for(kind: Option<TrackKind>, press: impl Fn(Rank) -> ButtonId) -> Reply {
    let title = kind.map_or_else(|| "How deep is the site?".to_owned(), |kind| format!("How hard is the {kind}?"));
    let mut embed = Embed::new(title, "");
    let mut buttons = Vec::new();
    for &rank in Rank::VARIANTS {
        embed.line(phrases::pace(rank, phrases::mark_of(kind)));
        buttons.push(Button::new(Style::Main, phrases::capital(rank), press(rank)));
    }
    Reply::question(embed).row(buttons)
}

pub fn oracle_odds() -> Reply {
    let button = |&odds: &Odds| Button::new(Style::Main, phrases::capital(odds), Query::QuestionForm(odds));
    Reply::private(Embed::new("Ask the Oracle", "How likely is a yes?")).row(Odds::VARIANTS.iter().map(button))
}

/// The chances of Locate Your Objective, before it is rolled.
pub fn site_odds(cx: &RenderContext<'_>, site: &Site) -> Reply {
    let embed = Embed::new("Look for the objective now?", odds(cx, Move::LocateYourObjective, site.progress));
    let roll = Button::new(Style::Main, "Roll to locate the objective", rolls::once(cx, Move::LocateYourObjective));
    Reply::question(embed).row([roll, show_site()])
}

pub fn track_odds(cx: &RenderContext<'_>, id: Id, track: &Track) -> Reply {
    let made = track.kind().resolved_by();
    let mut embed = Embed::new(format!("{} now?", escape(&cx.move_name(made))), format!("**{}**", escape(&track.name)));
    embed.line(odds(cx, made, track.progress));
    Reply::question(embed).row([Button::new(
        Style::Main,
        "Roll",
        rolls::once(cx, RollPress { track: Some(id), ..made.into() }),
    )])
}

fn odds(cx: &RenderContext<'_>, made: Move, progress: Progress) -> String {
    let boxes = phrases::count(progress.boxes(), "full box", "full boxes");
    let mut text = format!("{}\nYou roll {boxes} against the two challenge dice.", cx.track(progress.ticks.get()));
    for outcome in [Outcome::Strong, Outcome::Weak, Outcome::Miss] {
        let (chance, name) = (outcome.chance(progress.boxes()), phrases::outcome(outcome).to_lowercase());
        text += &format!("\n- **{chance}%** {name}. {}", gist::outcome(made, outcome));
    }
    text
}

/// Whatever the menu of the moment has no room for.
pub fn all_moves(cx: &RenderContext<'_>) -> Reply {
    let (mut out_there, mut in_company): (Vec<Button>, Vec<Button>) = (Vec::new(), Vec::new());
    for made in Move::all() {
        let list =
            if (Move::FaceDanger..=Move::FaceASetback).contains(&made) { &mut out_there } else { &mut in_company };
        match made {
            Move::DiscoverASite => list.push(moves::discover(cx)),
            Move::AskTheOracle | Move::RevealADangerAlt | Move::WieldARarity => {}
            _ => list.extend(rolls::entry(cx, made)),
        }
    }
    let oracle = |label, key| Button::quiet(label, Query::Oracle(Fingerprint::of(key)));
    let others = vec![
        Button::quiet("Ask the Oracle", Query::OracleOdds),
        oracle("Action + Theme", keys::ACTION_AND_THEME),
        oracle("Aspect + Focus", keys::ASPECT_AND_FOCUS),
        oracle("A character", keys::CHARACTER),
        oracle("An Ironlander name", keys::IRONLANDER),
        oracle("A settlement", keys::SETTLEMENT),
        oracle("A threat", keys::WHOLE_THREAT),
        Button::quiet("Roll a denizen", Press::RollDenizen.since(cx.serial)),
        moves::begin(TrackKind::Vow),
        moves::begin(TrackKind::Journey),
        moves::begin(TrackKind::Fight),
        Button::quiet("Vows and other tracks", Query::Tracks { page: 0 }),
        Button::quiet("The party", Query::Party { page: 0 }),
        Button::quiet("The journal", Query::Journal(None)),
        Button::quiet("The sites", Query::Sites { page: 0 }),
    ];
    let menus = [
        ("Adventure, combat and suffering…", out_there),
        ("Vows, bonds and the depths…", in_company),
        ("Oracles, tracks and records…", others),
    ];
    let rows = menus.map(|(prompt, entries)| ControlRow::Select(Select { prompt: prompt.to_owned(), entries }));
    Reply { rows: rows.into(), ..Reply::question(Embed::new("All moves and oracles", "")) }
}
