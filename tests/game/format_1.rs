//! What format 1 left behind, in today's game: its stored rolls, and its `choose` buttons and menus.

use delvebot::commands::Lookup;
use delvebot::rules::{JournalEvent, Person, Question, Rank};
use delvebot::values::{Name, PlayerId};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};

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
    direct.ok("/move aid your ally approach:wits dice:3 3 9");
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

/// The start of a released id for the open choice that asks this.
fn choose(seat: &Seat, asks: impl Fn(&Question) -> bool) -> String {
    let game = seat.game();
    let (_, id, _) = game.choices().find(|(.., choice)| asks(&choice.question)).unwrap();
    format!("1|choose|id={}", id.get())
}

/// Format 1 put a few answers on buttons, and more in a menu. `check` is given each way to answer.
fn by_button_and_by_menu(check: impl Fn(fn(&Seat, &str, i64) -> Seen)) {
    check(|seat, id, number| seat.press_id(&format!("{id}|pick={number}")));
    check(|seat, id, number| seat.pick_value(id, &number.to_string()));
}

#[test]
fn a_number_picks_a_suggested_name_and_then_a_fights_rank() {
    by_button_and_by_menu(|answer| {
        let ash = site("epic", 0);
        ash.ok("/reveal-danger dice:50 30");
        let suggested = ash.game().choices().find_map(|(.., choice)| match &choice.question {
            Question::Name { suggestions, .. } => Some(suggestions[1].clone()),
            _ => None,
        });
        answer(&ash, &choose(&ash, |question| matches!(question, Question::Name { .. })), 1).accepted();
        assert_eq!(ash.game().site.unwrap().denizens.into_values().next().unwrap(), suggested.unwrap());

        answer(&ash, &choose(&ash, |question| matches!(question, Question::Encounter { .. })), 2).accepted();
        assert_eq!(ash.game().tracks.values().map(|fight| fight.progress.rank).collect::<Vec<_>>(), [Rank::Dangerous]);
    });
}

#[test]
fn a_number_picks_a_row_of_find_an_opportunity() {
    let rolled = site("epic", 0);
    rolled.delve(&format!("{STRONG} 57"));
    let deeds = |seat: &Seat| seat.whole().journal.pop().unwrap().deeds;
    let row = deeds(&rolled)
        .into_iter()
        .find_map(|deed| if let JournalEvent::Opportunity(row) = deed { Some(row) } else { None });
    by_button_and_by_menu(|answer| {
        let ash = site("epic", 0);
        ash.delve(&format!("{STRONG} 1"));
        answer(&ash, &choose(&ash, |question| *question == Question::OtherOpportunity), 57).accepted();
        assert_eq!(deeds(&ash), [JournalEvent::OtherOpportunity(row.clone().unwrap())]);
    });
}

#[test]
fn a_number_picks_the_vow_of_a_milestone() {
    by_button_and_by_menu(|answer| {
        let ash = site("epic", 40);
        ash.ok("/track create vow rank:formidable name:One");
        ash.ok("/track create vow rank:formidable name:Two");
        ash.ok("/locate-objective dice:3 10");
        let first = *ash.game().tracks.keys().next().unwrap();
        answer(&ash, &choose(&ash, |question| *question == Question::Milestone), first.get()).accepted();
        assert_eq!((ash.facts().get("One"), ash.facts().get("Two")), (4, 0));
    });
}

#[test]
fn a_menus_word_settles_a_stored_choice() {
    let [ash, _] = frozen_seats();
    ash.pick_value("1|choose|id=192256720", "mark").accepted();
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

#[test]
fn a_file_that_was_waiting_can_still_be_confirmed() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::copy(fixture(1, "db"), &file).unwrap();
    tokio::runtime::Runtime::new().unwrap().block_on(async {
        let mut database = SqliteConnectOptions::new().filename(file.path()).connect().await.unwrap();
        let stage = sqlx::query("INSERT INTO staged VALUES (1234, 77, 426952831, unixepoch(), ?)");
        stage.bind(std::fs::read(fixture(1, "json")).unwrap()).execute(&mut database).await.unwrap();
        database.close().await.unwrap();
    });
    let [ash, _] = seats_in(file.path());
    ash.press_id("1|import|staged=77").accepted().says("Game imported");
}
