//! The current state of one game, and its optional rules.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::quick_delve::QuickDelve;
use super::{
    Character, Choice, Initiative, PartyRefusal, Person, Player, Rating, Refusal, Site, SiteRef, StaleReason, Threat,
    Tip, Track, TrackKind, TrackRefusal, Urgency,
};
use crate::i18n::Language;
use crate::values::{Bounded, Id, Name, PlayerId};

/// The current state of one channel's game. The journal and the sites set aside are stored separately.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Game {
    /// The title of the exported story.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<Name>,
    pub site: Option<Site>,
    /// The site that the party last set aside without its objective, so that a return can be offered by name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unfinished_site: Option<SiteRef>,
    pub leader: Option<PlayerId>,
    pub players: BTreeMap<PlayerId, Player>,
    /// One value for the whole party.
    pub supply: Rating,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub tracks: BTreeMap<Id, Track>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub threats: BTreeMap<Id, Threat>,
    /// The fight, journey or scene challenge that the party is in the middle of, as far as its last moves tell.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub underway: Option<Id>,
    /// The marks made on a fight or journey that has no track, in case one is begun for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub loose_marks: Option<(TrackKind, Bounded<0, 40>)>,
    /// The party is acting on an opportunity, so a player who joins now is also offered its +1.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub opening: bool,
    /// Its players have been told that abilities can apply. A game of format 1 has them off until they are.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub knows_of_abilities: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub quick_delve: Option<QuickDelve>,
    /// The optional rules that are turned on.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub options: BTreeSet<Optional>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub tips_shown: BTreeSet<Tip>,
    #[serde(default = "Language::english", skip_serializing_if = "Language::is_english")]
    pub language: Language,
}

impl Default for Game {
    fn default() -> Self {
        Self {
            title: None,
            site: None,
            unfinished_site: None,
            leader: None,
            players: BTreeMap::new(),
            supply: Rating::clamped(5),
            tracks: BTreeMap::new(),
            threats: BTreeMap::new(),
            underway: None,
            loose_marks: None,
            opening: false,
            quick_delve: None,
            knows_of_abilities: true,
            options: BTreeSet::from([Optional::Assets]),
            tips_shown: BTreeSet::new(),
            language: Language::English,
        }
    }
}

impl Game {
    /// Whether there is no site, track or character yet, and nobody has made a move.
    pub fn is_unplayed(&self) -> bool {
        let is_idle = |player: &Player| {
            player.character.is_none() && player.last_move == Id::default() && player.last_entry == Id::default()
        };
        self.site.is_none() && self.tracks.is_empty() && self.players.values().all(is_idle)
    }

    pub fn site(&self) -> Result<&Site, Refusal> {
        self.site.as_ref().ok_or(Refusal::NoSite)
    }

    pub fn site_mut(&mut self) -> Result<&mut Site, Refusal> {
        self.site.as_mut().ok_or(Refusal::NoSite)
    }

    pub fn player_mut(&mut self, id: PlayerId) -> Result<&mut Player, Refusal> {
        self.players.get_mut(&id).ok_or(Refusal::Stale(StaleReason::Player))
    }

    /// `None` for a sheet that is kept on paper.
    pub fn character(&self, player: PlayerId) -> Option<&Character> {
        self.players.get(&player)?.character.as_deref()
    }

    /// The person under their character's name, if they have one.
    pub fn in_character(&self, person: &Person) -> Person {
        Person { id: person.id, name: self.character(person.id).map_or(&person.name, |sheet| &sheet.name).clone() }
    }

    pub fn character_mut(&mut self, player: PlayerId) -> Option<&mut Character> {
        self.players.get_mut(&player)?.character.as_deref_mut()
    }

    /// The player's character, or a refusal if their sheet is on paper.
    pub fn sheet(&self, player: PlayerId) -> Result<&Character, Refusal> {
        self.character(player).ok_or(PartyRefusal::NoSheet(player).into())
    }

    pub fn sheet_mut(&mut self, player: PlayerId) -> Result<&mut Character, Refusal> {
        self.character_mut(player).ok_or(PartyRefusal::NoSheet(player).into())
    }

    pub fn sheets(&self) -> impl Iterator<Item = (PlayerId, &Character)> {
        self.players.iter().filter_map(|(&id, player)| Some((id, player.character.as_deref()?)))
    }

    /// The players who keep their sheets here.
    pub fn party(&self) -> Vec<PlayerId> {
        self.sheets().map(|(id, _)| id).collect()
    }

    /// As [`Self::party_with`], with every ally who has rolled a stat from a sheet on paper.
    pub fn travellers_with(&self, player: PlayerId) -> Vec<PlayerId> {
        let allies = self.players.iter().filter(|(_, ally)| ally.character.is_some() || !ally.stats.is_empty());
        allies.map(|(&id, _)| id).filter(|&ally| ally != player).chain([player]).collect()
    }

    /// The party, and last of all this player, who may keep their sheet on paper.
    pub fn party_with(&self, player: PlayerId) -> Vec<PlayerId> {
        self.party().into_iter().filter(|&ally| ally != player).chain([player]).collect()
    }

    pub fn initiative(&self, player: PlayerId) -> Option<Initiative> {
        self.players.get(&player)?.initiative
    }

    /// The open tracks of one kind, or of any, oldest first.
    pub fn tracks_of(&self, kind: impl Into<Option<TrackKind>>) -> impl DoubleEndedIterator<Item = (Id, &Track)> {
        let kind = kind.into();
        let tracks = self.tracks.iter().map(|(&id, track)| (id, track));
        tracks.filter(move |(_, track)| kind.is_none_or(|kind| track.kind() == kind))
    }

    pub fn newest(&self, kind: TrackKind) -> Option<(Id, &Track)> {
        self.tracks_of(kind).next_back()
    }

    /// The track that was named, or else the only one.
    pub fn track(&self, kind: Option<TrackKind>, named: Option<Id>) -> Result<(Id, &Track), Refusal> {
        let mut tracks = self.tracks_of(kind);
        if let Some(wanted) = named {
            return tracks.find(|(id, _)| *id == wanted).ok_or(Refusal::Stale(StaleReason::Track));
        }
        match (tracks.next(), tracks.next()) {
            (Some(only), None) => Ok(only),
            (None, _) => Err(TrackRefusal::None(kind).into()),
            _ => Err(TrackRefusal::Which(kind).into()),
        }
    }

    /// Every open choice, with its owner and id.
    pub fn choices(&self) -> impl Iterator<Item = (PlayerId, Id, &Choice)> {
        self.players
            .iter()
            .flat_map(|(&owner, player)| player.choices.iter().map(move |(&id, choice)| (owner, id, choice)))
    }

    /// Refuses while a choice holds up the site's moves.
    pub fn site_is_free(&self) -> Result<(), Refusal> {
        match self.choices().find(|(_, _, choice)| choice.question.urgency() == Urgency::BlocksSite) {
            Some((owner, choice, _)) => Err(Refusal::Waiting { owner, choice }),
            None => Ok(()),
        }
    }

    /// Refuses while a choice holds up this track's moves.
    pub fn track_is_free(&self, track: Id) -> Result<(), Refusal> {
        match self.choices().find(|(_, _, choice)| choice.question.holds_track() == Some(track)) {
            Some((owner, choice, _)) => Err(Refusal::Waiting { owner, choice }),
            None => Ok(()),
        }
    }

    /// Refuses while a choice holds up this player's rolls.
    pub fn player_is_free(&self, player: PlayerId) -> Result<(), Refusal> {
        match self
            .choices()
            .find(|&(owner, _, choice)| owner == player && choice.question.urgency() == Urgency::BlocksOwner)
        {
            Some((owner, choice, _)) => Err(Refusal::Waiting { owner, choice }),
            None => Ok(()),
        }
    }

    /// Refuses anyone but the leader, if there is one.
    pub fn is_led_by(&self, player: PlayerId) -> Result<(), Refusal> {
        match self.leader {
            Some(leader) if leader != player => Err(Refusal::NotLeader(leader)),
            _ => Ok(()),
        }
    }

    /// Refuses unless the rule is turned on.
    pub fn uses(&self, rule: Optional) -> Result<(), Refusal> {
        if self.options.contains(&rule) { Ok(()) } else { Err(Refusal::RuleIsOff(rule)) }
    }
}

/// A rule that each game turns on or off for itself.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, EnumString, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Optional {
    Failure,
    Threats,
    Rarities,
    CardFree,
    /// Asset abilities apply, and bonds are offered.
    Assets,
    /// New public threads of the game's channel play it too.
    Threads,
    /// Results explain each idea of the game when it first comes up.
    Tips,
}

/// Whether something is turned on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Switch {
    On,
    Off,
}
