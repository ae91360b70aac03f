use std::collections::{BTreeMap, BTreeSet};

use super::{Card, CardKind, MoveText, Pack, Table, links};
use crate::i18n::Language;
use crate::search;
use crate::values::Fingerprint;

/// The content that one game can use: the shared content, and its server's homebrew, which takes precedence.
#[derive(Clone, Copy)]
pub struct Library<'a> {
    pub base: &'a Pack,
    pub server: Option<&'a Pack>,
}

impl<'a> Library<'a> {
    pub fn get<T>(self, key: &str, entries_of: impl Fn(&'a Pack) -> &'a BTreeMap<String, T>) -> Option<&'a T> {
        self.server.and_then(|pack| entries_of(pack).get(key)).or_else(|| entries_of(self.base).get(key))
    }

    pub fn all<T>(self, entries_of: impl Fn(&'a Pack) -> &'a BTreeMap<String, T>) -> Vec<(&'a str, &'a T)> {
        let entries = [Some(self.base), self.server].into_iter().flatten().flat_map(entries_of);
        entries.map(|(key, entry)| (key.as_str(), entry)).collect::<BTreeMap<_, _>>().into_iter().collect()
    }

    /// The same content in English, if this is a translation.
    pub fn english(self) -> Option<Self> {
        Some(Self { base: self.base.english.as_deref()?, ..self })
    }

    /// The items of `list`, each with the labels that a search finds it by: its own, and its English one.
    pub fn searchable<T>(
        self,
        list: impl Fn(Self) -> Vec<T>,
        key_and_label: impl Fn(&T) -> (String, String),
    ) -> Vec<(T, String)> {
        let english: BTreeMap<String, String> = Language::English
            .sync_scope(|| self.english().into_iter().flat_map(&list).map(|item| key_and_label(&item)).collect());
        let with_labels = |item| {
            let (key, label) = key_and_label(&item);
            (item, search::either(label, english.get(&key)))
        };
        list(self).into_iter().map(with_labels).collect()
    }

    fn packs(self) -> impl Iterator<Item = &'a Pack> {
        self.server.into_iter().chain([self.base])
    }

    /// The table that is rolled for a key, which may be one that replaces it.
    pub fn table(self, key: &str) -> Option<&'a Table> {
        self.packs().find_map(|pack| {
            let other = pack.replaced_tables.get(key).or_else(|| pack.aliases.get(key));
            pack.tables.get(other.map_or(key, String::as_str))
        })
    }

    /// The table that a link leads to: the one with its key, or else one that is named like the end of the key.
    pub fn linked(self, key: &str) -> Option<&'a Table> {
        self.table(key).or_else(|| self.table(&format!("homebrew/{}", links::file_name(key)?)))
    }

    /// The text that is shown for a key, which may be that of a move that replaces it.
    pub fn move_text(self, key: &str) -> Option<&'a MoveText> {
        self.packs().find_map(|pack| pack.moves.get(pack.replaced_moves.get(key).map_or(key, String::as_str)))
    }

    /// The moves that nothing replaces, with their keys.
    pub fn moves(self) -> Vec<(&'a str, &'a MoveText)> {
        let mut moves = self.all(|pack| &pack.moves);
        moves.retain(|&(key, text)| self.move_text(key).is_some_and(|shown| std::ptr::eq(shown, text)));
        moves
    }

    /// The new moves that homebrew adds, without those that only replace the text of one of the game's moves.
    pub fn pack_moves(self) -> Vec<(&'a str, &'a MoveText)> {
        let is_new = |key: &str| key.starts_with("homebrew/");
        let replacements = self.packs().flat_map(|pack| &pack.replaced_moves);
        let is_standard = |key: &str| !is_new(key) && self.base.moves.contains_key(key);
        let rewordings: BTreeSet<&str> =
            replacements.filter(|(original, _)| is_standard(original)).map(|(_, own)| own.as_str()).collect();
        self.moves().into_iter().filter(|(key, _)| is_new(key) && !rewordings.contains(key)).collect()
    }

    /// Finds a table by the fingerprint of its key or of its alias.
    pub(super) fn table_by(self, fingerprint: Fingerprint) -> Option<&'a Table> {
        let mut aliases = self.packs().flat_map(|pack| pack.aliases.keys());
        let mut tables = self.packs().flat_map(Pack::all_tables);
        tables
            .find(|table| table.fingerprint == fingerprint)
            .or_else(|| self.table(aliases.find(|alias| Fingerprint::of(alias) == fingerprint)?))
    }

    pub fn card(self, kind: CardKind, key: &str) -> Option<&'a Card> {
        self.get(key, |pack| pack.cards(kind))
    }

    pub fn cards(self, kind: CardKind) -> Vec<&'a Card> {
        self.all(|pack| pack.cards(kind)).into_iter().map(|(_, card)| card).collect()
    }

    /// The card that a player means by a key, a label or free text.
    pub fn find_card(self, kind: CardKind, typed: &str) -> Option<&'a Card> {
        self.card(kind, typed).or_else(|| {
            let cards = self.searchable(|library| library.cards(kind), |card| (card.key.clone(), card.label()));
            search::ranked(typed, cards, |(_, labels)| labels.clone()).first().map(|&(card, _)| card)
        })
    }
}
