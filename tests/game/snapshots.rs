//! The embeds as Discord gets them. Review a change with `cargo insta review`, or accept all with `INSTA_UPDATE=always`.

use std::fmt::Write;

use crate::table::*;

pub fn embeds(messages: &[&Seen]) -> String {
    let mut out = String::new();
    for seen in messages {
        writeln!(out, "=== {}", if seen.reply.private { "private" } else { "public" }).unwrap();
        for embed in &seen.reply.embeds {
            writeln!(out, "--- {:?}", embed.kind).unwrap();
            let fields = embed.fields.iter().map(|field| (field.name.as_str(), &field.value));
            let parts = [("author", &embed.author), ("title", &embed.title), ("text", &embed.description)]
                .into_iter()
                .chain(fields);
            for (name, text) in parts.chain([("footer", &embed.footer)]).filter(|(_, text)| !text.is_empty()) {
                writeln!(out, "{name}: {}", text.replace('\n', "\n    ")).unwrap();
            }
        }
        out.extend(seen.text.lines().filter(|line| line.starts_with('[')).map(|line| format!("{line}\n")));
    }
    out
}

#[test]
fn a_whole_delve() {
    let (ash, delve) = (table(), |dice: &str| format!("/delve approach:shadow stat:3 dice:{dice}"));
    let birch = ash.by("Birch");
    let entered = ash.ok("/discover-site rank:troublesome theme:ancient domain:barrow objective:The king's ring");
    let weak = birch.ok(&delve("4 3 9 22 5 30"));
    let refused = ash.say(&delve(STRONG));
    let strong = birch.ok(&delve("6 2 2 50 60"));
    let offer = birch.ok("/delve approach:edge stat:1 momentum:8 dice:2 4 9 50");
    let burned = birch.press(&offer, "Burn momentum");
    let odds = ash.open(&burned, "Locate Your Objective");
    let found = ash.ok("/locate-objective dice:3 10");
    let escape = ash.ok("/escape-depths approach:heart stat:2 dice:4 3 9");
    let out = ash.press(&escape, "Something left behind");
    let back = ash.ok("/site return site:a dice:2 7");
    insta::assert_snapshot!(embeds(&[
        &entered, &weak, &refused, &strong, &offer, &burned, &odds, &found, &escape, &out, &back
    ]));
}

#[test]
fn a_party_in_a_fight() {
    let [ash, birch, _] = crate::party::party();
    let sheet = ash.ok("/character edit name:Kira health:1");
    let aid = birch.ok("/aid-ally approach:wits dice:6 1 2");
    let danger = ash.ok("/delve approach:edge dice:1 8 9 50 10");
    let fight = ash.press(&danger, "(dangerous)");
    let fray = ash.ok("/move enter the fray approach:heart dice:1 8 9");
    let price = ash.ok("/move pay the price dice:65");
    let harm = ash.ok("/suffer harm amount:2 dice:1 8 9");
    let wound = ash.press(&harm, "wounded");
    insta::assert_snapshot!(embeds(&[
        &sheet,
        &aid,
        &danger,
        &fight,
        &fray,
        &price,
        &harm,
        &wound,
        &birch.ok("/party")
    ]));
}
