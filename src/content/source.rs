//! The origin, authors and licence of content.

use std::borrow::Cow;
use std::sync::Arc;

use crate::i18n::{Message, t};
use crate::values::{Name, tidy};

/// Who wrote an entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    BuiltIn,
    Official,
    Homebrew(Arc<Credit>),
}

/// The pack that an entry is from, and what it says of the entry's authors and licence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Credit {
    pub pack: Name,
    pub authors: Option<Name>,
    pub licence: Option<Name>,
}

impl Source {
    /// A pack with no title is named after its file.
    pub(super) fn homebrew(title: Option<&str>, stem: &str) -> Self {
        let title = title.filter(|title| !tidy(title).is_empty()).unwrap_or(stem);
        Self::Homebrew(Arc::new(Credit { pack: Name::clipped(title), authors: None, licence: None }))
    }

    pub fn credit(&self) -> Option<&Credit> {
        match self {
            Self::Homebrew(credit) => Some(credit),
            Self::BuiltIn | Self::Official => None,
        }
    }

    /// The name of its homebrew pack.
    pub fn pack(&self) -> Option<&str> {
        Some(&self.credit()?.pack)
    }

    /// How the label of the entry `name` refers to its pack: by the pack's name, or as homebrew if the two names are equal.
    pub fn tag(&self, name: &str) -> Option<String> {
        self.pack().map(|pack| if pack == name { t!(content_homebrew) } else { pack.to_owned() })
    }
}

/// Whether text under a non-commercial licence may be loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Any,
    Noncommercial,
}

/// Text from a content file, or text that the bot supplies. Loaded content is shared by all games, so the bot's text is
/// kept as a message and is looked up when it is shown.
#[derive(Clone, Debug)]
pub enum Words {
    FromFile(String),
    FromCatalogue(Message),
}

impl Words {
    pub fn text(&self) -> Cow<'_, str> {
        match self {
            Self::FromFile(text) => text.into(),
            Self::FromCatalogue(message) => message.text().into(),
        }
    }

    pub(super) fn in_file(&self) -> Option<&str> {
        if let Self::FromFile(text) = self { Some(text) } else { None }
    }
}

impl Default for Words {
    fn default() -> Self {
        Self::FromFile(String::new())
    }
}
