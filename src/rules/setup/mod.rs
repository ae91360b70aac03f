//! The guided path through a new campaign, or through one new character.
//!
//! Each player has their own [`Guide`], so several can be on the path at once and none waits for another. Each answer is
//! an action, which is how it is stored and undone. Whatever the game has already is passed over.

mod answer;
mod propose;
pub mod stats;
mod truths;

use serde::{Deserialize, Serialize};

use super::{Approach, ByStat, Game, LoreKind, PartyRefusal, Play, Rank, Rating, Refusal, StaleReason};
use crate::values::{Fingerprint, Id, Key, Name, Passage};

/// How many assets a new character has, and how many bonds at most.
pub const ASSETS: usize = 3;
pub const BONDS: i32 = 3;
/// The ranks that each vow may have, with the usual one first.
pub const BACKGROUND_RANKS: [Rank; 2] = [Rank::Extreme, Rank::Epic];
pub const INCIDENT_RANKS: [Rank; 3] = [Rank::Dangerous, Rank::Troublesome, Rank::Formidable];

/// Where one player is on the path.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guide {
    pub goal: Goal,
    /// The action that began it. A truth that is older than this is never replaced.
    pub began: Id,
    /// The action that asked the question. An answer must name it, so that a double tap answers once.
    pub asked: Id,
    pub step: SetupStep,
    /// What was typed for a character who has yet to be made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub description: Option<Passage>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gear: Option<Passage>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    Campaign,
    /// Ends with the background vow.
    Character,
}

/// A question, with the answer that is proposed for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum SetupStep {
    Truths(Vec<TopicState>),
    Truth { topic: Key, answer: u8 },
    Name { name: Name, given: ByStat<Option<Rating>> },
    Stats { name: Name, given: ByStat<Option<Rating>>, stats: ByStat<Rating> },
    Asset(Key),
    Bond { kind: LoreKind, name: Name, text: Passage },
    Vow(Name),
    Incident { problem: Passage, vow: Name },
}

/// One line of the list of truths.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TopicState {
    pub topic: Key,
    /// The world's truth on it, in short.
    pub truth: Option<Name>,
    /// It has no truth, or one that was chosen on this path.
    pub is_open: bool,
}

/// The parts of the path, in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Truths,
    Character,
    Assets,
    Bonds,
    Vow,
    Incident,
    End,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SetupAction {
    /// Begins the path, or goes on with the one that the player is on.
    Begin(Goal),
    /// Begins a character of whom this much is known.
    Create {
        name: Option<Name>,
        given: ByStat<Option<Rating>>,
        description: Option<Passage>,
        gear: Option<Passage>,
    },
    Answer {
        asked: Id,
        answer: SetupAnswer,
    },
    /// The player's own words: a truth or an incident's problem in `text`, and anything else in `name`.
    Write {
        asked: Id,
        name: Option<Name>,
        text: Option<Passage>,
    },
}

/// Buttons hold these, so variants are only ever added at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SetupAnswer {
    /// Takes what is proposed.
    Accept,
    Reroll,
    Skip,
    /// Opens a topic of the truths, by its key.
    Topic(Fingerprint),
    /// Goes back to the list of truths.
    Topics,
    /// Proposes this answer to the open topic.
    Truth(u8),
    /// Gives this stat the highest value that is left.
    Stat(Approach),
    /// Proposes an asset, by its key.
    Card(Fingerprint),
    /// Takes the proposed asset with this first ability, counted from 1.
    WithAbility(u8),
    /// Takes the proposed asset in this mode.
    WithMode(u8),
    /// Takes the proposed vow.
    Swear(Rank),
    /// Proposes an incident from the oracles, and not from a truth.
    AskOracles,
}

/// The first event of every action on the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SetupEvent {
    Began(Goal),
    Answered,
    /// The player has gone on from the list of truths.
    LeftTruths,
    Finished(Goal),
}

pub fn perform(play: &mut Play<'_>, action: SetupAction) -> Result<(), Refusal> {
    let current = play.game.player_mut(play.actor)?.guide.take().map(|guide| *guide);
    let asking = |asked| current.clone().filter(|guide| guide.asked == asked).ok_or(Refusal::Stale(StaleReason::Setup));
    let began = current.as_ref().map_or(play.step, |guide| guide.began);
    // A player who is setting up a campaign goes on with that after their character.
    let widest = |goal| current.as_ref().map(|guide| guide.goal).filter(|&own| own == Goal::Campaign).unwrap_or(goal);
    let mut typed = current.as_ref().map(|guide| (guide.description.clone(), guide.gear.clone())).unwrap_or_default();
    let (goal, event, step) = match action {
        SetupAction::Begin(wanted) => {
            let goal = widest(wanted);
            let resumed =
                current.as_ref().filter(|guide| guide.goal == goal && !answer::is_outdated(play, &guide.step));
            let step = match resumed {
                Some(guide) => Some(guide.step.clone()),
                None if goal == Goal::Campaign => propose::from(play, goal, began, Stage::Truths),
                None if current.is_none() && play.game.character(play.actor).is_some() => {
                    return Err(PartyRefusal::HasSheet(play.actor).into());
                }
                None => propose::from(play, goal, began, Stage::Character),
            };
            (goal, SetupEvent::Began(wanted), step)
        }
        SetupAction::Create { name, given, description, gear } => {
            typed = (description, gear);
            if play.game.character(play.actor).is_some() {
                return Err(PartyRefusal::HasSheet(play.actor).into());
            }
            let step = match name {
                Some(name) => propose::stats(play, name, given),
                None => propose::name(play, given),
            };
            (widest(Goal::Character), SetupEvent::Began(Goal::Character), Some(step))
        }
        SetupAction::Answer { asked, answer } => {
            let guide = asking(asked)?;
            let step = answer::pressed(play, &guide, answer)?;
            let is_truths = |step: &SetupStep| matches!(step, SetupStep::Truths(_) | SetupStep::Truth { .. });
            let has_left = is_truths(&guide.step) && !step.as_ref().is_some_and(is_truths);
            (guide.goal, if has_left { SetupEvent::LeftTruths } else { SetupEvent::Answered }, step)
        }
        SetupAction::Write { asked, name, text } => {
            let guide = asking(asked)?;
            (guide.goal, SetupEvent::Answered, answer::written(play, &guide, name, text)?)
        }
    };
    play.events.insert(0, if step.is_some() { event } else { SetupEvent::Finished(goal) }.into());
    let asked = play.step;
    let (description, gear) = if play.game.character(play.actor).is_none() { typed } else { (None, None) };
    play.game.player_mut(play.actor)?.guide =
        step.map(|step| Box::new(Guide { goal, began, asked, step, description, gear }));
    Ok(())
}

/// Ends the set-up of whoever was left at the inciting incident, once its vow has been sworn some other way.
pub fn end_if_overtaken(game: &mut Game) {
    for player in game.players.values_mut() {
        player.guide.take_if(|guide| {
            let mut vows = game.tracks.iter().filter(|(_, track)| track.vow().is_some());
            matches!(guide.step, SetupStep::Incident { .. })
                && vows.any(|(&id, vow)| id > guide.asked && INCIDENT_RANKS.contains(&vow.progress.rank))
        });
    }
}

/// Rolls for one of `items`.
fn pick<T>(play: &mut Play<'_>, mut items: Vec<T>) -> Option<T> {
    let sides = i32::try_from(items.len()).ok().filter(|&sides| sides > 0)?;
    let index = usize::try_from(play.tray.roll(sides) - 1).ok().filter(|&index| index < items.len())?;
    Some(items.swap_remove(index))
}
