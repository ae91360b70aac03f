//! What ties the lore to play: its card, `Remember`, names from the lore, and a character's description and gear.

use delvebot::commands::{ButtonId, Lookup, Query};
use delvebot::content;
use delvebot::rules::{JournalEvent, LoreKind, Move, Rank, TrackKind};
use serde_json::{Value, json};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};

use crate::privacy::on_disk;
use crate::table::*;

const KIRA: &str = "/character create name:Kira edge:3 heart:2 iron:2 shadow:1 wits:1";

fn look(seat: &Seat, query: Query) -> Seen {
    seat.press_id(&ButtonId::from(query).encode())
}

/// Kira, who knows of a person and a place.
fn traveller() -> Seat {
    let ash = table();
    for line in [KIRA, "/lore add kind:person name:Élan Voss text:A scout", "/lore add kind:place name:Highmere"] {
        ash.ok(line);
    }
    ash
}

/// The export of a game in a site, whose lore is this many places.
fn with_places(count: u32) -> String {
    let mut export: Value = serde_json::from_str(&site("epic", 0).export()).unwrap();
    let place =
        |n: u32| json!({ "id": 2_000_000_000 - n, "kind": "place", "name": format!("Ford {n:04}"), "text": "Wide" });
    export["lore"] = (0..count).map(place).collect();
    export.to_string()
}

fn towns(seat: &Seat) -> Vec<String> {
    let events = seat.whole().journal.into_iter().flat_map(|entry| entry.deeds);
    let town = |event| match event {
        JournalEvent::Move { move_id: Move::Sojourn, about, .. } => Some(about.as_deref().unwrap_or("-").to_owned()),
        _ => None,
    };
    events.filter_map(town).collect()
}

#[test]
fn a_card_lists_what_names_its_entry_and_nothing_else() {
    let ash = traveller();
    for line in [
        "/bond add name:élan voss",
        "/track create vow rank:epic name:Find Élan Voss's bell",
        "/track create vow rank:epic name:Another matter",
        "/discover-site rank:epic name:Grey Howe objective:Free Élan Voss",
        "/note ÉLAN VOSS waits with ||a knife||.",
        "/note Élan Vossen is someone else.",
        "/note The traitor is ||Élan Voss||.",
    ] {
        ash.ok(line);
    }
    let card = ash.ok("/lore show name:Élan").lacks("Another matter").lacks("someone else").lacks("traitor");
    assert_eq!(card.field("Bonds").unwrap(), "Kira");
    assert!(card.field("Vows").unwrap().contains("bell") && card.field("Sites").unwrap().contains("Grey Howe"));
    assert!(card.reply.embeds[0].fields.last().unwrap().value.contains("waits with ||a knife||"));
}

#[test]
fn mentions_are_paged_and_a_long_post_is_shown_around_the_name() {
    let ash = traveller();
    ash.keep_post("Ash", &format!("{}\nHighmere burns. {}", "rain ".repeat(300), "wind ".repeat(300)));
    for day in 1..=29 {
        ash.ok(&format!("/note Day {day} in Highmere."));
    }
    let mut card = ash.ok("/lore show name:Highmere").says("Day 29 ").says("Day 27 ").lacks("Day 26 ");
    for _ in 0..9 {
        card = ash.press(&card, "Earlier mentions");
    }
    assert!(!card.offers("Earlier mentions") && card.text.len() < 600);
    card.says("Day 1 ").says("Highmere burns");
}

#[test]
fn no_amount_of_formatting_opens_a_spoiler_on_a_card() {
    let ash = traveller();
    for _ in 0..3 {
        ash.ok(&format!("/note Highmere {}", "||***Q***|| ~~b~~ ".repeat(40)));
    }
    let mentions = ash.ok("/lore show name:Highmere").reply.embeds[0].fields[0].value.clone();
    assert_eq!(mentions.matches("Highmere").count(), 3);
    assert!(!mentions.split("||").step_by(2).any(|shown| shown.contains('Q')), "{mentions}");
}

/// Each result is remembered as it was shown, once, and can be undone.
fn remembers(ash: &Seat, tables: &[(&str, LoreKind)]) {
    for &(table, kind) in tables.iter().cycle().take(tables.len() * 8) {
        let rolled = ash.command("oracle", &[("table", table)]);
        ash.press(&rolled, "Remember");
        ash.try_press(&rolled, "Remember").refused("in the lore already");
        let [entry] = &ash.whole().lore[..] else { panic!("not one entry") };
        assert!(entry.kind == kind && entry.name.len() < 60, "{entry:?}");
        let facts = entry.text.iter().flat_map(|text| text.split(" · ")).map(|fact| fact.split_once(": ").unwrap().1);
        for words in facts.chain([&*entry.name]).flat_map(|result| result.split("; ")) {
            assert!(rolled.text.contains(words), "{words} is not in {}", rolled.text);
        }
        assert_eq!(entry.text.is_some(), !table.contains('/'));
        ash.ok("/undo");
        assert!(ash.whole().lore.is_empty());
    }
}

const SETS: [(&str, LoreKind); 3] =
    [("character", LoreKind::Person), ("settlement", LoreKind::Place), ("threat", LoreKind::Thing)];

#[test]
fn an_oracles_character_settlement_or_threat_is_remembered() {
    let ash = table();
    remembers(&ash, &SETS);
    remembers(&ash, &[("name/ironlander", LoreKind::Person), ("settlement/quick_name", LoreKind::Place)]);
    assert!(!ash.ok("/oracle table:trap").offers("Remember"));
}

#[test]
#[ignore = "needs the official text"]
fn an_official_result_is_remembered() {
    let ash = table_with(1, crate::sweep::official(content::Use::Noncommercial), tempfile::TempDir::new().unwrap());
    remembers(&ash, &SETS);
    remembers(&ash, &[("name/elf", LoreKind::Person), ("settlement/name", LoreKind::Place)]);
}

#[test]
fn remember_needs_no_state_and_tells_apart_two_people_of_one_name() {
    let rolled = table().ok("/oracle table:character dice:1 1 1 1 1");
    let ash = table_with(2, built_in(), tempfile::TempDir::new().unwrap());
    ash.press(&rolled, "Remember").says("Aldreth").says("Role: Ferry keeper");
    ash.press(&ash.ok("/oracle table:character dice:1 1 5 1 1"), "Remember").says("Aldreth 2");
    ash.ok("/lore edit name:Aldreth rename:Old Al text:Drowned");
    ash.try_press(&rolled, "Remember").refused("Old Al");
}

#[test]
fn a_denizen_is_remembered_and_its_result_keeps_its_controls() {
    let ash = site("epic", 0);
    ash.ok("/denizen set slot:1 name:Bog Wight");
    let met = ash.ok("/denizen roll dice:1");
    let added = ash.press(&met, "Remember Bog Wight").says("A denizen of Grey Howe");
    assert_eq!(added.reply.placement, delvebot::view::Placement::NewMessage);
    ash.try_press(&met, "Remember").refused("in the lore already");
    ash.press(&added, "Undo");
    let list = look(&ash, Query::Denizens);
    ash.ok("/discover-site rank:epic name:Second");
    ash.press(&list, "Remember Bog Wight").says("A denizen of Grey Howe");
}

#[test]
fn lore_is_offered_before_a_form_for_a_bond_a_foe_or_a_destination() {
    let ash = traveller();
    let suggested = |lookup| ash.suggest(lookup, "").iter().map(|one| one.value.to_string()).collect::<Vec<_>>();
    assert_eq!(suggested(Lookup::NewBond), ["Highmere", "Élan Voss"]);
    assert_eq!(suggested(Lookup::Foe), ["Highmere", "Élan Voss"]);

    ash.press(&look(&ash, Query::BondForm), "Élan Voss");
    let bonds = look(&ash, Query::BondForm);
    assert!(!bonds.offers("Élan Voss"));
    ash.fill(&ash.open(&bonds, "Another name"), &["Kuno"]).accepted();
    assert_eq!(ash.sheet().bond_names.iter().map(|name| &**name).collect::<Vec<_>>(), ["Élan Voss", "Kuno"]);
    assert_eq!(suggested(Lookup::NewBond), ["Highmere"]);

    let places = look(&ash, Query::TrackForm(TrackKind::Journey, Rank::Epic));
    assert!(!places.offers("Élan Voss"));
    ash.press(&places, "Highmere");
    let foes = ash.say(&format!("/move enter the fray approach:heart rank:epic dice:{STRONG}"));
    ash.press(&foes, "Élan Voss").says("Strong hit");
    assert_eq!(ash.game().tracks.values().map(|track| &*track.name).collect::<Vec<_>>(), ["Highmere", "Élan Voss"]);
    ash.ok("/lore remove name:Highmere");
    ash.try_press(&bonds, "Highmere").refused("has been removed");
}

#[test]
fn much_lore_is_offered_in_pages() {
    let ash = table().with_game(&with_places(30));
    let first = look(&ash, Query::TrackForm(TrackKind::Journey, Rank::Epic));
    assert!(first.offers("Ford 0024") && !first.offers("Ford 0025"));
    ash.press(&ash.try_press(&first, "Next"), "Ford 0029").says("Ford 0029");
}

#[test]
fn a_sojourn_keeps_its_town_however_it_is_named() {
    let ash = traveller();
    let sojourn = || ash.try_press(&look(&ash, Query::AllMoves), "Sojourn");
    let ways: [(&dyn Fn() -> Seen, &str); 4] = [
        (&|| ash.press(&sojourn(), "Highmere").says("In Highmere"), "Highmere"),
        (&|| ash.fill(&ash.open(&sojourn(), "Another name"), &["Tarby"]), "Tarby"),
        (&|| ash.press(&sojourn(), "Roll without a name"), "-"),
        (&|| ash.ok(&format!("/move sojourn name:Oarby dice:{MISS}")), "Oarby"),
    ];
    // With no momentum to burn, no roll waits.
    ash.ok("/character edit momentum:0");
    for (way, town) in ways {
        way();
        assert_eq!(towns(&ash), [town]);
        ash.ok("/undo");
    }
    ash.ok("/redo");
    ash.ok("/journal").says("Oarby");
    ash.press(&ash.ok("/forget me"), "Yes");
    assert_eq!(towns(&ash), ["Oarby"]);
}

#[test]
fn a_description_and_gear_are_edited_exported_and_erased_with_the_sheet() {
    let ash = table();
    ash.ok(&format!("{KIRA} description:Frost-scarred gear:Rope, a lantern"))
        .says("Frost-scarred")
        .says("Rope, a lantern");
    let long = "A long tale. ".repeat(20) + "The end.";
    let form = ash.open(&ash.ok("/character show"), "Edit description and gear");
    let sheet = ash.fill(&form, &[&long, ""]).accepted().lacks("lantern").lacks("The end");
    ash.press(&sheet, "Read the whole").says("The end");
    ash.ok("/character edit description:none gear:A whetstone").lacks("long tale").says("whetstone");
    assert_eq!(ash.with_game(&ash.export()).sheet(), ash.sheet());
    ash.press(&ash.ok("/forget me"), "Yes");
    assert!(!on_disk(&ash, "whetstone") && !on_disk(&ash, "Frost-scarred"));
}

#[test]
fn a_description_waits_for_the_rest_of_a_guided_character() {
    let ash = table();
    let stats = ash.say("/character create name:Kira description:Frost-scarred gear:Rope");
    ash.operate(&stats.controls()[0]);
    ash.ok("/character show").says("Frost-scarred").says("Rope");
}

/// The rolls are played with the lore's table gone, so any statement that touched it would fail.
#[test]
fn two_thousand_entries_add_nothing_to_what_a_roll_reads_or_writes() {
    let bytes_after_rolls = |entries| {
        let ash = table().with_game(&with_places(entries));
        let sql = |statement: &'static str| -> Option<i64> {
            ash.bot.runtime.block_on(async {
                let mut database = SqliteConnectOptions::new().filename(ash.database()).connect().await.unwrap();
                let value = sqlx::query_scalar(statement).fetch_optional(&mut database).await.unwrap();
                database.close().await.unwrap();
                value
            })
        };
        assert_eq!(sql("SELECT count(*) FROM lore"), Some(entries.into()));
        let stored = "SELECT (SELECT sum(length(state)) FROM games) + (SELECT sum(length(entry)) FROM journal)
            + (SELECT sum(length(concat(replay, rows_before, result, game_before))) FROM steps)";
        let before = sql(stored).unwrap();
        sql("ALTER TABLE lore RENAME TO hidden");
        ash.delve(STRONG);
        ash.ok(&format!("/reroll all dice:{MISS}"));
        ash.ok("/undo");
        assert!(ash.say("/lore list").is_fault());
        sql(stored).unwrap() - before
    };
    // A game's ids begin at random, and so differ in length.
    assert!(bytes_after_rolls(2000).abs_diff(bytes_after_rolls(1)) < 200);
}
