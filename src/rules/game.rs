use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Approach, Character, Choice, Hold, Limit, Optional, Rating, Refusal, Site, Threat, Ticks, Track};
use crate::values::{Id, Name, PlayerId};

/// The live state of one channel's game. What grows with age is kept apart from it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Game {
    pub site: Option<Site>,
    pub leader: Option<PlayerId>,
    pub players: BTreeMap<PlayerId, Player>,
    /// One value for the whole party.
    pub supply: Rating,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub tracks: BTreeMap<Id, Track>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub threats: BTreeMap<Id, Threat>,
    /// The party is acting on an opportunity, so a player who joins now is offered its +1 too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub opening: bool,
    /// The optional rules that are turned on.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub options: BTreeSet<Optional>,
}

impl Default for Game {
    fn default() -> Self {
        Self {
            site: None,
            leader: None,
            players: BTreeMap::new(),
            supply: Rating::clamped(5),
            tracks: BTreeMap::new(),
            threats: BTreeMap::new(),
            opening: false,
            options: BTreeSet::new(),
        }
    }
}

/// Someone as a front end knows them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: PlayerId,
    pub name: Name,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    pub name: Name,
    /// The stats of a sheet that is kept on paper.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub stats: BTreeMap<Approach, Rating>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bonuses: Vec<Bonus>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub choices: BTreeMap<Id, Choice>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub character: Option<Box<Character>>,
    /// `None` outside a fight.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub initiative: Option<bool>,
    /// Who has already aided the coming roll.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub aided_by: BTreeSet<PlayerId>,
    /// The step that a reroll would take back.
    pub last_roll: Id,
    /// With or without a roll. It retires the move buttons that were posted before it.
    pub last_move: Id,
    /// Where their journal opens.
    pub last_entry: Id,
    /// The failure track of a sheet that is kept on paper.
    pub failure: Ticks,
}

/// A +1 that waits for its player's next action roll.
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
}

impl Game {
    pub fn site(&self) -> Result<&Site, Refusal> {
        self.site.as_ref().ok_or(Refusal::NoSite)
    }

    pub(super) fn site_mut(&mut self) -> Result<&mut Site, Refusal> {
        self.site.as_mut().ok_or(Refusal::NoSite)
    }

    pub(super) fn player_mut(&mut self, id: PlayerId) -> Result<&mut Player, Refusal> {
        self.players.get_mut(&id).ok_or(Refusal::Stale)
    }

    /// Gives a newcomer a seat.
    pub fn seat(&mut self, person: &Person) -> Result<&mut Player, Refusal> {
        if !self.players.contains_key(&person.id) {
            Limit::Players.allow(self.players.len())?;
        }
        Ok(self.players.entry(person.id).or_insert_with(|| Player {
            name: person.name.clone(),
            stats: BTreeMap::new(),
            bonuses: Vec::from_iter(self.opening.then_some(Bonus::Opportunity)),
            choices: BTreeMap::new(),
            character: None,
            initiative: None,
            aided_by: BTreeSet::new(),
            last_roll: Id::default(),
            last_move: Id::default(),
            last_entry: Id::default(),
            failure: Ticks::default(),
        }))
    }

    /// Every open choice, with its owner and id.
    pub fn choices(&self) -> impl Iterator<Item = (PlayerId, Id, &Choice)> {
        self.players
            .iter()
            .flat_map(|(&owner, player)| player.choices.iter().map(move |(&id, choice)| (owner, id, choice)))
    }

    /// Refuses while a choice holds up the site's moves.
    pub fn site_is_free(&self) -> Result<(), Refusal> {
        let holding = self.choices().find(|(_, _, choice)| choice.question.hold() == Hold::Site);
        holding.map_or(Ok(()), |(owner, choice, _)| Err(Refusal::Waiting { owner, choice }))
    }

    /// Refuses while a choice holds up this player's rolls.
    pub fn player_is_free(&self, player: PlayerId) -> Result<(), Refusal> {
        let holding =
            self.choices().find(|&(owner, _, choice)| owner == player && choice.question.hold() == Hold::Owner);
        holding.map_or(Ok(()), |(owner, choice, _)| Err(Refusal::Waiting { owner, choice }))
    }

    /// Refuses anyone but the leader, if there is one.
    pub fn is_led_by(&self, player: PlayerId) -> Result<(), Refusal> {
        self.leader.filter(|&leader| leader != player).map_or(Ok(()), |leader| Err(Refusal::NotLeader(leader)))
    }
}
