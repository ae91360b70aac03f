//! Tells of notes, denizens and the optional rules.

use super::events::Teller;
use crate::rules::party::failure;
use crate::rules::{PartyEvent, Rank, RarityShows, SiteEvent, TrackEvent};
use crate::view::cards::{denizen, optional, reference};
use crate::view::reply::escape::escape;
use crate::view::reply::{phrases, source_text};

impl Teller<'_> {
    pub fn story(&mut self, event: &SiteEvent) {
        let scene = self.scene;
        match event {
            SiteEvent::Denizen { roll, slot, name } => {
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
            SiteEvent::Met(name) => self.foe(name),
            SiteEvent::DenizenSet { slot, before, after } => {
                let [before, after] =
                    [before, after].map(|name| name.as_ref().map_or_else(|| "blank".to_owned(), |name| escape(name)));
                self.say("Denizens", format!("Slot {slot} ({}): {before} → **{after}**", denizen::frequency(*slot)));
            }
            SiteEvent::ReadyMade(key) => {
                let Some(site) = scene.library.get(key, |pack| &pack.sites) else { return };
                self.embed.line(format!("\n{}", source_text::set(&site.description)));
                self.embed.footnote(format!(
                    "A ready-made site, written as {}. /denizen list shows who lives here.",
                    Rank::from_level(site.rank)
                ));
            }
            _ => {}
        }
    }

    pub fn optional_party(&mut self, event: &PartyEvent) {
        let scene = self.scene;
        match event {
            PartyEvent::Failure { player, before, after } => {
                let ready =
                    if failure::may_learn(scene.game, *player).is_ok() { " (enough for `/failure learn`)" } else { "" };
                self.embed.line(format!(
                    "{}: failure {before} → **{}**{ready}",
                    scene.name(*player),
                    phrases::count(after, "tick", "ticks")
                ));
            }
            PartyEvent::Rarity(shows) => self.embed.line(match shows {
                RarityShows::Plainly => "**The rarity shows its full power:** a strong hit, whatever the dice.",
                RarityShows::Subtly => "**The rarity lends a quiet hand.**",
                RarityShows::Backfires => "**The rarity backfires.**",
            }),
            _ => {}
        }
    }

    pub fn threat(&mut self, event: &TrackEvent) {
        let scene = self.scene;
        match event {
            TrackEvent::ThreatBegun(threat) => self.say("A threat stirs", optional::threat(scene, threat)),
            TrackEvent::ThreatSurprises => {
                self.embed.line("*A match: something surprising about the threat comes to light.*")
            }
            TrackEvent::Menace { before, after } => {
                let moved = if before.menace == after.menace {
                    String::new()
                } else {
                    format!("Menace {} → **{}**\n", before.menace, after.menace)
                };
                self.embed.line(format!("{moved}{}", optional::threat(scene, after)));
            }
            TrackEvent::ThreatEnded(threat) => {
                self.say("The threat ends", format!("**{}** is no longer a threat.", escape(&threat.name)))
            }
            _ => {}
        }
    }

    fn foe(&mut self, name: &str) {
        if let Some((_, foe)) = self.scene.library.foe_named(name) {
            self.embed.field("The foe", format!("**{}**\n{}", escape(&foe.name), reference::foe_text(foe)));
        }
    }
}
