//! The options that rolls share. Each struct's `make` adds its options to a request, and makes the roll.

use crate::commands::NameResolver;
use crate::commands::intent::{ParsedInput, act};
use crate::commands::option::{TypedDice, lookup, options};
use crate::rules::{Action, Adds, Approach, Momentum, Move, Rating, Refusal, RollRequest};
use crate::values::{Bounded, Prose};

/// The momentum of a character whose sheet is kept on paper.
pub type PaperMomentum = Bounded<-6, 10>;

pub fn momentum(typed: PaperMomentum) -> Momentum {
    Momentum::clamped(typed.get())
}

options! {
    /// For a move that no asset can affect, such as a roll on a table.
    struct PlainRoll {
        dice: Option<TypedDice> = opt_dice,
        story: Option<Prose> = opt_story,
    }

    struct ProgressRoll {
        dice: Option<TypedDice> = opt_dice,
        abilities as "use": Option<lookup::Ability> = opt_use,
        story: Option<Prose> = opt_story,
    }

    struct ActionRoll {
        adds: Option<Adds> = opt_adds,
        momentum: Option<PaperMomentum> = opt_momentum,
        rest: ProgressRoll,
    }

    /// For an action roll on a stat that the player picks, which may use a rarity.
    struct StatRoll {
        stat: Option<Rating> = opt_stat,
        rest: ActionRoll,
        rarity: Option<bool> = opt_rarity,
    }
}

impl PlainRoll {
    pub fn make(self, request: RollRequest) -> ParsedInput {
        let undecided = self.dice.is_none() && request.approach.is_none() && request.uses.is_empty();
        act(Action::Roll(RollRequest { story: self.story, undecided, ..request })).with_dice(self.dice)
    }
}

impl ProgressRoll {
    pub fn make(self, request: RollRequest, names: &NameResolver<'_>) -> Result<ParsedInput, Refusal> {
        let uses = self.abilities.map(|typed| names.abilities(&typed)).transpose()?.unwrap_or_default();
        Ok(PlainRoll { dice: self.dice, story: self.story }.make(RollRequest { uses, ..request }))
    }
}

impl ActionRoll {
    pub fn make(self, request: RollRequest, names: &NameResolver<'_>) -> Result<ParsedInput, Refusal> {
        let (adds, momentum) = (self.adds.unwrap_or_default(), self.momentum.map(momentum));
        self.rest.make(RollRequest { adds, momentum, ..request }, names)
    }
}

impl StatRoll {
    pub fn make(self, request: RollRequest, names: &NameResolver<'_>) -> Result<ParsedInput, Refusal> {
        self.rest.make(RollRequest { stat: self.stat, rarity: self.rarity == Some(true), ..request }, names)
    }
}

pub fn request(made: Move, approach: Option<Approach>) -> RollRequest {
    RollRequest { approach, ..RollRequest::new(made) }
}
