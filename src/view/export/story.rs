//! The journal as a story. Headings follow the play, the players' words are its paragraphs, and the rolls hang from them.

use std::collections::{BTreeMap, BTreeSet};

use super::fight::Blows;
use super::markdown::{self, text};
use crate::rules::{Campaign, JournalEntry, JournalEvent, Limit, TrackKind};
use crate::values::{Id, Name, Passage, Phrase, PlayerId};
use crate::view::journal::place::Place;
use crate::view::journal::sentence::{self, PartySize};

pub struct Story<'a> {
    campaign: &'a Campaign,
    blocks: Vec<String>,
    /// The sentences of the paragraph that is being written.
    sentences: Vec<String>,
    day: String,
    place: Place,
    /// Whether the place has its heading yet.
    is_headed: bool,
    /// The area whose heading stands last, until the party has passed it.
    area: Option<&'a Passage>,
    /// How many areas each site has had, which numbers them as its map does.
    passed: BTreeMap<Option<Id>, usize>,
    /// What the party came to each site for.
    objectives: BTreeMap<Option<Id>, &'a Phrase>,
    /// The foes of the fight that is being told.
    foes: Vec<&'a Name>,
    /// The last heading is that of a fight which is over.
    is_after_a_fight: bool,
    blows: Blows,
    /// Where the last opportunity stands, in case another is picked.
    opportunity: Option<usize>,
    /// In a party, each voice is named.
    party_size: PartySize,
}

/// More than this many sentences make a wall.
const PARAGRAPH: usize = 5;

impl<'a> Story<'a> {
    pub fn blocks(campaign: &'a Campaign) -> Vec<String> {
        let voices: BTreeSet<Option<PlayerId>> =
            campaign.journal.iter().map(|entry| entry.by.as_ref().map(|by| by.id)).collect();
        let mut story = Self {
            campaign,
            blocks: Vec::new(),
            sentences: Vec::new(),
            day: String::new(),
            place: Place::Between,
            is_headed: true,
            area: None,
            passed: BTreeMap::new(),
            objectives: BTreeMap::new(),
            foes: Vec::new(),
            is_after_a_fight: false,
            blows: Blows::default(),
            opportunity: None,
            party_size: if voices.len() > 1 { PartySize::Party } else { PartySize::Alone },
        };
        for entry in &campaign.journal {
            story.entry(entry);
        }
        story.end_paragraph();
        story.blocks
    }

    fn entry(&mut self, entry: &'a JournalEntry) {
        // What is left on the way to another site belongs to the one before.
        let is_move = entry
            .deeds
            .iter()
            .any(|deed| matches!(deed, JournalEvent::Discovered { .. } | JournalEvent::Returned { .. }));
        let (left, rest): (Vec<&JournalEvent>, Vec<&JournalEvent>) =
            entry.deeds.iter().partition(|deed| is_move && matches!(deed, JournalEvent::Left { .. }));
        if matches!(self.place, Place::Site(_)) {
            left.into_iter().for_each(|deed| self.deed(entry, deed));
        }
        self.headings(entry);
        if self.sentences.len() >= PARAGRAPH {
            self.end_paragraph();
        }
        for deed in rest {
            self.deed(entry, deed);
        }
        if self.place.is_left_by(entry) {
            self.end_paragraph();
            (self.place, self.is_headed, self.area) = (Place::Between, false, None);
        }
    }

    fn deed(&mut self, entry: &'a JournalEntry, deed: &'a JournalEvent) {
        if !self.foes.is_empty() && self.blows.count(entry, deed) {
            return;
        }
        match deed {
            JournalEvent::Note(words) | JournalEvent::Story(words) => self.words(entry, words),
            JournalEvent::Post(words) => self.words(entry, words),
            JournalEvent::Danger { text: danger, .. } => {
                self.block(format!("> [!danger] Danger\n> {}", sentence::stopped(danger, text)))
            }
            JournalEvent::Opportunity(found) | JournalEvent::OtherOpportunity(found) => {
                let callout = format!("> [!tip] Opportunity\n> {}", sentence::stopped(found, text));
                match self
                    .opportunity
                    .filter(|_| matches!(deed, JournalEvent::OtherOpportunity(_)))
                    .and_then(|index| self.blocks.get_mut(index))
                {
                    Some(rolled) => *rolled = callout,
                    None => {
                        self.block(callout);
                        self.opportunity = self.blocks.len().checked_sub(1);
                    }
                }
            }
            JournalEvent::Asked { .. } | JournalEvent::Consulted { .. } => {
                self.end_paragraph();
                let line = format!("> {}", sentence::of(entry, deed, self.party_size, text));
                match self.blocks.last_mut().filter(|last| last.starts_with("> [!question]")) {
                    Some(oracle) => *oracle += &format!("\n>\n{line}"),
                    None => self.blocks.push(format!("> [!question] The oracle\n{line}")),
                }
            }
            JournalEvent::Found => {
                let found = self.objectives.get(&entry.site).map(|objective| sentence::stopped(objective, text));
                let found = found.map(|objective| format!("\n> {objective}")).unwrap_or_default();
                self.block(format!("> [!success] The objective is found{found}"));
            }
            JournalEvent::Led(_) if self.party_size == PartySize::Alone => {}
            _ => {
                self.sentences.extend(self.blows.tell());
                self.sentences
                    .extend(Some(sentence::of(entry, deed, self.party_size, text)).filter(|told| !told.is_empty()));
            }
        }
        match deed {
            JournalEvent::Progress { before, after } if after >= before => self.area = None,
            JournalEvent::Discovered { objective: Some(objective), .. } => {
                _ = self.objectives.insert(entry.site, objective)
            }
            // A second objective is in no entry.
            JournalEvent::Found => _ = self.objectives.remove(&entry.site),
            JournalEvent::TrackEnded { kind: TrackKind::Fight, name } => {
                // A foe may have been named since the fight began.
                let index = self.foes.iter().position(|foe| *foe == name).unwrap_or(0);
                let was_headed = self.foes.drain(index..self.foes.len().min(index + 1)).count() > 0;
                self.is_after_a_fight = was_headed && self.foes.is_empty();
            }
            _ => {}
        }
    }

    /// A player's own words, as they wrote them.
    fn words(&mut self, entry: &JournalEntry, words: &str) {
        let voice = if self.party_size == PartySize::Party {
            format!("**{}:** ", text(sentence::author(entry)))
        } else {
            String::new()
        };
        let lines: Vec<String> = markdown::with_names(words, &self.campaign.game).lines().map(text).collect();
        self.block(format!("{voice}{}", lines.join("\n")));
    }

    fn block(&mut self, block: String) {
        self.end_paragraph();
        self.blocks.push(block);
    }

    fn end_paragraph(&mut self) {
        self.sentences.extend(self.blows.tell());
        if !self.sentences.is_empty() {
            self.blocks.push(std::mem::take(&mut self.sentences).join(" "));
        }
    }

    fn headings(&mut self, entry: &'a JournalEntry) {
        let arrives = entry
            .deeds
            .iter()
            .any(|deed| matches!(deed, JournalEvent::Discovered { .. } | JournalEvent::Returned { .. }));
        if let Some(next) = Place::of(entry) {
            self.foes.clear();
            if arrives || self.place.differs_from(&next) {
                (self.place, self.is_headed, self.area) = (next, false, None);
            }
        }
        if !self.is_headed {
            self.is_headed = true;
            self.head(2, &self.heading(entry));
        }
        if let Some(area) =
            entry.area.as_ref().filter(|&area| matches!(self.place, Place::Site(_)) && self.area != Some(area))
        {
            let number = *self.passed.entry(entry.site).and_modify(|count| *count += 1).or_insert(1);
            self.head(3, &format!("{number}. {}", text(area)));
            self.area = Some(area);
        }
        for deed in &entry.deeds {
            if let JournalEvent::TrackEnded { kind: TrackKind::Vow, name } = deed {
                self.head(3, &format!("The end of a vow: {}", text(name)));
                self.area = None;
            }
            if let JournalEvent::TrackBegun { kind: TrackKind::Fight, name, .. } = deed {
                if self.foes.is_empty() {
                    self.head(self.fight_depth(), &format!("A fight: {}", text(name)));
                }
                self.foes.truncate(Limit::Tracks.most());
                self.foes.push(name);
            }
        }
        // What a fight cost is still part of it.
        let moves_on = |deed: &JournalEvent| {
            !matches!(deed, JournalEvent::Paid(_) | JournalEvent::Oracle(_) | JournalEvent::Hurt { .. })
        };
        if self.is_after_a_fight && entry.deeds.iter().all(moves_on) {
            self.head(self.fight_depth(), "After the fight");
        }
        if self.day != sentence::date(entry) {
            self.day = sentence::date(entry);
            self.block(format!("*{}*", self.day));
        }
    }

    fn head(&mut self, depth: usize, words: &str) {
        self.is_after_a_fight = false;
        self.block(format!("{} {words}", "#".repeat(depth)));
    }

    fn fight_depth(&self) -> usize {
        if matches!(self.place, Place::Site(id) if self.passed.contains_key(&id)) { 4 } else { 3 }
    }

    fn heading(&self, entry: &JournalEntry) -> String {
        let arrival = entry.deeds.iter().find_map(|deed| match deed {
            JournalEvent::Discovered { name, .. } => Some(text(name)),
            JournalEvent::Returned { name, .. } => Some(format!("Back to {}", text(name))),
            _ => None,
        });
        match &self.place {
            Place::Between => "Afterwards".to_owned(),
            Place::Town(Some(name)) => format!("A sojourn: {}", text(name)),
            Place::Town(None) => "A sojourn".to_owned(),
            Place::Journey(Some(name)) => format!("A journey: {}", text(name)),
            Place::Journey(None) => "A journey".to_owned(),
            Place::Site(id) => arrival.unwrap_or_else(|| {
                let site = self.campaign.all_sites().find(|site| Some(site.id) == *id);
                format!("Back in {}", site.map_or_else(|| "the depths".to_owned(), |site| text(&site.name)))
            }),
        }
    }
}
