//! Small types that cannot hold a wrong value, whether it comes from a player, a file or the database.

mod bounded;
mod id;
mod keyed;
mod text;

pub use bounded::Bounded;
pub use id::{Id, PlayerId};
pub use keyed::Keyed;
pub(crate) use keyed::keyed;
pub use text::{Text, fold, slug, tidy, title_case};

/// The name of a site, a player, a character or a track.
pub type Name = Text<80>;
/// A short phrase: an objective, or the words for an area.
pub type Phrase = Text<200>;
/// A note or a question.
pub type Passage = Text<1000>;
