//! The journal: the record of play from which the recap, the map and the exports are made.

pub mod words;
pub mod write;

use serde::{Deserialize, Serialize};

use super::track::state::Menace;
use super::{
    Approach, Countdown, Debility, Experience, Game, Meter, Move, Odds, OracleAnswer, Outcome, PackSize, Person, Pick,
    Rank, Rating, Ticks, TrackKind,
};
use crate::content::CardKind;
use crate::values::{Id, Name, Passage, Phrase, PlayerId, Prose, Text};

/// The journal's record of one action. It can be shown without the game or any content pack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct JournalEntry {
    /// The id of its step.
    pub id: Id,
    /// Seconds since 1970.
    pub at: i64,
    /// Under their character's name. `None` for a player who has been forgotten.
    pub by: Option<Person>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub site: Option<Id>,
    /// The area ahead of the party, if the entry's events belong to it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub area: Option<Passage>,
    /// The events of the action, in order. The field keeps the name under which it is stored and exported.
    pub deeds: Vec<JournalEvent>,
}

/// One fact of the story, as the journal stores it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum JournalEvent {
    Discovered {
        name: Name,
        nature: Text<400>,
        rank: Rank,
        objective: Option<Phrase>,
    },
    Returned {
        name: Name,
        before: Ticks,
        after: Ticks,
    },
    Left {
        site: Id,
        name: Name,
    },
    Led(Person),
    Delved {
        approach: Approach,
        outcome: Outcome,
    },
    Progress {
        before: Ticks,
        after: Ticks,
    },
    Deepened(Rank),
    Danger {
        text: Passage,
        denizen: bool,
    },
    Denizen(Name),
    Opportunity(Passage),
    /// The opportunity that a player picked in place of the rolled one. It replaces the latest [`Self::Opportunity`].
    OtherOpportunity(Passage),
    Transition {
        kind: CardKind,
        to: Name,
    },
    Found,
    Move {
        #[serde(rename = "move")]
        move_id: Move,
        outcome: Option<Outcome>,
        burned: bool,
        /// The name of its track, its bond or its town.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        about: Option<Name>,
    },
    Aided(Person),
    Paid(Pick),
    Oracle(Passage),
    Hurt {
        meter: Meter,
        left: Rating,
    },
    Debility {
        who: Person,
        debility: Debility,
        marked: bool,
    },
    Joined,
    TrackBegun {
        kind: TrackKind,
        name: Name,
        rank: Rank,
    },
    TrackMarked {
        name: Name,
        ticks: Ticks,
        /// Format 1 did not keep it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        kind: Option<TrackKind>,
    },
    TrackEnded {
        kind: TrackKind,
        name: Name,
    },
    Threat {
        name: Name,
        menace: Menace,
    },
    Note(Prose),
    /// An asset's own move, such as a ritual.
    OwnMove {
        name: Name,
        outcome: Outcome,
    },
    Bonded(Option<Name>),
    Unbonded(Option<Name>),
    CompanionDied(Name),
    Perished(Person),
    /// What the character does on the roll that follows, in its player's words.
    Story(Prose),
    Post(Prose),
    Asked {
        question: Option<Prose>,
        odds: Odds,
        answer: OracleAnswer,
    },
    /// A roll on a table that no move called for.
    Consulted {
        table: Phrase,
        result: Passage,
    },
    Earned {
        who: Person,
        xp: Experience,
    },
    /// What experience was spent on.
    Learned(Name),
    /// The marked boxes of a scene challenge's countdown have changed.
    Countdown {
        name: Name,
        boxes: Countdown,
    },
    /// A foe has turned out to be a pack, of this rank in all.
    Pack {
        name: Name,
        size: PackSize,
        rank: Rank,
    },
    /// The story leaves this out, and uses the new name throughout.
    TrackRenamed {
        from: Name,
        to: Name,
    },
    /// What a player said of the entry's result afterwards. They need not be its author.
    Told {
        by: Person,
        text: Prose,
    },
    /// A post that was made through a webhook, under this name. It belongs to the entry's author, who added it.
    ProxiedPost {
        name: Name,
        text: Prose,
    },
    /// The plot twist that was rolled for a match.
    Twist(Passage),
}

impl JournalEntry {
    /// An entry for something that does not change the game, such as an oracle's answer.
    pub fn aside(id: Id, at: i64, game: &Game, asker: &Person, deeds: Vec<JournalEvent>) -> Self {
        Self {
            id,
            at,
            by: Some(game.in_character(asker)),
            site: game.site.as_ref().map(|site| site.id),
            area: None,
            deeds,
        }
    }

    /// Removes a player's name and their own writing. Their actions stay, with no author.
    pub fn forget(mut self, player: PlayerId) -> Option<Self> {
        let theirs = self.by.take_if(|by| by.id == player).is_some();
        for item in self.deeds.iter_mut().filter(|_| theirs) {
            match item {
                JournalEvent::Asked { question, .. } => *question = None,
                // A town belongs to the game, and a bond to the character.
                JournalEvent::Move { move_id: Move::Sojourn, .. } => {}
                JournalEvent::Move { move_id, about, .. } if move_id.rule().track.kind().is_none() => *about = None,
                _ => {}
            }
        }
        self.deeds.retain(|item| match item {
            item if item.is_original_words() => !theirs,
            JournalEvent::Learned(_)
            | JournalEvent::Joined
            | JournalEvent::Bonded(_)
            | JournalEvent::Unbonded(_)
            | JournalEvent::CompanionDied(_) => !theirs,
            item => item.person().is_none_or(|who| who.id != player),
        });
        (!self.deeds.is_empty()).then_some(self)
    }

    /// Its author, and whomever it names.
    pub fn people(&self) -> impl Iterator<Item = PlayerId> {
        self.by.iter().chain(self.deeds.iter().filter_map(JournalEvent::person)).map(|person| person.id)
    }
}

impl JournalEvent {
    fn person(&self) -> Option<&Person> {
        match self {
            Self::Earned { who, .. } | Self::Debility { who, .. } => Some(who),
            Self::Perished(who) | Self::Led(who) | Self::Aided(who) | Self::Told { by: who, .. } => Some(who),
            _ => None,
        }
    }
    /// Whether it belongs to the area that the party faced.
    pub fn is_in_area(&self) -> bool {
        matches!(
            self,
            Self::Delved { .. }
                | Self::Progress { .. }
                | Self::Danger { .. }
                | Self::Opportunity(_)
                | Self::Note(_)
                | Self::Post(_)
                | Self::ProxiedPost { .. }
        )
    }
}

/// Where a page of the journal begins or ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cursor {
    From(Id),
    Before(Id),
}
