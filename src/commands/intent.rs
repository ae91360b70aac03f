use super::{Topic, Upload};
use crate::dice::Face;
use crate::rules::{Action, Adds, Cursor, Guard, Momentum, Odds, Person};
use crate::values::{Id, Passage, keyed};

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
    /// `/redo`: puts back what was last undone.
    PutBack,
    /// Copies one of the player's characters from another game.
    Bring(String),
    /// Changes nothing.
    Look(Look),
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

keyed! {
    pub enum Format { Markdown = "markdown", Json = "json" }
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
    /// The same dice, the action die being a rarity's.
    Wield { step: Id },
    /// The player's last roll, with these dice thrown again.
    Reroll { action: bool, challenge: [bool; 2] },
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
    /// The chances of the progress roll on a track, or else on the site.
    Odds {
        track: Option<String>,
    },
    Sheet(Option<Person>),
    Party {
        page: usize,
    },
    Assets {
        player: Option<Person>,
        asset: Option<String>,
        page: usize,
    },
    Tracks {
        track: Option<String>,
        page: usize,
    },
    AdjustForm {
        step: Id,
    },
    ConfirmDelete(String),
    Cancelled,
    Denizens,
    /// `part` counts from the entrance. Without it, the map ends where the party is.
    Map {
        name: Option<String>,
        id: Option<Id>,
        part: Option<usize>,
    },
    Journal(Option<Cursor>),
    Export(Format),
    Settings,
    Threats {
        page: usize,
    },
    Failure {
        page: usize,
    },
    ConfirmForgetMe,
    ConfirmForgetGame,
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
