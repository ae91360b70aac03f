//! Tables, cards and move text, immutable once loaded. Knows nothing of any game.

mod card;
mod check;
mod library;
mod pack;
mod reading;
mod short;
mod table;

pub use card::{Card, CardKind, DOMAINS, THEMES};
pub use library::Library;
pub use pack::{MoveText, Pack, PackError, Source};
pub use reading::Reading;
pub use table::{Row, Table};

/// The keys of the tables that the rules call for. The built-in text has them all.
pub mod keys {
    pub const ASPECT: &str = "feature/aspect";
    pub const FOCUS: &str = "feature/focus";
    pub const SITE_NAME: &str = "site_name/format";
    pub const PLACE: &str = "site_name/place";
    pub const OPPORTUNITY: &str = "move/find_an_opportunity";
    pub const DANGER: &str = "move/reveal_a_danger";
    pub const DANGER_WITHOUT_CARDS: &str = "move/reveal_a_danger_alt";
    pub const PRICE: &str = "move/pay_the_price";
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
