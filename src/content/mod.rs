//! Tables, cards and move text, immutable once loaded. Knows nothing of any game.

mod card;
mod check;
mod datasworn;
mod entries;
pub mod homebrew;
pub mod install;
mod library;
pub mod official;
mod oracle;
mod pack;
mod reading;
mod short;
mod table;

pub use card::{Card, CardKind, DOMAINS, THEMES};
pub use entries::{Ability, AssetText, Foe, MeterText, MoveText, RarityText, ReadySite};
pub use library::Library;
pub use oracle::{Entry, Oracle};
pub use pack::{Pack, PackError, Source};
pub use reading::Reading;
pub use table::{Row, Table};

/// The keys of the tables that the rules call for. The built-in text has them all.
pub mod keys {
    pub const ASPECT_AND_FOCUS: &str = "aspect+focus";
    pub const ASPECT: &str = "feature/aspect";
    pub const FOCUS: &str = "feature/focus";
    pub const SITE_NAME: &str = "site_name/format";
    pub const PLACE: &str = "site_name/place";
    pub const OPPORTUNITY: &str = "move/find_an_opportunity";
    pub const DANGER: &str = "move/reveal_a_danger";
    pub const DANGER_WITHOUT_CARDS: &str = "move/reveal_a_danger_alt";
    pub const HARM: &str = "move/endure_harm";
    pub const STRESS: &str = "move/endure_stress";
    pub const THREAT: &str = "move/advance_a_threat";
    pub const PRICE: &str = "move/pay_the_price";
}

/// Whether text under a non-commercial licence may be loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Any,
    Noncommercial,
}

/// All the text that the bot starts with, and how it came by it.
pub struct Loaded {
    pub pack: Pack,
    pub official: official::Standing,
    /// Each of the operator's files, with what it holds or why it was passed over.
    pub homebrew: Vec<(std::path::PathBuf, Result<String, PackError>)>,
}

/// The built-in text, then the official text over it, then the operator's homebrew. Only the first has to load.
pub fn load(data_dir: &std::path::Path, purpose: Use) -> Result<Loaded, PackError> {
    let (pack, official) = std::thread::scope(|threads| {
        let official = threads.spawn(|| official::read(data_dir, &official::PINS, purpose));
        (
            built_in(),
            official.join().unwrap_or_else(|_| Err(official::Standing::Damaged("it could not be read".to_owned()))),
        )
    });
    let mut pack = pack?;
    let official = official.map_or_else(
        |standing| standing,
        |text| {
            pack.overlay(text);
            official::Standing::InUse
        },
    );
    let homebrew = homebrew::add_files(&mut pack, data_dir, purpose);
    Ok(Loaded { pack, official, homebrew })
}

/// The text compiled into the binary.
pub fn built_in() -> Result<Pack, PackError> {
    let files = [
        include_str!("builtin/themes.toml"),
        include_str!("builtin/domains.toml"),
        include_str!("builtin/tables.toml"),
        include_str!("builtin/moves.toml"),
    ];
    let mut pack = Pack::default();
    for text in files {
        pack.overlay(short::read(text, Source::BuiltIn)?);
    }
    pack.check(None)?;
    Ok(pack)
}
