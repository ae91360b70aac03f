//! Anything that changes a roll besides its dice and stat: an add, an earned bonus, a bond or an asset's ability.

use serde::{Deserialize, Serialize};

use crate::rules::moves::rule::Exception;
use crate::rules::{AbilityNumber, AbilityRef, ByOutcome, Debility, Effect, Harm, Meter, Move, Outcome, VowMoment};
use crate::values::{Bounded, Name, PlayerId};

/// A number added to an action score.
pub type Adds = Bounded<-10, 10>;

/// One thing that changes a roll: its source, what it adds, and its effects for each outcome.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Modifier {
    pub source: ModifierSource,
    pub add: Adds,
    #[serde(default)]
    pub then: ByOutcome<Vec<Effect>>,
    /// Applied as soon as the modifier is used, whatever the outcome.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cost: Vec<Effect>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub on_burn: Vec<Effect>,
    /// When a burn turns a miss into a weak hit.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub on_rescue: Vec<Effect>,
    /// When the action die shows 1.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub on_one: Vec<Effect>,
    /// The harm that the roller deals, in place of their weapon's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub weapon: Option<Harm>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shift: Option<Shift>,
    /// `None` once it has been used.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reroll: Option<Reroll>,
    /// It can only be used on top of one of these abilities of its asset.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub follows: Vec<AbilityNumber>,
    /// Others that apply whenever this one does, as some abilities do with a bond.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub brings: Vec<Modifier>,
    /// What it gives on a hit goes to the ally who is aided.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub for_ally: bool,
}

/// Where a modifier comes from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ModifierSource {
    /// The number in the `adds` option.
    Adds,
    Bonus(Bonus),
    Bond(Option<Name>),
    /// The recovery that a Sojourn's focus roll is for.
    Recovery,
    Ability(AbilityUse),
}

/// An ability in use.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AbilityUse {
    pub holder: PlayerId,
    pub ability: AbilityRef,
    /// Its asset's.
    pub name: Name,
}

/// One outcome counting as another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shift {
    WeakIsMiss,
    StrongIsWeak,
    AlwaysStrong,
}

impl Shift {
    pub fn of(self, outcome: Outcome) -> Outcome {
        match (self, outcome) {
            (Self::WeakIsMiss, Outcome::Weak) => Outcome::Miss,
            (Self::StrongIsWeak, Outcome::Strong) => Outcome::Weak,
            (Self::AlwaysStrong, _) => Outcome::Strong,
            _ => outcome,
        }
    }
}

/// Which dice a modifier lets its player roll again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reroll {
    /// Whichever dice the player picks.
    Any,
    /// Every die, at once. Its add counts only on that second throw.
    All,
}

impl Modifier {
    /// An add with nothing to follow.
    pub fn plain(source: ModifierSource, add: i32) -> Self {
        Self {
            source,
            add: Adds::clamped(add),
            then: ByOutcome::default(),
            cost: Vec::new(),
            on_burn: Vec::new(),
            on_rescue: Vec::new(),
            on_one: Vec::new(),
            weapon: None,
            shift: None,
            reroll: None,
            follows: Vec::new(),
            brings: Vec::new(),
            for_ally: false,
        }
    }

    pub fn ability(&self) -> Option<&AbilityUse> {
        match &self.source {
            ModifierSource::Ability(ability_use) => Some(ability_use),
            _ => None,
        }
    }

    /// Whether it comes from this very clause.
    pub fn is_from(&self, clause: AbilityRef) -> bool {
        self.ability().is_some_and(|ability_use| ability_use.ability == clause)
    }

    pub fn is_same_ability(&self, other: &Self) -> bool {
        self.ability()
            .zip(other.ability())
            .is_some_and(|(one, other)| one.holder == other.holder && one.ability.is_same_ability(other.ability))
    }

    /// Whether `base` is one that this must be used on top of.
    pub fn builds_on(&self, base: &Self) -> bool {
        base.follows.is_empty()
            && self.ability().zip(base.ability()).is_some_and(|(own, base)| {
                (own.holder, own.ability.asset) == (base.holder, base.ability.asset)
                    && self.follows.contains(&base.ability.number)
            })
    }

    /// Whether it can be used on a roll that has these others.
    pub fn can_join<'a>(&self, others: impl IntoIterator<Item = &'a Self>) -> bool {
        self.follows.is_empty() || others.into_iter().any(|other| self.builds_on(other))
    }

    /// Itself, and those that it brings.
    pub fn unpacked(mut self) -> Vec<Self> {
        let brings = std::mem::take(&mut self.brings);
        std::iter::once(self).chain(brings).collect()
    }
}

impl From<Bonus> for Modifier {
    fn from(bonus: Bonus) -> Self {
        let on_a_hit =
            |effects: Vec<Effect>, miss: Vec<Effect>| ByOutcome { strong: effects.clone(), weak: effects, miss };
        let (momentum, source) = (vec![Effect::Gain(Meter::Momentum, 1)], ModifierSource::Bonus(bonus));
        match bonus {
            Bonus::Opportunity => Self { then: on_a_hit(momentum, Vec::new()), ..Self::plain(source, 1) },
            Bonus::Tide => Self { then: on_a_hit(momentum, vec![Effect::PAY_THE_PRICE]), ..Self::plain(source, 1) },
            Bonus::Oath | Bonus::Favour => Self { reroll: Some(Reroll::Any), ..Self::plain(source, 0) },
            Bonus::LastChance(debility) => {
                let marked =
                    vec![Effect::Mark(debility), Effect::OnVow(VowMoment::Fulfilled, vec![Effect::Clear(debility)])];
                Self { then: on_a_hit(marked, vec![Effect::Perish]), ..Self::plain(source, 0) }
            }
            _ => Self::plain(source, 1),
        }
    }
}

/// A +1 that waits for its player's next action roll, where it becomes a modifier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bonus {
    /// Offered, not forced: the move must make use of the opportunity.
    Opportunity,
    Objective,
    Advantage,
    Aid(PlayerId),
    /// Waits for Undertake a Journey.
    Camp,
    Tide,
    /// For a Gather Information that follows Compel at once.
    Compelled,
    /// These wait for Swear an Iron Vow: a community's quest, and setting right a vow that was only half kept.
    Quest,
    Amends,
    /// A reroll on Swear an Iron Vow.
    Oath,
    /// The vow after a weak hit on Face Death or Face Desolation, and the debility that it marks.
    LastChance(Debility),
    /// A reroll on Forge a Bond, for whoever has just kept a vow.
    Favour,
}

impl Bonus {
    /// The move that it waits for. `None` is any action roll.
    pub fn waits_for(self) -> Option<Move> {
        match self {
            Self::Camp => Some(Move::UndertakeAJourney),
            Self::Compelled => Some(Move::GatherInformation),
            Self::Quest | Self::Amends | Self::Oath | Self::LastChance(_) => Some(Move::SwearAnIronVow),
            Self::Favour => Some(Move::ForgeABond),
            Self::Opportunity | Self::Objective | Self::Advantage | Self::Aid(_) | Self::Tide => None,
        }
    }

    /// Whether making this other move first forfeits the bonus.
    pub fn is_lost_by(self, move_id: Move) -> bool {
        let sets_out = move_id.has(Exception::Travels);
        self == Self::Compelled
            || (sets_out && matches!(self, Self::Camp | Self::Quest | Self::Amends | Self::Oath | Self::Favour))
    }
}
