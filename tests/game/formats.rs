//! Tables as people keep them, and what a file may cost.

use delvebot::content::{Use, homebrew};

use crate::input::as_people_save;
use crate::table::*;

/// Each table as `name dice: range text; ..`.
pub fn read(file: &str, bytes: &[u8]) -> String {
    let (pack, _) = homebrew::read(file, bytes, Use::Any).unwrap_or_else(|fault| panic!("{file}: {fault}"));
    let tables = pack.tables.values().map(|table| {
        let rows: Vec<String> = table.rows.iter().map(|row| format!("{} {}", row.range(), row.text.text())).collect();
        format!("{} {}: {}", table.name, table.dice, rows.join("; "))
    });
    tables.collect::<Vec<_>>().join("\n")
}

#[test]
fn one_table_reads_the_same_in_every_form() {
    let forms = [
        ("Birds.csv", "Roll,Result\n1-70,wren\n71-99,owl\n100,swan\n"),
        ("Birds.csv", "Saved: Monday\nRoll,Result\n1-70,wren\n71-99,owl\n100,swan\n"),
        ("Birds.CSV", "sep=;\n1–70;wren\n\n71–99;owl\n00;swan\n;\n"),
        ("x.tsv", "Birds\t\t\nFrom\tTo\tBird\n1\t70\twren\n71\t99\towl\n100\t\tswan\n"),
        ("Birds.csv", ",Bird,d100\n,wren,01-70\n,owl,71-99\n,swan,100\n"),
        ("Birds.csv", "Roll,Bird,Roll,Bird\n1-70,wren,100,swan\n71-99,owl,,\n"),
        ("Birds.csv", "1-70,wren,00,swan\n71-99,owl,,\n"),
        (
            "x.md",
            "---\nname: Birds\n---\n\n| dice: 1d100 | Result |\n|--|--|\n| 1-70 | **wren** |\n| 71-99 | [[Owls\\|owl]] |\n| 100 | swan |",
        ),
        ("x.md", "# Birds\n\nSeen on the moor.\n\n- 1-70: wren\n- 71-99: owl\n- 00: swan"),
        ("x.txt", "Birds\n1 to 70. wren\n71 - 99 - owl\n100\tswan"),
        ("x.toml", "[[table]]\nname = 'Birds'\nrows = ['71-99|owl', '1-70 wren', '00, swan']"),
        (
            "x.json",
            r#"{"name": "Birds", "formula": "1d100", "results": [{"range": [1, 70], "text": "<p>wr&#101;n</p>"},
            {"range": [71, 99], "name": "owl", "description": ""}, {"range": [100, 100], "text": "@UUID[Actor.1]{swan}"}]}"#,
        ),
    ];
    for (file, text) in forms {
        for bytes in as_people_save(text) {
            assert_eq!(read(file, &bytes), "Birds d100: 1–70 wren; 71–99 owl; 100 swan", "{text}");
        }
    }
}

#[test]
fn numbers_are_ranges_only_where_they_make_a_table() {
    for (file, text, wanted) in [
        ("a.txt", "1 wren\n2-5 owl\n6 swan", "a d6: 1 wren; 2–5 owl; 6 swan"),
        ("a.txt", "0 wren\n1-5 owl\n6-9 swan", "a 1d10-1: 0 wren; 1–5 owl; 6–9 swan"),
        ("a.txt", "3 wolves\nan elk", "a d2: 1 3 wolves; 2 an elk"),
        ("a.txt", "3 wolves\n2 elk", "a d2: 1 3 wolves; 2 2 elk"),
        ("a.txt", "1 wolf\n2 elk", "a d2: 1 wolf; 2 elk"),
        ("a.txt", "* 1,000 bees\n* 2.5 ells", "a d2: 1 1,000 bees; 2 2.5 ells"),
        ("a.txt", "2-7 low\n8-12 high", "a 2d6: 2–7 low; 8–12 high"),
        ("a.csv", "Item,Price\nrope,4\n\"salt, coarse\",9", "a d2: 1 rope · 4; 2 salt, coarse · 9"),
        (
            "a.csv",
            "Roll (d7),Who,Mood\n1-3,elk,calm\n4-7,boar,\"hot\nhungry\"",
            "a d7: 1–3 elk · calm; 4–7 boar · hot · hungry",
        ),
        ("a.md", "## Up\n|x|\n|-|\n|sky|\n\n## Down\n|x|\n|-|\n|mud|", "Down d1: 1 mud\nUp d1: 1 sky"),
    ] {
        assert_eq!(read(file, text.as_bytes()), wanted);
    }
}

#[test]
fn a_file_that_is_not_taken_is_refused_as_what_it_is() {
    let ash = table();
    for (file, text, why) in [
        ("a.yaml", "oracles: {}", "is YAML"),
        ("a.json", "// mine\n{}", "JSON with a comment"),
        ("a.json", r#"{"campaign": 1}"#, "Another tool's campaign"),
        ("a.json", &ash.export(), "/import"),
        ("a.xlsx", "PK\0", "Save the sheet as .csv"),
        ("a.png", "\0", "is not text"),
        ("a.md", "Just prose.", "no table and no list"),
        ("a.csv", "1,elk\n2-Mar,boar\n4-6,hare", "turns ranges into dates"),
        ("a.txt", "1-50 elk\n52-100 boar", "no row has 51"),
    ] {
        ash.upload("homebrew add", file, text).refused(why);
    }
}

#[test]
fn the_reply_says_what_was_read_and_a_long_name_keeps_its_ending() {
    let ash = table();
    let added = ash.upload("homebrew add", &format!("birds {}.csv", "x".repeat(200)), "1-4,wren\n5,owl\n6,swan");
    added.says("d6, 3 rows, from 1–4 “wren” to 6 “swan”");
    ash.ok("/oracle table:birds dice:5").says("owl");
}

#[test]
fn a_file_past_a_limit_is_refused_by_that_limit() {
    let tables = |count: usize| (0..count).map(|n| format!("[[table]]\nname='t{n}'\nrows=['a']\n")).collect::<String>();
    for (file, text, why) in [
        ("a.toml", tables(2001), "2001 tables"),
        ("a.toml", tables(7000), "sections and lists"),
        ("a.toml", "a ".repeat(300_000), "words, marks and spaces"),
        ("a.json", format!("{{\"a\":[{}0]}}", "{},".repeat(100_000)), "pairs of braces"),
        ("a.json", format!("{{\"a\":[{}0]}}", "0,".repeat(400_000)), "values"),
        ("a.json", format!("{{\"a\":\"\\\"{}\"}}", "a".repeat(100_000)), "bytes in one text"),
        ("a.csv", "a\n".repeat(600_000), "bytes"),
        ("a.txt", "a\n".repeat(50_001), "50001 lines"),
        ("a.md", "# a\n- b\n".repeat(4001), "4001 tables"),
        ("a.txt", "[[a]]".repeat(100_001), "links"),
        ("a.json", "{\"a\":[0,0,0,0,0,0,0,0,0]}\n".repeat(40_000), "values"),
        ("a.txt", format!("1-40;1 {0}\n1-40;2 {0}", "a".repeat(100_000)), "scattered rolls"),
    ] {
        let fault = homebrew::read(file, text.as_bytes(), Use::Any).unwrap_err().to_string();
        assert!(fault.contains(why), "{why}: {fault}");
    }
    assert_eq!(homebrew::parse("stored", &tables(7000), Use::Any).unwrap().tables.len(), 7000);
    let ash = table();
    for file in ["a.toml", "b.toml", "c.toml", "c.toml"] {
        ash.upload("homebrew add", file, tables(2000)).accepted();
    }
    ash.upload("homebrew add", "d.txt", "one more").refused("6000 tables and other entries");
}
