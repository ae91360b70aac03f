//! Why an action cannot be taken.

use super::{AbilityNumber, Approach, Debility, Hurt, Meter, Modifier, Move, Once, Optional, Target, Ticks, TrackKind};
use crate::content::CardKind;
use crate::dice::DiceError;
use crate::values::{Id, Key, Name, PlayerId};

/// A reason to turn an action down. A refusal changes nothing.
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
    /// The button or form is out of date.
    Stale(StaleReason),
    /// The choice is open, but this answer to it no longer is.
    AnswerGone {
        owner: PlayerId,
        choice: Id,
    },
    Dice(DiceError),
    /// The action can go ahead once the player has said more.
    Needs(Needed),
    /// The move could be made for any of these.
    WhichTarget(Move, Vec<Target>),
    Undecided(Box<Undecided>),
    UnknownCard(CardKind, String),
    /// The typed name matches nothing of that kind, or more than one thing.
    Unlisted(Listing, String),
    AlreadyThere(Name),
    AlreadyFound,
    SameCardTwice(Name),
    NothingToMap,
    NameTaken(Listing, Name),
    /// The lore has this entry for what was to be remembered.
    Remembered(Id, Name),
    RuleIsOff(Optional),
    Party(PartyRefusal),
    Track(TrackRefusal),
    Redo(RedoRefusal),
    Limit(Limit),
    NothingToUndo,
    NothingToRedo,
    NeedsManageMessages,
    /// Too many actions have followed this player's, so only they or a manager may undo it.
    Settled(PlayerId),
    /// Undoing or redoing the action would remove this other player's sheet.
    RemovesSheet(PlayerId),
    /// The action would remove or replace this other player's words.
    RemovesWords(PlayerId),
    /// Only this other player may edit their words.
    EditsWords(PlayerId),
    /// A journal entry holds as many words as it can.
    EntryFull,
}

/// What must be decided before a roll can be made.
#[derive(Clone, Debug, PartialEq)]
pub struct Undecided {
    pub move_id: Move,
    /// Of a move that is an asset's or a pack's own.
    pub name: Option<Name>,
    /// What the player asked to roll, and cannot.
    pub wrong: Option<Approach>,
    pub approaches: Vec<Approach>,
    /// The abilities that could be declared.
    pub abilities: Vec<Modifier>,
}

/// Why an ability that was named does not apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unusable {
    NotMarked,
    NotReady,
    Spent(Once),
    NotHere(Move),
    /// A boast has given up the gear that it depends on.
    Boasted,
}

/// What has changed or been removed since a button or form was posted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StaleReason {
    /// The thread has joined or left its channel's game.
    OtherGame,
    /// A site has been discovered since the ranks were offered.
    Discovery,
    /// The player has added to the journal since the form was opened, most likely by submitting it.
    Form,
    /// The party has made its attempt at that area.
    Attempt,
    /// The presser has made a move since.
    Moment,
    /// Another action has been made since the one that it would undo.
    LastAction,
    Choice,
    Roll,
    Site,
    Track,
    Threat,
    Asset,
    Player,
    /// A table or an article, whose pack has been removed.
    Text,
    /// An upload that waited to be imported.
    File,
    /// A typed roll that waited for an answer.
    Held,
    /// A question of the guided set-up.
    Setup,
    Lore,
    /// Words that have been edited or removed since.
    Words,
    /// A result or a journal entry that has been undone or removed.
    Entry,
    /// The match has its twist already.
    Twist,
}

/// Why an action on a player or a character is refused.
#[derive(Clone, Debug, PartialEq)]
pub enum PartyRefusal {
    NoSheet(PlayerId),
    HasSheet(PlayerId),
    NoSeat,
    Blocked(Meter, Debility),
    AlreadyMarked(Debility),
    NotMarked(Debility),
    AboveMaximum(i32),
    NotEnoughExperience(i32),
    NoSupply,
    AidSelf,
    NobodyToAid,
    AlreadyAided(PlayerId),
    TooFewFailures(Ticks),
    NoRarity,
    Unusable(Name, AbilityNumber, Unusable),
    /// Several of the asset's abilities could be meant.
    WhichAbility(Id),
    WhichAbilityToUse(Name),
    NothingToLearn(Name),
    /// No card has the name that was typed, and these are near it.
    MisspeltAsset(Name, Vec<Key>),
    NoBondCounts(Move),
    /// A sheet cannot have fewer ticks than this many named bonds.
    NamedBonds(usize),
    NoCompanion(Name),
    WhichCompanion,
    /// A rarity, and the asset that it augments, which is not on the sheet.
    LacksAugmentedAsset(Name, Name),
    /// An asset, and the rarity that augments it already.
    HasRarity(Name, Name),
}

/// Why an action on a track or a threat is refused.
#[derive(Clone, Debug, PartialEq)]
pub enum TrackRefusal {
    None(Option<TrackKind>),
    Which(Option<TrackKind>),
    NeedsRank(TrackKind),
    /// The vow that is sworn may be a new one, or one that is open.
    WhichVow,
    /// The quest of Face Death or Face Desolation is formidable or extreme.
    QuestRank,
    SharedAlready,
    NoInitiative,
    TideTurned,
    NoThreat,
    WhichThreat,
    ThreatHasWon(Name),
    /// Only a scene challenge has one.
    NoCountdown,
    /// A pack's foes are troublesome or dangerous.
    PackRank,
    /// A pack is formed once, as its fight begins.
    NoNewPack,
    NeedsPackRank,
}

/// Why a roll cannot be made again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RedoRefusal {
    NoRoll,
    NoSecondRoll,
    /// An ability has thrown some of its dice again, in answer to the result as it was.
    Rerolled,
    /// A progress roll has none.
    NoActionDie,
    /// An action that this player took since would not have gone as it did.
    BuiltOn(PlayerId),
    /// An action since cannot be played again: an import, or one made with other rules or text.
    Unrepeatable,
}

impl_from!(Refusal: Dice(DiceError), Party(PartyRefusal), Track(TrackRefusal), Redo(RedoRefusal));

/// A kind of thing that players call by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Listing {
    Site,
    Table,
    Topic,
    Pack,
    Track,
    Threat,
    Character,
    Asset,
    Bond,
    Lore,
}

/// A value that the player must supply before a roll can be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Needed {
    Stat(Option<Approach>),
    Amount(Hurt),
    /// The higher of the meter and the stat that endure this.
    Endurance(Hurt),
    CompanionEndurance,
    /// The momentum that was lost beyond the least.
    Setback,
    Progress,
    Name,
    TrackName(TrackKind),
}

/// A kind of thing of which a game holds a limited number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Limit {
    Sites,
    Players,
    Packs,
    Characters,
    /// Given to players who have not acted yet.
    WaitingCharacters,
    Tracks,
    Threats,
    /// On one sheet.
    Assets,
    /// Open for one player.
    Choices,
    /// Owed by one player.
    Debts,
    /// Kept with one choice, vow or player, or set off by one action.
    Effects,
    Lore,
}

impl Limit {
    pub fn most(self) -> usize {
        match self {
            Self::Sites | Self::Effects => 500,
            Self::Players | Self::Tracks => 100,
            Self::Packs | Self::Characters | Self::Debts => 25,
            Self::Assets | Self::Threats => 15,
            Self::WaitingCharacters => 10,
            Self::Choices => 150,
            Self::Lore => 3000,
        }
    }

    /// The most that an exported file may hold. Guests count here, though they do not in play.
    pub fn most_in_file(self) -> usize {
        match self {
            Self::Players => 250,
            Self::Characters => 60,
            _ => self.most(),
        }
    }

    /// Allows one more, where there are `count` now.
    pub fn allow(self, count: usize) -> Result<(), Refusal> {
        if count < self.most() { Ok(()) } else { Err(Refusal::Limit(self)) }
    }
}
