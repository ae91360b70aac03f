//! Every move as data: what it rolls, and the effects of each outcome.

mod classic;
mod delve;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Approach, Effect, Hurt, Outcome, TrackKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RollKind {
    /// An action roll with the player's pick of these.
    Action(&'static [Approach]),
    /// Takes the hurt, then rolls the higher of its meter and this stat.
    Endure(Hurt, Approach),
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

#[derive(Debug)]
struct Rule {
    key: &'static str,
    roll: RollKind,
    track: Tracked,
    strong: &'static [Effect],
    weak: &'static [Effect],
    miss: &'static [Effect],
}

impl Rule {
    const fn new(key: &'static str, roll: RollKind, [strong, weak, miss]: [&'static [Effect]; 3]) -> Self {
        Self { key, roll, track: Tracked::No, strong, weak, miss }
    }

    const fn action(key: &'static str, approaches: &'static [Approach], outcomes: [&'static [Effect]; 3]) -> Self {
        Self::new(key, RollKind::Action(approaches), outcomes)
    }

    const fn unrolled(key: &'static str, effects: &'static [Effect]) -> Self {
        Self::new(key, RollKind::None, [effects, &[], &[]])
    }

    const fn on(self, track: Tracked) -> Self {
        Self { track, ..self }
    }
}

/// A move, by its key. Only [`Move::from_key`] and the constants make one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move(&'static str);

static BARE: Rule = Rule::action(Move::BARE.0, <Approach as crate::values::Keyed>::ALL, [&[], &[], &[]]);

impl Move {
    /// An action roll that is no move.
    pub const BARE: Self = Self("action_roll");
    pub const DELVE: Self = Self("delve_the_depths");
    pub const LOCATE: Self = Self("locate_your_objective");
    pub const ESCAPE: Self = Self("escape_the_depths");
    pub const FIND_OPPORTUNITY: Self = Self("find_an_opportunity");
    pub const REVEAL_DANGER: Self = Self("reveal_a_danger");
    pub const CHECK_GEAR: Self = Self("check_your_gear");
    pub const FACE_DANGER: Self = Self("face_danger");
    pub const AID: Self = Self("aid_your_ally");
    pub const HEAL: Self = Self("heal");
    pub const RESUPPLY: Self = Self("resupply");
    pub const JOURNEY: Self = Self("undertake_a_journey");
    pub const REACH_DESTINATION: Self = Self("reach_your_destination");
    pub const ENTER_THE_FRAY: Self = Self("enter_the_fray");
    pub const STRIKE: Self = Self("strike");
    pub const CLASH: Self = Self("clash");
    pub const TURN_THE_TIDE: Self = Self("turn_the_tide");
    pub const END_THE_FIGHT: Self = Self("end_the_fight");
    pub const ENDURE_HARM: Self = Self("endure_harm");
    pub const ENDURE_STRESS: Self = Self("endure_stress");
    pub const FACE_DEATH: Self = Self("face_death");
    pub const FACE_DESOLATION: Self = Self("face_desolation");
    pub const SWEAR: Self = Self("swear_an_iron_vow");
    pub const MILESTONE: Self = Self("reach_a_milestone");
    pub const FULFILL: Self = Self("fulfill_your_vow");
    pub const FORSAKE: Self = Self("forsake_your_vow");
    pub const PAY_THE_PRICE: Self = Self("pay_the_price");

    pub const LEARN: Self = Self("learn_from_your_failures");
    pub const MARK_FAILURE: Self = Self("mark_your_failure");
    pub const ADVANCE_THREAT: Self = Self("advance_a_threat");
    pub const HIATUS: Self = Self("take_a_hiatus");

    fn rules() -> impl Iterator<Item = &'static Rule> {
        classic::RULES.iter().chain(delve::RULES)
    }

    fn rule(self) -> &'static Rule {
        Self::rules().find(|rule| rule.key == self.0).unwrap_or(&BARE)
    }

    /// The moves of Ironsworn and Delve.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::rules().map(|rule| Self(rule.key))
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::all().chain([Self::BARE]).find(|known| known.0 == key)
    }

    /// Also the key of its text.
    pub fn key(self) -> &'static str {
        self.0
    }

    pub fn roll(self) -> RollKind {
        self.rule().roll
    }

    pub fn tracked(self) -> Tracked {
        self.rule().track
    }

    /// Of a move with no roll: the bot changes nothing for it.
    pub fn only_prompts(self) -> bool {
        self.effects(Outcome::Strong).iter().all(|effect| matches!(effect, Effect::Prompt(_)))
    }

    pub fn has_action_die(self) -> bool {
        matches!(self.roll(), RollKind::Action(_) | RollKind::Endure(..))
    }

    /// What the player may choose to roll.
    pub fn approaches(self) -> &'static [Approach] {
        match self.roll() {
            RollKind::Action(approaches) => approaches,
            RollKind::Endure(Hurt::Harm, _) => &[Approach::Health, Approach::Iron],
            RollKind::Endure(Hurt::Stress, _) => &[Approach::Spirit, Approach::Heart],
            _ => &[],
        }
    }

    pub fn effects(self, outcome: Outcome) -> &'static [Effect] {
        let rule = self.rule();
        match outcome {
            Outcome::Strong => rule.strong,
            Outcome::Weak => rule.weak,
            Outcome::Miss => rule.miss,
        }
    }

    /// It needs an active site, and waits on the site's choices.
    pub fn in_site(self) -> bool {
        [Self::DELVE, Self::LOCATE, Self::ESCAPE].contains(&self)
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0)
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let key = String::deserialize(deserializer)?;
        Self::from_key(&key).ok_or_else(|| serde::de::Error::custom(format!("unknown move `{key}`")))
    }
}
