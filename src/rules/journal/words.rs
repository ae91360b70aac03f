//! A player's own words in the journal: whose they are, and how they are added, changed and kept.
//!
//! They are no part of the game's state, and no rule reads them. So a reroll or an undo, which rewrites whole entries,
//! takes the words from the journal as it stands.

use serde::{Deserialize, Serialize};

use super::{JournalEntry, JournalEvent};
use crate::rules::{Event, Person, Refusal, Report, StaleReason, Verdict};
use crate::values::{Fingerprint, Id, Name, PlayerId, Prose};

/// The most passages in one entry. With the next limit, it keeps every entry small enough to be imported.
pub const MOST_PASSAGES: usize = 12;
/// The most characters in all the passages of one entry.
pub const MOST_CHARACTERS: usize = 12_000;

/// A result that can be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ResultRef {
    /// The step that posted it.
    pub step: Id,
    /// The step that made its roll, which is earlier after a burn, a pick or a reroll.
    pub origin: Id,
}

/// One note, post, story or question, for as long as it is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PassageRef {
    pub entry: Id,
    /// Its place among the passages of its entry.
    nth: usize,
    text: Fingerprint,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WordsEvent {
    Told {
        by: Person,
        text: Prose,
    },
    ProxiedPost {
        name: Name,
        text: Prose,
    },
    /// Holds whose words they are.
    Edited(PlayerId),
    Removed(PlayerId),
}

impl JournalEvent {
    /// What a player wrote, if it holds any.
    pub fn words(&self) -> Option<&Prose> {
        match self {
            Self::Note(text) | Self::Story(text) | Self::Post(text) => Some(text),
            Self::Told { text, .. } | Self::ProxiedPost { text, .. } => Some(text),
            Self::Asked { question, .. } => question.as_ref(),
            _ => None,
        }
    }

    fn words_mut(&mut self) -> Option<&mut Prose> {
        match self {
            Self::Note(text) | Self::Story(text) | Self::Post(text) => Some(text),
            Self::Told { text, .. } | Self::ProxiedPost { text, .. } => Some(text),
            Self::Asked { question, .. } => question.as_mut(),
            _ => None,
        }
    }

    /// Whether it is nothing but words that the entry's own action wrote.
    pub(super) fn is_original_words(&self) -> bool {
        matches!(self, Self::Note(_) | Self::Story(_) | Self::Post(_) | Self::ProxiedPost { .. })
    }

    /// Whether a later step added it to its entry.
    pub fn is_addition(&self) -> bool {
        matches!(self, Self::Told { .. } | Self::Twist(_))
    }

    pub fn is_only_words(&self) -> bool {
        self.is_original_words() || matches!(self, Self::Told { .. })
    }

    pub fn is_roll(&self) -> bool {
        matches!(self, Self::Delved { .. } | Self::OwnMove { .. } | Self::Move { outcome: Some(_), .. })
    }
}

impl JournalEntry {
    /// The player to whom one of its events belongs.
    pub fn owner_of(&self, event: &JournalEvent) -> PlayerId {
        match event {
            JournalEvent::Told { by, .. } => by.id,
            _ => self.by.as_ref().map_or(PlayerId::ERASED, |by| by.id),
        }
    }

    /// The name under which one of its events is shown. `None` for a player who has been forgotten.
    pub fn speaker_of<'a>(&'a self, event: &'a JournalEvent) -> Option<&'a Name> {
        match event {
            JournalEvent::Told { by, .. } => Some(&by.name),
            JournalEvent::ProxiedPost { name, .. } => Some(name),
            _ => self.by.as_ref().map(|by| &by.name),
        }
    }

    /// Each event that holds a player's words.
    pub fn passages(&self) -> impl Iterator<Item = (PassageRef, &JournalEvent, &Prose)> {
        let passages = self.deeds.iter().filter_map(|event| Some((event, event.words()?))).enumerate();
        passages
            .map(|(nth, (event, text))| (PassageRef { entry: self.id, nth, text: Fingerprint::of(text) }, event, text))
    }

    /// Its owner and its text.
    pub fn passage(&self, wanted: PassageRef) -> Result<(PlayerId, &Prose), Refusal> {
        let found = self.passages().find(|(passage, ..)| *passage == wanted);
        found.map(|(_, event, text)| (self.owner_of(event), text)).ok_or(Refusal::Stale(StaleReason::Words))
    }

    pub fn has_twist(&self) -> bool {
        self.deeds.iter().any(|event| matches!(event, JournalEvent::Twist(_)))
    }

    /// Refuses the same words from the same player, which is a form that was sent twice.
    pub fn tell(mut self, by: Person, text: Prose) -> Result<Self, Refusal> {
        let told = JournalEvent::Told { by, text };
        if self.deeds.contains(&told) {
            return Err(Refusal::Stale(StaleReason::Form));
        }
        self.deeds.push(told);
        self.within_limits()
    }

    pub fn edit(mut self, passage: PassageRef, text: Prose) -> Result<Self, Refusal> {
        self.passage(passage)?;
        if let Some(old) = self.deeds.iter_mut().filter_map(JournalEvent::words_mut).nth(passage.nth) {
            *old = text;
        }
        self.within_limits()
    }

    /// `None` if nothing is left of the entry. The oracle's answer outlasts its question.
    pub fn remove(mut self, passage: PassageRef) -> Result<Option<Self>, Refusal> {
        self.passage(passage)?;
        let found = self.deeds.iter_mut().enumerate().filter(|(_, event)| event.words().is_some()).nth(passage.nth);
        match found {
            Some((_, JournalEvent::Asked { question, .. })) => *question = None,
            Some((place, _)) => _ = self.deeds.remove(place),
            None => {}
        }
        Ok((!self.deeds.is_empty()).then_some(self))
    }

    fn within_limits(self) -> Result<Self, Refusal> {
        let lengths: Vec<usize> = self.deeds.iter().filter_map(|event| Some(event.words()?.chars().count())).collect();
        let fits = lengths.len() <= MOST_PASSAGES && lengths.iter().sum::<usize>() <= MOST_CHARACTERS;
        if fits { Ok(self) } else { Err(Refusal::EntryFull) }
    }
}

/// `rewritten` is to replace the `present` entry. This gives it the present words and additions that `keeps` selects,
/// as they now are: edited, added or removed. A story whose roll is gone becomes a note.
pub fn carry_over(
    rewritten: Option<JournalEntry>,
    present: Option<&JournalEntry>,
    keeps: impl Fn(PlayerId, &JournalEvent) -> bool,
) -> Option<JournalEntry> {
    let is_gone = rewritten.is_none();
    let mut entry = rewritten.or_else(|| Some(JournalEntry { deeds: Vec::new(), ..present?.clone() }))?;
    for (is_in_group, usual_place) in
        [(JournalEvent::is_original_words as fn(&JournalEvent) -> bool, 0), (JournalEvent::is_addition, usize::MAX)]
    {
        let is_kept =
            |entry: &JournalEntry, event: &JournalEvent| is_in_group(event) && keeps(entry.owner_of(event), event);
        let kept_of = |entry: &JournalEntry| -> Vec<JournalEvent> {
            entry.deeds.iter().filter(|event| is_kept(entry, event)).cloned().collect()
        };
        let kept = present.map(kept_of).unwrap_or_default();
        if kept != kept_of(&entry) {
            let mut deeds: Vec<JournalEvent> =
                entry.deeds.iter().filter(|event| !is_kept(&entry, event)).cloned().collect();
            let place = usual_place.min(deeds.len());
            deeds.splice(place..place, kept);
            entry.deeds = deeds;
        }
    }
    let is_asked = |event: &&JournalEvent| matches!(event, JournalEvent::Asked { .. });
    let asked =
        present.and_then(|present| present.deeds.iter().find(is_asked).filter(|it| keeps(present.owner_of(it), it)));
    if let Some(JournalEvent::Asked { question, .. }) = entry.deeds.first_mut()
        && let Some(asked) = asked
    {
        *question = asked.words().cloned();
    }
    for event in entry.deeds.iter_mut().filter(|_| is_gone) {
        if let JournalEvent::Story(text) = event {
            *event = JournalEvent::Note(text.clone());
        }
    }
    (!entry.deeds.is_empty()).then_some(entry)
}

impl Report {
    pub fn result(&self) -> ResultRef {
        ResultRef { step: self.step, origin: self.origin }
    }

    /// The player whose words it added to an earlier entry, edited or removed.
    pub fn rewrites_words_of(&self) -> Option<PlayerId> {
        match self.events[..] {
            [Event::Words(WordsEvent::Told { ref by, .. })] => Some(by.id),
            [Event::Words(WordsEvent::Edited(owner) | WordsEvent::Removed(owner))] => Some(owner),
            _ => None,
        }
    }

    /// Whether a roll that it resolved, or the oracle's answer in it, was a match.
    pub fn has_match(&self) -> bool {
        self.events.iter().any(|event| match event {
            Event::Rolled { roll, verdict, .. } => *verdict != Verdict::Pending && roll.is_match(),
            Event::Asked { answer, .. } => answer.is_match,
            _ => false,
        })
    }
}
