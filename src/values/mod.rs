//! Small types that cannot hold a wrong value, whether it comes from a player, a file or the database.

mod bounded;
mod id;
pub mod mention;
mod text;

use serde::{Deserialize, Serialize};

pub use bounded::Bounded;
pub use id::{Fingerprint, Id, PlayerId};
pub use text::{Prose, Text, fold, replace_between, slug, tidy, title_case, unaccented};

/// The name of a site, a player, a character or a track.
pub type Name = Text<80>;
/// A short phrase: an objective, or the words for an area.
pub type Phrase = Text<200>;
/// The key of a card, a table or an asset in a pack.
pub type Key = Text<400>;
/// A note or a question.
pub type Passage = Text<1000>;

/// For how many days a game is kept after its channel is deleted or the bot leaves its server,
/// as `/help` and docs/privacy.md promise.
pub const GRACE_DAYS: i64 = 30;

/// A change to something that may be absent.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edit<T> {
    #[default]
    Keep,
    Remove,
    Set(T),
}

impl<T> Edit<T> {
    /// ```
    /// # use delvebot::values::Edit;
    /// assert_eq!(Edit::Keep.applied(Some(1)), Some(1));
    /// assert_eq!(Edit::Remove.applied(Some(1)), None);
    /// assert_eq!(Edit::Set(2).applied(None), Some(2));
    /// ```
    pub fn applied(self, before: Option<T>) -> Option<T> {
        match self {
            Self::Keep => before,
            Self::Remove => None,
            Self::Set(value) => Some(value),
        }
    }
}
