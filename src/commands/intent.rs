//! What a player wants, once their input has been understood.

use super::again::FormValues;
use super::call::Upload;
use super::press::{Given, Membership};
use super::query::Query;
use crate::dice::Face;
use crate::rules::{Action, Guard, Odds, Rerolled, RollChange, RollRef};
use crate::values::{Id, Passage};

#[derive(Clone, Debug)]
pub struct ParsedInput {
    pub intent: Intent,
    pub guard: Guard,
    /// Real dice that the player typed.
    pub dice: Vec<Face>,
    pub surface: Surface,
    /// For a control or a form in a thread, which game the thread played when it was posted.
    pub posted_in: Option<Membership>,
}

/// What an order was given on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Typed,
    /// A control of any message.
    Control,
    /// A meter of a sheet.
    Sheet,
    /// The message of a roll that has yet to land.
    PendingRoll,
}

impl ParsedInput {
    pub fn new(intent: Intent) -> Self {
        Self { intent, guard: Guard::default(), dice: Vec::new(), surface: Surface::Typed, posted_in: None }
    }
}

#[derive(Clone, Debug)]
pub enum Intent {
    /// Changes the game, as one undo step.
    Act(Action),
    /// Goes on with an action that was set by.
    Resume {
        held: Id,
        given: Given,
        written: FormValues,
    },
    /// Scores the dice of a roll another way.
    Amend(RollRef, RollChange),
    /// Throws some dice of the player's last roll again.
    /// `nth` picks among an action's rolls, as in a [`RollRef`].
    Reroll {
        which: Rerolled,
        nth: Option<u8>,
    },
    /// A button names the result that it is under, which must still be the newest.
    Undo {
        result: Option<Id>,
    },
    Redo,
    /// Copies one of the player's characters from another game.
    Bring(String),
    /// Changes nothing.
    Show(Query),
    /// As `Query`, in place of the message that was pressed.
    ShowInPlace(Query),
    Ask {
        odds: Odds,
        question: Option<Passage>,
    },
    /// Joins a thread to its channel's game, or parts it from that.
    Campaign(Membership),
    Homebrew(Homebrew),
    Import(Import),
    ForgetMe,
    /// `serial` is the game as it stood when the player was asked.
    ForgetGame {
        serial: Id,
    },
}

#[derive(Clone, Debug)]
pub enum Import {
    File(Upload),
    /// The file that was set by, under this id, while the player was asked.
    Confirmed(Id),
}

#[derive(Clone, Debug)]
pub enum Homebrew {
    Add(Upload),
    Remove(String),
}
