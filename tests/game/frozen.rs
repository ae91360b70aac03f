//! The fixtures of each format from 2 on: a database, its export, and the buttons that were posted with it.
//!
//! `DELVEBOT_FREEZE=1 cargo test --test game freeze -- --ignored` writes those of the current format.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::{Path, PathBuf};

use delvebot::app::archive;
use delvebot::commands::ButtonId;
use delvebot::rules::JournalEvent;
use delvebot::store::{self, FORMAT};
use tempfile::TempDir;

use crate::table::*;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");
const SEED: u64 = 2;

/// Ash, in a copy of this database.
pub fn opened(database: &Path) -> Seat {
    let folder = TempDir::new().unwrap();
    std::fs::copy(database, folder.path().join("test.db")).unwrap();
    table_with(SEED, built_in(), folder)
}

pub fn fixture(format: i64, extension: &str) -> PathBuf {
    Path::new(FIXTURES).join(format!("format-{format}.{extension}"))
}

/// Plays a game with homebrew, an undone action, a held one and a staged import. Gives every reply.
fn play(ash: &Seat) -> Vec<Seen> {
    let (birch, cedar) = (ash.by("Birch"), ash.by("Cedar"));
    let mut seen = vec![ash.upload("homebrew add", "drowned.toml", include_str!("../packs/drowned.toml")).accepted()];
    for (seat, line) in [
        (ash, "/settings failure:true threats:true rarities:true"),
        (ash, "/character create name:Kira edge:3 heart:2 iron:1 shadow:2 wits:1"),
        (&birch, "/character create name:Oswin edge:1 heart:2 iron:2 shadow:1 wits:3"),
        (ash, "/asset add asset:Hound text:It finds things. meter:health max:4 rarity:Moonsliver"),
        (ash, "/track create vow rank:formidable name:Find the ring"),
        (ash, "/threat create name:The heirs vow:Find the ring"),
        (ash, "/discover-site rank:formidable theme:drowned domain:barrow name:Grey Howe objective:The ring"),
        (ash, "/denizen set slot:1 name:Grave hound"),
        (ash, "/delve approach:edge dice:6 1 2 30 21"),
        (ash, "/delve approach:edge dice:1 8 9 50 10"),
        (ash, "/track create fight rank:dangerous name:Grave hound"),
        (ash, "/move enter the fray approach:heart dice:6 1 2"),
        (ash, "/debility mark wounded"),
        (&cedar, "/roll approach:wits stat:2 dice:1 9 9"),
        (&cedar, "/note The water is rising."),
        (ash, "/discover-site rank:epic theme:wild domain:mine name:Second"),
        (&birch, "/aid-ally approach:wits ally:Ash dice:3 3 9"),
        (&birch, "/move gather information dice:1 8 9"),
        (&birch, "/reroll all dice:6 1 2"),
        (ash, "/delve approach:edge dice:3 5 9 70 21"),
        (&birch, "/aid-ally approach:wits ally:Ash dice:6 1 2"),
        (&cedar, "/note This is undone."),
        (&cedar, "/undo"),
    ] {
        seen.push(seat.ok(line));
    }
    for line in [
        "/site show",
        "/site list",
        "/character show",
        "/asset show",
        "/track list",
        "/threat list",
        "/settings",
        "/journal",
        "/help",
        "/rules heal",
        "/oracle flotsam",
        "/site delete Grey Howe",
        "/forget me",
        "/forget game",
    ] {
        seen.push(ash.say(line));
    }
    seen.push(birch.say("/move face danger adds:1 dice:6 1 2").asked());
    seen.push(ash.upload("import", "game.json", ash.export()));
    seen
}

/// Writes the three files, named as `database` is.
fn freeze(database: &Path) {
    let ash = table_with(SEED, built_in(), TempDir::new().unwrap());
    let seen = play(&ash);
    ash.bot.runtime.block_on(store::back_up(&ash.database(), database)).unwrap();
    std::fs::write(database.with_extension("json"), ash.export()).unwrap();
    let ids: BTreeSet<String> = seen.iter().flat_map(Seen::controls).map(|control| control.id).collect();
    std::fs::write(database.with_extension("buttons"), press_each(database, ids.iter().map(String::as_str))).unwrap();
}

/// A line for each id: the id, what comes of pressing it in the frozen game, and what it decodes to.
fn press_each<'a>(database: &Path, ids: impl Iterator<Item = &'a str>) -> String {
    let (mut lines, mut ash) = (String::new(), opened(database));
    for id in ids {
        let button = ButtonId::decode(id).unwrap_or_else(|| panic!("{id} does not decode"));
        let presser = PLAYERS.into_iter().find(|name| Some(person(name).id) == button.guard.owner).unwrap_or("Ash");
        let before = ash.saved().serial;
        let seen = ash.by(presser).press_id(id);
        assert!(!seen.is_fault(), "{id}: {}", seen.text);
        let has_changed = ash.saved().serial != before;
        let outcome = if seen.is_refusal() {
            "refused"
        } else if seen.is_question() {
            "asks"
        } else if has_changed {
            "acts"
        } else {
            "shows"
        };
        writeln!(lines, "{id}\t{outcome}\t{}", serde_json::to_string(&button.press).unwrap()).unwrap();
        if has_changed || seen.is_question() {
            ash = opened(database);
        }
    }
    lines
}

fn check_opens_and_imports(database: &Path) {
    let (ash, export) = (opened(database), std::fs::read_to_string(database.with_extension("json")).unwrap());
    let wanted = archive::read(export.as_bytes()).unwrap();
    let game = &wanted.game;
    assert_eq!((wanted.sites.len(), game.party().len(), game.tracks.len(), game.threats.len()), (1, 2, 2, 1));
    assert!(game.choices().count() >= 2 && wanted.journal.len() >= 10);
    assert_eq!(ash.whole(), wanted);
    assert_eq!(ash.with_game(&export).whole(), wanted);
    ash.ok("/oracle flotsam dice:1").says("an oar");
}

fn check_history(database: &Path) {
    let ash = opened(database);
    let frozen = ash.whole();
    ash.ok("/redo");
    assert_eq!(ash.whole().journal.len(), frozen.journal.len() + 1);
    let mut states = Vec::new();
    while ash.undo_depth() > 0 {
        states.push(ash.whole());
        ash.ok("/undo");
    }
    assert!(states.len() > 15 && ash.sites().is_empty());
    let is_oracle = |deed: &JournalEvent| matches!(deed, JournalEvent::Asked { .. } | JournalEvent::Consulted { .. });
    assert!(
        ash.whole().journal.iter().all(|entry| entry.deeds.iter().all(is_oracle)),
        "only the oracle is no undo step"
    );
    for state in states.iter().rev() {
        ash.ok("/redo");
        assert_eq!(ash.whole(), *state);
    }

    // Birch's aid becomes a weak hit.
    let ash = opened(database);
    let before = ash.facts();
    ash.by("Birch").ok("/reroll all dice:3 3 9");
    assert_eq!(ash.facts().since(&before), ["momentum +1"]);
}

fn check_buttons(database: &Path) {
    let frozen = std::fs::read_to_string(database.with_extension("buttons")).unwrap();
    // Each line ends with the Rust names of its press, and these have been renamed since format 2.
    let frozen = frozen.replace(r#"{"Look":"#, r#"{"Show":"#).replace(r#"{"Turn":"#, r#"{"ShowInPlace":"#);
    let pressed = press_each(database, frozen.lines().map(|line| line.split('\t').next().unwrap()));
    for (now, then) in pressed.lines().zip(frozen.lines()) {
        assert_eq!(now, then);
    }
    for outcome in ["\tacts\t", "\tasks\t", "\tshows\t", "\trefused\t"] {
        assert!(frozen.contains(outcome), "no button {outcome}");
    }
}

#[test]
fn each_frozen_database_opens_as_its_export_imports() {
    (2..=FORMAT).for_each(|format| check_opens_and_imports(&fixture(format, "db")));
}

#[test]
fn each_frozen_history_can_be_undone_put_back_and_rerolled() {
    (2..=FORMAT).for_each(|format| check_history(&fixture(format, "db")));
}

#[test]
fn each_frozen_button_means_and_does_what_it_did() {
    (2..=FORMAT).for_each(|format| check_buttons(&fixture(format, "db")));
}

#[test]
#[ignore = "makes fixtures, and keeps them only with DELVEBOT_FREEZE"]
fn freeze_the_current_format() {
    let folder = TempDir::new().unwrap();
    let database = folder.path().join("frozen.db");
    freeze(&database);
    check_opens_and_imports(&database);
    check_history(&database);
    check_buttons(&database);
    if std::env::var_os("DELVEBOT_FREEZE").is_some() {
        for extension in ["db", "json", "buttons"] {
            std::fs::copy(database.with_extension(extension), fixture(FORMAT, extension)).unwrap();
        }
    }
}
