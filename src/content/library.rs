use std::collections::BTreeMap;

use super::{Card, CardKind, MoveText, Pack, Source, Table};
use crate::search;

/// All the text that one game can see: the bot's, and over it its server's own.
#[derive(Clone, Copy)]
pub struct Library<'a> {
    pub base: &'a Pack,
    pub server: Option<&'a Pack>,
}

impl<'a> Library<'a> {
    pub fn get<T>(self, key: &str, shelf: impl Fn(&'a Pack) -> &'a BTreeMap<String, T>) -> Option<&'a T> {
        self.server.and_then(|pack| shelf(pack).get(key)).or_else(|| shelf(self.base).get(key))
    }

    pub fn all<T>(self, shelf: impl Fn(&'a Pack) -> &'a BTreeMap<String, T>) -> Vec<(&'a str, &'a T)> {
        let entries = [Some(self.base), self.server].into_iter().flatten().flat_map(shelf);
        entries.map(|(key, entry)| (key.as_str(), entry)).collect::<BTreeMap<_, _>>().into_iter().collect()
    }

    pub fn table(self, key: &str) -> Option<&'a Table> {
        self.get(key, |pack| &pack.tables)
    }

    pub fn move_text(self, key: &str) -> Option<&'a MoveText> {
        self.get(key, |pack| &pack.moves)
    }

    pub fn card(self, kind: CardKind, key: &str) -> Option<&'a Card> {
        self.get(key, |pack| pack.cards(kind))
    }

    pub fn cards(self, kind: CardKind) -> Vec<&'a Card> {
        self.all(|pack| pack.cards(kind)).into_iter().map(|(_, card)| card).collect()
    }

    /// The card that a player means by a key, a label or free text.
    pub fn find_card(self, kind: CardKind, typed: &str) -> Option<&'a Card> {
        self.card(kind, typed).or_else(|| search::ranked(typed, self.cards(kind), |card| card.label()).first().copied())
    }
}

impl Card {
    pub fn label(&self) -> String {
        match self.source {
            Source::Homebrew => format!("{}{}homebrew", self.name, search::DETAIL),
            _ => self.name.clone(),
        }
    }
}
