//! Feeds one of the project's parsers, named by `PARSER`: dice, line, button, packed-button, clause, pack or import.
//! See docs/architecture.md.
#![no_main]

use std::sync::LazyLock;

use delvebot::commands::{ButtonId, Input, NameResolver};
use delvebot::content::{self, Library, Pack, Use};
use delvebot::dice::{self, Dice, Tray};
use delvebot::app::archive;
use delvebot::rules::{AbilityNumber, Asset, ClauseParser};
use delvebot::terminal;
use delvebot::values::{Id, Name};
use delvebot::view::cards::ability;

static PARSER: LazyLock<String> = LazyLock::new(|| std::env::var("PARSER").expect("set PARSER"));
static BASE: LazyLock<Pack> = LazyLock::new(|| content::built_in().unwrap());
const FILES: [&str; 5] = ["a.json", "a.toml", "a.csv", "a.md", "a.txt"];

/// The last row is where tables keep their "roll twice".
struct Highest;

impl Dice for Highest {
    fn roll(&mut self, sides: i32) -> i32 {
        sides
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
            drop(parser.clause(&text, AbilityNumber::default(), 0).map(|clause| ability::describe_clause(&clause)));
        }
        "pack" => {
            let Ok((pack, _)) = content::homebrew::read(FILES[bytes.len() % FILES.len()], bytes, Use::Any) else { return };
            let library = Library { base: &BASE, server: Some(&pack) };
            assert!(pack.tables.keys().all(|key| library.roll(key, &mut Tray::new(&mut Highest, Vec::new())).is_some()));
        }
        "import" => {
            let Ok(whole) = archive::read(bytes) else { return };
            let mut writer = archive::Writer::new(&whole);
            assert!(whole.journal.iter().try_for_each(|entry| writer.add(entry)).is_continue());
            assert_eq!(archive::read(&writer.finish(usize::MAX).unwrap().bytes).unwrap(), whole);
        }
        other => panic!("no parser is called {other}"),
    }
});
