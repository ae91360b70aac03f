//! Goes over a whole body of text: the built-in one always, and the official one when it has been installed.
//!
//! `DELVEBOT_TEST_DATA_DIR=folder cargo test -- --ignored`, after `delvebot content install` into that folder.

use std::sync::{Arc, OnceLock};

use delvebot::content::{self, CardKind, Library, Pack, Row, Use, keys, official::InstallStatus};
use delvebot::dice::D100;
use delvebot::rules::ability::check;
use delvebot::rules::{Approach, Move, OPPORTUNITY_ENDS, Odds, WeakResult};
use strum::VariantArray;

use crate::table::*;

/// The official text over the built-in one. It is loaded once for each purpose.
pub fn official(purpose: Use) -> Arc<Pack> {
    static OPEN: OnceLock<Arc<Pack>> = OnceLock::new();
    static ALL: OnceLock<Arc<Pack>> = OnceLock::new();
    let load = || {
        let folder = std::env::var("DELVEBOT_TEST_DATA_DIR").unwrap();
        let loaded = content::load(folder.as_ref(), purpose, check::pack).unwrap();
        assert_eq!(loaded.official, InstallStatus::InUse);
        Arc::new(loaded.pack)
    };
    let text = match purpose {
        Use::Any => &OPEN,
        Use::Noncommercial => &ALL,
    };
    Arc::clone(text.get_or_init(load))
}

fn ends(rows: &[Row]) -> Vec<i32> {
    rows.iter().map(|row| row.last).collect()
}

fn assert_clean(seen: &Seen) {
    let raw = format!("{:?}", seen.reply.embeds);
    for markup in ["datasworn:", "{{", "}}", "__", "\\\\_", "](", "\\\\|", "\\\\*", "\\\\[", "…\""] {
        assert!(!raw.contains(markup), "{markup} in {raw}");
    }
}

fn sweep(pack: Arc<Pack>) {
    for table in pack.tables.values() {
        for face in table.dice.lowest()..=table.dice.highest() {
            assert_eq!(
                table.rows.iter().filter(|row| (row.first..=row.last).contains(&face)).count(),
                1,
                "{} {face}",
                table.key
            );
        }
    }
    Pack::clone(&pack).check().unwrap();
    for &kind in CardKind::VARIANTS {
        assert!(pack.cards(kind).keys().eq(kind.standard().iter().map(|(key, _)| key)));
        for card in pack.cards(kind).values() {
            assert_eq!(
                [ends(&card.features), ends(&card.dangers)],
                [kind.features().ends, kind.dangers().ends],
                "{}",
                card.key
            );
            assert!(card.denizens.len() >= 3 && (kind == CardKind::Theme || card.places.is_some()), "{}", card.key);
        }
    }
    let ranges: [(&str, &[i32]); 7] = [
        (keys::OPPORTUNITY, &OPPORTUNITY_ENDS),
        (keys::DANGER, &[30, 45, 57, 68, 76, 79, 82, 85, 88, 91, 94, 100]),
        (keys::DANGER_WITHOUT_CARDS, &[22, 42, 58, 64, 70, 76, 82, 88, 94, 100]),
        (keys::PRICE, &[2, 5, 9, 16, 23, 32, 41, 50, 59, 68, 76, 85, 90, 94, 98, 100]),
        ("move/endure_harm", &[10, 20, 35, 50, 100]),
        ("move/endure_stress", &[10, 25, 50, 100]),
        ("move/advance_a_threat", &[30, 70, 100]),
    ];
    for (key, wanted) in ranges {
        assert_eq!(ends(&pack.tables[key].rows), wanted, "{key}");
    }
    for made in Move::all() {
        assert!(pack.moves.contains_key(made.key()), "{}", made.key());
    }

    let (ash, library) =
        (table_with(1, pack.clone(), tempfile::TempDir::new().unwrap()), Library { base: &pack, server: None });
    for (key, _) in library.entries() {
        let mut page = ash.command("rules", &[("topic", &key)]).accepted();
        assert_clean(&page);
        while page.offers("Next page") {
            page = ash.press(&page, "Next page");
            assert_clean(&page);
        }
    }
    for (key, parts) in [("character", 4), ("settlement", 3), ("threat", 3)] {
        for _ in 0..40 {
            let rolled = ash.command("oracle", &[("table", key)]).accepted();
            assert!((parts + 3..=21).contains(&rolled.lines()) && rolled.controls_in_sight() <= 8, "{}", rolled.text);
        }
    }
    for (dice, key) in [("1 1", "name/ironlander/a"), ("100 1", "name/ironlander/b")] {
        ash.command("oracle", &[("table", "ironlander"), ("dice", dice)]).says(&pack.tables[key].rows[0].text.text());
    }
    for oracle in library.oracles() {
        assert_eq!(
            ash.command("oracle", &[("table", &oracle.label)]).accepted().title(),
            ash.command("oracle", &[("table", oracle.key)]).title()
        );
        assert!(!oracle.tables[0].rows.is_empty(), "{}", oracle.key);
        for row in &oracle.tables[0].rows {
            assert_clean(&ash.command("oracle", &[("table", oracle.key), ("dice", &row.last.to_string())]).accepted());
        }
    }
    for text in pack.moves.values().flat_map(|text| [&text.strong, &text.weak, &text.miss]).flatten() {
        assert!(!text.contains("{{"), "{text}");
    }
}

#[test]
fn the_built_in_text_is_whole_and_renders_cleanly() {
    sweep(built_in());
}

#[test]
#[ignore = "needs the official text"]
fn the_official_text_is_whole_and_renders_cleanly() {
    sweep(official(Use::Noncommercial));
}

#[test]
#[ignore = "needs the official text"]
fn the_ranges_in_the_rules_agree_with_the_official_data() {
    let pack = official(Use::Any);
    for approach in [Approach::Edge, Approach::Shadow, Approach::Wits] {
        let changes = (1..=100).filter(|&face| {
            face == 100
                || WeakResult::read(approach, D100::clamped(face))
                    != WeakResult::read(approach, D100::clamped(face + 1))
        });
        assert_eq!(changes.collect::<Vec<_>>(), ends(&pack.tables[&format!("move/{approach}")].rows));
    }
    for &kind in CardKind::VARIANTS {
        let rows = pack.tables[&format!("site_nature/{kind}")]
            .rows
            .iter()
            .map(|row| (delvebot::values::slug(&row.text.text()), row.last));
        assert!(rows.eq(kind.standard().iter().map(|(key, end)| ((*key).to_owned(), *end))));
    }
    for (odds, key) in
        Odds::VARIANTS.iter().zip(["almost_certain", "likely", "fifty_fifty", "unlikely", "small_chance"])
    {
        assert_eq!(pack.tables[&format!("move/{key}")].rows[1].first, odds.yes_from());
    }
}

#[test]
#[ignore = "needs the official text"]
fn the_official_text_is_mended_and_filtered_by_licence() {
    let (open, all) = (official(Use::Any), official(Use::Noncommercial));
    assert_eq!(
        (open.foes.len(), open.sites.len(), open.rarities.len(), open.assets.len()),
        (0, 0, 0, all.assets.len())
    );
    assert_eq!((all.foes.len(), all.sites.len(), all.rarities.len()), (58, 20, 62));
    assert!(open.domains["icereach"].features[8].text.text().ends_with(" outpost"));
    let ash = table_with(1, open.clone(), tempfile::TempDir::new().unwrap());
    ash.ok("/oracle site name dice:1 2 3").lacks("Barrow: ");
    assert!(open.moves["face_a_setback"].text.contains("additional -momentum, clear"));
    assert!(all.sites.values().flat_map(|site| &site.denizens).count() > 100);
}

#[test]
#[ignore = "needs the published packs"]
fn published_packs_load_and_render_cleanly() {
    let folder = std::path::PathBuf::from(std::env::var("DELVEBOT_TEST_DATA_DIR").unwrap()).join("published");
    let mut all = Pack::clone(&official(Use::Noncommercial));
    // One table of Sundered Isles stops at 50 on a d100.
    for (file, tables, faulty) in [("sundered_isles.json", 268, 1), ("starforged.json", 267, 0)] {
        let bytes = std::fs::read(folder.join(file)).unwrap();
        let (pack, _) = content::homebrew::read(file, &bytes, Use::Noncommercial).unwrap();
        assert_eq!((pack.tables.len(), pack.left_out.len()), (tables, faulty), "{:?}", pack.left_out);
        all.overlay(pack);
    }
    let (ash, library) =
        (table_with(1, all.clone(), tempfile::TempDir::new().unwrap()), Library { base: &all, server: None });
    let missing: Vec<&str> = all.references().into_iter().filter(|key| library.table(key).is_none()).collect();
    assert_eq!(missing, ["homebrew/sundered_isles/overland/region_landmarks/highlands"]);
    for table in all.tables.values().filter(|table| table.source.pack().is_some()) {
        assert_clean(&ash.command("oracle", &[("table", &table.key)]).accepted());
        assert!(
            table.rows.iter().all(|row| !row.text.text().contains("datasworn:") && !row.text.text().contains("{{")),
            "{}",
            table.key
        );
    }
    for (key, text) in library.pack_moves() {
        let mut options = vec![("move", key), ("stat", "2"), ("dice", "6 1 2")];
        options.extend(text.stats.first().map(|&stat| ("approach", stat)));
        assert_clean(&ash.command("move", &options).accepted().says(&text.name));
    }
}

#[test]
#[ignore = "needs the official text"]
fn every_official_rarity_is_bought_at_its_cost_for_its_own_asset() {
    let pack = official(Use::Noncommercial);
    let ash = table_with(1, pack.clone(), tempfile::TempDir::new().unwrap());
    ash.ok("/character create name:Kira edge:3 heart:2 iron:2 shadow:1 wits:1");
    for rarity in pack.rarities.values() {
        let (buy, asset) =
            (|| ash.command("asset advance", &[("asset", &rarity.name)]), &pack.assets[&rarity.asset].name);
        ash.ok("/character edit xp:10");
        buy().refused("not on your sheet");
        ash.command("asset add", &[("asset", asset)]).accepted();
        buy().accepted();
        buy().refused("has a rarity already");
        let game = ash.game();
        let (_, sheet) = game.sheets().next().unwrap();
        let held: Vec<Option<&str>> = sheet.assets.iter().map(|asset| asset.rarity.as_deref()).collect();
        assert_eq!((sheet.xp.get(), held), (10 - rarity.cost, vec![Some(&*rarity.name)]));
        ash.command("asset remove", &[("asset", asset)]).accepted();
    }
}

#[test]
#[ignore = "needs the official text"]
fn an_official_foe_brings_its_rank() {
    let ash = table_with(1, official(Use::Noncommercial), tempfile::TempDir::new().unwrap());
    ash.ok("/move enter the fray approach:heart stat:2 name:Troll").says("formidable foe");
    ash.ok("/move enter the fray approach:heart stat:2 name:Wolf pack:large").says("extreme foe");
}
