//! What a member without Manage Messages can and cannot take from the other players.

use std::collections::BTreeSet;

use delvebot::rules::{Campaign, JournalEvent};
use proptest::prelude::*;
use proptest::sample::select;

use crate::table::*;

const STATS: &str = "edge:3 heart:2 iron:2 shadow:1 wits:1";

fn member(seat: &Seat, name: &str) -> Seat {
    Seat { may_manage: false, ..seat.by(name) }
}

/// The own words of everyone but Dale, and the names of their sheets' players.
fn words_and_sheets(campaign: &Campaign) -> BTreeSet<String> {
    let dale = person("Dale").id;
    let words = campaign.journal.iter().flat_map(|entry| {
        let others = entry.passages().filter(move |(_, deed, _)| entry.owner_of(deed) != dale);
        others.map(|(.., text)| text.to_string())
    });
    let sheets = campaign.game.sheets().filter(|(owner, _)| *owner != dale);
    words.chain(sheets.map(|(owner, _)| format!("the sheet of {owner}"))).collect()
}

/// Types a line with `#` as this number, and agrees to whatever it asks. `result` is the last that could be told.
fn attempt(seat: &Seat, line: &str, number: usize, empty_game: &str, result: &mut Option<Seen>) {
    let line = line.replace('#', &number.to_string()).replace("STATS", STATS);
    let seen = match line.as_str() {
        "post" => seat.keep_post(&seat.person.name, &format!("Post {number}")),
        "proxied post" => seat.keep_proxied_post("Mask", &format!("Post {number}"), false),
        "Tell it" | "Twist" | "Edit:" | "Remove:" | "Ash's Edit:" | "Ash's Remove:" => {
            let (reader, label) =
                line.strip_prefix("Ash's ").map_or((seat.clone(), &*line), |label| (member(seat, "Ash"), label));
            let journal = reader.say("/journal");
            let source = if label.ends_with(':') { Some(&journal) } else { result.as_ref() };
            match source.and_then(|source| seat.write_with(source, label, &format!("Words {number}"))) {
                Some(seen) => seen,
                None => return,
            }
        }
        "import" => seat.upload("import", "game.json", empty_game),
        _ => seat.say(&line),
    };
    assert!(!seen.is_fault(), "{line}: {}", seen.text);
    if seen.offers("Yes") {
        seat.try_press(&seen, "Yes");
    } else if seen.offers("Tell it") {
        *result = Some(seen);
    }
}

#[test]
fn no_sequence_of_a_members_actions_removes_another_players_words_or_sheet() {
    const PLAY: &[&str] = &[
        "/note Note #",
        "post",
        "proxied post",
        "Tell it",
        "Tell it",
        "Tell it",
        "Edit:",
        "Edit:",
        "Remove:",
        "/roll approach:wits stat:2 dice:1 8 8",
        "Twist",
        "/ask-oracle even question:Question #",
        "/roll approach:wits stat:2 story:Story #",
        "/delve approach:wits stat:2 story:Story #",
        "/character create name:Hero STATS",
        "/character delete",
        "/discover-site rank:epic",
        "/reroll all",
        "/undo",
    ];
    const MISCHIEF: &[&str] = &[
        "/undo",
        "/undo",
        "/undo",
        "/undo",
        "/undo",
        "/redo",
        "/note Mine #",
        "Tell it",
        "Twist",
        "Edit:",
        "Remove:",
        "Ash's Edit:",
        "Ash's Remove:",
        "/roll approach:wits stat:2",
        "/reroll all",
        "/leader",
        "/site delete Grey Howe",
        "/party remove:Ash",
        "/forget me",
        "/forget game",
        "import",
    ];
    let empty_game = table().export();
    let turn = prop_oneof![
        3 => (select(&PLAYERS[..3]), select(PLAY)),
        3 => (Just("Dale"), select(MISCHIEF)),
    ];
    for_all(24, (any::<bool>(), prop::collection::vec(turn, 10..50)), |(dale_begins, turns)| {
        let table = table();
        let first = member(&table, if dale_begins { "Dale" } else { "Ash" });
        let mut result = None;
        attempt(&first, "import", 0, &empty_game, &mut result);
        first.enter("epic", 0);
        for (number, (name, line)) in turns.into_iter().enumerate() {
            let (before, written) = (words_and_sheets(&table.whole()), table.words());
            attempt(&member(&table, name), line, number, &empty_game, &mut result);
            let after = words_and_sheets(&table.whole());
            assert!(name != "Dale" || after.is_superset(&before), "{line} removed {:?}", before.difference(&after));
            assert!(line != "/reroll all" || table.words() == written, "a reroll changed {written:?}");
        }
    });
}

#[test]
fn an_undo_passes_over_another_players_words_and_a_redo_puts_all_back() {
    let ash = member(&site("dangerous", 0), "Ash");
    let dale = member(&ash, "Dale");
    ash.ok(&format!("/delve approach:wits stat:2 dice:{STRONG} story:I wade in."));
    let noted = ash.ok("/note The water is cold.");
    let before = ash.whole();
    dale.try_press(&noted, "Undo").refused("Only Ash");
    dale.ok("/undo").says("Delve the Depths").says("stays in the journal");
    assert_eq!(ash.ticks(), 0);
    let notes = ash.whole().journal.into_iter().flat_map(|entry| entry.deeds);
    let notes: Vec<String> = notes
        .filter_map(|deed| if let JournalEvent::Note(text) = deed { Some(text.to_string()) } else { None })
        .collect();
    assert_eq!(notes, ["I wade in.", "The water is cold."]);

    dale.ok("/redo").says("Strong hit");
    assert_eq!(ash.whole(), before);
    ash.ok("/undo").lacks("stays in the journal");
    assert!(!ash.markdown().contains("The water is cold"));
}

#[test]
fn only_its_player_or_a_manager_undoes_a_sheet_or_redoes_its_deletion() {
    let manager = table().by("Birch");
    let (ash, dale) = (member(&manager, "Ash"), member(&manager, "Dale"));
    ash.ok(&format!("/character create name:Kira {STATS}"));
    dale.refused("/undo", "Only Kira (Ash)");
    ash.ok("/character delete");
    dale.ok("/undo");
    dale.refused("/redo", "Only Kira (Ash)");
    manager.ok("/undo");
    assert!(ash.game().party().is_empty());
}

#[test]
fn a_player_whose_actions_were_undone_still_counts_as_one() {
    let ash = member(&site("epic", 0), "Ash");
    let dale = member(&ash, "Dale");
    dale.ok("/undo");
    dale.ok("/note Mine now.");
    assert_eq!(ash.game().players.len(), 1);
    dale.refused("/forget game", "Manage Messages");
}

#[test]
fn players_who_only_came_with_an_import_fill_neither_the_seats_nor_the_sheets() {
    let source = table();
    source.ok(&format!("/character create name:Kira {STATS}"));
    let mut file: serde_json::Value = serde_json::from_str(&source.export()).unwrap();
    let mut seat = file["game"]["players"].as_object_mut().unwrap().remove(&source.person.id.to_string()).unwrap();
    for number in 0..100_u64 {
        if number == 25 {
            seat.as_object_mut().unwrap().remove("character");
        }
        file["game"]["players"][(900_000_000_000_000_000 + number).to_string()] = seat.clone();
    }
    let birch = member(&source.with_game(&file.to_string()), "Birch");
    birch.ok(&format!("/character create name:Oswin {STATS}"));
    birch.by("Cedar").ok("/note I am here too.");
    let game = birch.game();
    assert_eq!((game.players.len(), game.party().len()), (102, 26));
    assert_eq!(birch.with_game(&birch.export()).game(), game);
}
