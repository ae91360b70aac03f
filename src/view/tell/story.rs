//! Tells of notes, denizens and the optional rules.

use super::Teller;
use crate::rules::{Rank, RarityShows, StoryEvent};
use crate::view::markdown::escape;
use crate::view::{denizen, optional, prose, reference, words};

impl Teller<'_> {
    pub(super) fn story(&mut self, event: &StoryEvent) {
        let scene = self.scene;
        match event {
            StoryEvent::Note(text) => self.say("Noted in the journal", escape(text)),
            StoryEvent::Denizen { roll, slot, name } => {
                let who = name.as_ref().map_or_else(
                    || "nobody has said who this is yet".to_owned(),
                    |name| format!("**{}**", escape(name)),
                );
                let line = format!("Denizen (rolled {roll}: slot {slot}, {}): {who}", denizen::frequency(*slot));
                match self.embed.fields.iter().map(|field| field.name.clone()).find(|name| name.starts_with("Danger")) {
                    Some(danger) => self.embed.field(danger, line),
                    None => self.say("A denizen", line),
                }
                name.iter().for_each(|name| self.foe(name));
            }
            StoryEvent::Met(name) => name.iter().for_each(|name| self.foe(name)),
            StoryEvent::DenizenSet { slot, before, after } => {
                let [before, after] =
                    [before, after].map(|name| name.as_ref().map_or_else(|| "blank".to_owned(), |name| escape(name)));
                self.say("Denizens", format!("Slot {slot} ({}): {before} → **{after}**", denizen::frequency(*slot)));
            }
            StoryEvent::ReadyMade(key) => {
                let Some(site) = scene.library.get(key, |pack| &pack.sites) else { return };
                self.embed.line(format!("\n{}", prose::set(&site.description)));
                self.embed.footnote(format!(
                    "A ready-made site, written as {}. /denizen list shows who lives here.",
                    Rank::from_level(site.rank)
                ));
            }
            StoryEvent::Setting(rule, on) => {
                let (name, does) = optional::describe(*rule);
                self.say(
                    "Optional rules",
                    if *on { format!("**{name}: on.** {does}") } else { format!("**{name}: off.**") },
                );
            }
            StoryEvent::Failure { player, before, after } => {
                let ready = if scene.game.may_learn(*player).is_ok() { " (enough for `/failure learn`)" } else { "" };
                self.embed.line(format!(
                    "{}: failure {before} → **{}**{ready}",
                    scene.name(*player),
                    words::count(after, "tick", "ticks")
                ));
            }
            StoryEvent::Rarity(shows) => self.embed.line(match shows {
                RarityShows::Plainly => "**The rarity shows its full power:** a strong hit, whatever the dice.",
                RarityShows::Subtly => "**The rarity lends a quiet hand.**",
                RarityShows::Backfires => "**The rarity backfires.**",
            }),
            StoryEvent::ThreatBegun(threat) => self.say("A threat stirs", optional::threat(scene, threat)),
            StoryEvent::ThreatSurprises => {
                self.embed.line("*A match: something surprising about the threat comes to light.*")
            }
            StoryEvent::Menace { before, after } => {
                let moved = if before.menace == after.menace {
                    String::new()
                } else {
                    format!("Menace {} → **{}**\n", before.menace, after.menace)
                };
                self.embed.line(format!("{moved}{}", optional::threat(scene, after)));
            }
            StoryEvent::ThreatEnded(threat) => {
                self.say("The threat ends", format!("**{}** is no longer a threat.", escape(&threat.name)))
            }
        }
    }

    fn foe(&mut self, name: &str) {
        if let Some((_, foe)) = self.scene.library.foe_named(name) {
            self.embed.field("The foe", format!("**{}**\n{}", escape(&foe.name), reference::foe_text(foe)));
        }
    }
}
