//! Tips: which ideas of the game a result explains. `view/narration/tip.rs` has their words.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::quick_delve::QuickEvent;
use super::track::fight;
use super::{Event, Menu, Move, Optional, Outcome, Play, Question, Roll, SiteEvent, TrackEvent, Verdict};

/// More would push a result's buttons off a phone's screen. A quick delve's milestone takes the room of one.
const MOST_IN_A_RESULT: usize = 2;

/// An idea that is explained once in a game. Where a result brings up too many, the earlier variants are explained, and
/// the others wait until they come up again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Tip {
    Dice,
    Burning,
    Burned,
    ProgressRoll,
    WeakHit,
    Progress,
    Match,
    Locate,
    Initiative,
    HarmSuffered,
    Stress,
    HarmInflicted,
    Danger,
    Miss,
    Momentum,
}

/// Adds the tips that are due to an action's events. They are about its last roll. An action with no roll gets none,
/// because its reply may be merged into a message that has its tips already.
pub fn give(play: &mut Play<'_>) {
    let last_roll = play.events.iter().rev().find_map(Event::roll);
    let Some((roll, verdict)) = last_roll.filter(|_| play.game.uses(Optional::Tips).is_ok()) else { return };
    let unshown = Tip::VARIANTS.iter().copied().filter(|tip| !play.game.tips_shown.contains(tip));
    let has_milestone = play.events.iter().any(|event| matches!(event, Event::Quick(QuickEvent::Milestone(..))));
    let room = MOST_IN_A_RESULT - usize::from(has_milestone);
    let due: Vec<Tip> = unshown.filter(|tip| tip.comes_up(play, roll, verdict)).take(room).collect();
    play.game.tips_shown.extend(&due);
    play.events.extend(due.into_iter().map(Event::Tip));
}

impl Tip {
    fn comes_up(self, play: &Play<'_>, roll: &Roll, verdict: Verdict) -> bool {
        let any = |is_meant: fn(&Event) -> bool| play.events.iter().any(is_meant);
        // A tip quotes the dice, so it waits for an outcome that no burn, ability or rarity has changed.
        let plainly = |outcome| {
            verdict == Verdict::Stands
                && roll.outcome() == outcome
                && Outcome::of(roll.total(), roll.challenge) == outcome
        };
        match self {
            Self::Dice => roll.action().is_some() && verdict == Verdict::Stands,
            Self::Burned => matches!(verdict, Verdict::Burned(..)),
            Self::Burning => {
                verdict == Verdict::Pending && roll.momentum.is_some_and(|momentum| roll.burned(momentum).is_some())
            }
            // The final result replaces the message of a roll that waits, so the other tips wait for it.
            _ if verdict == Verdict::Pending => false,
            Self::ProgressRoll => roll.action().is_none(),
            Self::WeakHit => plainly(Outcome::Weak),
            Self::Miss => plainly(Outcome::Miss),
            Self::Match => roll.is_match(),
            Self::Locate => {
                let is_near =
                    play.game.site.as_ref().is_some_and(|site| !site.found && site.progress.is_worth_rolling());
                is_near && roll.move_id == Move::DelveTheDepths
            }
            Self::Initiative => any(|event| matches!(event, Event::Track(TrackEvent::Initiative(..)))),
            Self::HarmSuffered => roll.move_id == Move::EndureHarm || is_offered_harm(play),
            // A danger on the way out cannot be walked past.
            Self::Danger => {
                roll.move_id == Move::DelveTheDepths
                    && any(|event| matches!(event, Event::Site(SiteEvent::Dangers { .. })))
            }
            Self::Stress => roll.move_id == Move::EndureStress,
            Self::HarmInflicted => any(|event| matches!(event, Event::Track(TrackEvent::Inflicted(_)))),
            Self::Progress => play.events.iter().any(|event| event.progress_marked().is_some()),
            Self::Momentum => roll.action().is_some() && roll.momentum.is_some() && verdict == Verdict::Stands,
        }
    }
}

/// Whether Endure Harm is among the ways to pay what the actor owes.
fn is_offered_harm(play: &Play<'_>) -> bool {
    let Some(player) = play.game.players.get(&play.actor) else { return false };
    let owes = |made| player.debts.iter().any(|debt| debt.paid_by() == Some(made));
    owes(Move::EndureHarm)
        || owes(Move::PayThePrice) && fight::foes_harm(&play.game, play.actor).is_some()
        || player.choices.values().any(|choice| matches!(choice.question, Question::Menu(Menu::DangerCost, _)))
}
