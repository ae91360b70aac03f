//! Threats and their menace.

use serde::{Deserialize, Serialize};

use super::effect::Scope;
use super::{
    Debility, Event, Game, Limit, Listing, Menu, Meter, Optional, Prompt, Question, Rating, Refusal, StoryEvent,
    StoryRefusal, TrackKind, Turn,
};
use crate::content::keys;
use crate::search;
use crate::values::{Bounded, Id, Name, fold};

pub type Menace = Bounded<0, 10>;

/// The debilities that rest can mend.
const CONDITIONS: [Debility; 4] = [Debility::Wounded, Debility::Shaken, Debility::Unprepared, Debility::Encumbered];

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

impl Game {
    /// By name, by `#id`, or else the only one.
    pub(super) fn find_threat(&self, typed: Option<&str>) -> Result<Id, Refusal> {
        self.uses(Optional::Threats)?;
        let mut ids = self.threats.keys().copied();
        match (typed, self.threats.len()) {
            (_, 0) => Err(StoryRefusal::NoThreat.into()),
            (None, count) => ids.next().filter(|_| count == 1).ok_or(StoryRefusal::WhichThreat.into()),
            (Some(typed), _) => {
                let by_name = || search::named(typed, &self.threats, |(_, threat)| &threat.name).map(|(&id, _)| id);
                ids.find(|id| id.tag() == typed)
                    .or_else(by_name)
                    .ok_or_else(|| Refusal::Unlisted(Listing::Threat, typed.to_owned()))
            }
        }
    }

    pub(super) fn has_threat_named(&self, name: &str) -> bool {
        self.threats.values().any(|threat| fold(&threat.name) == fold(name))
    }
}

impl Turn<'_> {
    pub(super) fn create_threat(&mut self, name: Name, vow: Option<&str>) -> Result<(), Refusal> {
        self.game.uses(Optional::Threats)?;
        Limit::Threats.allow(self.game.threats.len())?;
        let on_paper = vow.is_none() && self.game.tracks_of(TrackKind::Vow).next().is_none();
        let vow = if on_paper { None } else { Some(self.game.find_track(Some(TrackKind::Vow), vow)?.0) };
        let (id, threat) = (self.fresh_id(), Threat { name, vow, menace: Menace::default() });
        self.tell(Event::Story(StoryEvent::ThreatBegun(threat.clone())));
        self.game.threats.insert(id, threat);
        Ok(())
    }

    pub(super) fn end_threats(&mut self, ended: impl Fn(Id, &Threat) -> bool) {
        for (id, threat) in self.game.threats.extract_if(.., |&id, threat| ended(id, threat)).collect::<Vec<_>>() {
            self.withdraw(|_, choice| matches!(&choice.question, Question::Menu(_, scope) if scope.threat == Some(id)));
            self.tell(Event::Story(StoryEvent::ThreatEnded(threat)));
        }
    }

    pub(super) fn advance_threat(&mut self, id: Id) -> Result<(), Refusal> {
        if let Some(threat) = self.game.threats.get(&id).filter(|threat| threat.has_won()) {
            return Err(StoryRefusal::ThreatHasWon(threat.name.clone()).into());
        }
        let roll = self.roll_table(keys::THREAT).first().copied().unwrap_or(1);
        self.events.extend((roll % 11 == 0 || roll == 100).then_some(Event::Story(StoryEvent::ThreatSurprises)));
        self.mark_menace(id, i32::from(roll > 30) + i32::from(roll > 70));
        if roll > 30 {
            Ok(())
        } else {
            self.offer(self.actor, Question::Menu(Menu::Looming, Scope { threat: Some(id), ..Scope::default() }))
        }
    }

    pub(super) fn mark_menace(&mut self, id: Id, boxes: i32) {
        let Some(threat) = self.game.threats.get_mut(&id) else { return };
        let before = threat.clone();
        threat.menace = threat.menace.plus(boxes);
        let after = threat.clone();
        // Whoever swore the vow takes its stress, and the bot does not know who that was.
        let forsake = after.has_won().then_some(Event::Prompted(Prompt::Forsake(after.vow)));
        self.events.extend([Event::Story(StoryEvent::Menace { before, after })].into_iter().chain(forsake));
    }

    /// The party rests together, so that its threats advance only once.
    pub(super) fn hiatus(&mut self) -> Result<(), Refusal> {
        for player in self.game.party() {
            CONDITIONS.into_iter().try_for_each(|condition| self.set_debility(player, condition, false))?;
            let sheet = self.game.sheet_mut(player)?;
            let companions = sheet
                .assets
                .iter_mut()
                .filter_map(|asset| asset.meter.as_mut())
                .filter(|gauge| fold(&gauge.name).contains("health"));
            companions.for_each(|gauge| gauge.value = gauge.max);
            let lacking = [
                (Meter::Health, Rating::MAX - sheet.health.get()),
                (Meter::Spirit, Rating::MAX - sheet.spirit.get()),
                (Meter::Momentum, sheet.reset() - sheet.momentum.get()),
            ];
            lacking
                .into_iter()
                .filter(|(_, points)| *points > 0)
                .try_for_each(|(meter, points)| self.gain(player, meter, points))?;
        }
        self.gain(self.actor, Meter::Supply, Rating::MAX - self.game.supply.get())?;
        let active: Vec<Id> =
            self.game.threats.iter().filter(|(_, threat)| !threat.has_won()).map(|(&id, _)| id).collect();
        active.into_iter().try_for_each(|id| self.advance_threat(id))
    }
}
