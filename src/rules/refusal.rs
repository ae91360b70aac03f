use super::{Approach, Hurt, Move, PartyRefusal, StoryRefusal, TrackRefusal};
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
    Needs(Vec<Needed>),
    NeedsApproach(Move),
    WrongApproach(Move, Approach),
    UnknownCard(CardKind, String),
    /// Nothing of that kind, or more than one thing, goes by what was typed.
    Unlisted(Listing, String),
    AlreadyThere(Name),
    NameTaken(Listing, Name),
    Party(PartyRefusal),
    Track(TrackRefusal),
    Story(StoryRefusal),
    /// A progress roll has none.
    NoActionDie,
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
    Track,
    Threat,
    Character,
    Asset,
}

/// Something that only the player knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Needed {
    Stat(Option<Approach>),
    Amount(Hurt),
    /// The higher of the meter and the stat that endure this.
    Endurance(Hurt),
    Progress,
    Name,
}

/// What a game can hold only so many of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Sites,
    Players,
    Packs,
    Characters,
    Tracks,
    Threats,
    /// On one sheet.
    Assets,
    /// Open for one player.
    Choices,
}

impl Limit {
    pub fn most(self) -> usize {
        match self {
            Self::Sites => 500,
            Self::Players | Self::Tracks => 100,
            Self::Packs | Self::Characters => 25,
            Self::Assets | Self::Threats => 15,
            Self::Choices => 150,
        }
    }

    /// Allows one more, where there are `count` now.
    pub fn allow(self, count: usize) -> Result<(), Refusal> {
        if count < self.most() { Ok(()) } else { Err(Refusal::Limit(self)) }
    }
}
