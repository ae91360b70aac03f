//! An open choice: what it asks, and whom it holds up.

use serde::{Deserialize, Serialize};

use crate::content::CardKind;
use crate::dice::{D100, Face};
use crate::rules::moves::effect::EffectChoice;
use crate::rules::{CardRef, Effect, Menu, Modifier, Outcome, Pick, Rank, Rerolled, Roll, Scope, Slot};
use crate::values::{Id, Name};

/// A question that waits for a player's answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    /// The step whose result this choice is part of.
    pub origin: Id,
    pub question: Question,
    /// Typed dice that the roll has not spent yet.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dice: Vec<Face>,
}

/// What an open choice asks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    /// A roll whose effects wait until its roller has decided whether to burn, or to use an ability.
    Burn(Box<Roll>),
    Menu(Menu, Scope),
    OtherOpportunity,
    Transition {
        kind: CardKind,
        card: CardRef,
    },
    /// Which vow the objective is a milestone on.
    Milestone,
    /// Whether to fight what a danger has brought, and at which rank.
    Encounter {
        foe: Option<Name>,
        rank: Option<Rank>,
        /// The danger names no foe, though the story may make one of it.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        far_fetched: bool,
    },
    /// Who lives in a blank slot.
    Name {
        slot: Slot,
        suggestions: Vec<Name>,
    },
    /// Whether to use an ability, or a bond, for the reward that it adds to a result.
    Claim(Box<UnclaimedReward>),
    Choose(Box<EffectChoice>, Scope),
    /// Which of these bonds is broken.
    BrokenBond(Vec<Name>),
    /// Which asset is given up for experience.
    Discard,
}

/// A modifier that its player may still use for its reward, after the roll has been resolved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UnclaimedReward {
    pub modifier: Modifier,
    pub outcome: Outcome,
    pub scope: Scope,
}

/// A player's answer to an open choice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChoiceAnswer {
    Pick(Pick),
    /// A vow, fight or journey, or the site.
    Track(Id),
    Rank(Rank),
    /// A row of Find an Opportunity, by a face that falls on it.
    Opportunity(D100),
    /// One of the names that were offered, counting from 0.
    Suggestion(u8),
    /// A player's own name for it, or `None` when they ask to give one.
    Name(Option<Name>),
    /// One of the modifiers on offer, counting from 0.
    Use(u8),
    Reroll(Rerolled),
    Asset(Id),
}

impl Question {
    pub fn urgency(&self) -> Urgency {
        match self {
            Self::Burn(roll) if roll.move_id.in_site() => Urgency::BlocksSite,
            Self::Burn(_) => Urgency::BlocksOwner,
            Self::Choose(effect_choice, _) if !effect_choice.is_gain() => Urgency::BlocksOwner,
            Self::BrokenBond(_) | Self::Discard => Urgency::UntilSettled,
            Self::Menu(menu, _) => menu.urgency(),
            _ => Urgency::UntilDelve,
        }
    }

    /// Whether it means nothing once the party has left.
    pub fn belongs_to_site(&self) -> bool {
        self.urgency() == Urgency::BlocksSite
            || matches!(
                self,
                Self::OtherOpportunity | Self::Transition { .. } | Self::Encounter { .. } | Self::Name { .. }
            )
    }

    /// Whether it is about the site or a track and not about its owner, so that whoever leads may settle it.
    pub fn leader_may_settle(&self) -> bool {
        self.urgency() == Urgency::BlocksSite || self.holds_track().is_some() || matches!(self, Self::Transition { .. })
    }

    /// The track that this choice blocks, after a missed progress roll.
    pub fn holds_track(&self) -> Option<Id> {
        match self {
            Self::Menu(Menu::Astray | Menu::VowUndone, scope) => scope.track,
            _ => None,
        }
    }

    /// Whether it means nothing once this track has ended.
    pub fn ends_with(&self, track: Id) -> bool {
        use Menu::{Astray, Clash, Fray, Obstacle, VowUndone, Waypoint};
        match self {
            Self::Menu(Astray | Clash | Fray | Obstacle | VowUndone | Waypoint, scope) => scope.track == Some(track),
            Self::Burn(roll) => roll.scope.track == Some(track),
            _ => false,
        }
    }

    /// Whether it is about the world, so that any player may settle it.
    pub fn is_anyones(&self) -> bool {
        matches!(self, Self::Encounter { .. } | Self::Name { .. } | Self::Menu(Menu::Looming, _))
    }

    pub fn is_reward(&self) -> bool {
        match self {
            Self::Menu(Menu::Waste, _) => false,
            Self::Menu(..) | Self::Claim(_) | Self::Choose(..) => self.urgency() == Urgency::UntilDelve,
            _ => false,
        }
    }

    /// Whether typed dice should be kept for its answer.
    pub fn rolls_dice(&self) -> bool {
        match self {
            Self::Menu(menu, _) => {
                menu.picks().iter().flat_map(|pick| pick.effects()).any(|effect| effect.rolls_dice())
            }
            Self::Choose(effect_choice, _) => effect_choice.options.iter().flatten().any(Effect::rolls_dice),
            other => matches!(other, Self::Burn(_)),
        }
    }

    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Menu(one, _), Self::Menu(other, _)) => one == other,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}

/// What an open choice blocks, and when it expires. The most urgent comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    /// The site's moves wait. The leader may settle it for an absent owner.
    BlocksSite,
    /// Only the owner's next roll waits.
    BlocksOwner,
    /// Nobody waits. Its owner's next action roll settles it, for the +1.
    UntilRoll,
    /// Nobody waits, and it stays open for as long as the story needs.
    UntilSettled,
    /// Nobody waits. A site's reward expires at anyone's next Delve the Depths, and any other at its owner's next.
    UntilDelve,
}
