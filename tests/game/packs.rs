//! What published packs hold: faults, references to each other, replacements and moves.

use delvebot::commands::Lookup;
use delvebot::content::{Use, homebrew};
use serde_json::{Value, json};

use crate::table::*;

/// A table whose rows end at these numbers.
fn oracle(name: &str, dice: &str, rows: &[(i32, &str)]) -> Value {
    let firsts = std::iter::once(1).chain(rows.iter().map(|(last, _)| last + 1));
    let rows =
        rows.iter().zip(firsts).map(|((max, text), min)| json!({"roll": {"min": min, "max": max}, "text": text}));
    json!({"name": name, "dice": dice, "rows": rows.collect::<Vec<_>>()})
}

fn with(mut entry: Value, field: &str, value: Value) -> Value {
    entry[field] = value;
    entry
}

fn pack(title: &str, kind: &str, contents: Value) -> String {
    let top = json!({"_id": title, "title": title, "datasworn_version": "0.2.0", "authors": [{"name": "Moss"}],
        "license": "https://creativecommons.org/licenses/by/4.0"});
    with(top, kind, json!({"all": {"name": "All", "contents": contents}})).to_string()
}

fn add(seat: &Seat, title: &str, kind: &str, contents: Value) -> Seen {
    seat.upload("homebrew add", "x.json", pack(title, kind, contents))
}

#[test]
fn every_faulty_table_is_named_and_the_rest_loads() {
    let (ash, mut tables) = (table(), json!({"good": oracle("Birds", "d6", &[(6, "**Two**\n\n* wren\n* owl")])}));
    tables["dice"] = oracle("Odd", "many", &[(6, "a")]);
    tables["gap"] = oracle("Short", "d6", &[(5, "a")]);
    add(&ash, "Moor", "oracles", tables.clone()).says("Odd").says("Short").says("no row has 6");
    ash.ok("/oracle table:Birds").says("Two · wren · owl");
    (0..9).for_each(|n| tables[format!("g{n}")] = oracle("Short", "d6", &[(5, "a")]));
    let listed = add(&ash, "Moor", "oracles", tables).reply.file.unwrap().bytes;
    assert_eq!(String::from_utf8(listed).unwrap().lines().count(), 11);
}

#[test]
fn packs_refer_to_each_other_in_any_order_and_labels_name_them() {
    let (ash, mut nest) = (table(), oracle("Nest", "d6", &[(6, "In it")]));
    nest["rows"][0]["oracle_rolls"] = json!([{"oracle": "oracle_rollable:moor/all/birds"}]);
    add(&ash, "Fen", "oracles", json!({"nest": nest})).says("no pack here has yet");
    ash.ok("/oracle table:Nest").says("In it");
    add(&ash, "Moor", "oracles", json!({"birds": oracle("Birds", "d6", &[(6, "wren")])})).accepted();
    ash.ok("/oracle table:Nest").says("wren");
    for name in ["Coast", "Hill"] {
        ash.upload("homebrew add", &format!("{name}.toml"), "name = ''\n[[table]]\nname = 'Birds'\nrows = ['{Eggs}']")
            .says(name);
    }
    ash.upload("homebrew add", "eggs.txt", "speckled").accepted();
    let labels: Vec<String> =
        ash.suggest(Lookup::Oracle, "birds").iter().map(|found| found.label.to_string()).collect();
    assert_eq!(labels, ["Birds · Coast", "Birds · Hill", "Birds · Moor, All"]);
    ash.command("oracle", &[("table", "Birds · Hill")]).says("speckled");
    let credited = ash.command("oracle", &[("table", "Birds · Moor, All")]);
    assert!(credited.reply.embeds[0].footer.contains("Moor, by Moss, CC BY 4.0"));
}

#[test]
fn a_replacement_is_rolled_in_its_own_server_and_roll_twice_is_rolled() {
    let (ash, rows) = (table(), [(2, "Carve"), (4, "Mend"), (5, "Roll twice on Birds"), (6, "Roll twice.")]);
    let action =
        with(oracle("Action", "d6", &rows), "replaces", json!(["oracle_rollable:classic/action_and_theme/action"]));
    add(&ash, "Moor", "oracles", json!({"action": action})).says("replaces “Action”");
    ash.ok("/oracle table:Action dice:6 1 3").says("Carve").says("Mend");
    ash.ok("/oracle table:Action dice:5").lacks("Carve").lacks("Mend");
    ash.ok("/oracle table:action+theme dice:1 1").says("Carve");
    ash.elsewhere(12, Some(2)).ok("/oracle table:action+theme dice:1 1").lacks("Carve");
}

#[test]
fn a_pack_may_reword_what_the_rules_act_on_but_not_move_it() {
    let (ash, id) = (table(), "move.oracle_rollable:classic/fate/pay_the_price.pay_the_price");
    let flat = oracle("Price", "d100", &[(100, "A kitten")]);
    add(&ash, "Cat", "oracles", json!({"a": with(flat.clone(), "_id", json!(id))}))
        .refused("the rules act on these rolls");
    add(&ash, "Cat", "oracles", json!({"a": with(flat, "replaces", json!([id]))})).says("the rules act on these rolls");
    ash.ok("/move move:pay_the_price dice:65").lacks("kitten");
    let ends = [2, 5, 9, 16, 23, 32, 41, 50, 59, 68, 76, 85, 90, 94, 98, 100];
    let reworded = oracle("Price", "d100", &ends.map(|end| (end, if end == 5 { "Roll twice" } else { "Thorns" })));
    add(&ash, "Cat", "oracles", json!({"a": with(reworded, "_id", json!(id))})).lacks("Left out");
    ash.ok("/move move:pay_the_price dice:4").lacks("Thorns");
    ash.ok("/move move:pay_the_price dice:65").says("Thorns");
}

#[test]
fn a_copy_keeps_its_cards_shape_and_the_errata_mended() {
    let rows = |first: i32, ends: &[i32]| {
        let mut rows = oracle("", "", &ends.iter().map(|&end| (end, "Hut or")).collect::<Vec<_>>())["rows"].take();
        rows[0]["roll"]["min"] = json!(first);
        rows
    };
    let copy = |likeliest: i32| {
        let features = rows(21, &[likeliest, 56, 64, 68, 72, 76, 80, 84, 88, 98, 99, 100]);
        let card = json!({"_id": "delve_site_domain:delve/icereach", "name": "Ice", "features": features, "dangers": rows(31, &[33, 36, 39, 42, 45])});
        let setback = json!({"_id": "move:classic/suffer/face_a_setback", "name": "Setback", "text": "Lose _momentum"});
        let top = serde_json::from_str(&pack("Copy", "moves", json!({"a": setback}))).unwrap();
        homebrew::parse("x.json", &with(top, "site_domains", json!({"ice": card})).to_string(), Use::Any).unwrap()
    };
    let (faithful, bent) = (copy(43), copy(50));
    assert_eq!(faithful.domains["icereach"].tables[0].rows[8].text.text(), "Hut or outpost");
    assert_eq!(faithful.moves["face_a_setback"].text, "Lose -momentum");
    assert!(bent.domains.is_empty() && bent.left_out[0].cause.contains("43, 56"));
}

#[test]
fn a_packs_move_is_rolled_with_its_own_stats_and_outcomes() {
    let stats = ["edge", "iron"].map(|stat| json!({"using": "stat", "stat": stat}));
    let ford = json!({"name": "Ford the River", "text": "When you wade in.", "roll_type": "action_roll",
        "trigger": {"conditions": [{"roll_options": stats}]},
        "outcomes": {"strong_hit": {"text": "Dry boots."}, "weak_hit": {"text": "Wet boots."}, "miss": {"text": "No boots."}}});
    let ash = table();
    add(&ash, "Moor", "moves", json!({"ford": ford, "rest": {"name": "Dry Off", "text": "Sit by a fire."}})).accepted();
    let key = ash.suggest(Lookup::Move, "ford the")[0].value.to_string();
    let rolled = ash.command("move", &[("move", &key), ("approach", "iron"), ("stat", "3"), ("dice", "4 1 9")]);
    assert_eq!(rolled.says("Wet boots").title(), "Ford the River: Weak hit");
    let asked = ash.command("move", &[("move", "ford the river"), ("dice", "6 1 2")]).says("Ford the River");
    assert!(asked.offers("+edge") && !asked.offers("+wits"));
    ash.press(&asked, "+iron").says("Dry boots");
    ash.command("move", &[("move", "Dry Off")]).says("Sit by a fire");
    let all = ash.open(&ash.ok("/status"), "All moves");
    ash.try_press(&all, "Dry Off").says("Sit by a fire");
    ash.press(&ash.open(&all, "Ford the River"), "+iron").says("oots");
    assert!(ash.ok("/rules topic:ford the river").reply.embeds[0].footer.contains("by Moss, CC BY 4.0"));
}

#[test]
fn an_assets_table_is_shown_and_can_be_rolled() {
    let id = "asset.ability.oracle_rollable:moor/all/crow.0.gifts";
    let gifts = with(oracle("Gifts", "d6", &[(3, "A button"), (6, "A bone")]), "_id", json!(id));
    let crow = json!({"name": "Crow", "abilities": [{"text": format!("It brings:\n\n{{{{table>{id}}}}}"), "oracles": {"gifts": gifts}}]});
    let ash = table();
    add(&ash, "Moor", "assets", json!({"crow": crow})).accepted();
    ash.ok("/rules topic:Crow").says("A bone");
    ash.ok("/oracle table:Gifts dice:2").says("A button");
}

#[test]
fn a_copy_of_an_asset_cannot_change_its_meter() {
    let ash = table();
    let meter = json!({"health": {"field_type": "condition_meter", "label": "vigour", "value": 20, "max": 20}});
    let abilities = json!([{"text": "Sniffs."}, {"text": "Bites."}, {"text": "Stays."}]);
    let copy =
        json!({"_id": "asset:classic/companion/hound", "name": "Hound", "abilities": abilities, "controls": meter});
    add(&ash, "Dog", "assets", json!({"a": copy})).accepted();
    ash.ok("/character create name:Kira edge:2 heart:2 iron:2 shadow:2 wits:3");
    ash.ok("/asset add Hound").says("health 4/4");
    ash.ok("/asset show").says("Sniffs.");
}
