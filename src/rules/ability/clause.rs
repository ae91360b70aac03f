//! One thing that an ability does, and when.

use crate::rules::party::asset::card::Tag;
use crate::rules::{AbilityNumber, AbilityUse, Approach, Debility, Modifier, Move, Once, Pick};

/// One thing that an ability does, with the trigger and conditions under which it does it.
#[derive(Clone, Debug)]
pub struct Clause {
    pub trigger: Trigger,
    pub timing: Timing,
    pub grouping: Grouping,
    /// The roll must be made with one of these. Empty for any.
    pub with: Vec<Approach>,
    /// What it lets the player roll.
    pub grants: Vec<Approach>,
    /// Each condition, and whether it must be true or false.
    pub conditions: Vec<(Condition, bool)>,
    pub once: Option<Once>,
    /// Another ability of its asset, whose place it takes on a roll.
    pub replaces: Option<AbilityNumber>,
    /// The kind of asset that it makes cheaper.
    pub discount: Option<String>,
    /// What it does. Its source names the ability.
    pub modifier: Modifier,
}

/// The moves or picks on which a clause can apply.
#[derive(Clone, Debug, PartialEq)]
pub enum Trigger {
    Moves(Vec<Move>),
    /// Any action roll.
    Any,
    /// The asset's own move.
    Own,
    Rituals,
    /// A pick of a menu, such as Relax in camp.
    Pick(Pick),
    /// No move: its holder uses it from the sheet.
    Act,
}

/// Whether a clause applies by itself, or when its player must ask for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    Automatic,
    /// The player asks for it, before or after the dice.
    Claimed,
    /// The player asks for it before the dice.
    Declared,
}

/// How a clause combines with the other clauses of its ability.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grouping {
    Main,
    /// One of several, of which the player takes one.
    Option,
    /// Chosen separately from the main clause, and added to it.
    Extra,
}

/// Something that must be true, or false, for a clause to apply.
#[derive(Clone, Debug, PartialEq)]
pub enum Condition {
    Fight,
    /// The roll follows Turn the Tide.
    Tide,
    /// A bond is claimed on the roll.
    Bond,
    /// The challenge dice match.
    Match,
    /// The roll is a miss, with all else that applies to it.
    Miss,
    /// The clause takes its stat from a mode or a boon, which the asset may not have yet.
    OwnStat {
        is_known: bool,
    },
    /// These are above 0.
    Meter,
    Health,
    Supply,
    Boon(Tag),
    Mode(u8),
    /// The roller has it marked.
    Debility(Debility),
    Marked(AbilityNumber),
    Burden,
    /// The roll is about this very asset.
    Itself,
    /// The roll is for an ally or a companion.
    Another,
}

impl Clause {
    pub fn ability(&self) -> Option<&AbilityUse> {
        self.modifier.ability()
    }

    pub fn needs(&self, condition: &Condition) -> bool {
        self.conditions.iter().any(|(own, holds)| own == condition && *holds)
    }

    /// Whether it can apply to a roll of this stat.
    pub fn fits(&self, approach: Option<Approach>) -> bool {
        [&self.with, &self.grants]
            .iter()
            .all(|stats| stats.is_empty() || approach.is_some_and(|rolled| stats.contains(&rolled)))
    }
}
