//! The journal as a story. Headings follow the play, and the players' words are its paragraphs.

use std::collections::{BTreeMap, BTreeSet};

use super::fight::FightSummary;
use super::markdown::{self, escape};
use crate::i18n::t;
use crate::rules::{Campaign, JournalEntry, JournalEvent, Limit, TrackKind};
use crate::values::{Id, Name, Passage, Phrase, PlayerId};
use crate::view::journal::Location;
use crate::view::journal::sentence::{self, PartySize};

#[derive(Default)]
pub struct Story<'a> {
    blocks: Vec<String>,
    /// The sentences of the paragraph that is being written.
    sentences: Vec<String>,
    day: String,
    location: Location,
    /// Whether the location has its heading yet.
    has_heading: bool,
    /// The area of the last heading, until the party has passed it.
    area: Option<&'a Passage>,
    /// How many areas each site has had, which numbers them as its map does.
    passed: BTreeMap<Option<Id>, usize>,
    /// What the party came to each site for.
    objectives: BTreeMap<Option<Id>, &'a Phrase>,
    /// The foes of the fight that is in progress.
    foes: Vec<&'a Name>,
    /// The last heading is that of a fight which is over.
    is_after_a_fight: bool,
    fight: FightSummary,
    /// The index of the last opportunity's block, in case another is picked.
    opportunity: Option<usize>,
    /// The index of the last oracle callout, which further answers join if nothing has come between.
    oracle: Option<usize>,
    /// In a party, each player's words are preceded by their name.
    party_size: PartySize,
}

/// A paragraph ends at the next entry once it has this many sentences.
const PARAGRAPH: usize = 5;

impl<'a> Story<'a> {
    pub fn blocks(campaign: &'a Campaign) -> Vec<String> {
        let voices: BTreeSet<Option<PlayerId>> =
            campaign.journal.iter().map(|entry| entry.by.as_ref().map(|by| by.id)).collect();
        let party_size = if voices.len() > 1 { PartySize::Party } else { PartySize::Alone };
        let mut story = Self { has_heading: true, party_size, ..Self::default() };
        for entry in &campaign.journal {
            story.entry(campaign, entry);
        }
        story.end_paragraph();
        story.blocks
    }

    fn entry(&mut self, campaign: &Campaign, entry: &'a JournalEntry) {
        // Leaving one site for another goes under the first site's heading.
        let (left, rest): (Vec<&JournalEvent>, Vec<&JournalEvent>) =
            entry.deeds.iter().partition(|event| arrives(entry) && matches!(event, JournalEvent::Left { .. }));
        if matches!(self.location, Location::Site(_)) {
            left.into_iter().for_each(|event| self.event(campaign, entry, event));
        }
        self.headings(campaign, entry);
        if self.sentences.len() >= PARAGRAPH {
            self.end_paragraph();
        }
        for event in rest {
            self.event(campaign, entry, event);
        }
        if self.location.is_left_by(entry) {
            self.end_paragraph();
            (self.location, self.has_heading, self.area) = (Location::Between, false, None);
        }
    }

    fn event(&mut self, campaign: &Campaign, entry: &'a JournalEntry, event: &'a JournalEvent) {
        if !self.foes.is_empty() && self.fight.add(entry, event) {
            return;
        }
        match event {
            JournalEvent::Note(words) | JournalEvent::Story(words) => self.words(campaign, entry, words),
            JournalEvent::Post(words) => self.words(campaign, entry, words),
            JournalEvent::Danger { text: danger, .. } => self.block(callout("danger", t!(export_danger), Some(danger))),
            JournalEvent::Opportunity(found) | JournalEvent::OtherOpportunity(found) => {
                let callout = callout("tip", t!(export_opportunity), Some(found));
                let replaced = self.opportunity.filter(|_| matches!(event, JournalEvent::OtherOpportunity(_)));
                match replaced.and_then(|index| self.blocks.get_mut(index)) {
                    Some(rolled) => *rolled = callout,
                    None => {
                        self.block(callout);
                        self.opportunity = self.blocks.len().checked_sub(1);
                    }
                }
            }
            JournalEvent::Asked { .. } | JournalEvent::Consulted { .. } => {
                self.end_paragraph();
                let answer = sentence::describe(entry, event, self.party_size, escape).unwrap_or_default();
                match self.oracle.and_then(|index| self.blocks.get_mut(index..)) {
                    Some([last]) => *last += &format!("\n>\n> {answer}"),
                    _ => {
                        self.oracle = Some(self.blocks.len());
                        self.blocks.push(format!("{}\n> {answer}", callout("question", t!(export_oracle), None)));
                    }
                }
            }
            JournalEvent::Found => {
                let objective = self.objectives.get(&entry.site).map(|objective| &objective[..]);
                self.block(callout("success", t!(export_objective_found), objective));
            }
            JournalEvent::Led(_) if self.party_size == PartySize::Alone => {}
            _ => {
                self.sentences.extend(self.fight.take_sentences());
                self.sentences.extend(sentence::describe(entry, event, self.party_size, escape));
            }
        }
        match event {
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
    fn words(&mut self, campaign: &Campaign, entry: &JournalEntry, words: &str) {
        let voice = if self.party_size == PartySize::Party {
            format!("**{}:** ", escape(&sentence::author(entry)))
        } else {
            String::new()
        };
        let lines: Vec<String> = markdown::with_names(words, &campaign.game).lines().map(escape).collect();
        self.block(format!("{voice}{}", lines.join("\n")));
    }

    fn block(&mut self, block: String) {
        self.end_paragraph();
        self.blocks.push(block);
    }

    fn end_paragraph(&mut self) {
        self.sentences.extend(self.fight.take_sentences());
        if !self.sentences.is_empty() {
            self.blocks.push(std::mem::take(&mut self.sentences).join(" "));
        }
    }

    fn headings(&mut self, campaign: &Campaign, entry: &'a JournalEntry) {
        if let Some(next) = Location::of(entry) {
            self.foes.clear();
            if arrives(entry) || self.location.differs_from(&next) {
                (self.location, self.has_heading, self.area) = (next, false, None);
            }
        }
        if !self.has_heading {
            self.has_heading = true;
            self.add_heading(2, &self.heading(campaign, entry));
        }
        if let Some(area) =
            entry.area.as_ref().filter(|&area| matches!(self.location, Location::Site(_)) && self.area != Some(area))
        {
            let number = *self.passed.entry(entry.site).and_modify(|count| *count += 1).or_insert(1);
            self.add_heading(3, &format!("{number}. {}", escape(area)));
            self.area = Some(area);
        }
        for event in &entry.deeds {
            if let JournalEvent::TrackEnded { kind: TrackKind::Vow, name } = event {
                self.add_heading(3, &t!(export_vow_ended, name = escape(name)));
                self.area = None;
            }
            if let JournalEvent::TrackBegun { kind: TrackKind::Scene, name, .. } = event {
                self.add_heading(self.fight_depth(), &t!(export_scene, name = escape(name)));
            }
            if let JournalEvent::TrackBegun { kind: TrackKind::Fight, name, .. } = event {
                if self.foes.is_empty() {
                    self.add_heading(self.fight_depth(), &t!(export_fight, name = escape(name)));
                }
                self.foes.truncate(Limit::Tracks.most());
                self.foes.push(name);
            }
        }
        // What a fight cost is still part of it.
        let moves_on = |event: &JournalEvent| {
            !matches!(event, JournalEvent::Paid(_) | JournalEvent::Oracle(_) | JournalEvent::Hurt { .. })
        };
        if self.is_after_a_fight && entry.deeds.iter().all(moves_on) {
            self.add_heading(self.fight_depth(), &t!(export_after_fight));
        }
        if self.day != sentence::date(entry) {
            self.day = sentence::date(entry);
            self.block(format!("*{}*", self.day));
        }
    }

    fn add_heading(&mut self, depth: usize, words: &str) {
        self.is_after_a_fight = false;
        self.block(format!("{} {words}", "#".repeat(depth)));
    }

    fn fight_depth(&self) -> usize {
        if matches!(self.location, Location::Site(id) if self.passed.contains_key(&id)) { 4 } else { 3 }
    }

    fn heading(&self, campaign: &Campaign, entry: &JournalEntry) -> String {
        let arrival = entry.deeds.iter().find_map(|event| match event {
            JournalEvent::Discovered { name, .. } => Some(escape(name)),
            JournalEvent::Returned { name, .. } => Some(t!(export_returned, name = escape(name))),
            _ => None,
        });
        match &self.location {
            Location::Between => t!(export_afterwards),
            Location::Town(Some(name)) => t!(export_named_sojourn, name = escape(name)),
            Location::Town(None) => t!(export_sojourn),
            Location::Journey(Some(name)) => t!(export_named_journey, name = escape(name)),
            Location::Journey(None) => t!(export_journey),
            Location::Site(id) => {
                arrival.unwrap_or_else(|| match campaign.all_sites().find(|site| Some(site.id) == *id) {
                    Some(site) => t!(export_back_in_site, name = escape(&site.name)),
                    None => t!(export_back_in_unknown_site),
                })
            }
        }
    }
}

fn arrives(entry: &JournalEntry) -> bool {
    entry.deeds.iter().any(|event| matches!(event, JournalEvent::Discovered { .. } | JournalEvent::Returned { .. }))
}

/// An Obsidian callout. `body` is not yet escaped.
fn callout(kind: &str, title: String, body: Option<&str>) -> String {
    let body = body.map(|body| format!("\n> {}", sentence::with_full_stop(body, escape)));
    format!("> [!{kind}] {title}{}", body.unwrap_or_default())
}
