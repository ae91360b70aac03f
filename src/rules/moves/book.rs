//! Looks up a move's rule.

use super::effect::Effect;
use super::name::Move;
use super::rule::{RollKind, Rule};
use super::{classic, delve};
use crate::rules::party::stat::{Approach, Hurt};
use crate::rules::roll::outcome::Outcome;

static BARE: Rule = Rule::action(Move::ActionRoll, &Approach::OF_A_SHEET, [&[], &[], &[]]);

impl Move {
    pub fn rule(self) -> &'static Rule {
        classic::RULES.iter().chain(delve::RULES).find(|rule| rule.made == self).unwrap_or(&BARE)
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
        assert!(Move::VARIANTS.iter().all(|&made| made.rule().made == made));
    }
}
