//! What `/oracle` can roll and `/rules` can show.

use super::{AssetText, Card, CardKind, Foe, Library, MoveText, RarityText, Reading, ReadySite, Source, Table, keys};
use crate::dice::Tray;
use crate::search::{self, DETAIL};
use crate::values::fold;

/// Tables that players roll together: a key, a name, and the tables in order.
const SETS: [(&str, &str, &[&str]); 6] = [
    (keys::ASPECT_AND_FOCUS, "Aspect + Focus", &[keys::ASPECT, keys::FOCUS]),
    (keys::ACTION_AND_THEME, "Action + Theme", &["action_and_theme/action", "action_and_theme/theme"]),
    ("trap", "Trap: Event + Component", &["trap/event", "trap/component"]),
    ("combat_event", "Combat Event: Method + Target", &["combat_event/method", "combat_event/target"]),
    ("site_name", "Site Name", &[keys::SITE_NAME]),
    (
        "monstrosity",
        "Monstrosity",
        &["monstrosity/size", "monstrosity/primary_form", TRAIT, TRAIT, TRAIT, ABILITY, ABILITY, ABILITY],
    ),
];
const TRAIT: &str = "monstrosity/characteristics";
const ABILITY: &str = "monstrosity/abilities";

/// A table, or a set of them.
#[derive(Clone, Debug)]
pub struct Oracle<'a> {
    pub key: &'a str,
    pub label: String,
    pub tables: Vec<&'a Table>,
}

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
        format!("{name}{DETAIL}{}{kind}", if source == Source::Homebrew { "homebrew " } else { "" })
    }

    /// Its name, the kind of thing that it is, and where its words are from.
    pub fn parts(self) -> (&'a str, &'static str, Source) {
        match self {
            Self::Move(entry) => (&entry.name, "move", entry.source),
            Self::Card(entry) => (&entry.name, entry.kind.into(), entry.source),
            Self::Asset(entry) => (&entry.name, "asset", entry.source),
            Self::Foe(entry) => (&entry.name, "foe", entry.source),
            Self::Site(entry) => (&entry.name, "site", entry.source),
            Self::Rarity(entry) => (&entry.name, "rarity", entry.source),
        }
    }
}

impl<'a> Library<'a> {
    pub fn is_official(self) -> bool {
        self.base.tables.get(keys::ASPECT).is_some_and(|table| table.source != Source::BuiltIn)
    }

    /// With its key.
    pub fn foe_named(self, name: &str) -> Option<(&'a str, &'a Foe)> {
        self.all(|pack| &pack.foes).into_iter().find(|(_, foe)| fold(&foe.name) == fold(name))
    }

    fn sets(self) -> impl Iterator<Item = Oracle<'a>> {
        SETS.into_iter().filter_map(move |(key, name, tables)| {
            Some(Oracle {
                key,
                label: name.to_owned(),
                tables: tables.iter().map(|key| self.table(key)).collect::<Option<_>>()?,
            })
        })
    }

    /// The sets first, since they are what is most often wanted.
    pub fn oracles(self) -> Vec<Oracle<'a>> {
        self.sets().chain(self.all(|pack| &pack.tables).into_iter().map(|(_, table)| single(table))).collect()
    }

    pub fn find_oracle(self, typed: &str) -> Option<Oracle<'a>> {
        let exact = self.sets().find(|set| set.key == typed).or_else(|| self.table(typed).map(single));
        exact.or_else(|| search::ranked(typed, self.oracles(), |oracle| oracle.label.clone()).into_iter().next())
    }

    /// What a row's hint leads to: the table's set, if it has one.
    pub fn hinted(self, key: &str) -> Option<Oracle<'a>> {
        self.sets().find(|set| set.tables.iter().any(|table| table.key == key)).or_else(|| self.table(key).map(single))
    }

    /// Each with a key such as `move:heal`.
    pub fn entries(self) -> Vec<(String, Article<'a>)> {
        fn wrap<'a, T>(all: Vec<(&str, &'a T)>, entry: fn(&'a T) -> Article<'a>) -> Vec<(String, Article<'a>)> {
            all.into_iter().map(|(key, text)| (format!("{}:{key}", entry(text).parts().1), entry(text))).collect()
        }
        let kinds = [
            wrap(self.all(|pack| &pack.moves), Article::Move),
            wrap(self.all(|pack| pack.cards(CardKind::Theme)), Article::Card),
            wrap(self.all(|pack| pack.cards(CardKind::Domain)), Article::Card),
            wrap(self.all(|pack| &pack.assets), Article::Asset),
            wrap(self.all(|pack| &pack.foes), Article::Foe),
            wrap(self.all(|pack| &pack.sites), Article::Site),
            wrap(self.all(|pack| &pack.rarities), Article::Rarity),
        ];
        kinds.concat()
    }

    pub fn find_entry(self, typed: &str) -> Option<(String, Article<'a>)> {
        let entries = self.entries();
        let exact = entries.iter().find(|(key, _)| key == typed).cloned();
        exact.or_else(|| search::ranked(typed, entries, |(_, entry)| entry.label()).into_iter().next())
    }

    /// Rolls each table. One that stands in a set several times gives different rows, if a few tries find them.
    pub fn consult(self, oracle: &Oracle<'a>, places: Option<&str>, tray: &mut Tray<'_>) -> Vec<(&'a Table, Reading)> {
        let mut results: Vec<(&Table, Reading)> = Vec::new();
        for &table in &oracle.tables {
            let places = places.filter(|_| table.key == keys::SITE_NAME);
            let is_new =
                |next: &Reading| results.iter().all(|(other, read)| other.key != table.key || read.text != next.text);
            let reading = std::iter::from_fn(|| self.roll_in(&table.key, places, tray)).take(5).find(is_new);
            results.extend(reading.map(|reading| (table, reading)));
        }
        results
    }
}

fn single(table: &Table) -> Oracle<'_> {
    let homebrew = (table.source == Source::Homebrew).then_some("homebrew");
    let group = Some(table.group.as_str()).filter(|group| !group.is_empty() && *group != table.name);
    let detail: Vec<&str> = group.into_iter().chain(homebrew).collect();
    let label =
        if detail.is_empty() { table.name.clone() } else { format!("{}{DETAIL}{}", table.name, detail.join(", ")) };
    Oracle { key: &table.key, label, tables: vec![table] }
}
