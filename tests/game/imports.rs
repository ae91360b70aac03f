//! What a file may cost, and that whatever is exported can be imported.

use std::io::Write;

use serde_json::{Value, json};

use crate::party::party;
use crate::record::played;
use crate::table::*;

const ASH: &str = "/game/players/800000000000000001";

fn exported(seat: &Seat) -> Value {
    serde_json::from_str(&seat.export()).unwrap()
}

fn with(file: &Value, within: &str, name: &str, value: Value) -> Value {
    let mut file = file.clone();
    file.pointer_mut(within).unwrap()[name] = value;
    file
}

/// Ash has one choice, which does all this.
fn choosing(file: &Value, effects: Value, scope: Value) -> Value {
    let question = json!({ "choose": [{ "name": "Lamp", "count": 1, "options": [effects] }, scope] });
    with(file, ASH, "choices", json!({ "7": { "origin": 6, "question": question } }))
}

fn settle(seat: &Seat) -> Seen {
    let answer = delvebot::rules::ChoiceAnswer::Suggestion(0);
    let id = delvebot::commands::Press::Settle { choice: 7.into(), answer }.only_for(seat.person.id);
    seat.press_id(&id.encode())
}

fn packed(text: &str) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(text.as_bytes()).unwrap();
    packer.finish().unwrap()
}

#[test]
fn a_file_past_a_limit_is_refused_by_name() {
    let file = exported(&played());
    let many = |member: Value, count| Value::Array(vec![member; count]);
    let die = json!({ "value": 1, "typed": true });
    let dice = json!({ "7": { "origin": 6, "question": "milestone", "dice": many(die, 251) } });
    let nothings = many(json!({ "on_vow": ["milestone", many(json!("nothing"), 250)] }), 2);
    let sheet = format!("{ASH}/character");
    let cases = [
        (with(&file, "", "format", many(json!({ "a": 0 }), 1000)), "not a game that delvebot exported"),
        (with(&file, "", "more", json!(1)), "unknown field `more`"),
        (with(&file, "", "journal", json!({})), "expected a list"),
        (with(&file, ASH, "choices", dice), "\"dice\" has more than the limit of 250"),
        (with(&file, &sheet, "bond_names", many(json!("a"), 251)), "has more than the limit of 250"),
        (with(&file, "/journal/1", "deeds", many(json!("found"), 251)), "\"deeds\" has more than the limit of 250"),
        (with(&file, "/journal/1", "deeds", many(json!({ "note": "x".repeat(1000) }), 70)), "limit of 64 KiB"),
        (with(&file, "/sites/0", "met", many(many(json!(1), 250), 10)), "limit of 2000 values"),
        (with(&file, "", "sites", many(file["sites"][0].clone(), 501)), "more than 500 sites"),
        (with(&file, "/game", "site", many(many(many(json!({}), 250), 250), 1)), "limit of 50000 values"),
        (choosing(&file, nothings, json!({})), "more than 500 effects"),
        (choosing(&file, json!([{ "gain": ["health", i32::MIN] }]), json!({})), "a gain or a loss"),
        (choosing(&file, json!([{ "on_vow": ["milestone", [{ "harm": i32::MAX }]] }]), json!({})), "a gain or a loss"),
        (with(&file, ASH, "debts", json!([{ "suffer": ["harm", 100] }])), "a gain or a loss"),
    ];
    let ash = table();
    for (file, why) in cases {
        for version in [1, 2] {
            ash.upload("import", "game.json", with(&file, "", "version", json!(version)).to_string()).refused(why);
        }
    }
    let twice = file.to_string().replacen("\"players\":{", "\"players\":{\"800000000000000001\":{},", 1);
    ash.upload("import", "game.json.gz", packed(&twice)).refused("\"800000000000000001\" appears twice");
    assert_eq!(ash.saved().serial, None);
}

#[test]
fn the_largest_numbers_that_a_file_may_hold_can_be_played() {
    let ash = played();
    let file = exported(&ash);
    for amount in [-99, 0, 99] {
        let mut effects = vec![json!({ "stat": ["edge", amount] }), json!({ "suffer": ["harm", amount] })];
        for meter in ["momentum", "health", "supply", "xp"] {
            effects.push(json!({ "gain_all": [meter, amount] }));
        }
        for name in ["mend", "inflict", "harm", "experience", "failure", "mark_site", "hurt_companion"] {
            effects.push(json!({ name: amount }));
        }
        let copy = ash.with_game(&choosing(&file, effects.into(), json!({})).to_string()).clipping();
        settle(&copy).accepted();
        assert_eq!(copy.with_game(&copy.export()).whole(), copy.whole());
    }
}

#[test]
fn effects_that_set_off_each_other_are_stopped() {
    let ash = played();
    let stake = json!({
        "player": "800000000000000001", "moment": "milestone", "effects": vec![json!({ "gain_all": ["xp", 1] }); 250],
    });
    let vow = json!({ "kind": "vow", "name": "Loop", "progress": { "rank": "epic", "ticks": 0 }, "stakes": [stake] });
    let file = with(&exported(&ash), "/game/tracks", "5", vow);
    let file = choosing(&file, vec![json!({ "mark_track": "vow" }); 250].into(), json!({ "track": 5 }));
    settle(&ash.with_game(&file.to_string()).clipping()).refused("500 effects");
}

#[test]
fn a_high_id_leaves_room_to_play_and_an_export_says_when_it_does_not() {
    let ash = played();
    let after_a_note = |id: u64| {
        let copy = ash.with_game(&with(&exported(&ash), "/game/site", "attempt", json!(id)).to_string());
        copy.ok("/note One more.");
        copy
    };
    let ceiling = (1 << 52) + std::time::UNIX_EPOCH.elapsed().unwrap().as_micros() as u64;
    for id in [ceiling, (1 << 52) - 1] {
        let copy = after_a_note(id);
        assert_eq!(copy.with_game(&copy.export()).whole(), copy.whole());
    }
}

#[test]
fn choices_that_an_older_release_let_one_player_gather_are_imported() {
    let [ash, ..] = party();
    let choice = |id: u32| (id.to_string(), json!({ "origin": 1, "question": { "menu": ["aid", {}] } }));
    let file = with(&exported(&ash), ASH, "choices", Value::Object((2..154).map(choice).collect()));
    let copy = ash.with_game(&file.to_string());
    assert_eq!(copy.with_game(&copy.export()).game().choices().count(), 152);
}

#[test]
fn a_journal_of_many_jobs_is_imported_whole_and_swept_away() {
    let ash = played();
    let entry = |id: u32| json!({ "id": id, "at": 0, "by": null, "site": 3, "deeds": [{ "note": "é".repeat(900) }] });
    let file = with(&exported(&ash), "", "journal", (1..=400).map(entry).collect());
    let copy = ash.with_game(&file.to_string());
    assert_eq!(exported(&copy)["journal"], file["journal"]);
    let book = copy.saved().journal;
    copy.press(&copy.say("/forget game"), "Yes");
    let store = copy.bot.app.store();
    assert!(
        !copy.bot.runtime.block_on(async { store.reader().await?.journal_is_larger_than(book, 128).await }).unwrap()
    );
}
