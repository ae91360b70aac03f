//! `/reroll` and `Adjust roll`: changing a roll that has already been made.
//!
//! Each step of the history keeps the game before it and its [`Record`]. The roll is played on that game with the new
//! dice or adds, and then each later action is played from its own record. The result is therefore what those dice
//! would have given at first. A later action must pass two checks, or the whole request is refused:
//!
//! - Played on its old game, it gives the game that was stored. This shows that its rule has not changed.
//! - Played on the new game, it uses the same dice for the same outcomes, on the same tracks and in the same area.
//!
//! If the roll's result has changed, the picks that answered it are dropped. The caller saves the difference as one step.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::request::Amendment;
use crate::content::Library;
use crate::dice::{Dice, Face, Tray};
use crate::rules::{
    Event, Game, LoreEntry, Modifier, Move, Outcome, Played, Position, Record, RedoRefusal, Refusal, Report, Rerolled,
    RevisionKind, Roll, RollChange, Site, StaleReason, Verdict, referee,
};
use crate::values::Id;

/// One roll: the step that made it, and its place among that step's rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RollRef {
    pub step: Id,
    /// `None` is the first: the move that was asked for, and no roll that it called for.
    pub nth: Option<u8>,
}

/// What a player wants changed about a roll.
#[derive(Clone, Debug)]
pub enum Revision {
    Amend(RollChange),
    /// These dice are thrown again, with the faces that were typed for them.
    Reroll(Rerolled, Vec<Face>),
}

impl Revision {
    pub fn kind(&self) -> RevisionKind {
        match self {
            Self::Amend(RollChange::Rescore { .. } | RollChange::OutsideScene) => RevisionKind::Adjusted,
            Self::Amend(RollChange::Seize) => RevisionKind::Seized,
            Self::Amend(RollChange::Wield) => RevisionKind::Wielded,
            Self::Amend(RollChange::Use(_)) => RevisionKind::AbilityUsed,
            Self::Reroll(..) => RevisionKind::Rerolled,
        }
    }
}

/// An action in a game's history, with the game as it was before.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Past {
    pub id: Id,
    pub origin: Id,
    /// `None` for one that cannot be played again.
    pub record: Option<Record>,
    pub before: Game,
    /// What it replaced among the sites set aside.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub sites_before: BTreeMap<Id, Option<Site>>,
    /// What it replaced in the lore.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub lore_before: BTreeMap<Id, Option<LoreEntry>>,
}

/// The history as it would have been. The revised roll's action comes first.
pub struct Redone {
    pub steps: Vec<(Past, Played)>,
    pub after: Position,
}

impl Redone {
    /// The revised result, with any burn that still stands.
    pub fn report(&self) -> Option<Report> {
        let (_, first) = self.steps.first()?;
        let is_resolution = |played: &&Played| played.answers == Some(first.origin) && settled_roll(played).is_some();
        Some(self.steps.iter().map(|(_, played)| played).rfind(is_resolution).unwrap_or(first).report())
    }
}

/// The history from the action that threw the first action's `nth` roll, and that roll's place in it. They differ for a
/// roll that was called for only once the first had been burned or kept.
pub fn thrown_in<'h>(
    history: &'h [Past],
    now: &Position,
    nth: Option<u8>,
    library: Library<'_>,
    dice: &mut dyn Dice,
) -> (&'h [Past], Option<u8>) {
    let (mut replayer, Some(first), Some(mut wanted)) = (Replayer { library, dice }, history.first(), nth) else {
        return (history, nth);
    };
    for (index, past) in history.iter().enumerate().filter(|(_, past)| past.id == first.id || past.origin == first.id) {
        let count = replayer.original(past, history, now).map_or(0, |played| played.throws.len() as u8);
        if wanted < count {
            return (&history[index..], Some(wanted));
        }
        wanted -= count;
    }
    (history, nth)
}

/// Plays `history` again with its first action's roll revised. `now` must hold every site set aside, and
/// the lore if an action of `history` needs it.
pub fn revise(
    history: &[Past],
    now: &Position,
    nth: Option<u8>,
    revision: &Revision,
    library: Library<'_>,
    dice: &mut dyn Dice,
) -> Result<Redone, Refusal> {
    let (first, later) = history.split_first().ok_or(RedoRefusal::NoRoll)?;
    let mut replayer = Replayer { library, dice };
    let start = rewound(first, history, now);
    let original = replayer.play(&start, first.record.as_ref().ok_or(RedoRefusal::NoRoll)?);
    let original = original.map_err(|_| RedoRefusal::Unrepeatable)?;
    let nth = nth.map_or(0, usize::from);
    let mut record = revised(&original, nth, revision, replayer.dice)?;

    let is_an_answer = |past: &&Past| past.origin == first.origin && past.origin != past.id;
    let answers = later.iter().filter(is_an_answer).filter_map(|past| replayer.original(past, history, now));
    let resolutions: Vec<Played> = answers.filter(|played| settled_roll(played).is_some()).collect();
    // The dice that stand are then no longer those of this record.
    let was_rerolled = resolutions.iter().filter_map(settled_roll).any(|roll| !roll.earlier.is_empty());
    if was_rerolled && matches!(revision, Revision::Reroll(..)) {
        return Err(RedoRefusal::Rerolled.into());
    }

    // Where the result is the same, so are its choices: their buttons still fit, and what was picked stays picked.
    let same = replayer.play(&start, &record)?;
    if results(&same) == results(&original)
        && offers(&same) == offers(&original)
        && let Ok(redone) = replayer.replay_later(start.clone(), same, later.iter(), history, now)
    {
        return Ok(redone);
    }
    if was_rerolled {
        return Err(RedoRefusal::Rerolled.into());
    }
    record.ids.truncate(1);
    if matches!(revision, Revision::Amend(RollChange::Use(_))) {
        record.amendments.extend(claimed(&original, nth, &resolutions));
    }
    // The tables were rolled once the burn was settled, and their dice stay too.
    if record.dice.left_over.is_empty() && !resolutions.is_empty() {
        record.dice.kept = resolutions.iter().flat_map(|played| played.record.dice.used.clone()).collect();
        record.dice.aside.extend(resolutions.iter().flat_map(|played| played.record.dice.aside.clone()));
    }
    let other = replayer.play(&start, &record)?;
    let kept = later.iter().filter(|past| !is_an_answer(past));
    replayer.replay_later(start, other, kept, history, now)
}

/// The abilities that were claimed while a roll waited, as amendments, so that one more ability adds to them.
fn claimed(original: &Played, nth: usize, resolutions: &[Played]) -> Vec<Amendment> {
    let Some(roll) = thrown(original).nth(nth) else { return Vec::new() };
    let is_used = |offered: &&Modifier| {
        resolutions.iter().filter_map(settled_roll).any(|settled| settled.modifiers.contains(offered))
    };
    let abilities = roll.offered.iter().filter(is_used).filter_map(Modifier::ability);
    abilities.map(|used| Amendment { nth, change: RollChange::Use(used.ability) }).collect()
}

/// A roll of `history`'s first action, as it was thrown.
pub fn recall(
    history: &[Past],
    now: &Position,
    nth: Option<u8>,
    library: Library<'_>,
    dice: &mut dyn Dice,
) -> Result<Roll, Refusal> {
    let first = history.first().ok_or(RedoRefusal::NoRoll)?;
    let record = first.record.as_ref().ok_or(RedoRefusal::NoRoll)?;
    let played = Replayer { library, dice }.play(&rewound(first, history, now), record);
    let played = played.map_err(|_| RedoRefusal::Unrepeatable)?;
    let nth = nth.map_or(0, usize::from);
    thrown(&played).nth(nth).cloned().ok_or(RedoRefusal::NoRoll.into())
}

/// The position just before `past`.
fn rewound(past: &Past, history: &[Past], now: &Position) -> Position {
    let (mut sites, mut lore) = (now.sites.clone(), now.lore.clone());
    for undone in history.iter().rev().take_while(|step| step.id >= past.id) {
        sites.restore(&undone.sites_before);
        lore.restore(&undone.lore_before);
    }
    Position { game: past.before.clone(), sites, lore, serial: now.serial }
}

/// The action's record, with one roll revised.
fn revised(played: &Played, nth: usize, revision: &Revision, dice: &mut dyn Dice) -> Result<Record, Refusal> {
    let mut record = played.record.clone();
    let missing = if played.throws.is_empty() { RedoRefusal::NoRoll } else { RedoRefusal::NoSecondRoll };
    let (roll, &first_die) = thrown(played).nth(nth).zip(played.throws.get(nth)).ok_or(missing)?;
    let has_action_die = roll.action().is_some();
    match revision {
        Revision::Amend(RollChange::Seize) if !roll.action().is_some_and(|score| score.passed_up) => {
            return Err(Refusal::Stale(StaleReason::Roll));
        }
        Revision::Amend(RollChange::Use(ability)) if !roll.late.iter().any(|late| late.is_from(*ability)) => {
            return Err(Refusal::Stale(StaleReason::Roll));
        }
        Revision::Amend(_) | Revision::Reroll(Rerolled::Action, _) if !has_action_die => {
            return Err(RedoRefusal::NoActionDie.into());
        }
        Revision::Amend(change) => {
            let is_like = |other: &Amendment| other.nth == nth && change.replaces(other.change);
            record.amendments.retain(|other| !is_like(other));
            record.amendments.push(Amendment { nth, change: *change });
        }
        Revision::Reroll(which, typed) => {
            let mut tray = Tray::new(dice, typed.clone());
            let own: Vec<(i32, bool)> =
                [6, 10, 10].into_iter().zip(which.dice()).skip(usize::from(!has_action_die)).collect();
            for (face, &(sides, again)) in record.dice.used.iter_mut().skip(first_die).zip(&own) {
                if again {
                    tray.roll(sides);
                    *face = tray.used().last().copied().unwrap_or(*face);
                }
            }
            // Faces beyond the rerolled ones are for the tables that follow.
            let further = tray.finish()?.left_over;
            if !further.is_empty() {
                record.dice.used.truncate(first_die + own.len());
                (record.dice.kept, record.dice.left_over) = (Vec::new(), further);
            }
        }
    }
    Ok(record)
}

struct Replayer<'a> {
    library: Library<'a>,
    dice: &'a mut dyn Dice,
}

impl Replayer<'_> {
    fn play(&mut self, before: &Position, record: &Record) -> Result<Played, Refusal> {
        referee::play(before.clone(), record, self.library, Tray::recorded(self.dice, &record.dice))
    }

    fn original(&mut self, past: &Past, history: &[Past], now: &Position) -> Option<Played> {
        self.play(&rewound(past, history, now), past.record.as_ref()?).ok()
    }

    /// Plays the later actions on top of the revised one. Each must go as it did.
    fn replay_later<'p>(
        &mut self,
        start: Position,
        first: Played,
        later: impl Iterator<Item = &'p Past>,
        history: &[Past],
        now: &Position,
    ) -> Result<Redone, Refusal> {
        let mut position = first.after.settled();
        let mut steps = vec![(Past::of(start.game, &first), first)];
        for past in later {
            let record = past.record.as_ref().ok_or(RedoRefusal::Unrepeatable)?;
            let left = history.iter().find(|next| next.id > past.id).map_or(&now.game, |next| &next.before);
            let original = self.original(past, history, now);
            let original = original.filter(|played| played.after.game == *left).ok_or(RedoRefusal::Unrepeatable)?;
            let again = self.play(&position, record).ok().filter(|again| goes_the_same(again, &original));
            let again = again.ok_or(RedoRefusal::BuiltOn(record.actor.id))?;
            let before = std::mem::replace(&mut position, again.after.settled());
            steps.push((Past::of(before.game, &again), again));
        }
        Ok(Redone { steps, after: position })
    }
}

impl Past {
    pub fn of(before: Game, played: &Played) -> Self {
        let (record, sites_before) = (Some(played.record.clone()), played.after.sites.replaced().clone());
        let lore_before = played.after.lore.replaced().clone();
        Self { id: played.step, origin: played.origin, record, before, sites_before, lore_before }
    }
}

/// Whether an action rolled the same dice to the same outcomes, on the same tracks and in the same area.
fn goes_the_same(one: &Played, other: &Played) -> bool {
    let delved = |played: &Played| {
        let entry = played.entry.clone().filter(|_| results(played).iter().any(|result| result.0.in_site()));
        entry.map(|entry| (entry.site, entry.area))
    };
    one.record.dice == other.record.dice && results(one) == results(other) && delved(one) == delved(other)
}

/// The rolls that were thrown in this action, without one that it only settled.
fn thrown(played: &Played) -> impl Iterator<Item = &Roll> {
    let rolls: Vec<&Roll> = played.events.iter().filter_map(Event::roll).map(|(roll, _)| roll).collect();
    let settled = rolls.len().saturating_sub(played.throws.len());
    rolls.into_iter().skip(settled)
}

/// The waiting roll that this action went on with, if it did.
fn settled_roll(played: &Played) -> Option<&Roll> {
    let mut rolls = played.events.iter().filter_map(Event::roll).map(|(roll, _)| roll);
    let has_one_more = rolls.clone().count() > played.throws.len();
    rolls.next().filter(|_| has_one_more)
}

fn results(played: &Played) -> Vec<(Move, Option<Id>, Outcome, bool)> {
    let rolls = played.events.iter().filter_map(Event::roll);
    rolls
        .map(|(roll, verdict)| {
            (roll.move_id, roll.scope.track.or(roll.scope.scene), verdict.outcome(roll), verdict == Verdict::Pending)
        })
        .collect()
}

fn offers(played: &Played) -> Vec<&Event> {
    played.events.iter().filter(|event| matches!(event, Event::Offered { .. })).collect()
}
