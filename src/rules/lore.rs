//! The people, places, groups, things and truths that a game remembers.

use serde::{Deserialize, Serialize};
use strum::Display;

use super::loaded::{Loaded, Row};
use super::{Limit, Listing, Memorable, Play, Refusal, StaleReason, remember};
use crate::values::{Edit, Id, Key, Name, Passage, fold};

/// A game's lore. It is empty unless the action [needs it](super::Action::needs_lore).
pub type Lore = Loaded<LoreEntry>;

/// One thing that is known of the world. It belongs to the game, and has no author.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LoreEntry {
    pub id: Id,
    pub kind: LoreKind,
    pub name: Name,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<Passage>,
    /// For a truth that a new campaign asked for: the key of its topic, and of the answer if that was ready-made.
    /// For an oracle's result: `oracle/` and its words, so that it is remembered once even if the entry is edited.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<Key>,
}

impl Row for LoreEntry {
    fn id(&self) -> Id {
        self.id
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum LoreKind {
    Person,
    Place,
    Group,
    Thing,
    Truth,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LoreAction {
    Add { kind: LoreKind, name: Name, text: Option<Passage> },
    Edit { id: Id, kind: Option<LoreKind>, name: Option<Name>, text: Edit<Passage> },
    Remove(Id),
    Remember(Memorable),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LoreEvent {
    Added(LoreEntry),
    Edited { old_name: Name, entry: LoreEntry },
    Removed(Name),
}

pub fn perform(play: &mut Play<'_>, action: LoreAction) -> Result<(), Refusal> {
    let event = match action {
        LoreAction::Add { kind, name, text } => {
            let id = play.ids.next();
            LoreEvent::Added(put(&mut play.lore, LoreEntry { id, kind, name, text, key: None })?)
        }
        LoreAction::Remember(memorable) => {
            let entry = remember::entry(play, memorable)?;
            LoreEvent::Added(put(&mut play.lore, entry)?)
        }
        LoreAction::Edit { id, kind, name, text } => {
            let old = play.lore.get(id).ok_or(Refusal::Stale(StaleReason::Lore))?.clone();
            let (kind, name) = (kind.unwrap_or(old.kind), name.unwrap_or_else(|| old.name.clone()));
            let entry = put(&mut play.lore, LoreEntry { id, kind, name, text: text.applied(old.text), key: old.key })?;
            LoreEvent::Edited { old_name: old.name, entry }
        }
        LoreAction::Remove(id) => LoreEvent::Removed(play.lore.take(id).ok_or(Refusal::Stale(StaleReason::Lore))?.name),
    };
    play.emit(event);
    Ok(())
}

/// The entry that has this name, whatever its case and spacing.
pub fn named<'a>(lore: &'a Lore, name: &str) -> Option<&'a LoreEntry> {
    let wanted = fold(name);
    lore.iter().find(|entry| fold(&entry.name) == wanted)
}

/// Adds an entry, or replaces the one with its id. Refuses a name that is taken, and an entry beyond the limit.
pub fn put(lore: &mut Lore, entry: LoreEntry) -> Result<LoreEntry, Refusal> {
    let old = lore.get(entry.id);
    if old.is_none_or(|old| fold(&old.name) != fold(&entry.name))
        && let Some(other) = named(lore, &entry.name)
    {
        return Err(Refusal::NameTaken(Listing::Lore, other.name.clone()));
    }
    if old.is_none() {
        Limit::Lore.allow(lore.iter().count())?;
    }
    lore.put(entry.clone());
    Ok(entry)
}
