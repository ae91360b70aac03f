//! The guided set-up of a campaign, and of a character.

use delvebot::content;
use delvebot::rules::setup::stats;
use delvebot::rules::{Approach, Character, LoreEntry, LoreKind, Rank, TrackKind};
use tempfile::TempDir;

use crate::table::*;

fn new_campaign(seat: &Seat) -> Seen {
    seat.press(&seat.ok("/start"), "New campaign")
}

/// Presses the first button until a control has this label.
#[track_caller]
fn follow(seat: &Seat, mut seen: Seen, label: &str) -> Seen {
    for _ in 0..20 {
        if seen.offers(label) && (label != "Discover a Site" || seen.has_button(label)) {
            return seen;
        }
        assert!(seen.controls_in_sight() <= 9, "{}", seen.text);
        seen = seat.operate(&seen.controls()[0]).accepted();
    }
    panic!("no {label:?} by\n{}", seen.text);
}

fn sheet(seat: &Seat) -> Character {
    seat.game().character(seat.person.id).unwrap().clone()
}

fn truths(seat: &Seat) -> Vec<String> {
    let truths = seat.whole().lore.into_iter().filter(|entry| entry.kind == LoreKind::Truth);
    truths.map(|entry| format!("{}: {}", entry.name, entry.text.unwrap())).collect()
}

#[test]
fn the_first_button_alone_sets_up_a_whole_campaign() {
    let table = table();
    for game in 100..130 {
        let ash = table.elsewhere(game, Some(1));
        follow(&ash, new_campaign(&ash), "Discover a Site");
        let (game, sheet) = (ash.game(), sheet(&ash));
        assert!(stats::are_usual(&sheet.stats) && sheet.assets.iter().all(|asset| asset.marks() == 1));
        assert_eq!((truths(&ash).len(), sheet.assets.len(), sheet.bond_names.len()), (11, 3, 3));
        let vows =
            game.tracks_of(TrackKind::Vow).map(|(_, vow)| (vow.progress.rank, vow.is_sworn(), vow.sworn_by().len()));
        assert_eq!(Vec::from_iter(vows), [(Rank::Extreme, true, 1), (Rank::Dangerous, true, 0)]);
        assert!(game.players[&ash.person.id].guide.is_none());
    }
}

#[test]
fn each_topic_has_three_truths_with_a_quest_and_a_vow_that_fit_their_places() {
    let topics = &built_in().truths;
    assert_eq!(topics.len(), 11);
    for topic in topics.values() {
        assert_eq!(topic.answers.len(), 3);
        for truth in &topic.answers {
            assert!(
                truth.summary.as_ref().unwrap().len() <= 28 && truth.vow.as_ref().unwrap().len() <= 80,
                "{truth:?}"
            );
        }
    }
}

#[test]
#[ignore = "needs the official text"]
fn the_official_truths_load_only_for_noncommercial_use() {
    let folder = std::path::PathBuf::from(std::env::var("DELVEBOT_TEST_DATA_DIR").unwrap());
    let read = |purpose| content::official::read(&folder, &content::official::PINS, purpose).unwrap();
    assert!(read(content::Use::Any).truths.is_empty());
    let mut pack = content::Pack::clone(&built_in());
    pack.overlay(read(content::Use::Noncommercial));
    let ash = table_with(1, pack, TempDir::new().unwrap());
    follow(&ash, new_campaign(&ash), "Discover a Site");
    let keys: Vec<String> = ash.whole().lore.iter().flat_map(|entry| &entry.key).map(ToString::to_string).collect();
    assert!(keys.len() == 11 && keys.iter().all(|key| key.ends_with(['0', '1', '2'])), "{keys:?}");
}

#[test]
fn every_answer_can_be_the_players_own() {
    let ash = table();
    let write = |seen: &Seen, words: &[&str]| ash.fill(&ash.open(seen, "Write my own"), words).accepted();
    let iron = write(&ash.press(&new_campaign(&ash), "Choose one by one"), &["It *burned*."]).says("Iron");
    let list = ash.press(&iron, "All topics").says("It burned.");
    let mut seen = write(&ash.press(&list, "Skip"), &["Kira"]);
    for label in ["Wits", "Edge", "Shadow", "Keep these stats", "Choose another", "Hound", "with #2", "Skip"] {
        seen = ash.press(&seen, label);
    }
    seen = ash.press(&write(&seen, &["Setara"]), "Skip");
    seen = ash.press(&write(&seen, &["Find my brother"]), "epic");
    ash.press(&write(&seen, &["The bell is gone.", "Find the bell"]), "formidable");

    let kira = sheet(&ash);
    assert_eq!(truths(&ash), ["The Old World: It *burned*."]);
    assert_eq!(Approach::STATS.map(|stat| kira.stats.get(stat).unwrap().get()), [2, 1, 1, 2, 3]);
    assert_eq!((&*kira.name, &*kira.bond_names[0], kira.assets[0].marked), ("Kira", "Setara", [false, true, false]));
    assert_eq!((ash.facts().get("Find my brother rank"), ash.facts().get("Find the bell rank")), (5, 3));
    ash.ok("/lore show name:Find the bell").says("The bell is gone.");
}

#[test]
fn every_step_can_be_skipped() {
    let ash = table();
    let seen = (0..4).fold(new_campaign(&ash), |seen, _| ash.press(&seen, "Skip"));
    assert!(seen.has_button("Discover a Site"), "{}", seen.text);
    assert!(ash.whole().lore.is_empty() && ash.game().tracks.is_empty() && ash.game().party().is_empty());
}

#[test]
fn each_step_is_undone_alone_answers_once_and_travels_in_an_export() {
    let ash = table();
    let mut seen = new_campaign(&ash);
    while seen.has_button("Undo") {
        let (before, first) = (ash.whole(), seen.controls()[0].clone());
        assert_eq!(ash.with_game(&ash.export()).whole(), before);
        ash.operate(&first).accepted();
        ash.operate(&first).refused("has been answered");
        let undone = ash.ok("/undo");
        assert_eq!((ash.whole(), &undone.controls()[0].id), (before, &first.id));
        seen = ash.operate(&first).accepted();
    }
    assert_eq!(ash.game().tracks.len(), 2);
}

#[test]
fn friends_make_their_characters_at_once_and_share_one_incident() {
    let ash = table();
    let (birch, cedar) = (ash.by("Birch"), ash.by("Cedar"));
    let ashs = new_campaign(&ash);
    birch.try_press(&ashs, "Roll all").refused("Only");
    let birchs = birch.press(&ashs, "Join");
    let ashs = follow(&ash, ashs, "Swear it");
    let cedars = follow(&cedar, new_campaign(&cedar).says("Your character"), "Swear it");
    follow(&ash, ashs, "Discover a Site");
    cedar.press(&cedars, "Swear it");
    birch.press(&follow(&birch, birchs, "Take it as"), "Take it as").says("is ready");
    let game = ash.game();
    let mut sworn_by: Vec<usize> = game.tracks.values().map(|vow| vow.sworn_by().len()).collect();
    sworn_by.sort_unstable();
    assert_eq!((game.party().len(), sworn_by), (3, vec![0, 1, 1, 1]));
}

#[test]
fn in_a_game_that_has_begun_it_replaces_nothing() {
    let ash = site("epic", 8);
    ash.ok("/character create name:Kira edge:3 heart:2 iron:2 shadow:1 wits:1");
    ash.ok("/lore add kind:truth name:Iron text:It sings");
    ash.ok("/lore add kind:group name:Beasts text:A warband");
    let (before, rolled) = (ash.whole(), ash.press(&new_campaign(&ash), "Roll the rest"));
    follow(&ash, ash.press(&rolled, "Reroll"), "Swear it");
    let after = ash.whole();
    assert_eq!((&after.lore[..2], &after.game.site), (&before.lore[..], &before.game.site));
    assert_eq!((truths(&ash).len(), &*sheet(&ash).name), (11, "Kira"));
}

#[test]
fn character_create_asks_only_for_what_was_left_out() {
    let ash = table();
    ash.press(&ash.ok("/character create name:Kira wits:3 edge:1"), "Keep these stats").says("Asset 1 of 3");
    let kira = sheet(&ash);
    assert!(stats::are_usual(&kira.stats) && (kira.stats.wits.get(), kira.stats.edge.get()) == (3, 1));
    ash.ok("/character create").says("Asset 1 of 3");
    ash.refused("/character create name:Other", "Kira");

    let birch = ash.by("Birch");
    birch.press(&birch.ok("/character create edge:3 heart:2 iron:2 shadow:1 wits:1"), "I am").says("Asset 1 of 3");
    ash.by("Cedar").ok("/character create name:C edge:1 heart:2 iron:3 shadow:2 wits:1").lacks("usually");
    ash.by("Dale").ok("/character create name:D edge:3 heart:3 iron:3 shadow:1 wits:1").says("usually has 3, 2, 2, 1");
}

#[test]
fn the_roll_for_the_first_vow_can_be_made_again() {
    let ash = table();
    ash.press(&follow(&ash, new_campaign(&ash), "Swear it"), "Swear it");
    let lore = ash.whole().lore;
    ash.ok(&format!("/reroll all dice:{STRONG}")).says("Strong hit");
    assert_eq!((ash.facts().get("momentum"), ash.game().tracks.len()), (4, 2));
    let words = |lore: Vec<LoreEntry>| Vec::from_iter(lore.into_iter().map(|entry| (entry.name, entry.text)));
    assert_eq!(words(ash.whole().lore), words(lore));
}
