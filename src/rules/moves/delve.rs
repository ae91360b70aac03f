//! The moves of a site.

use super::{RollKind, Rule};
use crate::rules::Approach::{Edge, Shadow, Wits};
use crate::rules::Effect::*;
use crate::rules::{Approach, Menu, Meter};

pub const DELVE: Rule = Rule {
    key: "delve_the_depths",
    roll: RollKind::Action(&[Edge, Shadow, Wits]),
    strong: &[MarkSite(1), Opportunity, OtherOpportunity],
    weak: &[WeakTable],
    miss: &[Danger],
};

pub const LOCATE: Rule = Rule {
    key: "locate_your_objective",
    roll: RollKind::Site,
    strong: &[FindObjective, Offer(Menu::Objective)],
    weak: &[FindObjective],
    miss: &[Offer(Menu::LostObjective)],
};

pub const ESCAPE: Rule = Rule {
    key: "escape_the_depths",
    roll: RollKind::Action(&Approach::STATS),
    strong: &[Gain(Meter::Momentum, 1), LeaveSite],
    weak: &[Offer(Menu::EscapePrice)],
    miss: &[Danger, Offer(Menu::WayOut)],
};
