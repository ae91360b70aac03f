//! Where text comes from, and on what terms.

/// Who wrote an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    BuiltIn,
    Official,
    Homebrew,
}

/// Whether text under a non-commercial licence may be loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Any,
    Noncommercial,
}
