//! What other tools and books do in their tables: digit dice, weights, headers, links and marks.

use delvebot::content::{Use, homebrew};
use serde_json::{Value, json};

use crate::formats::read;
use crate::table::*;

#[track_caller]
fn all_read_as(wanted: &str, forms: &[(&str, &str)]) {
    for (file, text) in forms {
        assert_eq!(read(file, text.as_bytes()), wanted, "{file}: {text}");
    }
}

fn add(seat: &Seat, file: &str, text: impl ToString) -> Seen {
    seat.upload("homebrew add", file, text.to_string())
}

fn foundry(formula: &str, rows: &[(i32, i32, &str)]) -> Value {
    let results: Vec<Value> =
        rows.iter().map(|(first, last, text)| json!({"range": [first, last], "text": text})).collect();
    json!({"name": "Birds", "formula": formula, "results": results})
}

fn iron_journal(dice: &str, rows: &[(i32, i32, &str)]) -> Value {
    let rows: Vec<Value> =
        rows.iter().map(|(first, last, text)| json!({"Floor": first, "Ceiling": last, "Result": text})).collect();
    json!({"Name": "Birds", "Dice": dice, "Table": rows})
}

fn datasworn(dice: &str, rows: &[(i32, i32, &str)]) -> Value {
    let rows: Vec<Value> =
        rows.iter().map(|(min, max, text)| json!({"roll": {"min": min, "max": max}, "text": text})).collect();
    let birds = json!({"name": "Birds", "dice": dice, "rows": rows});
    json!({"_id": "moor", "datasworn_version": "0.1.0", "oracles": {"all": {"name": "All", "contents": {"action": birds}}}})
}

/// The table Birds in each format.
fn in_every_format(dice: &str, rows: &[(i32, i32, &str)]) -> Vec<(&'static str, String)> {
    let lines = |line: fn(String, &str) -> String| -> String {
        rows.iter().map(|(first, last, text)| line(format!("{first}-{last}"), text) + "\n").collect()
    };
    vec![
        ("Birds.csv", format!("{dice},Bird\n{}", lines(|range, text| format!("{range},\"{text}\"")))),
        ("Birds.csv", format!("{dice};Bird\n{}", lines(|range, text| format!("{range};{text}")))),
        ("Birds.tsv", format!("{dice}\tBird\n{}", lines(|range, text| format!("{range}\t{text}")))),
        ("a.txt", format!("Birds\n{dice}\n{}", lines(|range, text| format!("{range}: {text}")))),
        (
            "a.md",
            format!(
                "# Birds\n\n| dice: {dice} | Bird |\n|-|-|\n{}^birds",
                lines(|range, text| format!("| {range} | {text} |"))
            ),
        ),
        (
            "a.toml",
            format!(
                "[[table]]\nname = 'Birds'\ndice = '{dice}'\nrows = [{}]",
                lines(|range, text| format!("'{range}: {text}',"))
            ),
        ),
        ("a.json", datasworn(dice, rows).to_string()),
        ("a.json", foundry(dice, rows).to_string()),
        ("a.db", format!("{}\n{}\n", json!({"name": "Folder", "sorting": "a"}), foundry(dice, rows))),
        ("a.json", json!([iron_journal(dice, rows)]).to_string()),
    ]
}

#[test]
fn a_random_table_reads_back_the_same_from_every_format() {
    let digits = |sides: i32| (1..=6).flat_map(move |tens| (1..=sides).map(move |units| tens * 10 + units));
    let dice: Vec<(&str, Vec<i32>)> = vec![
        ("d6", (1..=6).collect()),
        ("d7", (1..=7).collect()),
        ("2d6", (2..=12).collect()),
        ("d100", (1..=100).collect()),
        ("d120", (1..=120).collect()),
        ("d66", digits(6).collect()),
        ("d666", digits(6).flat_map(|tens| (1..=6).map(move |units| tens * 10 + units)).collect()),
    ];
    let cuts = proptest::collection::vec((0..216_usize, "([1-9] )?[a-zñß]{2,8}(,? [a-zé]{1,6}){0,2}"), 1..12);
    for_all(60, (proptest::sample::select(dice), cuts), |((dice, rolls), cuts)| {
        let mut starts: Vec<usize> =
            cuts.iter().skip(1).map(|(at, _)| at % rolls.len()).chain([0, rolls.len()]).collect();
        starts.sort_unstable();
        starts.dedup();
        let rows =
            starts.windows(2).zip(&cuts).map(|(pair, (_, text))| (rolls[pair[0]], rolls[pair[1] - 1], text.as_str()));
        let rows: Vec<(i32, i32, &str)> = rows.collect();
        let shown =
            rows.iter().map(
                |(first, last, text)| {
                    if first == last { format!("{first} {text}") } else { format!("{first}–{last} {text}") }
                },
            );
        let wanted = format!("Birds {dice}: {}", shown.collect::<Vec<_>>().join("; "));
        for (file, text) in in_every_format(dice, &rows) {
            all_read_as(&wanted, &[(file, &text)]);
        }
    });
}

#[test]
fn dice_may_be_read_as_digits() {
    let rows = [(11, 13, "wren"), (14, 16, "owl"), (21, 66, "swan")];
    all_read_as(
        "Birds d66: 11–13 wren; 14–16 owl; 21–66 swan",
        &[
            ("Birds.csv", "11-13,wren\n14-16,owl\n21-66,swan"),
            ("Birds.csv", "From,To,Bird\n11,13,wren\n14,16,owl\n21,66,swan"),
            ("Birds.csv", "1d6;1d6,Bird\n1;1-3,wren\n1;4-6,owl\n2-6;1-6,swan"),
            ("Birds.csv", "d6,d6,Bird\n1,1-3,wren\n1,4-6,owl\n2-6,1-6,swan"),
            ("Birds.csv", "Vogel;W66\nwren;11-13\nowl;14-16\nswan;21-66"),
            ("Birds.md", "| 2d6 | Bird |\n|-|-|\n| 11-13 | wren |\n| 14-16 | owl |\n| 21-66 | swan |"),
            ("Birds.txt", "1;1-3 wren\n1;4-6 owl\n2-6;1-6 swan"),
            (
                "a.toml",
                "[[table]]\nname = 'Birds'\ndice = '1d6;1d6'\nrows = ['1;1-3: wren', '1;4-6: owl', '2-6;1-6: swan']",
            ),
            ("a.json", &foundry("(1d6 * 10) + 1d6", &rows).to_string()),
        ],
    );
    all_read_as(
        "a d32: 11 wren; 12 owl; 21 wren; 22 owl; 31–32 swan",
        &[("a.txt", "1-2;1 wren\n1-2;2 owl\n3;1-2 swan")],
    );
    all_read_as("a d66: 1–33 wren; 34–66 owl", &[("a.csv", "d66,Bird\n1-33,wren\n34-66,owl")]);
    let ash = table();
    let square: String =
        (1..=6).map(|tens| format!("{tens},a{tens},b{tens},c{tens},d{tens}x,e{tens},f{tens}\n")).collect();
    add(&ash, "square.csv", format!("d66,1,2,3,4,5,6\n{square}")).says("read as digits").says("A sample roll");
    ash.ok("/oracle table:homebrew/square dice:5 2").says("d66 52").says("b5");
    add(&ash, "wide.md", "| dice: 1d4;1d20 | x |\n|-|-|\n| 1-4;1-10 | low |\n| 1-4;11-20 | high |").accepted();
    ash.ok("/oracle table:homebrew/wide dice:3 11").says("311").says("high");
    add(&ash, "a.csv", "d66,Bird\n11-16,wren\n22-66,owl").refused("no row has 21");
    add(&ash, "a.csv", "1d6;1d6,Bird\n1;1-7,wren\n2-6;1-6,owl").refused("Row 1 does not fit the dice");
}

#[test]
fn weights_set_the_odds() {
    let weighted = json!({"name": "Birds", "results": [{"weight": 3, "text": "wren"}, {"weight": 1, "text": "owl"}]});
    all_read_as(
        "Birds d4: 1–3 wren; 4 owl",
        &[
            ("Birds.csv", "Bird,Weight\nwren,3\nroc,0\nowl,1"),
            ("Birds.csv", "Gewicht;Vogel\n3;wren\n1;owl"),
            ("Birds.csv", "#,Bird,Weight\n1,wren,3\n2,owl,1"),
            ("Birds.csv", "Bird,Weight\n,-\nwren,3E+00\nowl,1\nTotal,4"),
            ("Birds.csv", "wren,3\nowl,1"),
            ("Birds.md", "| Bird | Weight |\n|-|-|\n| wren | 3 |\n| owl | 1 |"),
            ("a.txt", "Birds\nwren, 3\nowl, 1"),
            ("Birds.txt", "wren^3\nowl"),
            ("a.toml", "[[table]]\nname = 'Birds'\nrows = ['wren', 'owl']\nweights = [3, 1]"),
            ("a.json", &weighted.to_string()),
        ],
    );
    all_read_as(
        "a d100: 1–75 wren; 76–100 owl",
        &[
            ("a.csv", "Bird,Seen\nwren,75%\nowl,25%"),
            ("a.csv", "Bird;Poids\nwren;0,75\nowl;0,25"),
            ("a.txt", "75% wren\n25% owl"),
        ],
    );
    let two = "Birds\nwren,3\nowl,1\n\nFish\neel,1\npike,1";
    all_read_as("Birds d4: 1–3 wren; 4 owl\nFish d2: 1 eel; 2 pike", &[("a.txt", two), ("a.csv", two)]);
}

#[test]
fn the_reply_says_each_choice_that_was_made() {
    for (file, text, wanted, said) in [
        ("a.csv", "Bird,Call\nwren,trill\nowl,hoot", "a d2: 1 wren · trill; 2 owl · hoot", "was read as a header"),
        ("a.txt", "Bird\tCall\nwren\ttrill\nowl\thoot", "a d2: 1 wren · trill; 2 owl · hoot", "was read as a header"),
        ("a.csv", "Bird\nwren", "a d2: 1 Bird; 2 wren", "was read as a result"),
        ("a.csv", "Bird,Eggs\nwren,6\nowl,2", "a d2: 1 wren · 6; 2 owl · 2", "head it Weight"),
        ("a.txt", "wren,6\nowl,2", "a d8: 1–6 wren; 7–8 owl", "read as its weight"),
        ("a.csv", "Roll,Bird\n1-90,wren\n91-150,owl", "a d150: 1–90 wren; 91–150 owl", "worked out from the ranges"),
        ("a.csv", "Roll,Bird\n—,roc\n1-3,wren\n,dodo\n4-6,owl", "a d6: 1–3 wren; 4–6 owl", "2 rows have no roll"),
        ("a.txt", "1-3 wren\n-- roc\n4-6 owl", "a d6: 1–3 wren; 4–6 owl", "never comes up"),
        ("a.md", "|d4|x|\n|-|-|\n|1-4|wren|\n|5+|roc|", "a d4: 1–4 wren", "never comes up"),
    ] {
        all_read_as(wanted, &[(file, text)]);
        add(&table(), file, text).says(said).says("A sample roll");
    }
    let long = format!("[[table]]\nname = '{}'\nrows = ['wren']", "Birds ".repeat(20));
    add(&table(), "a.toml", long).says("1 table").says("shortened to 80");
}

#[test]
fn a_refusal_blames_dates_only_where_there_are_dates() {
    let (ash, dates) = (table(), "Roll,Bird\n3-Jan,wren\n6-Apr,owl");
    add(&ash, "a.csv", dates).refused("turns ranges into dates");
    assert_eq!(homebrew::parse("a.csv", dates, Use::Any).unwrap().tables.len(), 1, "a stored pack still loads");
    let refusal = add(&ash, "a.md", "|d6|x|\n|-|-|\n|1-3|wren|\n|often|owl|\n|4-6|elk|").refused("often");
    assert!(!refusal.text.contains("dates"));
    add(&ash, "a.csv", "Roll,Result").refused("has 0 rows");
    add(&ash, "a.csv", "1-60,wren\n61-103,owl").refused("name them");
}

#[test]
fn a_note_is_read_as_obsidian_shows_it() {
    all_read_as(
        "Birds d2: 1 wren; 2 owl",
        &[
            ("a.md", "# Birds\n### Region: Moor\n\n| Bird |\n|-|\n| ==wren== |\n| owl %%rare%% |\n^birds"),
            ("a.md", "# Birds\n\n- [ ] [[Small/Wrens|wren]]\n- [[owl]]\n^a1b2"),
            ("a.md", "# Birds\n\n> [!note]\n>\n> | | |\n> |-|-|\n> | wren | |\n> | owl | |\n\n^birds"),
        ],
    );
    all_read_as("Birds (by day) d1: 1 wren", &[("a.md", "# Birds\n## by day\n- wren")]);
    let note = "---\ntype: asset\n---\n# Fowler (Path)\n\nIf you own a net...\n\n- [x] Lure\n- [ ] Snare\n\n\
        ## Controls\n\n- Nets (condition meter, max: 4)\n  - torn (checkbox)";
    let pack = homebrew::parse("a.md", note, Use::Any).unwrap();
    let asset = pack.assets.values().next().unwrap();
    let abilities: Vec<(&str, bool)> = asset.abilities.iter().map(|ability| (&*ability.text, ability.marked)).collect();
    assert_eq!((&*asset.name, abilities), ("Fowler", vec![("Lure", true), ("Snare", false)]));
    assert_eq!((asset.meter.as_ref().unwrap().most, pack.tables.len()), (4, 0));
}

#[test]
fn a_link_rolls_the_table_that_it_leads_to() {
    let ash = table();
    add(&ash, "Moor_notes.md", "# Eggs\n\n| Egg |\n|-|\n| speckled |\n^clutch").accepted();
    for (file, text) in [
        ("a.md", "| x |\n|-|\n| a [thing](oracle_rollable:mine/moor/eggs) one |"),
        ("a.md", "| x |\n|-|\n| a `dice: [[Moor notes^clutch]]` one |"),
        ("a.md", "- a ![[Moor notes#^clutch]] one"),
        ("a.csv", "a [thing](datasworn:oracle_rollable:mine/eggs) one"),
        ("a.txt", "a {Eggs} one"),
    ] {
        add(&ash, file, text).lacks("no pack here");
        ash.ok("/oracle table:homebrew/a").says("a speckled one");
    }
    add(&ash, "a.txt", "see [[Eggs]]").accepted();
    assert!(ash.ok("/oracle table:homebrew/a").says("see Eggs").controls().len() > 1, "a button offers the table");
    add(&ash, "a.txt", "[Omen](oracle_rollable:starforged/core/eggs) {red,grey} {1d4} {Nests}").says("no pack here");
    ash.ok("/oracle table:homebrew/a").says("Omen {red,grey} {1d4} {Nests}");
    add(&ash, "b.md", "# Up\n- [[#Down]]\n- sky\n# Down\n- [[#Up]]\n- mud").lacks("Left out");
    ash.ok("/oracle table:homebrew/up dice:1 2").says("mud");
}

#[test]
fn marks_ask_for_a_denizen_or_more_rolls_in_every_format() {
    let rows = [(1, 2, "Un morador {!}"), (3, 4, "Un pozo"), (5, 6, "Tira dos veces {x2}")];
    for (file, text) in in_every_format("d6", &rows) {
        let pack = homebrew::parse(file, &text, Use::Any).unwrap();
        let read = pack.tables.values().flat_map(|table| &table.rows).map(|row| {
            (row.text.text().into_owned(), row.denizen, row.rolls.iter().map(|nested| nested.times).sum::<u32>())
        });
        let wanted = [("Un morador", true, 0), ("Un pozo", false, 0), ("Tira dos veces", false, 2)];
        assert!(read.eq(wanted.map(|(text, denizen, times)| (text.to_owned(), denizen, times))), "{text}");
    }
}

#[test]
fn a_foundry_compendium_is_read_as_foundry_draws_it() {
    let link = |range: i32, id: &str, name: &str| json!({"range": [range, range], "type": 1, "documentCollection": "RollTable", "documentId": id, "text": name});
    let results = [
        json!({"range": [1, 1], "text": "wren"}),
        json!({"range": [1, 1], "text": "[[/r 1d4]]{chicks}"}),
        link(2, "e1", "A nest"),
        link(3, "b1", "Zweimal"),
        link(3, "b1", "Zweimal"),
    ];
    let rows = |first: i32, ends: &[i32]| -> Vec<Value> {
        let firsts = std::iter::once(first).chain(ends.iter().map(|end| end + 1));
        firsts
            .zip(ends)
            .map(|(low, high)| json!({"low": low, "high": high, "description": format!("<p>Reed {low}</p>")}))
            .collect()
    };
    let (features, dangers) =
        (rows(21, &[43, 56, 64, 68, 72, 76, 80, 84, 88, 98, 99, 100]), rows(31, &[33, 36, 39, 42, 45]));
    let lines = [
        json!({"_id": "e1", "name": "Eggs", "results": [{"range": [1, 1], "text": "stale"}]}),
        json!({"_id": "x1", "name": "Gone", "results": []}),
        json!({"_id": "b1", "name": "Birds", "formula": "1d3", "results": results}),
        json!({"_id": "e1", "name": "Eggs", "results": [{"range": [1, 1], "text": "speckled"}]}),
        json!({"_id": "x1", "$$deleted": true}),
        json!({"_id": "d1", "name": "Reedbed", "type": "delve-domain", "data": {"features": features, "dangers": dangers}}),
    ];
    let ash = table();
    add(&ash, "moor.db", lines.map(|line| line.to_string()).join("\n")).says("1 domain, 2 tables.");
    ash.ok("/oracle table:homebrew/birds dice:3 1 2 1").says("wren · 1d4 chicks").says("speckled");
    ash.ok("/oracle table:reedbed features dice:50").says("Reed 44");
}

#[test]
fn dataforged_rows_roll_what_they_ask_for() {
    let rows = json!([
        {"Floor": null, "Ceiling": null, "Result": "Common"},
        {"Floor": 1, "Ceiling": 50, "Result": "[⏵Eggs](Moor/Oracles/Eggs)", "Oracle rolls": ["Moor/Oracles/Eggs"]},
        {"Floor": 51, "Ceiling": 90, "Result": "Owl", "Subtable": [{"Floor": 1, "Ceiling": 100, "Result": "tawny"}]},
        {"Floor": 91, "Ceiling": 100, "Result": "Dos", "Multiple rolls": {"Amount": 2}},
    ]);
    let eggs = json!({"$id": "Moor/Oracles/Eggs", "Name": "Eggs", "Table": [{"Floor": 1, "Ceiling": 100, "Result": "speckled"}]});
    let closed = json!({"Name": "Shut", "Source": {"License": "https://creativecommons.org/licenses/by-nc-sa/4.0"}, "Oracles": [eggs]});
    let ash = table();
    add(&ash, "moor.json", json!([{"Name": "Moor", "Oracles": [{"Name": "Birds", "Table": rows}, eggs]}, closed]))
        .says("3 tables (1 more left out for a non-commercial licence)");
    ash.ok("/oracle table:homebrew/birds dice:95 1 1 60 1").says("speckled").says("tawny");
}

#[test]
fn a_collection_replaces_the_entries_of_another_that_have_its_keys() {
    let (ash, mut pack) = (table(), datasworn("d6", &[(1, 6, "Preen")]));
    pack["oracles"]["all"]["replaces"] = json!(["oracle_collection:classic/action_and_theme"]);
    let moves = json!({"heal": {"name": "Mend", "text": "Moss."}, "wade": {"name": "Wade", "text": "Mud."}});
    pack["moves"] = json!({"all": {"name": "All", "replaces": ["move_category:classic/adventure"], "contents": moves}});
    add(&ash, "a.json", pack).says("replaces “Action” and “Heal”");
    ash.ok("/oracle table:action+theme dice:1 1").says("Preen");
    ash.command("move", &[("move", "Wade")]).says("Mud.");
}

#[test]
fn a_long_list_of_names_loads() {
    let ash = table();
    add(&ash, "names.txt", (1..=5000).map(|number| format!("Name{number}\n")).collect::<String>()).says("d5000");
    ash.ok("/oracle table:homebrew/names dice:4321").says("Name4321");
}
