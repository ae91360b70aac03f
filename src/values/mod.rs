//! Small types that cannot hold a wrong value, whether it comes from a player, a file or the database.

mod bounded;
mod edit;
mod fingerprint;
mod id;
pub mod mention;
mod prose;
mod text;

pub use bounded::Bounded;
pub use edit::Edit;
pub use fingerprint::Fingerprint;
pub use id::{Id, PlayerId};
pub use prose::Prose;
pub use text::{Text, fold, slug, tidy, title_case};

/// The name of a site, a player, a character or a track.
pub type Name = Text<80>;
/// A short phrase: an objective, or the words for an area.
pub type Phrase = Text<200>;
/// The key of a card, a table or an asset in a body of text.
pub type Key = Text<400>;
/// A note or a question.
pub type Passage = Text<1000>;

/// How long a game outlives its channel or its server, as `/help` and docs/privacy.md promise.
pub const GRACE_DAYS: i64 = 30;
