//! What `/oracle` can roll and `/rules` can show.

use super::sets::{Caption, SETS, Set};
use strum::VariantArray;

use super::{
    AssetText, Card, CardKind, EntryKind, Foe, Library, MoveText, RarityText, Reading, ReadySite, Source, Table, Term,
    keys,
};
use crate::dice::Tray;
use crate::i18n::t;
use crate::search::{self, DETAIL, SearchResult};
use crate::values::{Fingerprint, fold};

/// A table, or a set of them.
#[derive(Clone, Debug)]
pub struct Oracle<'a> {
    pub key: &'a str,
    pub label: String,
    pub tables: Vec<&'a Table>,
    /// For a set that describes one thing, such as a character: what each table says about it. Otherwise empty.
    pub captions: &'static [Caption],
}

/// An entry that `/rules` can show.
#[derive(Clone, Copy, Debug)]
pub enum Article<'a> {
    Move(&'a MoveText),
    Card(&'a Card),
    Asset(&'a AssetText),
    Foe(&'a Foe),
    Site(&'a ReadySite),
    Rarity(&'a RarityText),
}

impl<'a> Article<'a> {
    pub fn label(self) -> String {
        let (name, kind, source) = self.parts();
        let in_pack = source.tag(name).map(|pack| t!(content_kind_in_pack, pack, kind));
        format!("{name}{DETAIL}{}", in_pack.unwrap_or_else(|| t!(content_kind, kind)))
    }

    /// Its name, the kind of thing that it is, and where its words are from.
    pub fn parts(self) -> (&'a str, EntryKind, &'a Source) {
        match self {
            Self::Move(entry) => (&entry.name, EntryKind::Move, &entry.source),
            Self::Card(entry) if entry.kind == CardKind::Theme => (&entry.name, EntryKind::Theme, &entry.source),
            Self::Card(entry) => (&entry.name, EntryKind::Domain, &entry.source),
            Self::Asset(entry) => (&entry.name, EntryKind::Asset, &entry.source),
            Self::Foe(entry) => (&entry.name, EntryKind::Foe, &entry.source),
            Self::Site(entry) => (&entry.name, EntryKind::Site, &entry.source),
            Self::Rarity(entry) => (&entry.name, EntryKind::Rarity, &entry.source),
        }
    }
}

impl<'a> Library<'a> {
    pub fn is_official(self) -> bool {
        self.english()
            .unwrap_or(self)
            .base
            .tables
            .get(keys::ASPECT)
            .is_some_and(|table| table.source != Source::BuiltIn)
    }

    /// The foe with this name, and its key.
    pub fn foe_named(self, name: &str) -> Option<(&'a str, &'a Foe)> {
        self.all(|pack| &pack.foes).into_iter().find(|(_, foe)| fold(&foe.name) == fold(name))
    }

    /// `None` if the text lacks one of its tables.
    fn set(self, set: &Set) -> Option<Oracle<'a>> {
        let tables = set.tables.iter().map(|key| self.table(key)).collect::<Option<_>>()?;
        Some(Oracle { key: set.key, label: set.name.text(), tables, captions: set.captions })
    }

    /// Everything that can be rolled. Sets come first, because they are used most, and the cards' lists come last.
    pub fn oracles(self) -> Vec<Oracle<'a>> {
        let tables = self.all(|pack| &pack.tables).into_iter().map(|(_, table)| table);
        let cards = [CardKind::Theme, CardKind::Domain].into_iter().flat_map(|kind| self.cards(kind));
        let singles = tables.chain(cards.flat_map(|card| &card.tables)).filter_map(|table| {
            let rolled = self.table(&table.key).unwrap_or(table);
            // A replaced table is still found by its old name, unless that would list one table twice.
            (rolled.key == table.key || rolled.name != table.name)
                .then(|| Oracle { tables: vec![rolled], ..single(table) })
        });
        SETS.iter().filter_map(|set| self.set(set)).chain(singles).collect()
    }

    /// The oracle with the fingerprint that a button holds.
    pub fn oracle(self, fingerprint: Fingerprint) -> Option<Oracle<'a>> {
        if let Some(set) = SETS.iter().find(|set| Fingerprint::of(set.key) == fingerprint) {
            return self.set(set);
        }
        let table = self.table_by(fingerprint)?;
        Some(single(self.table(&table.key).unwrap_or(table)))
    }

    /// What a player means by a key, a label or free text.
    pub fn find_oracle(self, typed: &str) -> SearchResult<Oracle<'a>> {
        match self.oracle(Fingerprint::of(typed)) {
            Some(oracle) => SearchResult::Match(oracle),
            None => {
                let oracles = self.searchable(Self::oracles, |oracle| (oracle.key.to_owned(), oracle.label.clone()));
                search::best(typed, oracles, |(_, labels)| labels.clone()).map(|(oracle, _)| oracle)
            }
        }
    }

    /// The oracle to offer for a table that a row suggests: its set, if it is in one without captions, or else the table.
    pub fn hinted(self, key: &str) -> Option<Oracle<'a>> {
        let set = SETS.iter().find(|set| set.captions.is_empty() && set.tables.contains(&key));
        set.and_then(|set| self.set(set)).or_else(|| self.table(key).map(single))
    }

    /// Every entry that `/rules` can show, each with a key such as `move:heal`.
    pub fn entries(self) -> Vec<(String, Article<'a>)> {
        fn wrap<'a, T>(all: Vec<(&str, &'a T)>, entry: fn(&'a T) -> Article<'a>) -> Vec<(String, Article<'a>)> {
            all.into_iter().map(|(key, text)| (format!("{}:{key}", entry(text).parts().1), entry(text))).collect()
        }
        // A move that is replaced keeps its key, which buttons hold, and shows the other's text.
        let mut moves = self.all(|pack| &pack.moves);
        moves.iter_mut().for_each(|(key, text)| *text = self.move_text(key).unwrap_or(text));
        let kinds = [
            wrap(moves, Article::Move),
            wrap(self.all(|pack| pack.cards(CardKind::Theme)), Article::Card),
            wrap(self.all(|pack| pack.cards(CardKind::Domain)), Article::Card),
            wrap(self.all(|pack| &pack.assets), Article::Asset),
            wrap(self.all(|pack| &pack.foes), Article::Foe),
            wrap(self.all(|pack| &pack.sites), Article::Site),
            wrap(self.all(|pack| &pack.rarities), Article::Rarity),
        ];
        kinds.concat()
    }

    /// The key and label of each topic of `/rules`: the game's words, and then the entries.
    pub fn topics(self) -> Vec<(String, String)> {
        let terms = Term::VARIANTS.iter().map(|term| (term.key(), term.label()));
        terms.chain(self.entries().into_iter().map(|(key, entry)| (key, entry.label()))).collect()
    }

    /// The key of the topic that a player means. A whole name is best, then a term's synonym, and then the nearest name.
    pub fn find_topic(self, typed: &str) -> Option<String> {
        let topics = self.searchable(Self::topics, Clone::clone);
        let topics: Vec<(String, String)> = topics.into_iter().map(|((key, _), labels)| (key, labels)).collect();
        if let Some((key, _)) = topics.iter().find(|(key, labels)| key == typed || search::has_name(labels, typed)) {
            return Some(key.clone());
        }
        let nearest = || search::ranked(typed, topics, |(_, labels)| labels.clone()).into_iter().next();
        Term::named(typed).map(Term::key).or_else(|| nearest().map(|(key, _)| key))
    }

    /// Rolls each table of an oracle. A table that is in it several times gets five tries at a result that is not a repeat.
    pub fn consult(self, oracle: &Oracle<'a>, places: Option<&str>, tray: &mut Tray<'_>) -> Vec<(&'a Table, Reading)> {
        let mut results: Vec<(&Table, Reading)> = Vec::new();
        for &table in &oracle.tables {
            let places = places.filter(|_| table.key == keys::SITE_NAME);
            let is_new =
                |next: &Reading| results.iter().all(|(other, read)| other.key != table.key || read.text != next.text);
            let reading = std::iter::from_fn(|| self.roll_on(table, places, tray)).take(5).find(is_new);
            results.extend(reading.map(|reading| (table, reading)));
        }
        results
    }
}

fn single(table: &Table) -> Oracle<'_> {
    let group = Some(table.group.text().into_owned()).filter(|group| !group.is_empty() && *group != table.name);
    let detail: Vec<String> = table.source.tag(&table.name).into_iter().chain(group).collect();
    let label =
        if detail.is_empty() { table.name.clone() } else { format!("{}{DETAIL}{}", table.name, detail.join(", ")) };
    Oracle { key: &table.key, label, tables: vec![table], captions: &[] }
}
