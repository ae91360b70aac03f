//! What format 1 left behind, in today's game: its stored rolls and choices, and its posted buttons.

use delvebot::commands::Lookup;
use delvebot::rules::Person;
use delvebot::values::{Name, PlayerId};

use crate::frozen::{fixture, opened};
use crate::table::*;

/// The frozen game's Ash and Birch. Ash has delved to a weak hit, and Birch has since aided to a strong one.
fn frozen_seats() -> [Seat; 2] {
    seats_in(&fixture(1, "db"))
}

fn seats_in(database: &std::path::Path) -> [Seat; 2] {
    let seat = opened(database).elsewhere(1234, None);
    [(426_952_831, "Ash"), (1_125_549_665, "Birch")]
        .map(|(id, name)| Seat { person: Person { id: PlayerId(id), name: Name::clipped(name) }, ..seat.clone() })
}

#[test]
fn a_stored_roll_is_rerolled_as_if_those_dice_had_come_first() {
    let ([_, rerolled], [_, direct]) = (frozen_seats(), frozen_seats());
    let before = rerolled.whole();
    rerolled.ok("/reroll all dice:3 3 9");
    direct.ok("/undo");
    direct.ok("/aid-ally approach:wits dice:3 3 9");
    assert_eq!(rerolled.facts(), direct.facts());
    assert_eq!(rerolled.game().choices().count(), 1);
    rerolled.ok("/undo");
    assert_eq!(rerolled.whole(), before);
}

#[test]
fn a_stored_roll_with_a_stored_action_after_it_is_refused_and_left_as_it_was() {
    let [ash, _] = frozen_seats();
    ash.refused("/reroll all dice:6 1 2", "/undo");
}

#[test]
fn a_button_of_format_1_gets_the_current_controls_in_private() {
    let [ash, _] = frozen_seats();
    let before = ash.whole();
    for line in std::fs::read_to_string(fixture(1, "buttons")).unwrap().lines() {
        let seen = ash.press_id(line.split('\t').next().unwrap()).refused("not known here");
        assert!(seen.reply.private && seen.offers("Mark progress"), "{line}: {}", seen.text);
    }
    assert_eq!(ash.whole(), before);
}

#[test]
fn a_stored_choice_is_settled_from_those_controls() {
    let [ash, _] = frozen_seats();
    ash.press(&ash.press_id("1|choose|id=192256720|pick=mark"), "Mark progress");
    assert_eq!(ash.ticks(), 1);
}

fn has_a_character_to_bring(seat: &Seat) -> bool {
    !seat.elsewhere(5, None).suggest(Lookup::Character, "").is_empty()
}

#[test]
fn stored_history_is_settled_and_its_players_have_acted() {
    let [ash, birch] = frozen_seats();
    assert!(has_a_character_to_bring(&ash) && has_a_character_to_bring(&birch));
    let stranger = Seat { may_manage: false, ..ash.by("Cedar") };
    for _ in 0..5 {
        stranger.ok("/undo");
    }
    stranger.refused("/undo", "settled");
}

#[test]
fn a_stored_import_is_known_for_one() {
    let (mut database, title) = (std::fs::read(fixture(1, "db")).unwrap(), br#""Aid Your Ally: Strong hit""#);
    let at = database.windows(title.len()).position(|window| window == title).unwrap();
    database[at..at + title.len()].copy_from_slice(format!("{:27}", r#""Game imported""#).as_bytes());
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, database).unwrap();
    let [ash, importer] = seats_in(file.path());
    assert!(has_a_character_to_bring(&importer) && !has_a_character_to_bring(&ash));
    Seat { may_manage: false, ..ash }.refused("/undo", "Manage Messages");
}

#[test]
fn a_stored_pack_is_still_rolled_on() {
    let [ash, _] = frozen_seats();
    ash.ok("/oracle flotsam dice:1").says("an oar");
}
