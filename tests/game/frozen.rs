//! The fixtures of each format from 2 on: a database, its export, and the buttons that were posted with it.
//!
//! `DELVEBOT_FREEZE=1 cargo test --test game freeze -- --ignored` writes those of the current format.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::{Path, PathBuf};

use delvebot::app::archive;
use delvebot::commands::ButtonId;
use delvebot::rules::{JournalEvent, LoreKind};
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

/// Dale sets out on a quick delve, and Cedar leaves a campaign's set-up at the question after the truths.
fn start_both_ways(ash: &Seat) -> Vec<Seen> {
    let mut seen = Vec::new();
    for (name, labels) in [
        ("Dale", ["Quick delve", "Brannoch", "Swear it"]),
        ("Cedar", ["New campaign", "Roll all the truths", "Keep these truths"]),
    ] {
        let seat = ash.by(name);
        seen.push(seat.ok("/start"));
        for label in labels {
            seen.push(seat.press(&seen[seen.len() - 1], label));
        }
    }
    seen
}

/// Plays a game with homebrew, lore, a scene challenge, an undone action, a held one and a staged import. Gives every reply.
fn play(ash: &Seat) -> Vec<Seen> {
    let (birch, cedar) = (ash.by("Birch"), ash.by("Cedar"));
    let mut seen = vec![ash.upload("homebrew add", "drowned.toml", include_str!("../packs/drowned.toml")).accepted()];
    for (seat, line) in [
        (ash, "/settings failure:true threats:true rarities:true"),
        (ash, "/character create name:Kira edge:3 heart:2 iron:1 shadow:2 wits:1"),
        (&birch, "/character create name:Oswin edge:1 heart:2 iron:2 shadow:1 wits:3"),
        (ash, "/asset add asset:Hound text:It finds things. meter:health max:4 rarity:Moonsliver"),
        (ash, "/lore add kind:person name:Setara text:A scout who stole the ring"),
        (ash, "/track create kind:scene rank:dangerous name:The chase"),
        (ash, "/move face danger approach:edge dice:4 3 9"),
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
    ] {
        seen.push(seat.ok(line));
    }
    seen.extend(start_both_ways(ash));
    for (seat, line) in [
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
        "/lore show Setara",
        "/lore list",
        "/status",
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

fn check_opens_and_imports(format: i64, database: &Path) {
    let (ash, export) = (opened(database), std::fs::read_to_string(database.with_extension("json")).unwrap());
    let wanted = archive::read(export.as_bytes()).unwrap();
    let game = &wanted.game;
    let counts = (wanted.sites.len(), game.party().len(), game.tracks.len(), game.threats.len());
    if format == 2 {
        assert_eq!(counts, (1, 2, 2, 1));
    } else {
        assert_eq!(counts, (1, 3, 4, 1));
        let truths = wanted.lore.iter().filter(|entry| entry.kind == LoreKind::Truth);
        assert_eq!((truths.count(), wanted.lore.len()), (11, 12));
        assert!(game.tracks.values().any(|track| track.countdown().is_some_and(|marked| marked.get() == 1)));
        assert!(game.quick_delve_under_way().is_some());
        assert!(game.players[&person("Cedar").id].guide.is_some());
    }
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

    // Birch's aid becomes a weak hit, which in a fight costs both of them the initiative.
    let ash = opened(database);
    let before = ash.facts();
    ash.by("Birch").ok("/reroll all dice:3 3 9");
    let birchs = format!("Birch initiative {:+}", -1 - before.get("Birch initiative"));
    assert_eq!(ash.facts().since(&before), [birchs.as_str(), "initiative -2", "momentum +1"]);
}

/// Buttons of format 2 that name nobody to aid or heal. They took the leader or the presser, and now ask, because a move
/// with several possible targets never rolls on a guess. The aid was refused only because the leader pressed it.
const NOW_ASK_WHOM: [&str; 8] = [
    "2|AgMAAAAAAAAAAAAAAAHO_fv4AQA\trefused",
    "2|AgMAAAAAAAAAAAAAAAHU_fv4AQA\trefused",
    "2|AgMAAAAAAAAAAAAAAAHW_fv4AQA\trefused",
    "2|AgMAAAAAAAAAAAAAAAHY_fv4AQA\trefused",
    "2|AgUAAAAAAAAAAAAAAAHO_fv4AQA\tacts",
    "2|AgUAAAAAAAAAAAAAAAHU_fv4AQA\tacts",
    "2|AgUAAAAAAAAAAAAAAAHW_fv4AQA\tacts",
    "2|AgUAAAAAAAAAAAAAAAHY_fv4AQA\tacts",
];

/// Format 2's button that wields a rarity on Ash's roll. Birch has aided since, and aid in a fight now gives the helper the
/// initiative too. An action whose rule has changed is never played again, so the aid must be undone first.
const WIELD_BEFORE_AID: &str = "2|DMj9-_gBAAIAAAGBgMDirviKjQs";

fn check_buttons(database: &Path) {
    let frozen = std::fs::read_to_string(database.with_extension("buttons")).unwrap();
    // Each line ends with the Rust names of its press, and these have been renamed since format 2.
    let mut frozen = frozen.replace(r#"{"Look":"#, r#"{"Show":"#).replace(r#"{"Turn":"#, r#"{"ShowInPlace":"#);
    for line in NOW_ASK_WHOM {
        frozen = frozen.replace(line, &format!("{}\tasks", line.split_once('\t').unwrap().0));
    }
    frozen = frozen.replace(&format!("{WIELD_BEFORE_AID}\tacts"), &format!("{WIELD_BEFORE_AID}\trefused"));
    let pressed = press_each(database, frozen.lines().map(|line| line.split('\t').next().unwrap()));
    let changed = pressed.lines().zip(frozen.lines()).filter(|(now, then)| now != then);
    let changed: Vec<String> = changed.map(|(now, then)| format!("then {then}\nnow  {now}")).collect();
    assert!(changed.is_empty(), "{}", changed.join("\n"));
    for outcome in ["\tacts\t", "\tasks\t", "\tshows\t", "\trefused\t"] {
        assert!(frozen.contains(outcome), "no button {outcome}");
    }
}

#[test]
fn each_frozen_database_opens_as_its_export_imports() {
    (2..=FORMAT).for_each(|format| check_opens_and_imports(format, &fixture(format, "db")));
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
fn a_stored_roll_is_amended_once_a_later_action_whose_rule_has_changed_is_undone() {
    let ash = opened(&fixture(2, "db"));
    let frozen = ash.whole();
    ash.press_id(WIELD_BEFORE_AID).refused("/undo");
    assert_eq!(ash.whole(), frozen);
    ash.ok("/undo");
    let depth = ash.undo_depth();
    ash.press_id(WIELD_BEFORE_AID).accepted().says("Delve the Depths: Weak hit");
    assert!(ash.undo_depth() > depth);
}

#[test]
#[ignore = "makes fixtures, and keeps them only with DELVEBOT_FREEZE"]
fn freeze_the_current_format() {
    let folder = TempDir::new().unwrap();
    let database = folder.path().join("frozen.db");
    freeze(&database);
    check_opens_and_imports(FORMAT, &database);
    check_history(&database);
    check_buttons(&database);
    if std::env::var_os("DELVEBOT_FREEZE").is_some() {
        for extension in ["db", "json", "buttons"] {
            std::fs::copy(database.with_extension(extension), fixture(FORMAT, extension)).unwrap();
        }
    }
}
