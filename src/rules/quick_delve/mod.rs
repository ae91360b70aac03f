//! The quick delve: a ready-made hero, site and vow, played by the ordinary rules from the first area to a closing card.

pub mod begin;
pub mod course;

use serde::{Deserialize, Serialize};
use strum::Display;

use crate::rules::{Boxes, Event, Game, Report, SiteRef};
use crate::values::{Bounded, Fingerprint, Id, Key};

/// A quick delve that is under way, or has only just ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuickDelve {
    pub hook: Key,
    pub site: Id,
    pub vow: Id,
    pub stage: Stage,
    /// The milestone for coming halfway has been marked.
    pub passed_halfway: bool,
    pub counts: Counts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Delving,
    /// The party is out with its objective. Its last costs and the vow's roll may remain.
    Succeeded,
    Failed,
}

/// What the party has come through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Counts {
    pub areas: Bounded<0, 999>,
    pub dangers: Bounded<0, 999>,
    pub fights: Bounded<0, 999>,
}

/// Buttons hold these, so variants are only ever added at the end. Heroes and hooks are named by their keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum QuickAction {
    /// Also joins the quick delve that is under way. If none is, `roll_hook` proposes one.
    TakeHero {
        hero: Fingerprint,
        roll_hook: bool,
    },
    /// Joins with the character that the player has.
    Join,
    Begin(Fingerprint),
    /// Swears the quest that Face Death or Face Desolation demands, with a ready-made name and rank.
    SwearQuest,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum QuickEvent {
    HeroTaken(Key),
    HookRolled(Key),
    Begun(Key),
    Joined,
    /// With the full boxes that it brings the vow to.
    Milestone(Milestone, Boxes),
    Closed(Closing),
}

/// The three milestones of a quick delve's vow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Milestone {
    Halfway,
    Found,
    Out,
}

/// What the closing card tells.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Closing {
    pub delve: QuickDelve,
    pub site: SiteRef,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Ending {
    Escaped,
    Left,
    GaveUp,
    Died,
    /// The last hero was lost to desolation.
    Lost,
}

impl Game {
    /// The quick delve whose site the party is in.
    pub fn quick_delve_under_way(&self) -> Option<&QuickDelve> {
        self.quick_delve.as_ref().filter(|delve| delve.stage == Stage::Delving)
    }
}

impl Report {
    pub fn quick_events(&self) -> impl Iterator<Item = &QuickEvent> {
        self.events.iter().filter_map(|event| if let Event::Quick(event) = event { Some(event) } else { None })
    }

    /// `Some` if the action ended a quick delve.
    pub fn closing(&self) -> Option<&Closing> {
        self.quick_events().find_map(|event| if let QuickEvent::Closed(closing) = event { Some(closing) } else { None })
    }
}
