use super::{Topic, Upload};
use crate::dice::Face;
use crate::rules::{Action, Adds, Guard, Momentum, Odds};
use crate::values::{Id, Passage};

/// A call that has been understood.
#[derive(Clone, Debug)]
pub struct Order {
    pub intent: Intent,
    pub guard: Guard,
    pub dice: Vec<Face>,
}

#[derive(Clone, Debug)]
pub enum Intent {
    /// Changes the game, as one undo step.
    Act(Action),
    /// Takes a roll back and makes it again, as one undo step.
    Redo(Redo),
    Undo,
    /// Changes nothing.
    Look(Look),
    Homebrew(Homebrew),
}

#[derive(Clone, Debug)]
pub enum Homebrew {
    Add(Upload),
    Remove(String),
}

#[derive(Clone, Copy, Debug)]
pub enum Redo {
    /// The same dice, with other adds or momentum.
    Adjust { step: Id, adds: Adds, momentum: Option<Momentum> },
    /// The same dice, with the +1 of an opportunity.
    Seize { step: Id },
}

#[derive(Clone, Debug)]
pub enum Look {
    Help(Option<Topic>),
    /// The area ahead, for the leader.
    Area,
    Site,
    Sites {
        page: usize,
    },
    Choices {
        page: usize,
    },
    /// The chances of locating the objective.
    Odds,
    AdjustForm {
        step: Id,
    },
    ConfirmDelete(String),
    Cancelled,
    Oracle(String),
    Rules {
        topic: String,
        page: usize,
        shared: bool,
    },
    Homebrew {
        page: usize,
    },
    Ask {
        odds: Odds,
        question: Option<Passage>,
    },
}
