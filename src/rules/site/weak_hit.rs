//! The table for a weak hit on Delve the Depths.

use serde::{Deserialize, Serialize};

use crate::dice::D100;
use crate::rules::choice::menu::Menu;
use crate::rules::moves::effect::Effect;
use crate::rules::party::stat::Approach;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WeakResult {
    MarkAndDanger,
    Mark,
    MarkOrOpportunity,
    MarkAndOpportunity,
    TwoMarksAndDanger,
}

impl WeakResult {
    /// Reads a d100 in the column of the stat that was rolled.
    pub fn read(approach: Approach, roll: D100) -> Self {
        let ends = match approach {
            Approach::Edge => [45, 65, 75, 80],
            Approach::Shadow => [30, 65, 90, 99],
            _ => [40, 55, 80, 99],
        };
        let rows = [Self::MarkAndDanger, Self::Mark, Self::MarkOrOpportunity, Self::MarkAndOpportunity];
        rows.into_iter().zip(ends).find(|&(_, end)| roll.get() <= end).map_or(Self::TwoMarksAndDanger, |(row, _)| row)
    }

    pub fn effects(self) -> &'static [Effect] {
        match self {
            Self::MarkAndDanger => &[Effect::MarkSite(1), Effect::Danger],
            Self::Mark => &[Effect::MarkSite(1)],
            Self::MarkOrOpportunity => &[Effect::Offer(Menu::WeakHit)],
            Self::MarkAndOpportunity => &[Effect::MarkSite(1), Effect::Opportunity],
            Self::TwoMarksAndDanger => &[Effect::MarkSite(2), Effect::Danger],
        }
    }
}
