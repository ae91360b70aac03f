//! The stored state of vows, fights, journeys, scene challenges and threats.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::i18n::t;
use crate::rules::{Effect, Move, PackSize, Progress, VowMoment};
use crate::values::{Bounded, Id, Name, PlayerId};

/// A progress track other than a site's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "StoredTrack", into = "StoredTrack")]
pub struct Track {
    pub name: Name,
    pub progress: Progress,
    pub details: TrackDetails,
}

/// A track's kind, with the data that only that kind has.
#[derive(Clone, Debug, PartialEq)]
pub enum TrackDetails {
    Vow(Vow),
    Fight(Fight),
    Journey,
    Scene(Countdown),
}

/// The marked boxes of a scene challenge's countdown.
pub type Countdown = Bounded<0, 4>;

/// What a vow has besides its name and progress.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Vow {
    /// The players who share the vow. If there are none, it is everyone's.
    pub sworn_by: BTreeSet<PlayerId>,
    /// Swear an Iron Vow has been rolled for it.
    pub sworn: bool,
    pub deferred: Vec<DeferredEffects>,
}

/// What a fight has besides its name and progress.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fight {
    /// The players who have made Turn the Tide, which each may do once in a fight.
    pub tide_turned: BTreeSet<PlayerId>,
    /// The foe is a denizen whom nobody has named yet.
    pub unnamed: bool,
    /// The foe is a pack of this size, which the track's rank includes.
    pub pack: Option<PackSize>,
}

impl Track {
    pub fn kind(&self) -> TrackKind {
        match self.details {
            TrackDetails::Vow(_) => TrackKind::Vow,
            TrackDetails::Fight(_) => TrackKind::Fight,
            TrackDetails::Journey => TrackKind::Journey,
            TrackDetails::Scene(_) => TrackKind::Scene,
        }
    }

    pub fn vow(&self) -> Option<&Vow> {
        if let TrackDetails::Vow(vow) = &self.details { Some(vow) } else { None }
    }

    pub fn vow_mut(&mut self) -> Option<&mut Vow> {
        if let TrackDetails::Vow(vow) = &mut self.details { Some(vow) } else { None }
    }

    pub fn fight_mut(&mut self) -> Option<&mut Fight> {
        if let TrackDetails::Fight(fight) = &mut self.details { Some(fight) } else { None }
    }

    pub fn pack(&self) -> Option<PackSize> {
        if let TrackDetails::Fight(fight) = &self.details { fight.pack } else { None }
    }

    pub fn countdown(&self) -> Option<Countdown> {
        if let TrackDetails::Scene(countdown) = self.details { Some(countdown) } else { None }
    }

    /// Whether it is a scene challenge whose countdown is not full yet.
    pub fn is_counting_down(&self) -> bool {
        self.countdown().is_some_and(|countdown| countdown.get() < Countdown::MAX)
    }

    pub fn is_unnamed_foe(&self) -> bool {
        matches!(self.details, TrackDetails::Fight(Fight { unnamed: true, .. }))
    }

    pub fn is_sworn(&self) -> bool {
        self.vow().is_some_and(|vow| vow.sworn)
    }

    /// Empty for a track that is everyone's, as every fight and journey is.
    pub fn sworn_by(&self) -> &BTreeSet<PlayerId> {
        static EVERYONES: BTreeSet<PlayerId> = BTreeSet::new();
        self.vow().map_or(&EVERYONES, |vow| &vow.sworn_by)
    }

    /// Gives the track a name that a player chose.
    pub fn rename(&mut self, name: Name) {
        self.name = name;
        if let Some(fight) = self.fight_mut() {
            fight.unnamed = false;
        }
    }
}

/// A track's JSON: one flat object, which omits the fields of the other kinds.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredTrack {
    kind: TrackKind,
    name: Name,
    progress: Progress,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    tide_turned: BTreeSet<PlayerId>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    unnamed: bool,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    sworn_by: BTreeSet<PlayerId>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    sworn: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    stakes: Vec<DeferredEffects>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pack: Option<PackSize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    countdown: Option<Countdown>,
}

impl TryFrom<StoredTrack> for Track {
    type Error = String;

    fn try_from(stored: StoredTrack) -> Result<Self, String> {
        let StoredTrack { kind, name, progress, tide_turned, unnamed, sworn_by, sworn, stakes, pack, countdown } =
            stored;
        let details = match kind {
            TrackKind::Scene if pack.is_none() => TrackDetails::Scene(countdown.unwrap_or_default()),
            TrackKind::Fight if countdown.is_none() => TrackDetails::Fight(Fight { tide_turned, unnamed, pack }),
            TrackKind::Vow if (pack, countdown) == (None, None) => {
                TrackDetails::Vow(Vow { sworn_by, sworn, deferred: stakes })
            }
            TrackKind::Journey if (pack, countdown) == (None, None) => TrackDetails::Journey,
            _ => return Err(t!(rules_field_of_another_track)),
        };
        Ok(Self { name, progress, details })
    }
}

impl From<Track> for StoredTrack {
    fn from(track: Track) -> Self {
        let (kind, countdown) = (track.kind(), track.countdown());
        let (Vow { sworn_by, sworn, deferred }, Fight { tide_turned, unnamed, pack }) = match track.details {
            TrackDetails::Vow(vow) => (vow, Fight::default()),
            TrackDetails::Fight(fight) => (Vow::default(), fight),
            TrackDetails::Journey | TrackDetails::Scene(_) => Default::default(),
        };
        Self {
            kind,
            name: track.name,
            progress: track.progress,
            tide_turned,
            unnamed,
            sworn_by,
            sworn,
            stakes: deferred,
            pack,
            countdown,
        }
    }
}

/// Effects that apply to a player when a vow reaches a milestone, is fulfilled or is forsaken.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeferredEffects {
    pub player: PlayerId,
    pub moment: VowMoment,
    pub effects: Vec<Effect>,
}

impl DeferredEffects {
    /// Follows a character from one player to another.
    pub fn transfer(&mut self, from: PlayerId, to: PlayerId) {
        if self.player == from {
            self.player = to;
        }
        self.effects.iter_mut().for_each(|effect| effect.transfer(from, to));
    }
}

/// The filled boxes of a threat's menace track.
pub type Menace = Bounded<0, 10>;

/// Something that works against a vow.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Threat {
    pub name: Name,
    /// `None` where the vow is kept on paper.
    pub vow: Option<Id>,
    pub menace: Menace,
}

impl Threat {
    pub fn has_won(&self) -> bool {
        self.menace.get() == Menace::MAX
    }
}

/// The kind of a track, without its data. Buttons hold this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum TrackKind {
    Vow,
    Fight,
    Journey,
    Scene,
}

impl TrackKind {
    /// The move that can make a track of this kind. A scene challenge begins with no move.
    pub fn begun_by(self) -> Option<Move> {
        match self {
            Self::Vow => Some(Move::SwearAnIronVow),
            Self::Fight => Some(Move::EnterTheFray),
            Self::Journey => Some(Move::UndertakeAJourney),
            Self::Scene => None,
        }
    }

    /// The progress roll that ends a track of this kind.
    pub fn resolved_by(self) -> Move {
        match self {
            Self::Vow => Move::FulfillYourVow,
            Self::Fight => Move::EndTheFight,
            Self::Journey => Move::ReachYourDestination,
            Self::Scene => Move::ResolveTheScene,
        }
    }
}

/// Who is in control of a fight, as one player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Initiative {
    Held,
    Lost,
}
