//! Tables, cards and move text, immutable once loaded. Nothing here depends on the state of a game.

mod asset;
mod card;
mod check;
mod datasworn;
mod entries;
mod fixed_tables;
mod format;
mod glossary;
pub mod homebrew;
pub mod install;
pub mod keys;
mod library;
pub mod limits;
mod load;
pub mod official;
mod oracle;
mod pack;
mod ranges;
mod reading;
mod sets;
mod sheet;
mod source;
mod table;
mod toml_pack;

pub use asset::{AbilityRules, AssetRules, CountsAsDebility, Gear, Mode};
pub use card::{Card, CardKind, DOMAINS, THEMES};
pub use entries::{Ability, AssetText, EntryKind, Foe, MeterText, MoveText, RarityText, ReadySite, is_named_health};
pub use glossary::{Definition, Term};
pub use library::Library;
pub use load::{Loaded, built_in, load};
pub use oracle::{Article, Oracle};
pub use pack::{Pack, Summary};
pub use reading::Reading;
pub use sets::Caption;
pub use source::{Credit, Source, Use, Words};
pub use table::{Row, Table};
