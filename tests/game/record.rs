//! The journal, exports and imports.

use serde_json::{Value, json};

use crate::input::as_people_save;
use crate::party::party;
use crate::table::*;

/// A game with something of every kind in it, and a choice still open.
pub fn played() -> Seat {
    let [ash, birch, _] = party();
    let lines = [
        "/settings failure:true threats:true",
        "/track create vow rank:epic name:Find the ring",
        "/threat create The heirs",
        "/asset add Knife text:Sharp meter:edge max:3",
        "/feature A low door",
        "/delve approach:wits dice:6 1 2 50 30",
        "/note The lintel is #warm, and $5 ==cold==.",
        "/denizen set slot:1 name:Grave hound",
        "/delve approach:edge dice:1 8 9 50 1",
        "/suffer harm amount:2 dice:4 3 9",
        "/site leave",
        "/discover-site rank:dangerous name:Second theme:wild domain:mine",
        "/feature A shaft",
    ];
    lines.iter().for_each(|line| drop(ash.ok(line)));
    birch.ok("/aid-ally approach:iron dice:6 1 2");
    ash.ok("/delve approach:wits dice:3 3 9 60 21");
    ash
}

#[test]
fn the_journal_leaves_out_what_was_undone_or_rerolled() {
    let ash = site("epic", 0);
    ash.ok("/note Kept.");
    ash.ok("/note Taken back.");
    ash.ok("/undo");
    ash.delve(MISS);
    ash.ok("/reroll which:challenge dice:1 2");
    ash.ok("/journal").says("Kept.").says("strong hit").lacks("Taken back").lacks("(miss)");
    ash.ok("/undo");
    ash.ok("/journal").says("(miss)").lacks("strong hit");
}

#[test]
fn the_journal_opens_where_a_player_last_acted_and_its_pages_miss_nothing() {
    let (ash, note) = (site("epic", 0), |n: usize| format!("Line {n}. {}", "*".repeat(n * 24)));
    for n in 0..40 {
        ash.by(if n == 10 { "Birch" } else { "Ash" }).ok(&format!("/note {}", note(n)));
    }
    ash.ok("/journal").says("Line 39.");
    let opening =
        ash.by("Birch").press(&ash.by("Birch").ok("/journal"), "From where you left").says("Line 10.").lacks("Line 9.");
    let mut read = opening.text.clone();
    for label in ["Earlier", "Later"] {
        let mut page = ash.press(&opening, label);
        while {
            read += &page.text;
            page.offers(label)
        } {
            page = ash.press(&page, label);
        }
    }
    assert!((0..40).all(|n| read.matches(&format!("Line {n}.")).count() == 1), "{read}");
}

#[test]
fn the_markdown_export_reads_as_a_story() {
    let text = String::from_utf8(played().file("/export markdown")).unwrap();
    let undated: Vec<&str> =
        text.lines().filter(|line| !(line.starts_with('*') && line[1..].starts_with(char::is_numeric))).collect();
    insta::assert_snapshot!(undated.join("\n"));
}

#[test]
fn a_game_moves_whole_however_its_file_was_saved_again() {
    let ash = played();
    let file = String::from_utf8(ash.file("/export json")).unwrap();
    let reindented = serde_json::from_str::<Value>(&file).unwrap().to_string();
    for (number, bytes) in (20..).zip(as_people_save(&file).into_iter().chain([reindented.into_bytes()])) {
        let copy = ash.elsewhere(number, None);
        let imported = copy.upload("import", "game.json", bytes).says("2 sites, 3 characters");
        assert_eq!((copy.whole(), copy.file("/export json")), (ash.whole(), file.clone().into_bytes()));
        copy.press(&imported, "Mark progress").says("8/40 ticks").says("Area die: 21");
    }
}

#[test]
fn importing_over_a_game_asks_first_and_can_be_undone() {
    let (file, ash) = (played().file("/export json"), site("epic", 7));
    ash.ok("/note Ours.");
    let before = ash.whole();
    Seat { may_manage: false, ..ash.by("Birch") }
        .upload("import", "game.json", file.clone())
        .refused("Manage Messages");
    let question = ash.upload("import", "game.json", file).says("Replace this game?");
    assert_eq!(ash.whole(), before);
    ash.press(&question, "Yes");
    ash.try_press(&question, "Yes").refused("out of date");
    ash.ok("/journal").lacks("Ours.");
    ash.ok("/undo");
    assert_eq!(ash.whole(), before);
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_the_game_is_untouched() {
    let file = played().file("/export json");
    let edited = |pointer: &str, value: Value| {
        let mut json: Value = serde_json::from_slice(&file).unwrap();
        *json.pointer_mut(pointer).unwrap() = value;
        json.to_string().into_bytes()
    };
    let cases = [
        (Vec::new(), "empty"),
        (file[..file.len() / 2].to_vec(), "cut off"),
        (b"{\"a\": 1}".to_vec(), "not a game that delvebot exported"),
        (b"# A story".to_vec(), "not a game that delvebot exported"),
        (vec![0x89, b'P', b'N', b'G'], "not UTF-8"),
        (vec![0x1f, 0x8b, 0], "damaged"),
        (vec![b' '; (8 << 20) + 1], "8 MiB"),
        (vec![b'['; 100_000], "not a game that delvebot exported"),
        ("{\"format\":".repeat(100_000).into_bytes(), "cut off"),
        (edited("/game/site", (0..200).fold(json!(0), |inner, _| json!([inner]))), "nested too deeply"),
        (edited("/version", json!(99)), "format version 99"),
        (edited("/game/site/progress/ticks", json!(41)), "41 is outside 0 to 40"),
        (edited("/sites/0/progress/rank", json!("mythic")), "sites[0].progress.rank"),
        (edited("/sites/0/name", json!("SECOND")), "site name stands twice"),
        (edited("/sites/0/name", json!("x".repeat(81))), "limit is 80"),
        (edited("/game/leader", json!("5")), "the leader is not in it"),
        (edited("/game/site", Value::Null), "choice's site"),
        (edited("/game/players/800000000000000001/character/momentum", json!(11)), "above its maximum"),
        (edited("/journal/1/id", json!(0)), "out of order"),
        (edited("/game/site/attempt", json!((1_u64 << 53) - 1)), "an id is above"),
    ];
    let ash = site("epic", 7);
    let before = ash.whole();
    for (bytes, why) in cases {
        ash.upload("import", "game.json", bytes).refused(why);
    }
    assert_eq!(ash.whole(), before);
}

#[test]
fn an_export_past_the_limit_is_compressed_or_refused_but_never_unreadable() {
    let ash = played();
    let packed = Seat { file_limit: 3000, ..ash.clone() }.ok("/export json").reply.file.unwrap();
    assert!(packed.name.ends_with(".json.gz") && packed.bytes.len() <= 3000);
    let copy = ash.elsewhere(11, None);
    copy.upload("import", &packed.name, packed.bytes).accepted();
    assert_eq!(copy.whole(), ash.whole());
    Seat { file_limit: 100, ..ash }.refused("/export json", "too large");
}

#[test]
fn a_character_from_the_terminal_is_claimed_on_discord() {
    let mut local = table();
    local.person.id.0 = 77;
    local.ok("/character create name:Kira edge:1 heart:1 iron:2 shadow:2 wits:3");
    let birch = local.by("Birch").elsewhere(11, Some(1));
    birch.upload("import", "game.json", local.file("/export json")).says("/character bring");
    birch.ok("/character bring Kira");
    assert_eq!((birch.sheet(), birch.game().party().len()), (local.sheet(), 1));
}
