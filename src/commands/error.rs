//! Why an input cannot be parsed.

use super::option::OptionKind;
use super::query::Query;
use crate::dice::DiceError;
use crate::rules::Refusal;
use crate::values::Text;

#[derive(Clone, Debug)]
pub enum InputError {
    Misused(Misuse),
    /// The input names something that the game does not have.
    Refused(Refusal),
}

/// A fault in the input itself, whatever the state of the game.
#[derive(Clone, Debug)]
pub enum Misuse {
    UnknownCommand(String),
    UnknownOption(String),
    UnknownMove(String),
    /// A button or a form whose id this version cannot read.
    UnknownButton,
    NotYourPost,
    /// A post that cannot go in the journal, with the cause.
    UnfitPost(String),
    Missing(&'static str),
    /// A command that edits something was given nothing to change.
    NothingGiven,
    /// An option's name, what it takes, and what it was given.
    Invalid(&'static str, OptionKind, String),
    TooLong {
        option: &'static str,
        length: usize,
        most: usize,
    },
    Dice(DiceError),
    /// What was typed for a table, and the label and roll of each table that it may mean.
    DoubtfulTable(String, Vec<(Text<40>, Query)>),
}

impl From<Misuse> for InputError {
    fn from(misuse: Misuse) -> Self {
        Self::Misused(misuse)
    }
}

impl From<Refusal> for InputError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}
