//! The events that an action produces. They are stored as data, and put into words only when shown.

use serde::{Deserialize, Serialize};

use super::party::asset::card::AssetRef;
use super::quick_delve::QuickEvent;
use super::site::state::Area;
use super::{
    AbilityUse, Approach, Asset, AssetEffect, Bonus, CardRef, Character, ChoiceAnswer, Debility, Initiative, Level,
    LoreEvent, Meter, Move, Odds, Optional, OracleAnswer, Progress, Prompt, Question, Rating, Roll, SetupEvent, Site,
    Slot, Switch, Threat, Ticks, Tip, Track, TrackKind, Verdict, WeakResult, WordsEvent,
};
use crate::content::{CardKind, Reading};
use crate::dice::{D6, D10, D100, Tally};
use crate::i18n::Language;
use crate::values::{Id, Key, Name, Passage, PlayerId, Prose};

/// One thing that happened in an action, in the order that it did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Site(SiteEvent),
    Party(PartyEvent),
    Track(TrackEvent),
    Quick(QuickEvent),
    Lore(LoreEvent),
    Setup(SetupEvent),
    Rolled {
        roller: PlayerId,
        roll: Box<Roll>,
        verdict: Verdict,
    },
    /// A move with no roll.
    Made(Move),
    /// A move's own table was rolled.
    Table(Reading),
    Asked {
        odds: Odds,
        answer: OracleAnswer,
    },
    /// What follows is a roll that the result before it called for.
    CalledFor,
    /// What follows takes the place of a roll's earlier result.
    Redone(RevisionKind),
    Offered {
        owner: PlayerId,
        choice: Id,
    },
    Settled {
        owner: PlayerId,
        question: Question,
        answer: ChoiceAnswer,
    },
    /// This player's unanswered reward choices have expired.
    Lapsed(PlayerId),
    /// This player did not take the reward of this menu in time.
    RewardLapsed(PlayerId, super::Menu),
    Prompted(PlayerId, Prompt),
    /// The player dismissed a move that they owed.
    WavedAway(Move),
    Note(Prose),
    Posted(Prose),
    /// What the character does, in its player's words.
    Story(Prose),
    Words(WordsEvent),
    /// A plot twist was rolled for an earlier match.
    Twist(Reading),
    Setting(Optional, Switch),
    /// The game's language was set.
    Language(Language),
    Retitled(Option<Name>),
    /// The result explains this idea.
    Tip(Tip),
    /// The game was replaced by one from a file.
    Imported,
    /// Stands for events that were removed because they named a player who has been erased.
    Erased {
        /// They were an import, or deleted a site or a seat.
        destroys: bool,
    },
    /// A result from format 1, which kept only its words.
    Worded {
        title: String,
        text: String,
        /// It was an import, or deleted a site.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        destroys: bool,
    },
}

/// Something that happened to a site, or in one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SiteEvent {
    Discovered,
    /// The new site is one of the ready-made ones.
    ReadyMade(Key),
    Returned {
        dice: [D10; 2],
        before: Progress,
        after: Progress,
    },
    SetAside(Box<Site>),
    Deleted(Name),
    /// Holds the site as it was.
    Edited(Box<Site>),
    Progress {
        before: Progress,
        after: Progress,
    },
    /// The party has come to a new area, whose feature is the action's last roll.
    MovedOn,
    Ahead(Area),
    /// The area in which the action's roll was made.
    At(Passage),
    Led {
        before: Option<PlayerId>,
        now: PlayerId,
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
    Transition {
        kind: CardKind,
        from: CardRef,
        to: CardRef,
    },
    Found,
    Denizen {
        roll: D100,
        slot: Slot,
        name: Option<Name>,
    },
    /// A blank slot has been named for whoever was just met.
    Met(Name),
    DenizenSet {
        slot: Slot,
        before: Option<Name>,
        after: Option<Name>,
    },
}

/// One thing that Reveal a Danger brought.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Danger {
    pub text: String,
    /// The theme or domain on which it was read.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub card: Option<Name>,
    /// Its row came up more than once.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub worse: bool,
    /// It is someone who lives in the site.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub denizen: bool,
    /// Tables that could say more.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hints: Vec<String>,
}

/// Something that happened to a player or a character.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PartyEvent {
    /// The bonds track was full, so no tick was marked. Holds the bond's name if the sheet had no room for that either.
    BondsFull(Option<Name>),
    /// The player owes as much as can be listed, so this move was not added.
    DebtsFull(PlayerId, Move),
    /// A vow holds as many rewards as it can, so another was not added.
    VowRewardsFull,
    Joined,
    /// Holds the sheet as it was.
    Edited(Box<Character>),
    Deleted(Name),
    Given {
        to: PlayerId,
    },
    /// `asked` is the change before any bound.
    Meter {
        player: PlayerId,
        meter: Meter,
        before: i32,
        after: i32,
        asked: i32,
    },
    /// A change for a sheet that is kept on paper.
    WriteDown {
        player: PlayerId,
        meter: Meter,
        change: i32,
    },
    ResetOnPaper(PlayerId),
    Blocked {
        player: PlayerId,
        meter: Meter,
        by: Debility,
    },
    Marked(PlayerId, Debility),
    Cleared(PlayerId, Debility),
    /// Those who keep their sheets on paper must mark it, and pay `unpaid`, themselves.
    OutOfSupply {
        unpaid: i32,
    },
    /// `ticks` are before and after, or `None` for a sheet on paper.
    Bond {
        name: Option<Name>,
        ticks: Option<(Ticks, Ticks)>,
        change: i32,
    },
    Stat {
        stat: Approach,
        before: Rating,
        after: Rating,
    },
    Gauge {
        held: AssetRef,
        name: Name,
        meter: Name,
        before: Level,
        after: Level,
    },
    AssetAffected(Name, AssetEffect),
    /// An ability did something other than add to the roll.
    Used(AbilityUse),
    AbilitiesOffered,
    /// Health for a companion that is kept on paper.
    CompanionOnPaper(i32),
    CompanionDown(Name),
    CompanionDead(Name),
    Perished(PlayerId, Name),
    Asset {
        before: Option<Box<Asset>>,
        after: Option<Box<Asset>>,
    },
    BonusGained {
        player: PlayerId,
        bonus: Bonus,
    },
    /// The `momentum` option was given by a player whose sheet has its own.
    SheetMomentumUsed,
    Aiding(PlayerId),
    Failure {
        player: PlayerId,
        before: Ticks,
        after: Ticks,
    },
    Rarity(RarityShows),
    /// A seat was freed. It had this player, and this character.
    Removed(Name, Option<Name>),
}

/// What a rarity's die brought about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RarityShows {
    Plainly,
    Subtly,
    Backfires,
}

/// Something that happened to a vow, fight, journey or threat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TrackEvent {
    Opened(Id, Track),
    /// The move that follows is about this track.
    Concerns(Id),
    Changed {
        id: Id,
        before: Track,
        after: Track,
    },
    Ended(Track),
    Inflicted(i32),
    HarmDie(D6),
    /// End the Fight was rolled, though its player's last roll was no strong hit.
    EndedWithoutAnOpening,
    /// The actor now shares this vow.
    Joined(Name),
    Initiative(PlayerId, Initiative),
    /// A move would have marked a track, and there is none.
    Untracked(TrackKind),
    ThreatBegun(Threat),
    /// The roll that advanced a threat was a match.
    ThreatSurprises,
    Menace {
        before: Threat,
        after: Threat,
    },
    ThreatEnded(Threat),
}

/// Why a roll was made again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RevisionKind {
    Adjusted,
    Seized,
    Wielded,
    Rerolled,
    AbilityUsed,
}

/// What an action did. Its reply is rendered from this, and so is any later showing of its result.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub step: Id,
    /// The step whose result it is part of.
    pub origin: Id,
    pub actor: PlayerId,
    pub events: Vec<Event>,
    pub dice: Tally,
}

impl Report {
    /// Whether it only reports a roll that waits on this choice, so that the final result can replace its message.
    pub fn is_only_the_throw_of(&self, choice: Id) -> bool {
        let is_more = |event: &Event| {
            matches!(event, Event::Story(_) | Event::CalledFor | Event::Party(_) | Event::Track(TrackEvent::Opened(..)))
        };
        matches!(self.events.iter().rfind(|event| matches!(event, Event::Offered { .. })), Some(Event::Offered { choice: id, .. }) if *id == choice)
            && !self.events.iter().any(is_more)
    }

    /// Whether the action only wrote, edited or removed words in the journal.
    pub fn is_only_words(&self) -> bool {
        matches!(self.events[..], [Event::Note(_) | Event::Posted(_) | Event::Words(_)])
    }

    /// Whose result it is, though the leader may have settled it for them.
    pub fn subject(&self) -> PlayerId {
        match self.events.first() {
            Some(Event::Settled { owner, question, .. }) if !question.is_anyones() => *owner,
            _ => self.actor,
        }
    }
}

impl Event {
    /// Whether it took something from the whole table, which not everyone may do.
    pub fn destroys(&self) -> bool {
        matches!(
            self,
            Self::Imported
                | Self::Site(SiteEvent::Deleted(_))
                | Self::Party(PartyEvent::Removed(..))
                | Self::Erased { destroys: true }
                | Self::Worded { destroys: true, .. }
        )
    }

    /// The progress of a site or a track that has just gained some.
    pub fn progress_marked(&self) -> Option<Progress> {
        let (before, after) = match self {
            Self::Site(SiteEvent::Progress { before, after }) => (*before, *after),
            Self::Track(TrackEvent::Changed { before, after, .. }) => (before.progress, after.progress),
            _ => return None,
        };
        (after.ticks > before.ticks).then_some(after)
    }

    pub fn roll(&self) -> Option<(&Roll, Verdict)> {
        match self {
            Self::Rolled { roll, verdict, .. } => Some((roll, *verdict)),
            _ => None,
        }
    }
}

impl_from!(Event: Words(WordsEvent), Site(SiteEvent), Party(PartyEvent), Track(TrackEvent), Lore(LoreEvent), Quick(QuickEvent), Setup(SetupEvent));
