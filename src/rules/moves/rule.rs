//! The shape of a move's rule.

use super::effect::Effect;
use super::name::Move;
use crate::rules::party::stat::{Approach, Hurt};
use crate::rules::roll::outcome::ByOutcome;
use crate::rules::track::kind::TrackKind;

/// What a move rolls, which track it bears on, and what each outcome does.
#[derive(Debug)]
pub struct Rule {
    pub made: Move,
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
    pub const fn new(made: Move, roll: RollKind, [strong, weak, miss]: [&'static [Effect]; 3]) -> Self {
        Self { made, roll, track: Tracked::No, effects: ByOutcome { strong, weak, miss } }
    }

    pub const fn action(made: Move, approaches: &'static [Approach], outcomes: [&'static [Effect]; 3]) -> Self {
        Self::new(made, RollKind::Action(approaches), outcomes)
    }

    pub const fn unrolled(made: Move, effects: &'static [Effect]) -> Self {
        Self::new(made, RollKind::None, [effects, &[], &[]])
    }

    pub const fn on(self, track: Tracked) -> Self {
        Self { track, ..self }
    }
}
