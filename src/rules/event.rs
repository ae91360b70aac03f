use super::{
    Answer, Approach, Area, Bonus, CardRef, Danger, Meter, Momentum, Move, Outcome, Progress, Prompt, Question, Site,
    Throw, WeakResult,
};
use super::{PartyEvent, StoryEvent, TrackEvent};
use crate::content::{CardKind, Reading};
use crate::dice::{D10, D100};
use crate::values::{Id, Name, PlayerId};

/// One thing that happened in an action, in the order that it did.
#[derive(Clone, Debug)]
pub enum Event {
    Discovered,
    Returned {
        dice: [D10; 2],
        before: Progress,
        after: Progress,
    },
    SetAside(Box<Site>),
    SiteDeleted(Name),
    SiteEdited(Box<Site>),
    SiteProgress {
        before: Progress,
        after: Progress,
    },
    Led {
        before: Option<PlayerId>,
        now: PlayerId,
    },
    Rolled {
        made: Move,
        roller: PlayerId,
        throw: Throw,
        verdict: Verdict,
    },
    WeakTable {
        roll: D100,
        approach: Approach,
        result: WeakResult,
    },
    Dangers {
        rolls: Vec<D100>,
        dangers: Vec<Danger>,
    },
    /// With no roll, the player picked the row.
    Opportunity {
        roll: Option<D100>,
        text: String,
    },
    Ahead(Area),
    Transition {
        kind: CardKind,
        from: CardRef,
        to: CardRef,
    },
    Found,
    Offered {
        owner: PlayerId,
        choice: Id,
    },
    Settled {
        owner: PlayerId,
        question: Question,
        answer: Answer,
    },
    /// Rewards that nobody took in time.
    Lapsed(PlayerId),
    BonusGained {
        player: PlayerId,
        bonus: Bonus,
    },
    /// A change for a sheet that is kept on paper.
    WriteDown {
        player: PlayerId,
        meter: Meter,
        change: i32,
    },
    ResetOnPaper(PlayerId),
    Prompted(Prompt),
    /// A move with no roll.
    Made(Move),
    Table {
        key: &'static str,
        reading: Reading,
    },
    Party(PartyEvent),
    Track(TrackEvent),
    Story(StoryEvent),
}

/// How a throw stands with regard to momentum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Stands,
    /// Nothing has landed yet: the roller may burn.
    MayBurn,
    Burned(Momentum, Outcome),
}

impl Verdict {
    pub fn outcome(self, throw: &Throw) -> Outcome {
        match self {
            Self::Burned(_, outcome) => outcome,
            Self::Stands | Self::MayBurn => throw.outcome(),
        }
    }
}
