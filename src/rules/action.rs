//! What a player can do that changes the game. Things are named by id or key, never as they were typed.

use serde::{Deserialize, Serialize};

use super::quick_delve::QuickAction;
use super::{
    AbilityNumber, AbilityRef, ByStat, CardRef, Character, ChoiceAnswer, Countdown, Debility, Experience, Game,
    Initiative, Level, LoreAction, Meter, Momentum, MomentumMax, MomentumReset, Move, Optional, PackSize, Person, Rank,
    Rating, Refusal, RollRequest, SetupAction, Slot, StaleReason, Switch, Ticks, TrackKind,
};
use crate::i18n::Language;
use crate::values::{Edit, Id, Key, Name, Passage, Phrase, PlayerId, Prose};

/// A player's request to change the game.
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
    Note(Prose),
    WaveAway(Move),
    /// Saves one of the player's own messages in the journal.
    Post(Prose),
    /// Saves a message that was made through a webhook, under the name that it was posted with.
    ProxiedPost {
        name: Name,
        text: Prose,
    },
    Settings(Vec<(Optional, Switch)>),
    /// Changes the story's title or the game's language, with any switches that were given in the same command.
    Configure {
        title: Edit<Name>,
        language: Option<Language>,
        rules: Vec<(Optional, Switch)>,
    },
    Lore(LoreAction),
    Setup(SetupAction),
    Quick(QuickAction),
}

impl Action {
    /// Whether the lore must be loaded first.
    pub fn needs_lore(&self) -> bool {
        matches!(self, Self::Lore(_) | Self::Setup(_))
    }

    /// Whether the progress that it changes is a correction, and so no part of the story.
    pub fn corrects_a_track(&self) -> bool {
        matches!(self, Self::Track(TrackAction::Edit(..)))
    }

    /// Whether the sites set aside must be loaded first.
    pub fn needs_sites(&self) -> bool {
        use SiteAction::{Change, Delete, Discover, Edit, Return};
        matches!(
            self,
            Self::Site(Discover(..) | Return(_) | Delete(_) | Edit { .. } | Change(..))
                | Self::Quick(QuickAction::Begin(_))
                | Self::Lore(LoreAction::Remember(super::Memorable::Denizen { .. }))
        )
    }
}

/// An action on a site, other than a move.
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
    /// Begins a fight with the denizen in this slot.
    FightDenizen(Slot, Rank),
    /// As `Edit`, from a control of this site's card.
    Change(Id, SitePlan),
}

/// The details of a site that a player gave. The rest is rolled for a new site, and unchanged for an existing one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SitePlan {
    pub name: Option<Name>,
    pub objective: Option<Phrase>,
    pub themes: CardPlan,
    pub domains: CardPlan,
}

/// The themes, or the domains, that a player named for a site.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CardPlan {
    pub first: Option<CardRef>,
    pub second: Edit<CardRef>,
}

/// An action on a character sheet or on the list of players.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PartyAction {
    /// A new character, or a copy from another game.
    Join(Box<Character>),
    Edit(SheetEdit),
    Delete,
    Give(Person),
    /// Takes over the character of a terminal player, who cannot give it in Discord.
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
    /// Advance, to the rarity with this key.
    BuyRarity(Key),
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
    #[serde(default)]
    pub description: Edit<Passage>,
    #[serde(default)]
    pub gear: Edit<Passage>,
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

/// Changes to an asset. A field that is `None` leaves that part as it is.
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

/// An action on a track or a threat. An id of `None` means the only one that there is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TrackAction {
    Create(TrackKind, Rank, Name),
    /// Creates a track, and gives it the marks that were made while there was none.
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
    /// Makes a fight's foe a pack.
    Pack(Id, PackSize),
}

/// Corrections to a track. A field that is `None` leaves that part as it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrackEdit {
    pub name: Option<Name>,
    pub rank: Option<Rank>,
    pub ticks: Option<Ticks>,
    pub initiative: Option<Initiative>,
    pub countdown: Option<Countdown>,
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
