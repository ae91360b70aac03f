//! The shape of a move's rule.

use super::{classic, delve};
use crate::rules::{Approach, ByOutcome, Effect, Hurt, Move, Outcome, TrackKind};

/// What a move rolls, which track it bears on, and what each outcome does.
#[derive(Debug)]
pub struct Rule {
    pub move_id: Move,
    pub roll: RollKind,
    pub track: Tracked,
    pub effects: ByOutcome<&'static [Effect]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RollKind {
    /// An action roll with the player's pick of these.
    Action(&'static [Approach]),
    /// Takes the hurt, then rolls the higher of its meter and its stat.
    Endure(Hurt),
    /// The companion takes the harm, and then the higher of its health and heart is rolled.
    Companion,
    /// A progress roll on the active site.
    Site,
    /// A progress roll on the move's track.
    Track,
    Bonds,
    Failure,
    /// There is no roll, and the effects of a strong hit simply happen.
    None,
}

/// How a move comes by the track that it bears on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tracked {
    No,
    /// The one that is named, or the only one. It may also be kept on paper.
    IfAny(TrackKind),
    /// As `IfAny`, but among several it means the one just begun.
    Newest(TrackKind),
    Always(TrackKind),
}

impl Tracked {
    pub fn kind(self) -> Option<TrackKind> {
        match self {
            Self::No => None,
            Self::IfAny(kind) | Self::Newest(kind) | Self::Always(kind) => Some(kind),
        }
    }
}

impl Rule {
    pub const fn new(move_id: Move, roll: RollKind, [strong, weak, miss]: [&'static [Effect]; 3]) -> Self {
        Self { move_id, roll, track: Tracked::No, effects: ByOutcome { strong, weak, miss } }
    }

    pub const fn action(move_id: Move, approaches: &'static [Approach], outcomes: [&'static [Effect]; 3]) -> Self {
        Self::new(move_id, RollKind::Action(approaches), outcomes)
    }

    pub const fn unrolled(move_id: Move, effects: &'static [Effect]) -> Self {
        Self::new(move_id, RollKind::None, [effects, &[], &[]])
    }

    pub const fn on(self, track: Tracked) -> Self {
        Self { track, ..self }
    }
}

static BARE: Rule = Rule::action(Move::ActionRoll, &Approach::OF_A_SHEET, [&[], &[], &[]]);

impl Move {
    pub fn rule(self) -> &'static Rule {
        classic::RULES.iter().chain(delve::RULES).find(|rule| rule.move_id == self).unwrap_or(&BARE)
    }

    pub fn effects(self, outcome: Outcome) -> &'static [Effect] {
        self.rule().effects.get(outcome)
    }

    pub fn has_action_die(self) -> bool {
        matches!(self.rule().roll, RollKind::Action(_) | RollKind::Endure(_) | RollKind::Companion)
    }

    /// Of a move with no roll: the bot changes nothing for it.
    pub fn only_prompts(self) -> bool {
        self.effects(Outcome::Strong).iter().all(|effect| matches!(effect, Effect::Prompt(_)))
    }

    /// What the player may choose to roll.
    pub fn approaches(self) -> &'static [Approach] {
        match self.rule().roll {
            RollKind::Action(approaches) => approaches,
            RollKind::Endure(Hurt::Harm) => &[Approach::Health, Approach::Iron],
            RollKind::Endure(Hurt::Stress) => &[Approach::Spirit, Approach::Heart],
            RollKind::Companion => &[Approach::Heart],
            _ => &[],
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_move_has_a_rule_of_its_own() {
        assert!(Move::VARIANTS.iter().all(|&move_id| move_id.rule().move_id == move_id));
    }
}
