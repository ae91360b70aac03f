//! What outcomes, picks and modifiers do, as data. [`apply`](super::apply) carries it out.

use serde::{Deserialize, Serialize};

use crate::rules::party::asset::card::AssetRef;
use crate::rules::{
    Approach, AssetEffect, Bonus, Debility, Harm, Hurt, Initiative, Menu, Meter, Move, Odds, Outcome, Pick, TrackKind,
};
use crate::values::{Bounded, Id, Name, PlayerId};

/// One change to the game. It applies to the player whose result it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Nothing,
    /// A loss, if negative.
    Gain(Meter, i32),
    Mark(Debility),
    Clear(Debility),
    GainFor(PlayerId, Meter, i32),
    /// For the player and each of the party.
    GainAll(Meter, i32),
    /// Raises a stat no higher than 4, or lowers it.
    Stat(Approach, i32),
    /// Marks the bond that the roll was about.
    Bond,
    /// One more tick, with no name.
    BondTick,
    Unbond,
    /// One more pick of a camp or a sojourn, for each of the party.
    MorePicks,
    /// One more Sojourn pick, for each player who shares the bond.
    BondPick(Option<Name>),
    MendCompanions(i32),
    /// The companion that endured harm gets 1 health back.
    Rally,
    /// Companion Endure Harm, with this much.
    HurtCompanion(i32),
    /// At 0 health, a companion is out of action, or dead.
    CompanionFalls,
    /// The character dies, or is lost.
    Perish,
    Asset(AssetRef, AssetEffect),
    /// Asks which asset is given up for experience.
    Discard,
    Choose(Box<EffectChoice>),
    /// Stores effects with the roll's vow, to apply at that moment.
    OnVow(VowMoment, Vec<Effect>),
    Swear,
    Boast(Pick),
    HarmDie,
    Ask(Odds),
    OutOfSupply,
    Setback,
    /// A milestone on the vow that the threat works against.
    Thwart,
    Bonus(Bonus),
    /// The +1 of the ally who gave aid.
    Aided,
    /// Offers every player the opportunity's +1.
    ActNow,
    Offer(Menu),
    /// Offers this many different picks.
    OfferSome(Menu, i32),
    /// Offers each of the party this many different picks.
    OfferAll(Menu, i32),
    Prompt(Prompt),
    /// The ally who was aided takes the benefit of this outcome.
    Aid(Outcome),
    /// Heals the ally whom the roll was for, or else the roller.
    Mend(i32),

    Suffer(Hurt, i32),
    /// At 0 health or spirit, a debility or a roll on the table.
    Brink(Hurt),
    BrinkTable(Hurt),
    Price,

    MarkTrack(TrackKind),
    /// Inflicts the roller's weapon harm plus this much.
    Inflict(i32),
    /// Inflicts this much harm, whatever the weapon.
    Harm(i32),
    Initiative(Initiative),
    TurnTheTide,
    /// Gives experience equal to the vow's rank plus this much.
    Experience(i32),
    Recommit,
    Forsake,
    EndTrack,
    /// Offers a milestone on a vow.
    Milestone,

    /// Ticks on the failure track.
    Failure(i32),
    AdvanceThreat,
    Menace,
    Hiatus,

    MarkSite(i32),
    WeakTable,
    Danger,
    DangerWithoutCards,
    Opportunity,
    /// Lets the player swap the opportunity that was rolled for another.
    OtherOpportunity,
    FindObjective,
    PressOn,
    LeaveSite,
}

impl Effect {
    pub const PAY_THE_PRICE: Self = Self::Prompt(Prompt::Move(Move::PayThePrice));

    /// Whether typed dice should be kept for it.
    pub fn rolls_dice(&self) -> bool {
        matches!(
            self,
            Self::MarkSite(_)
                | Self::Opportunity
                | Self::Suffer(..)
                | Self::Forsake
                | Self::BrinkTable(_)
                | Self::HarmDie
        )
    }

    /// Follows a character from one player to another.
    pub fn transfer(&mut self, from: PlayerId, to: PlayerId) {
        match self {
            Self::GainFor(holder, ..) | Self::Asset(AssetRef { holder, .. }, _) if *holder == from => *holder = to,
            Self::Choose(effect_choice) => effect_choice.transfer(from, to),
            Self::OnVow(_, later) => later.iter_mut().for_each(|effect| effect.transfer(from, to)),
            _ => {}
        }
    }

    /// Whether a player would want it.
    pub fn is_gain(&self) -> bool {
        match self {
            Self::Gain(_, amount) | Self::GainFor(_, _, amount) | Self::GainAll(_, amount) | Self::Harm(amount) => {
                *amount > 0
            }
            Self::Choose(effect_choice) => effect_choice.is_gain(),
            Self::Asset(_, effect) => effect.is_gain(),
            Self::Suffer(..)
            | Self::HurtCompanion(_)
            | Self::Mark(_)
            | Self::Prompt(_)
            | Self::Perish
            | Self::Nothing => false,
            _ => true,
        }
    }
}

/// A choice that an ability offers, where each option is a list of effects.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EffectChoice {
    /// Its asset's.
    pub name: Name,
    pub count: Bounded<1, 2>,
    pub options: Vec<Vec<Effect>>,
}

impl EffectChoice {
    pub fn transfer(&mut self, from: PlayerId, to: PlayerId) {
        self.options.iter_mut().flatten().for_each(|effect| effect.transfer(from, to));
    }
    pub fn is_gain(&self) -> bool {
        self.options.iter().flatten().any(Effect::is_gain)
    }
}

/// The point in a vow at which deferred effects apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum VowMoment {
    Milestone,
    /// On a hit.
    Fulfilled,
    Forsaken,
}

/// Something that a result tells a player to do. It blocks nothing, because the story decides whether and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Prompt {
    Move(Move),
    /// Forsake Your Vow, because a threat's menace is full. `None` is a vow on paper.
    Forsake(Option<Id>),
    /// With no amount, the player says how much.
    Suffer(Hurt, Option<i32>),
    /// A sheet on paper may be at 0, and then owes a debility or a roll on the table.
    Brink(Hurt),
    /// The player picks what to spend experience on.
    Advance,
    /// The player must change their own meters, because the bot does not know by how much.
    Meters,
    /// Companion Endure Harm, where the player must say which companion.
    CompanionHarm(Harm),
    /// Face Death, unless the character is healed first.
    Dying,
    /// A move that must be rolled with this stat.
    MoveWith(Move, Approach),
}

impl Prompt {
    /// How much harm or stress it is, where that is known.
    pub fn amount(self) -> Option<Harm> {
        match self {
            Self::Suffer(_, amount) => amount.map(Harm::clamped),
            Self::CompanionHarm(harm) => Some(harm),
            _ => None,
        }
    }

    /// The stat that it must be rolled with, if it has one.
    pub fn approach(self) -> Option<Approach> {
        if let Self::MoveWith(_, approach) = self { Some(approach) } else { None }
    }

    /// The move that settles it. `None` for one that is only a suggestion.
    pub fn paid_by(self) -> Option<Move> {
        match self {
            Self::Move(Move::Heal) | Self::Brink(_) | Self::Advance | Self::Meters => None,
            Self::Move(move_id) | Self::MoveWith(move_id, _) => Some(move_id),
            Self::Dying => Some(Move::FaceDeath),
            Self::Forsake(_) => Some(Move::ForsakeYourVow),
            Self::CompanionHarm(_) => Some(Move::CompanionEndureHarm),
            Self::Suffer(hurt, _) => Some(hurt.endured_by()),
        }
    }
}
