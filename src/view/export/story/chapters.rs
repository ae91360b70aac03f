//! The journal as chapters. Headings follow the play, and the players' words are its paragraphs.

use std::collections::{BTreeMap, BTreeSet};

use super::routine::Run;
use super::{Answer, Block, Callout, Chapter, Markdown};
use crate::i18n::t;
use crate::rules::{Campaign, JournalEntry, JournalEvent, Limit, Site, TrackKind};
use crate::values::{Id, Name, Passage, Phrase, PlayerId};
use crate::view::export::markdown::escape;
use crate::view::journal::Location;
use crate::view::journal::sentence::{self, PartySize};

/// A block of notes or of the oracle's answers ends once it has this many.
const PARAGRAPH: usize = 6;
/// More notes than this would not fit beside a player's words.
const BESIDE: usize = 3;
const SECONDS_A_DAY: i64 = 86_400;

#[derive(Default)]
struct Writer<'a> {
    blocks: Vec<Block<'a>>,
    sites: BTreeMap<Id, &'a Site>,
    /// In a party, each player's words are preceded by their name.
    party_size: PartySize,
    chapters: usize,
    day: Option<i64>,
    location: Location,
    /// Whether the location has its heading yet.
    has_heading: bool,
    /// The area that the party is in, until it has passed it.
    area: Option<&'a Passage>,
    /// How many areas each site has had, which numbers them as its map does.
    areas: BTreeMap<Option<Id>, usize>,
    /// Whether this chapter has an area's heading.
    is_in_an_area: bool,
    /// What the party came to each site for, until it is found.
    objectives: BTreeMap<Option<Id>, &'a Phrase>,
    /// The foes of the fight that is in progress.
    foes: Vec<&'a Name>,
    /// The last heading is that of a fight which is over.
    is_after_a_fight: bool,
    /// The index of the last opportunity's block, in case another is picked.
    opportunity: Option<usize>,
    /// The bot's last sentence, if no player has spoken since.
    last_sentence: Markdown,
    /// The entry that the last passage is from.
    told: Option<Id>,
}

pub fn of(campaign: &Campaign) -> Vec<Block<'_>> {
    let voices: BTreeSet<PlayerId> =
        campaign.journal.iter().flat_map(|entry| entry.deeds.iter().map(|event| entry.owner_of(event))).collect();
    let party_size = if voices.len() > 1 { PartySize::Party } else { PartySize::Alone };
    let sites = campaign.all_sites().map(|site| (site.id, site)).collect();
    let mut writer = Writer { party_size, sites, ..Writer::default() };
    for mut day in campaign.journal.chunk_by(|left, right| day_of(left) == day_of(right)) {
        while let Some(entry) = day.first() {
            // An area that already has its heading is finished under it.
            let has_heading = entry.area.is_some() && entry.area.as_ref() == writer.area;
            let run = if has_heading { None } else { Run::starting(day) };
            day = &day[run.as_ref().map_or(1, |run| run.entries.len())..];
            match run {
                Some(run) => writer.run(&run),
                None => writer.entry(entry),
            }
        }
    }
    writer.finish()
}

impl<'a> Writer<'a> {
    /// A site's map is shown once, after the last visit.
    fn finish(mut self) -> Vec<Block<'a>> {
        self.move_to(Location::Between);
        let mut mapped = BTreeSet::new();
        self.blocks.reverse();
        self.blocks.retain(|block| if let Block::Map(site) = block { mapped.insert(site.id) } else { true });
        self.blocks.reverse();
        self.blocks
    }

    fn entry(&mut self, entry: &'a JournalEntry) {
        if entry.deeds.iter().all(|event| matches!(event, JournalEvent::TrackRenamed { .. })) {
            return;
        }
        // Leaving one site for another goes under the first site's heading.
        let (left, mut rest): (Vec<&JournalEvent>, Vec<&JournalEvent>) =
            entry.deeds.iter().partition(|event| arrives(entry) && matches!(event, JournalEvent::Left { .. }));
        if matches!(self.location, Location::Site(_)) {
            left.into_iter().for_each(|event| self.event(entry, event));
        }
        self.chapter(entry);
        if self.enter_area(entry) {
            self.area_heading(entry);
        }
        self.scene_headings(entry);
        // Words come first, so that the roll stands beside them, unless they tell of something that the roll revealed.
        let reveals = rest.iter().any(|event| {
            use JournalEvent::{Danger, Found, Opportunity, Oracle, Twist};
            matches!(event, Danger { .. } | Opportunity(_) | Oracle(_) | Twist(_) | Found)
        });
        let has_story = rest.iter().any(|event| matches!(event, JournalEvent::Story(_)));
        rest.sort_by_key(|event| match event {
            JournalEvent::Story(_) => false,
            JournalEvent::Told { .. } => reveals || has_story,
            _ => true,
        });
        rest.into_iter().for_each(|event| self.event(entry, event));
        if self.location.is_left_by(entry) {
            self.move_to(Location::Between);
        }
    }

    /// A run of delves stands under the area where it ends, with the last opportunity that was found there.
    fn run(&mut self, run: &Run<'a>) {
        let (Some(first), Some(last)) = (run.entries.first(), run.entries.last()) else { return };
        self.chapter(first);
        let mut passed: Vec<&str> = Vec::new();
        for entry in run.entries {
            if self.enter_area(entry) {
                passed.extend(entry.area.as_deref());
            }
            entry.deeds.iter().for_each(|event| self.follow(entry, event));
        }
        if passed.pop().is_some() {
            self.area_heading(last);
        }
        self.scene_headings(first);
        self.note(first, run.sentence(&passed));
        for event in last.deeds.iter().filter(|event| matches!(event, JournalEvent::Opportunity(_))) {
            self.event(last, event);
        }
    }

    fn event(&mut self, entry: &'a JournalEntry, event: &'a JournalEvent) {
        let describe = || sentence::describe(entry, event, self.party_size, escape);
        match event {
            JournalEvent::Note(words) | JournalEvent::Story(words) | JournalEvent::Post(words) => {
                self.passage(entry, event, words)
            }
            JournalEvent::Told { text, .. } | JournalEvent::ProxiedPost { text, .. } => {
                self.passage(entry, event, text)
            }
            JournalEvent::Danger { text, .. } => self.callout(Callout::Danger, text),
            JournalEvent::Opportunity(text) => self.callout(Callout::Opportunity, text),
            JournalEvent::OtherOpportunity(text) => match self.opportunity.and_then(|at| self.blocks.get_mut(at)) {
                Some(rolled) => *rolled = Block::Callout(Callout::Opportunity, sentence::with_full_stop(text, escape)),
                None => self.callout(Callout::Opportunity, text),
            },
            JournalEvent::Asked { question: Some(question), odds, answer } => {
                let answer = t!(export_answer, is_match = answer.is_match, yes = answer.yes, odds);
                self.answer(Answer { question: Some(question), answer });
            }
            JournalEvent::Asked { .. } | JournalEvent::Consulted { .. } => {
                self.answer(Answer { question: None, answer: describe().unwrap_or_default() });
            }
            JournalEvent::Found => match self.objective(entry) {
                Some(objective) => self.callout(Callout::Objective, objective),
                None => self.note(entry, describe().unwrap_or_default()),
            },
            JournalEvent::Delved { outcome, .. } if describe().as_ref() == Some(&self.last_sentence) => {
                self.note(entry, t!(export_delved_again, who = escape(&sentence::author(entry)), outcome));
            }
            JournalEvent::Led(_) if self.party_size == PartySize::Alone => {}
            JournalEvent::TrackRenamed { .. } => {}
            _ => self.note(entry, describe().unwrap_or_default()),
        }
        self.follow(entry, event);
    }

    /// Keeps what later headings and callouts depend on.
    fn follow(&mut self, entry: &JournalEntry, event: &'a JournalEvent) {
        match event {
            JournalEvent::Progress { before, after } if after >= before => self.area = None,
            JournalEvent::Discovered { objective: Some(objective), .. } => {
                self.objectives.insert(entry.site, objective);
            }
            JournalEvent::Found => _ = self.objectives.remove(&entry.site),
            JournalEvent::TrackEnded { kind: TrackKind::Fight, name } => {
                // In an old journal, a foe may have been renamed with no entry to say so.
                let index = self.foes.iter().position(|foe| *foe == name).unwrap_or(0);
                let was_headed = self.foes.drain(index..self.foes.len().min(index + 1)).count() > 0;
                self.is_after_a_fight = was_headed && self.foes.is_empty();
            }
            _ => {}
        }
    }

    /// A second objective is in no entry, so it is the one that the site has now.
    fn objective(&self, entry: &JournalEntry) -> Option<&'a Phrase> {
        self.objectives.get(&entry.site).copied().or_else(|| self.site(entry.site)?.objective.as_ref())
    }

    fn site(&self, id: Option<Id>) -> Option<&'a Site> {
        self.sites.get(&id?).copied()
    }

    fn passage(&mut self, entry: &JournalEntry, event: &JournalEvent, words: &'a str) {
        let is_other_voice = matches!(event, JournalEvent::ProxiedPost { .. })
            || entry.speaker_of(event) != entry.by.as_ref().map(|by| &by.name);
        let voice = (self.party_size == PartySize::Party || is_other_voice).then(|| sentence::speaker(entry, event));
        self.blocks.push(Block::Passage { voice, words, notes: Vec::new() });
        (self.told, self.last_sentence) = (Some(entry.id), Markdown::new());
    }

    /// Whether the bot may say this, which it may not do twice running.
    fn is_new(&mut self, sentence: &Markdown) -> bool {
        !sentence.is_empty() && std::mem::replace(&mut self.last_sentence, sentence.clone()) != *sentence
    }

    fn note(&mut self, entry: &JournalEntry, sentence: Markdown) {
        if !self.is_new(&sentence) {
            return;
        }
        match self.blocks.last_mut() {
            Some(Block::Passage { notes, .. }) if self.told == Some(entry.id) && notes.len() < BESIDE => {
                notes.push(sentence);
            }
            Some(Block::Notes(notes)) if notes.len() < PARAGRAPH => notes.push(sentence),
            _ => self.blocks.push(Block::Notes(vec![sentence])),
        }
    }

    fn callout(&mut self, kind: Callout, text: &str) {
        let text = sentence::with_full_stop(text, escape);
        if self.is_new(&text) {
            self.opportunity = if kind == Callout::Opportunity { Some(self.blocks.len()) } else { self.opportunity };
            self.blocks.push(Block::Callout(kind, text));
        }
    }

    fn answer(&mut self, answer: Answer<'a>) {
        if !self.is_new(&answer.answer) && answer.question.is_none() {
            return;
        }
        match self.blocks.last_mut() {
            Some(Block::Oracle(answers)) if answers.len() < PARAGRAPH => answers.push(answer),
            _ => self.blocks.push(Block::Oracle(vec![answer])),
        }
    }

    fn move_to(&mut self, next: Location) {
        if let Location::Site(id) = std::mem::replace(&mut self.location, next) {
            self.blocks.extend(self.site(id).map(Block::Map));
        }
        (self.has_heading, self.area, self.is_in_an_area, self.is_after_a_fight) = (false, None, false, false);
    }

    /// Begins a chapter if the entry is somewhere new, and gives the date if it is a new day.
    fn chapter(&mut self, entry: &JournalEntry) {
        if let Some(next) = Location::of(entry) {
            self.foes.clear();
            if arrives(entry) || self.location.differs_from(&next) {
                self.move_to(next);
            }
        }
        if !std::mem::replace(&mut self.has_heading, true) {
            if self.location == Location::Between && self.chapters > 0 {
                self.heading(t!(export_afterwards));
            } else {
                self.chapters += 1;
                self.blocks.push(Block::Chapter(self.opening(entry)));
            }
        }
        if self.day.replace(day_of(entry)) != self.day {
            self.blocks.push(Block::Date(sentence::date(entry)));
        }
    }

    fn opening(&self, entry: &JournalEntry) -> Chapter {
        let mut subtitle = None;
        let arrival = entry.deeds.iter().find_map(|event| match event {
            JournalEvent::Discovered { name, nature, rank, .. } => {
                subtitle = Some(t!(export_site_caption, nature, rank));
                Some(name.to_string())
            }
            JournalEvent::Returned { name, .. } => Some(t!(export_returned, name)),
            _ => None,
        });
        let title = match &self.location {
            Location::Between => t!(export_beginning),
            Location::Town(Some(name)) => t!(export_named_sojourn, name),
            Location::Town(None) => t!(export_sojourn),
            Location::Journey(Some(name)) => t!(export_named_journey, name),
            Location::Journey(None) => t!(export_journey),
            Location::Site(id) => arrival.unwrap_or_else(|| match self.site(*id) {
                Some(site) => t!(export_back_in_site, name = site.name),
                None => t!(export_back_in_unknown_site),
            }),
        };
        Chapter { number: Some(self.chapters), title, subtitle }
    }

    /// Whether the entry takes the party into a new area.
    fn enter_area(&mut self, entry: &'a JournalEntry) -> bool {
        let area = entry.area.as_ref();
        let is_new = matches!(self.location, Location::Site(_)) && area.is_some() && area != self.area;
        if is_new {
            self.area = area;
            *self.areas.entry(entry.site).or_default() += 1;
        }
        is_new
    }

    fn area_heading(&mut self, entry: &JournalEntry) {
        let text = entry.area.as_deref().unwrap_or_default().trim_end_matches('.').to_owned();
        self.blocks.push(Block::Heading { number: self.areas.get(&entry.site).copied(), text, is_inner: false });
        (self.is_in_an_area, self.is_after_a_fight) = (true, false);
    }

    fn scene_headings(&mut self, entry: &'a JournalEntry) {
        for event in &entry.deeds {
            match event {
                JournalEvent::TrackEnded { kind: TrackKind::Vow, name } => self.heading(t!(export_vow_ended, name)),
                JournalEvent::TrackBegun { kind: TrackKind::Scene, name, .. } => self.heading(t!(export_scene, name)),
                JournalEvent::TrackBegun { kind: TrackKind::Fight, name, .. } => {
                    if self.foes.is_empty() {
                        self.heading(t!(export_fight, name));
                    }
                    self.foes.truncate(Limit::Tracks.most());
                    self.foes.push(name);
                }
                _ => {}
            }
        }
        // What a fight cost is still part of it.
        let is_cost = |event: &JournalEvent| {
            matches!(event, JournalEvent::Paid(_) | JournalEvent::Oracle(_) | JournalEvent::Hurt { .. })
        };
        if self.is_after_a_fight && !entry.deeds.iter().any(is_cost) {
            self.heading(t!(export_after_fight));
        }
    }

    fn heading(&mut self, text: String) {
        self.is_after_a_fight = false;
        self.blocks.push(Block::Heading { number: None, text, is_inner: self.is_in_an_area });
    }
}

fn day_of(entry: &JournalEntry) -> i64 {
    entry.at.div_euclid(SECONDS_A_DAY)
}

fn arrives(entry: &JournalEntry) -> bool {
    entry.deeds.iter().any(|event| matches!(event, JournalEvent::Discovered { .. } | JournalEvent::Returned { .. }))
}
