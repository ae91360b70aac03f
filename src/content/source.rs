//! The origin, authors and licence of content.

use std::sync::Arc;

use crate::i18n::t;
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

impl Credit {
    /// A pack with no title is named after its file.
    pub(super) fn of_pack(title: Option<&str>, stem: &str) -> Self {
        let title = title.filter(|title| !tidy(title).is_empty());
        Self { pack: Name::clipped(title.unwrap_or(stem)), authors: None, licence: None }
    }
}

/// Whether text under a non-commercial licence may be loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Any,
    Noncommercial,
}
