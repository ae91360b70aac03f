use super::{Approach, Move};
use crate::content::CardKind;
use crate::dice::DiceError;
use crate::values::{Id, Name, PlayerId};

/// Why an action cannot be taken. A refusal changes nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    NoSite,
    NotLeader(PlayerId),
    /// A choice must be settled first.
    Waiting {
        owner: PlayerId,
        choice: Id,
    },
    NotYourChoice {
        owner: PlayerId,
        leader_may: bool,
    },
    NotYourButton(PlayerId),
    NotYourMomentum(PlayerId),
    /// The button's moment has passed.
    Stale,
    /// The choice is open, but this answer to it no longer is.
    AnswerGone {
        owner: PlayerId,
        choice: Id,
    },
    Dice(DiceError),
    /// The roll can go ahead once the player has said more.
    Unknown {
        stat: bool,
        approach: Option<Approach>,
    },
    NeedsApproach(Move),
    WrongApproach(Move, Approach),
    UnknownCard(CardKind, String),
    /// Nothing of that kind, or more than one thing, goes by what was typed.
    Unlisted(Listing, String),
    AlreadyThere(Name),
    NameTaken(Name),
    AlreadyFound,

    Limit(Limit),
    NothingToUndo,
    NoRollToRedo,
    /// A later action rests on the roll that was to be taken back.
    RollBuiltOn,
    NeedsManageMessages,
}

impl From<DiceError> for Refusal {
    fn from(error: DiceError) -> Self {
        Self::Dice(error)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    Site,
    Table,
    Topic,
    Pack,
}

/// What a game can hold only so many of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Sites,
    Players,
    Packs,
}

impl Limit {
    pub fn most(self) -> usize {
        match self {
            Self::Sites => 500,
            Self::Players => 100,
            Self::Packs => 25,
        }
    }

    /// Allows one more, where there are `count` now.
    pub fn allow(self, count: usize) -> Result<(), Refusal> {
        if count < self.most() { Ok(()) } else { Err(Refusal::Limit(self)) }
    }
}
