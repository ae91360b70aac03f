//! Vows, fights and journeys.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Event, Game, Limit, Listing, Menu, Move, Progress, Question, Rank, Refusal, Roll, Ticks, Turn};
use crate::search;
use crate::values::{Id, Name, PlayerId, fold, keyed};

keyed! {
    pub enum TrackKind { Vow = "vow", Fight = "fight", Journey = "journey" }
}

impl TrackKind {
    /// The progress roll that ends a track of this kind.
    pub fn resolved_by(self) -> Move {
        match self {
            Self::Vow => Move::FULFILL,
            Self::Fight => Move::END_THE_FIGHT,
            Self::Journey => Move::REACH_DESTINATION,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Track {
    pub kind: TrackKind,
    pub name: Name,
    pub progress: Progress,
    /// Who has Turned the Tide, which each may do once in a fight.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub tide_turned: BTreeSet<PlayerId>,
}

/// A track is named as it was typed, or by a button as `#id`. `None` means the only one.
#[derive(Clone, Debug)]
pub enum TrackAction {
    Create(TrackKind, Rank, Name),
    Mark(Option<String>, i32),
    Roll(Option<String>),
    Edit {
        track: Option<String>,
        name: Option<Name>,
        rank: Option<Rank>,
        ticks: Option<Ticks>,
        initiative: Option<bool>,
    },
    End(Option<String>),
}

#[derive(Clone, Debug)]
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
    Initiative(PlayerId, bool),
    /// A move would have marked a track, and there is none.
    Untracked(TrackKind),
}

#[derive(Clone, Debug, PartialEq)]
pub enum TrackRefusal {
    None(Option<TrackKind>),
    Which(Option<TrackKind>),
    NoInitiative,
    TideTurned,
}

impl From<TrackRefusal> for Refusal {
    fn from(refusal: TrackRefusal) -> Self {
        Self::Track(refusal)
    }
}

impl Game {
    /// Oldest first.
    pub fn tracks_of(&self, kind: impl Into<Option<TrackKind>>) -> impl DoubleEndedIterator<Item = (Id, &Track)> {
        let kind = kind.into();
        self.tracks
            .iter()
            .filter(move |(_, track)| kind.is_none_or(|kind| track.kind == kind))
            .map(|(&id, track)| (id, track))
    }

    pub fn find_track(&self, kind: Option<TrackKind>, typed: Option<&str>) -> Result<(Id, &Track), Refusal> {
        let mut tracks = self.tracks_of(kind);
        let Some(typed) = typed else {
            return match (tracks.next(), tracks.next()) {
                (Some(only), None) => Ok(only),
                (None, _) => Err(TrackRefusal::None(kind).into()),
                _ => Err(TrackRefusal::Which(kind).into()),
            };
        };
        let by_name = || search::named(typed, self.tracks_of(kind), |(_, track)| &track.name);
        match typed.strip_prefix('#').and_then(|id| id.parse::<i64>().ok()) {
            Some(wanted) => tracks.find(|(id, _)| id.get() == wanted).or_else(by_name).ok_or(Refusal::Stale),
            None => by_name().ok_or_else(|| Refusal::Unlisted(Listing::Track, typed.to_owned())),
        }
    }

    pub(super) fn has_track_named(&self, name: &str) -> bool {
        self.tracks.values().any(|track| fold(&track.name) == fold(name))
    }
}

impl Turn<'_> {
    pub(super) fn track_action(&mut self, action: TrackAction) -> Result<(), Refusal> {
        let find =
            |typed: Option<String>| self.game.find_track(None, typed.as_deref()).map(|(id, track)| (id, track.clone()));
        match action {
            TrackAction::Create(_, _, name) if self.game.has_track_named(&name) => {
                Err(Refusal::NameTaken(Listing::Track, name))
            }
            TrackAction::Create(kind, rank, name) => self.open_track(kind, rank, &name),
            TrackAction::Mark(typed, times) => self.mark_track(find(typed)?.0, times),
            TrackAction::Roll(typed) => {
                let (id, track) = find(typed)?;
                self.roll(Roll { track: Some(id.tag()), ..Roll::new(track.kind.resolved_by()) })
            }
            TrackAction::Edit { track, name, rank, ticks, initiative } => {
                let (id, old) = find(track)?;
                if let Some(name) =
                    name.clone().filter(|name| fold(name) != fold(&old.name) && self.game.has_track_named(name))
                {
                    return Err(Refusal::NameTaken(Listing::Track, name));
                }
                let progress =
                    Progress { rank: rank.unwrap_or(old.progress.rank), ticks: ticks.unwrap_or(old.progress.ticks) };
                self.change_track(id, |track| (track.name, track.progress) = (name.unwrap_or(old.name), progress));
                initiative.map_or(Ok(()), |has| self.set_initiative(self.actor, has))
            }
            TrackAction::End(typed) => {
                self.end_track(find(typed)?.0);
                Ok(())
            }
        }
    }

    /// A name that is taken gets a number, as the second of two like foes does.
    pub(super) fn open_track(&mut self, kind: TrackKind, rank: Rank, name: &str) -> Result<(), Refusal> {
        Limit::Tracks.allow(self.game.tracks.len())?;
        let name = super::sites::unique(name, |name| self.game.has_track_named(name));
        let (id, track) =
            (self.fresh_id(), Track { kind, name, progress: Progress::new(rank), tide_turned: BTreeSet::new() });
        self.tell(Event::Track(TrackEvent::Opened(id, track.clone())));
        self.game.tracks.insert(id, track);
        Ok(())
    }

    /// A track that has been ended meanwhile is left ended.
    pub(super) fn change_track(&mut self, id: Id, change: impl FnOnce(&mut Track)) {
        let Some(track) = self.game.tracks.get_mut(&id) else { return };
        let before = track.clone();
        change(track);
        let after = track.clone();
        self.tell(Event::Track(TrackEvent::Changed { id, before, after }));
    }

    pub(super) fn mark_track(&mut self, id: Id, times: i32) -> Result<(), Refusal> {
        self.change_track(id, |track| track.progress = track.progress.marked(times));
        Ok(())
    }

    pub(super) fn end_track(&mut self, id: Id) {
        let Some(track) = self.game.tracks.remove(&id) else { return };
        if self.game.tracks_of(TrackKind::Fight).next().is_none() {
            self.game.players.values_mut().for_each(|player| player.initiative = None);
        }
        self.tell(Event::Track(TrackEvent::Ended(track)));
        self.withdraw(|_, choice| matches!(&choice.question, Question::Menu(Menu::Fray | Menu::Clash, scope) if scope.track == Some(id)));
        self.end_threats(|_, threat| threat.vow == Some(id));
    }

    /// It is kept only while a fight is tracked, so that it cannot outlast one.
    pub(super) fn set_initiative(&mut self, player: PlayerId, has: bool) -> Result<(), Refusal> {
        if self.game.tracks_of(TrackKind::Fight).next().is_some() {
            self.game.player_mut(player)?.initiative = Some(has);
        }
        self.tell(Event::Track(TrackEvent::Initiative(player, has)));
        Ok(())
    }
}
