//! The worst files that anyone may send.

use std::io::Write;

use serde_json::{Value, json};

pub fn packed(text: &str) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::new(3));
    packer.write_all(text.as_bytes()).unwrap();
    packer.finish().unwrap()
}

fn list(member: &str, count: usize) -> String {
    format!("[{}{member}]", format!("{member},").repeat(count - 1))
}

/// Its `format` is a list of small objects.
pub fn wide_header(objects: usize) -> String {
    format!(r#"{{"format":{},"version":2}}"#, list(r#"{"":0}"#, objects))
}

/// An export with `text` where `change` puts its argument, which spares building the text as values.
fn spliced(export: &Value, change: impl FnOnce(&mut Value, Value), text: &str) -> String {
    let mut export = export.clone();
    change(&mut export, "HERE".into());
    export.to_string().replace("\"HERE\"", text)
}

pub fn many_dice(export: &Value) -> String {
    let choose = |export: &mut Value, dice: Value| {
        let choice = json!({ "origin": 1, "question": "milestone", "dice": dice });
        export["game"]["players"]["800000000000000001"]["choices"] = json!({ "2": choice });
    };
    spliced(export, choose, &list(r#"{"value":1,"typed":true}"#, 1_900_000))
}

pub fn many_deeds(export: &Value) -> String {
    spliced(export, |export, deeds| export["journal"][0]["deeds"] = deeds, &list(r#""found""#, 6_000_000))
}

/// Areas of the export's site, until their entries take this many bytes.
pub fn long_journal(export: &Value, words: &str, bytes: usize) -> String {
    let (site, mut journal) = (&export["game"]["site"]["id"], String::from("["));
    for id in 1.. {
        journal += &format!(
            r#"{{"id":{id},"at":1790000000,"by":{{"id":"800000000000000001","name":"Ash"}},"site":{site},"area":"{words} {id}","deeds":[{{"delved":{{"approach":"wits","outcome":"weak"}}}},{{"progress":{{"before":0,"after":1}}}},{{"danger":{{"text":"{words}","denizen":false}}}}]}}"#
        );
        if journal.len() >= bytes {
            break;
        }
        journal.push(',');
    }
    spliced(export, |export, journal| export["journal"] = journal, &(journal + "]"))
}

/// Tables of `rows` rows each, in the short format.
pub fn pack(tables: usize, rows: usize, words: &str) -> String {
    let rows: Vec<String> = (0..rows).map(|row| format!("\"{words} {row}\"")).collect();
    let rows = rows.join(",");
    (0..tables).map(|table| format!("[[table]]\nname = \"Flotsam number {table}\"\nrows = [{rows}]\n")).collect()
}
