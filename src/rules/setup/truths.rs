//! The world's truths, which are kept in the lore. An entry's key is `TOPIC/ANSWER`, or `TOPIC` for the group's own words.

use super::{SetupStep, TopicState, pick};
use crate::content::{Library, Truth};
use crate::rules::{Listing, Lore, LoreEntry, LoreKind, Play, Refusal, StaleReason, lore};
use crate::values::{Id, Key, Name, Passage};

/// The truth on a topic: one that was chosen for it, or one that a player has added under its name.
fn entry<'a>(play: &'a Play<'_>, topic: &str) -> Option<&'a LoreEntry> {
    let chosen = play.lore.iter().find(|entry| entry.key.as_ref().and_then(|key| key.split('/').next()) == Some(topic));
    let named = || lore::named(&play.lore, &play.library.truth_topic(topic)?.name);
    chosen.or_else(|| named().filter(|entry| entry.kind == LoreKind::Truth))
}

/// The ready-made answer that an entry was made from, unless its text has been changed since.
fn source<'a>(library: Library<'a>, entry: &LoreEntry) -> Option<&'a Truth> {
    let (topic, key) = entry.key.as_ref()?.split_once('/')?;
    let truth = library.truth_topic(topic)?.answers.iter().find(|truth| truth.key == key)?;
    (entry.text == Some(Passage::clipped(&truth.text))).then_some(truth)
}

/// The ready-made truths that this world has.
pub fn chosen<'a>(library: Library<'a>, lore: &Lore) -> Vec<&'a Truth> {
    lore.iter().filter_map(|entry| source(library, entry)).collect()
}

pub fn list(play: &Play<'_>, began: Id) -> Vec<TopicState> {
    let state = |(topic, _)| {
        let entry = entry(play, topic);
        let truth = entry.map(|entry| {
            let own = entry.text.as_deref().unwrap_or(&entry.name);
            Name::clipped(source(play.library, entry).map_or(own, Truth::in_short))
        });
        let is_open = entry.is_none_or(|entry| entry.id > began && entry.key.is_some());
        TopicState { topic: Key::clipped(topic), truth, is_open }
    };
    play.library.truth_topics().map(state).collect()
}

/// Proposes the answer that the topic has, or else a rolled one.
pub fn open(play: &mut Play<'_>, topic: Key) -> SetupStep {
    let answers = play.library.truth_topic(&topic).map_or(&[][..], |topic| &topic.answers);
    let current = entry(play, &topic).and_then(|entry| source(play.library, entry));
    let numbered = || (0..=u8::MAX).zip(answers);
    let current = numbered().find(|(_, truth)| current.is_some_and(|current| current.key == truth.key));
    let answer = current.or_else(|| pick(play, numbered().collect())).map_or(0, |(number, _)| number);
    SetupStep::Truth { topic, answer }
}

/// The next topic after this one that has no truth, or else the list.
pub fn after(play: &mut Play<'_>, began: Id, topic: &str) -> SetupStep {
    let topics = list(play, began);
    let mut later = topics.iter().skip_while(|state| *state.topic != *topic).skip(1);
    match later.find(|state| state.truth.is_none()) {
        Some(next) => open(play, next.topic.clone()),
        None => SetupStep::Truths(topics),
    }
}

/// Rolls an answer for each topic that is `wanted`.
pub fn roll(play: &mut Play<'_>, began: Id, wanted: fn(&TopicState) -> bool) -> Result<SetupStep, Refusal> {
    for TopicState { topic, .. } in list(play, began).into_iter().filter(wanted) {
        let answers = play.library.truth_topic(&topic).map_or(&[][..], |topic| &topic.answers);
        if let Some(truth) = pick(play, answers.iter().collect()) {
            take(play, began, &topic, truth)?;
        }
    }
    Ok(SetupStep::Truths(list(play, began)))
}

pub fn take(play: &mut Play<'_>, began: Id, topic: &str, truth: &Truth) -> Result<(), Refusal> {
    record(play, began, topic, Key::clipped(&format!("{topic}/{}", truth.key)), Passage::clipped(&truth.text))
}

pub fn record(play: &mut Play<'_>, began: Id, topic: &str, key: Key, text: Passage) -> Result<(), Refusal> {
    let (id, name) = match entry(play, topic) {
        Some(old) if old.id > began && old.key.is_some() => (old.id, old.name.clone()),
        Some(old) => return Err(Refusal::NameTaken(Listing::Lore, old.name.clone())),
        None => {
            let name = &play.library.truth_topic(topic).ok_or(Refusal::Stale(StaleReason::Text))?.name;
            (play.ids.next(), Name::unique(name, |name| lore::named(&play.lore, name).is_some()))
        }
    };
    lore::put(&mut play.lore, LoreEntry { id, kind: LoreKind::Truth, name, text: Some(text), key: Some(key) }).map(drop)
}
