//! The Markdown export: the game as a story, with the front matter and callouts that Obsidian shows.

use std::collections::BTreeMap;

use crate::rules::{Approach, Campaign, Deed, JournalEntry};
use crate::values::Id;
use crate::view::cards::denizen;
use crate::view::cards::help::CREDIT;
use crate::view::cards::journal::{author, date, sentence};
use crate::view::reply::escape::escape;
use crate::view::reply::phrases;

/// Obsidian gives meaning to more marks than Discord does: tags, maths, highlights, comments and block ids.
fn text(raw: &str) -> String {
    let mut escaped = String::new();
    let base = escape(raw);
    for character in base.strip_prefix('\\').filter(|rest| rest.starts_with('#')).unwrap_or(&base).chars() {
        if "#$=%^".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

pub fn title(whole: &Campaign) -> &str {
    let latest = whole.game.site.as_ref().or(whole.sites.iter().max_by_key(|site| site.attempt));
    latest.map_or("A delve", |site| &site.name)
}

pub fn write(whole: &Campaign) -> String {
    let single = whole.all_sites().count() == 1;
    let title = if single { title(whole).to_owned() } else { "A journal of delves".to_owned() };
    // A JSON string is a YAML string too.
    let mut blocks = vec![
        format!("---\ntitle: {}\ntags: [ironsworn, delve]\n---", serde_json::Value::from(title.as_str())),
        format!("# {}", text(&title)),
    ];
    let mut story = Story { blocks: &mut blocks, day: String::new(), area: None, passed: BTreeMap::new(), single };
    whole.journal.iter().for_each(|entry| story.entry(entry));
    if whole.journal.is_empty() {
        blocks.push("Nothing has happened yet.".to_owned());
    }
    standing(whole, &mut blocks);
    blocks.push(format!("---\n\n*Kept by delvebot. {CREDIT}*\n"));
    blocks.join("\n\n")
}

struct Story<'a> {
    blocks: &'a mut Vec<String>,
    day: String,
    /// The area whose heading stands last, until the party has passed it.
    area: Option<(Option<Id>, String)>,
    /// How many areas each site has had, which numbers them as its map does.
    passed: BTreeMap<Option<Id>, usize>,
    /// The title names the only site already.
    single: bool,
}

impl Story<'_> {
    fn entry(&mut self, entry: &JournalEntry) {
        self.headings(entry);
        let mut sentences: Vec<String> = Vec::new();
        let mut callouts: Vec<String> = Vec::new();
        for deed in &entry.deeds {
            match deed {
                Deed::Danger { text: danger, .. } => callouts.push(format!("> [!danger] Danger\n> {}", text(danger))),
                Deed::Opportunity(found) => callouts.push(format!("> [!tip] Opportunity\n> {}", text(found))),
                Deed::OtherOpportunity(found) => {
                    let told = self.blocks.iter_mut().rev().find(|block| block.starts_with("> [!tip]"));
                    told.into_iter().for_each(|block| *block = format!("> [!tip] Opportunity\n> {}", text(found)));
                }
                Deed::Note(note) => callouts.push(format!("> [!quote] {}\n> {}", text(author(entry)), text(note))),
                Deed::Found => callouts.push("> [!success] The objective is found".to_owned()),
                Deed::Denizen(_) if !callouts.is_empty() => callouts.push(sentence(entry, deed, text)),
                _ => sentences.push(sentence(entry, deed, text)),
            }
            self.area.take_if(|_| matches!(deed, Deed::Progress { before, after } if after >= before));
        }
        self.blocks.extend((!sentences.is_empty()).then(|| sentences.join(" ")).into_iter().chain(callouts));
    }

    fn headings(&mut self, entry: &JournalEntry) {
        for deed in &entry.deeds {
            let heading = match deed {
                Deed::Discovered { .. } if self.single => "The way in".to_owned(),
                Deed::Discovered { name, .. } => text(name),
                Deed::Returned { name, .. } => format!("Back to {}", text(name)),
                _ => continue,
            };
            self.blocks.push(format!("## {heading}"));
            self.area = None;
        }
        // A note may be about the area just passed, so only what happens in the next one begins it.
        let begins_area = entry.deeds.iter().any(|deed| !matches!(deed, Deed::Note(_)));
        if let Some(area) =
            entry.area.as_ref().filter(|area| begins_area && self.area != Some((entry.site, area.to_string())))
        {
            let number = self.passed.entry(entry.site).and_modify(|count| *count += 1).or_insert(1);
            self.blocks.push(format!("### {number}. {}", text(area)));
            self.area = Some((entry.site, area.to_string()));
        }
        if self.day != date(entry) {
            self.day = date(entry);
            self.blocks.push(format!("*{}*", self.day));
        }
    }
}

fn standing(whole: &Campaign, blocks: &mut Vec<String>) {
    let game = &whole.game;
    blocks.push("## Where things stand".to_owned());
    for site in whole.all_sites() {
        let state = if site.found { ", objective found" } else { "" };
        let mut lines = vec![format!(
            "**{}** ({}, {}{state}): {}",
            text(&site.name),
            text(&site.nature()),
            site.progress.rank,
            phrases::plain_track(site.progress.ticks.get())
        )];
        lines.extend(
            site.denizens.iter().map(|(&slot, name)| format!("- {} ({})", text(name), denizen::frequency(slot))),
        );
        blocks.push(lines.join("\n"));
    }
    for track in game.tracks.values() {
        blocks.push(format!(
            "**{}** ({} {}): {}",
            text(&track.name),
            track.progress.rank,
            track.kind,
            phrases::plain_track(track.progress.ticks.get())
        ));
    }
    blocks.extend(
        game.threats
            .values()
            .map(|threat| format!("**{}** (threat): {} of 10 menace", text(&threat.name), threat.menace)),
    );
    for (player, sheet) in game.players.values().filter_map(|player| Some((player, player.character.as_ref()?))) {
        let stats = Approach::STATS.map(|stat| format!("{stat} {}", sheet.rating(stat).unwrap_or_default()));
        let mut lines = vec![
            format!("**{}**, played by {}", text(&sheet.name), text(&player.name)),
            format!("- {}", phrases::capital(stats.join(", "))),
            format!(
                "- Momentum {}, health {}, spirit {}, supply {}, experience {}",
                sheet.momentum, sheet.health, sheet.spirit, game.supply, sheet.xp
            ),
        ];
        lines.extend(
            (!sheet.debilities.is_empty())
                .then(|| format!("- {}", phrases::capital(phrases::list(&sheet.debilities, "and")))),
        );
        lines.extend((!sheet.assets.is_empty()).then(|| {
            format!("- Assets: {}", phrases::list(sheet.assets.iter().map(|asset| text(&asset.name)), "and"))
        }));
        blocks.push(lines.join("\n"));
    }
}
