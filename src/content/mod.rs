//! Tables, cards and move text, immutable once loaded. Knows nothing of any game.

mod card;
mod check;
mod datasworn;
mod entries;
mod folder;
mod format;
pub mod homebrew;
pub mod install;
pub mod keys;
mod library;
pub mod limits;
mod load;
pub mod official;
mod oracle;
mod pack;
mod playbook;
mod ranges;
mod reading;
mod ruled;
mod sets;
mod sheet;
mod short;
mod source;
mod table;

pub use card::{Card, CardKind, DOMAINS, THEMES, more_of_the_same, without_detail};
pub use entries::{Ability, AssetText, Foe, MeterText, MoveText, RarityText, ReadySite};
pub use library::Library;
pub use load::{Loaded, built_in, load};
pub use oracle::{Article, Oracle};
pub use pack::{Pack, PackError};
pub use playbook::{AbilityRules, Burden, Mode, Playbook};
pub use reading::Reading;
pub use source::{Credit, Source, Use};
pub use table::{Row, Table};
