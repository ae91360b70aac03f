//! What a player can do that changes the game. Things are named by id or key, never as they were typed.

use serde::{Deserialize, Serialize};

use crate::rules::{
    AbilityNumber, AbilityRef, ByStat, CardRef, Character, ChoiceAnswer, Debility, Experience, Game, Initiative, Level,
    Meter, Momentum, MomentumMax, MomentumReset, Move, Optional, Person, Rank, Rating, Refusal, RollRequest, Slot,
    StaleReason, Switch, Ticks, TrackKind,
};
use crate::values::{Edit, Id, Key, Name, Passage, Phrase, PlayerId, Prose};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Site(SiteAction),
    /// `None` takes the lead oneself.
    Lead(Option<Person>),
    Roll(RollRequest),
    Party(PartyAction),
    Track(TrackAction),
    Settle {
        choice: Id,
        answer: ChoiceAnswer,
    },
    Note(Passage),
    WaveAway(Move),
    /// Keeps a post of the player's own.
    Post(Prose),
    Settings(Vec<(Optional, Switch)>),
}

impl Action {
    /// Whether the sites set aside must be loaded first.
    pub fn needs_sites(&self) -> bool {
        use SiteAction::{Delete, Discover, Edit, Return};
        matches!(self, Self::Site(Discover(..) | Return(_) | Delete(_) | Edit { .. }))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SiteAction {
    Discover(Rank, SitePlan),
    Return(Id),
    Leave,
    Delete(Id),
    Edit {
        plan: SitePlan,
        rank: Option<Rank>,
        ticks: Option<Ticks>,
    },
    Mark(i32),
    /// The area ahead in a player's own words, or rolled again.
    Feature(Option<Phrase>),
    RollDenizen,
    /// `None` blanks the slot.
    SetDenizen(Slot, Option<Name>),
}

/// What a player has said of a site. The rest is rolled for a new one, and stays for an old one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SitePlan {
    pub name: Option<Name>,
    pub objective: Option<Phrase>,
    pub themes: CardPlan,
    pub domains: CardPlan,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CardPlan {
    pub first: Option<CardRef>,
    pub second: Edit<CardRef>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PartyAction {
    /// A new character, or a copy from another game.
    Join(Box<Character>),
    Edit(SheetEdit),
    Delete,
    Give(Person),
    /// Takes over the character of a player from a terminal, who cannot come to give it.
    Claim(PlayerId),
    Adjust(Meter, i32),
    Mark(Debility),
    Clear(Debility),
    AddAsset(NewAsset, AssetEdit),
    EditAsset(Id, AssetEdit),
    RemoveAsset(Id),
    /// Advance, to a new asset or to an ability of one that is held.
    Buy(NewAsset, Option<AbilityNumber>),
    Upgrade(Id, Option<AbilityNumber>),
    /// An ability that is no roll.
    Use(AbilityRef),
    AddBond(Name),
    NameBond(Name),
    RemoveBond(Name),
    /// Frees a player's seat, and their sheet with it.
    Remove(PlayerId),
}

/// Values to set on a sheet, with no rule attached.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SheetEdit {
    pub name: Option<Name>,
    pub stats: ByStat<Option<Rating>>,
    pub momentum: Option<Momentum>,
    pub momentum_max: Option<MomentumMax>,
    pub momentum_reset: Option<MomentumReset>,
    pub health: Option<Rating>,
    pub spirit: Option<Rating>,
    pub xp: Option<Experience>,
    pub bonds: Option<Ticks>,
    pub failure: Option<Ticks>,
}

/// An asset that is not on the sheet yet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NewAsset {
    Card(Key),
    Blank(Name),
    /// No card has this name, and these are near it.
    Doubtful(Name, Vec<Key>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct AssetEdit {
    pub name: Option<Name>,
    pub text: Option<Passage>,
    pub mark: Option<AbilityNumber>,
    pub unmark: Option<AbilityNumber>,
    pub meter: Option<Name>,
    pub max: Option<Level>,
    pub value: Option<Level>,
    pub change: i32,
    pub rarity: Edit<Name>,
    pub ready: Option<Switch>,
    pub mode: Option<u8>,
}

/// A track or a threat that is left out is the only one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TrackAction {
    Create(TrackKind, Rank, Name),
    /// Creates one that the last move may have marked already.
    TakeUp(TrackKind, Rank, Name),
    Mark(Option<Id>, i32),
    Roll(Option<Id>),
    Edit(Option<Id>, TrackEdit),
    End(Option<Id>),
    CreateThreat {
        name: Name,
        vow: Option<Id>,
    },
    EndThreat(Option<Id>),
    /// Shares an ally's vow.
    Join(Id),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrackEdit {
    pub name: Option<Name>,
    pub rank: Option<Rank>,
    pub ticks: Option<Ticks>,
    pub initiative: Option<Initiative>,
}

/// What must still be true for a button to act. A typed command has none of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guard {
    /// The button belongs to this attempt at the area ahead.
    pub attempt: Option<Id>,
    /// The presser must have made no move since this id was given out, so that a double tap rolls once.
    pub since: Option<Id>,
    pub owner: Option<PlayerId>,
}

impl Guard {
    pub fn check(self, game: &Game, presser: PlayerId) -> Result<(), Refusal> {
        if let Some(owner) = self.owner.filter(|&owner| owner != presser) {
            return Err(Refusal::NotYourButton(owner));
        }
        if self.attempt.is_some() && self.attempt != game.site.as_ref().map(|site| site.attempt) {
            return Err(Refusal::Stale(StaleReason::Attempt));
        }
        match (self.since, game.players.get(&presser)) {
            (Some(since), Some(player)) if player.last_move > since => Err(Refusal::Stale(StaleReason::Moment)),
            _ => Ok(()),
        }
    }
}
