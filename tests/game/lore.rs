//! The lore: its commands, and its part in undo, rerolls, files and erasure.

use delvebot::commands::Lookup;
use serde_json::{Value, json};

use crate::privacy::on_disk;
use crate::table::*;

const SETARA: &str = "/lore add kind:person name:Setara text:A scout who stole the clapper";

/// `kind name: text` for each entry, oldest first.
fn lore(seat: &Seat) -> Vec<String> {
    let entries = seat.whole().lore.into_iter();
    entries.map(|entry| format!("{} {}: {}", entry.kind, entry.name, entry.text.as_deref().unwrap_or("-"))).collect()
}

/// An export whose lore is this many places.
fn export_with_places(count: u32) -> String {
    let mut export: Value = serde_json::from_str(&site("epic", 0).export()).unwrap();
    let place = |n: u32| json!({ "id": 1_000_000_000 + n, "kind": "place", "name": format!("Ford {n:04}") });
    export["lore"] = (0..count).map(place).collect();
    export.to_string()
}

#[test]
fn anyone_adds_edits_and_removes_an_entry_and_each_change_is_undone_and_redone() {
    let ash = table();
    let birch = Seat { may_manage: false, ..ash.by("Birch") };
    let changes = [
        (&ash, SETARA, vec!["person Setara: A scout who stole the clapper"]),
        (
            &birch,
            "/lore edit name:set rename:The Setara kind:group",
            vec!["group The Setara: A scout who stole the clapper"],
        ),
        (&birch, "/lore edit name:the setara text:none", vec!["group The Setara: -"]),
        (&birch, "/lore remove name:Setara", vec![]),
    ];
    for (seat, line, expected) in changes {
        let before = lore(&ash);
        seat.ok(line);
        assert_eq!(lore(&ash), expected);
        seat.ok("/undo");
        assert_eq!(lore(&ash), before);
        seat.ok("/redo");
        assert_eq!(lore(&ash), expected);
    }
}

#[test]
fn an_entry_is_found_by_name_and_its_name_is_its_own() {
    let ash = table();
    ash.ok(SETARA);
    ash.ok("/lore add kind:place name:*Ford*");
    ash.ok("/lore show name:Setara · Person").says("stole the clapper");
    assert_eq!(&*ash.suggest(Lookup::Lore, "set")[0].label, "Setara · Person");
    let places = ash.ok("/lore list kind:place").says("*Ford*").lacks("Setara");
    ash.refused("/lore add kind:thing name:setara", "Another lore entry here is called Setara");
    ash.refused("/lore edit name:Ford rename:Setara", "Another lore entry");
    ash.refused("/lore show name:Kuno", "does not name one lore entry");
    ash.ok("/lore remove name:Ford");
    ash.try_press(&places, "Ford").refused("has been removed");
}

#[test]
fn a_reroll_keeps_the_lore_that_was_written_since_the_roll() {
    let ash = site("epic", 0);
    ash.ok(SETARA);
    ash.ok("/lore add kind:thing name:Bell");
    ash.delve(STRONG);
    ash.ok("/lore edit name:Setara text:Drowned");
    ash.ok("/lore remove name:Bell");
    ash.ok("/lore add kind:place name:Ford");
    let written = ash.whole().lore;
    for line in [&format!("/reroll all dice:{MISS}"), &format!("/reroll all dice:{STRONG}"), "/undo", "/undo"] {
        ash.ok(line);
        assert_eq!(ash.whole().lore, written, "{line}");
    }
}

#[test]
fn lore_travels_in_an_export_and_an_import_asks_before_it_replaces_any() {
    let ash = table();
    ash.ok(SETARA);
    assert_eq!(ash.with_game(&ash.export()).whole().lore, ash.whole().lore);
    ash.press(&ash.upload("import", "game.json", export_with_places(1)), "Yes");
    assert_eq!(lore(&ash), ["place Ford 0000: -"]);
    ash.ok("/undo");
    assert_eq!(lore(&ash), ["person Setara: A scout who stole the clapper"]);
}

#[test]
fn the_list_is_paged_and_the_limit_is_refused_with_its_number() {
    let ash = table().with_game(&export_with_places(3000));
    ash.press(&ash.ok("/lore list").says("Ford 0007").lacks("Ford 0008"), "Next").says("Ford 0008");
    ash.refused(SETARA, "3000 lore entries");
    ash.ok("/lore edit name:Ford 2999 text:The last");
    ash.upload("import", "game.json", export_with_places(3001)).refused("3000 lore entries");
}

#[test]
fn forget_me_leaves_the_lore_without_its_mentions_and_forget_game_leaves_nothing() {
    let ash = table();
    let birch = ash.by("Birch");
    birch.ok(SETARA);
    ash.ok("/lore add kind:thing name:Bell text:Owed to <@800000000000000002>");
    ash.ok("/lore edit name:Bell kind:place");
    birch.press(&birch.ok("/forget me"), "Yes");
    assert!(!on_disk(&ash, "800000000000000002"));
    ash.ok("/undo");
    assert_eq!(lore(&ash), ["person Setara: A scout who stole the clapper", "thing Bell: Owed to Someone"]);
    ash.press(&ash.ok("/forget game"), "Yes");
    assert!(!on_disk(&ash, "clapper"));
}
