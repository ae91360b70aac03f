//! Notes, denizens and Delve's optional rules, as actions.

use super::{Event, Listing, Optional, Refusal, Slot, Threat, Ticks, Turn};
use crate::dice::D100;
use crate::values::{Name, Passage, PlayerId};

#[derive(Clone, Debug)]
pub enum StoryAction {
    Note(Passage),
    RollDenizen,
    SetDenizen(Slot, Option<Name>),
    Settings(Vec<(Optional, bool)>),
    CreateThreat { name: Name, vow: Option<String> },
    EndThreat(Option<String>),
}

#[derive(Clone, Debug)]
pub enum StoryEvent {
    Note(Passage),
    Denizen {
        roll: D100,
        slot: Slot,
        name: Option<Name>,
    },
    /// A blank slot has been named for whoever was just met.
    Met(Option<Name>),
    DenizenSet {
        slot: Slot,
        before: Option<Name>,
        after: Option<Name>,
    },
    /// The new site is one of the ready-made ones, by its key.
    ReadyMade(String),
    Setting(Optional, bool),
    Failure {
        player: PlayerId,
        before: Ticks,
        after: Ticks,
    },
    Rarity(RarityShows),
    ThreatBegun(Threat),
    /// The table's roll was a match.
    ThreatSurprises,
    Menace {
        before: Threat,
        after: Threat,
    },
    ThreatEnded(Threat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RarityShows {
    Plainly,
    Subtly,
    Backfires,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StoryRefusal {
    RuleIsOff(Optional),
    TooFewFailures(Ticks),
    NoRarity,
    NoThreat,
    WhichThreat,
    ThreatHasWon(Name),
    SameCardTwice(Name),
    NothingToMap,
}

impl From<StoryRefusal> for Refusal {
    fn from(refusal: StoryRefusal) -> Self {
        Self::Story(refusal)
    }
}

impl Turn<'_> {
    pub(super) fn story_action(&mut self, action: StoryAction) -> Result<(), Refusal> {
        match action {
            StoryAction::Note(text) => self.tell(Event::Story(StoryEvent::Note(text))),
            StoryAction::RollDenizen => {
                self.game.player_mut(self.actor)?.last_move = self.step;
                self.roll_denizen()?;
            }
            StoryAction::SetDenizen(slot, name) => self.set_denizen(slot, name)?,
            StoryAction::Settings(changes) => {
                for (rule, on) in changes {
                    _ = if on { self.game.options.insert(rule) } else { self.game.options.remove(&rule) };
                    self.tell(Event::Story(StoryEvent::Setting(rule, on)));
                }
            }
            StoryAction::CreateThreat { name, .. } if self.game.has_threat_named(&name) => {
                return Err(Refusal::NameTaken(Listing::Threat, name));
            }
            StoryAction::CreateThreat { name, vow } => self.create_threat(name, vow.as_deref())?,
            StoryAction::EndThreat(typed) => {
                let id = self.game.find_threat(typed.as_deref())?;
                self.end_threats(|other, _| other == id);
            }
        }
        Ok(())
    }
}
