//! Feeds one of the project's parsers, named by `PARSER`: dice, line, button, packed-button, clause, import, or a
//! homebrew format: markdown, csv, list, json or toml. See docs/architecture.md.
#![no_main]

use std::sync::LazyLock;

use delvebot::commands::{ButtonId, Input, NameResolver};
use delvebot::content::{self, Library, Pack, Use};
use delvebot::dice::{self, Dice, Tray};
use delvebot::app::archive;
use delvebot::rules::{AbilityNumber, Asset, ClauseParser};
use delvebot::terminal;
use delvebot::values::{Id, Name};

static PARSER: LazyLock<String> = LazyLock::new(|| std::env::var("PARSER").expect("set PARSER"));
static BASE: LazyLock<Pack> = LazyLock::new(|| content::built_in().unwrap());

/// The last row is where tables keep their "roll twice".
struct Highest;

impl Dice for Highest {
    fn roll(&mut self, sides: i32) -> i32 {
        sides
    }
}

/// Shows each face in turn, so that rolls spread over a table.
struct Counting(i32);

impl Dice for Counting {
    fn roll(&mut self, sides: i32) -> i32 {
        self.0 += 1;
        1 + self.0 % sides
    }
}

/// Every roll on a table that loads must select a row.
fn roll_pack(file: &str, bytes: &[u8]) {
    let Ok((pack, _)) = content::homebrew::read(file, bytes, Use::Any) else { return };
    let (library, mut counting) = (Library { base: &BASE, server: Some(&pack) }, Counting(0));
    assert_eq!(pack.described_notes().count(), pack.notes.len());
    for key in pack.tables.keys() {
        assert!(library.roll(key, &mut Tray::new(&mut Highest, Vec::new())).is_some());
        assert!((0..8).all(|_| library.roll(key, &mut Tray::new(&mut counting, Vec::new())).is_some()));
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let (game, library) = (delvebot::rules::Game::default(), content::Library { base: &BASE, server: None });
    let names = NameResolver { game: &game, set_aside: &[], lore: &[], library, actor: delvebot::values::PlayerId(1) };
    match PARSER.as_str() {
        "dice" => {
            let mut own = Highest;
            let mut tray = Tray::new(&mut own, dice::parse(&text).unwrap_or_default());
            assert!([6, 10, 10, 100].into_iter().all(|sides| (1..=sides).contains(&tray.roll(sides))));
            let _ = tray.finish();
        }
        "line" => drop(terminal::line::parse(&text).map(|call| Input::Typed(call).parse(&names))),
        "button" => {
            let _ = Input::Pressed(text.to_string()).parse(&names);
            assert!(ButtonId::decode(&text).is_none_or(|id| ButtonId::decode(&id.encode()) == Some(id)));
        }
        // Most text is no base64, so this reaches the shape inside an id.
        "packed-button" => {
            let id = format!("2|{}", base64::Engine::encode(&base64::engine::general_purpose::URL_SAFE_NO_PAD, bytes));
            assert!(ButtonId::decode(&id).is_none_or(|id| ButtonId::decode(&id.encode()) == Some(id)));
            let _ = Input::Pressed(id).parse(&names);
        }
        "clause" => {
            let asset = Asset::blank(Id::default(), Name::clipped("Lamp"));
            let asset_rules = BASE.asset_rules.values().max_by_key(|asset_rules| asset_rules.modes.len()).unwrap();
            let parser = ClauseParser { holder: names.actor, asset: &asset, asset_rules };
            drop(parser.clause(&text, AbilityNumber::default(), 0));
        }
        "markdown" => roll_pack("a.md", bytes),
        "csv" => roll_pack("a.csv", bytes),
        "list" => roll_pack("a.txt", bytes),
        "json" => roll_pack("a.json", bytes),
        "toml" => roll_pack("a.toml", bytes),
        "import" => {
            let Ok(whole) = archive::read(bytes) else { return };
            let mut writer = archive::Writer::new(&whole);
            assert!(whole.journal.iter().try_for_each(|entry| writer.add(entry)).is_continue());
            assert_eq!(archive::read(&writer.finish(usize::MAX).unwrap().bytes).unwrap(), whole);
        }
        other => panic!("no parser is called {other}"),
    }
});
