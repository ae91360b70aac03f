//! The languages, and which of them the running task writes in.

use std::cell::Cell;

use serde::{Deserialize, Serialize};

use super::Message;

macro_rules! languages {
    ($($variant:ident: $code:literal, $name:literal, [$($locale:literal),*];)+) => {
        /// A language that games can be played in. It is stored as its code.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Language {
            $(#[serde(rename = $code)] $variant),+
        }

        impl Language {
            pub const ALL: &[Self] = &[$(Self::$variant),+];
            /// The code of each language, and its own name for itself.
            pub const NAMES: &[(&str, Message)] = &[$(($code, Message::Verbatim($name))),+];

            /// The locales of Discord's that mean this language.
            pub fn locales(self) -> &'static [&'static str] {
                match self {
                    $(Self::$variant => &[$($locale),*]),+
                }
            }
        }
    };
}

// The code is also the name of the language's folder under `i18n/`.
languages! {
    English: "en", "English", ["en-GB", "en-US"];
    Spanish: "es", "Español", ["es-ES", "es-419"];
    French: "fr", "Français", ["fr"];
    German: "de", "Deutsch", ["de"];
}

/// The name and the text of each file of a language's `content` folder.
type ContentFiles = &'static [(&'static str, &'static str)];

/// Each folder under `i18n/`: its name, its catalogues as one text, and its content. Written by `build.rs`.
static FOLDERS: &[(&str, &str, ContentFiles)] = include!(concat!(env!("OUT_DIR"), "/folders.rs"));

tokio::task_local! {
    static CURRENT: Cell<Language>;
}

impl Language {
    pub const COUNT: usize = Self::ALL.len();

    pub fn code(self) -> &'static str {
        Self::NAMES[self as usize].0
    }

    /// What its speakers call it.
    pub fn name(self) -> String {
        Self::NAMES[self as usize].1.text()
    }

    /// Every language but English.
    pub fn translations() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|language| !language.is_english())
    }

    /// English, if the bot does not have the locale's language.
    pub fn of_locale(locale: &str) -> Self {
        Self::translations().find(|language| language.locales().contains(&locale)).unwrap_or(Self::English)
    }

    pub fn is_english(&self) -> bool {
        *self == Self::English
    }

    /// For serde's `default`.
    pub fn english() -> Self {
        Self::English
    }

    /// The language that `t!` writes in. Outside any scope it is English.
    pub fn current() -> Self {
        CURRENT.try_with(Cell::get).unwrap_or(Self::English)
    }

    /// Changes the current language until the innermost scope ends. Outside any scope it does nothing.
    pub fn make_current(self) {
        let _ = CURRENT.try_with(|current| current.set(self));
    }

    /// Runs `future` with this as the current language. A task that it spawns does not inherit it.
    pub fn scope<F: Future>(self, future: F) -> impl Future<Output = F::Output> {
        CURRENT.scope(Cell::new(self), future)
    }

    pub fn sync_scope<T>(self, work: impl FnOnce() -> T) -> T {
        CURRENT.sync_scope(Cell::new(self), work)
    }

    fn folder(self) -> (&'static str, ContentFiles) {
        let folder = FOLDERS.iter().find(|(name, ..)| *name == self.code());
        folder.map_or(("", &[]), |&(_, catalogue, content)| (catalogue, content))
    }

    pub(super) fn fluent_text(self) -> &'static str {
        self.folder().0
    }

    /// Its translation of a file of built-in content, such as `moves.toml`.
    pub fn content_file(self, name: &str) -> Option<&'static str> {
        self.folder().1.iter().find(|(file, _)| *file == name).map(|&(_, text)| text)
    }
}
