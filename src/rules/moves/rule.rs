//! The `Rule` that describes a move, and how a move finds its own.

use super::{classic, delve};
use crate::rules::{Approach, ByOutcome, Effect, Hurt, Move, Outcome, TrackKind};

/// Everything that is particular to one move. `classic.rs` and `delve.rs` declare one for each.
#[derive(Debug)]
pub struct Rule {
    pub move_id: Move,
    pub roll: RollKind,
    pub track: Tracked,
    pub requirement: Option<Requirement>,
    pub setup: Option<Setup>,
    pub bond: Option<BondBonus>,
    pub exceptions: &'static [Exception],
    pub effects: ByOutcome<&'static [Effect]>,
}

/// What must be true for a move to be allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Requirement {
    ObjectiveNotFound,
    InitiativeNotLost,
    TideNotTurned,
    SomeSupply,
    SupplyCanRise,
    FailureTrackOn,
    SixFailureBoxes,
    SomeThreat,
}

/// What a move looks up or changes before its dice are rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setup {
    TakeLead,
    LeaveWaypoint,
    FindThreat,
    AidAlly,
    /// The character or companion who is treated.
    FindPatient,
    FindCompanion,
    /// A name and a rank begin a fight, as they do on Enter the Fray.
    BeginFight,
    NameBond,
    /// The town is the one that is named, or else the bond that is claimed.
    NameTown,
    FindBond,
    FindWeapon,
    /// Adds a remark unless the player's last roll was a strong hit.
    CheckLastOutcome,
    /// The asset or homebrew pack that defines the move.
    FindDefinition,
}

/// When sharing a bond adds 1 to a move, and what else it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BondBonus {
    Always,
    WithHeart,
    /// Only while the move's track has no progress.
    AtTheStart,
    WithExtraPick,
    /// Forsaking the vow later calls for Test Your Bond.
    TestedIfForsaken,
}

/// A way in which a move departs from the usual handling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exception {
    /// It needs an active site, and waits for the site's open choices.
    InSite,
    /// The party travels on, which ends the bonuses and the untracked fight of the last place.
    Travels,
    /// Its result names the area that the party has just left.
    ReportsAreaLeft,
    ClearsDanger,
    /// Harm that was dealt with no track belongs to an earlier fight.
    StartsFight,
    /// It ends initiative and boasts, even for a fight that has no track.
    EndsFight,
    /// Marks that were made with no track are forgotten.
    DropsLooseMarks,
    /// It is allowed while an open choice blocks its track.
    IgnoresBlockedTrack,
    /// It is a suffer move. Unless it was owed itself, it settles an owed Pay the Price.
    Suffers,
    /// A character with a sheet rolls the lowest of its stats, or else a number that the player types.
    RollsLowestStat,
    /// A typed number is enough, with no stat named.
    NeedsNoStat,
    /// A miss loses the character, so abilities are offered first even when the move is typed.
    AlwaysOffersAbilities,
    /// It is written in the journal although it has no roll.
    Journaled,
}

/// The kind of roll that a move makes.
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

/// How a move finds the track that it affects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tracked {
    No,
    /// The one that is named, or the only one. It may also be kept on paper.
    IfAny(TrackKind),
    /// The move is about the whole fight, so any foe's track will do.
    WholeFight,
    Always(TrackKind),
    /// The vow that is named. While any is open, the player must say whether theirs is new.
    NamedVow,
}

impl Tracked {
    pub fn kind(self) -> Option<TrackKind> {
        match self {
            Self::No => None,
            Self::NamedVow => Some(TrackKind::Vow),
            Self::WholeFight => Some(TrackKind::Fight),
            Self::IfAny(kind) | Self::Always(kind) => Some(kind),
        }
    }
}

impl Rule {
    pub const fn new(move_id: Move, roll: RollKind, [strong, weak, miss]: [&'static [Effect]; 3]) -> Self {
        let effects = ByOutcome { strong, weak, miss };
        Self { move_id, roll, track: Tracked::No, requirement: None, setup: None, bond: None, exceptions: &[], effects }
    }

    pub const fn action(move_id: Move, approaches: &'static [Approach], outcomes: [&'static [Effect]; 3]) -> Self {
        Self::new(move_id, RollKind::Action(approaches), outcomes)
    }

    pub const fn unrolled(move_id: Move, effects: &'static [Effect]) -> Self {
        Self::new(move_id, RollKind::None, [effects, &[], &[]])
    }

    pub const fn on(self, track: Tracked) -> Self {
        Self { track, ..self }
    }

    pub const fn requires(self, requirement: Requirement) -> Self {
        Self { requirement: Some(requirement), ..self }
    }

    pub const fn setup(self, setup: Setup) -> Self {
        Self { setup: Some(setup), ..self }
    }

    pub const fn bond(self, bond: BondBonus) -> Self {
        Self { bond: Some(bond), ..self }
    }

    /// Adds special behaviour to the move: each [`Exception`] is something that it does and most moves do not.
    pub const fn except(self, exceptions: &'static [Exception]) -> Self {
        Self { exceptions, ..self }
    }
}

static BARE: Rule =
    Rule::action(Move::ActionRoll, &Approach::OF_A_SHEET, [&[], &[], &[]]).except(&[Exception::NeedsNoStat]);

impl Move {
    pub fn rule(self) -> &'static Rule {
        classic::RULES.iter().chain(delve::RULES).find(|rule| rule.move_id == self).unwrap_or(&BARE)
    }

    pub fn effects(self, outcome: Outcome) -> &'static [Effect] {
        self.rule().effects.get(outcome)
    }

    pub fn has(self, exception: Exception) -> bool {
        self.rule().exceptions.contains(&exception)
    }

    /// Whether it needs an active site, and waits for the site's open choices.
    pub fn in_site(self) -> bool {
        self.has(Exception::InSite)
    }

    /// Whether an ability that names this move applies to it. Aid is Secure an Advantage, and a focus is part of a Sojourn.
    pub fn counts_as(self, named: Self) -> bool {
        self == named
            || matches!(
                (self, named),
                (Self::AidYourAlly, Self::SecureAnAdvantage) | (Self::SojournFocus, Self::Sojourn)
            )
    }

    /// Whether abilities for any move are offered on it. They seldom fit suffering or resting, but can still be named.
    pub fn offers_any_move_abilities(self) -> bool {
        let is_suffered = (Self::EndureHarm..=Self::FaceASetback).contains(&self);
        !is_suffered && !matches!(self, Self::MakeCamp | Self::Sojourn | Self::SojournFocus)
    }

    /// Whether sharing a bond adds 1 to it.
    pub fn counts_a_bond(self) -> bool {
        self.rule().bond.is_some()
    }

    /// Whether a bond can be named on it at all.
    pub fn knows_bonds(self) -> bool {
        self.counts_a_bond() || matches!(self.rule().setup, Some(Setup::NameBond | Setup::FindBond))
    }

    pub fn has_action_die(self) -> bool {
        matches!(self.rule().roll, RollKind::Action(_) | RollKind::Endure(_) | RollKind::Companion)
    }

    /// Whether a move with no roll only prompts the player, and changes nothing.
    pub fn only_prompts(self) -> bool {
        self.effects(Outcome::Strong).iter().all(|effect| matches!(effect, Effect::Prompt(_)))
    }

    /// What the player may choose to roll.
    pub fn approaches(self) -> &'static [Approach] {
        match self.rule().roll {
            RollKind::Action(approaches) => approaches,
            RollKind::Endure(Hurt::Harm) => &[Approach::Health, Approach::Iron],
            RollKind::Endure(Hurt::Stress) => &[Approach::Spirit, Approach::Heart],
            RollKind::Companion => &[Approach::Heart],
            _ => &[],
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_move_has_a_rule_of_its_own() {
        assert!(Move::VARIANTS.iter().all(|&move_id| move_id.rule().move_id == move_id));
    }
}
