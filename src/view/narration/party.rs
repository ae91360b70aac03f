//! Tells what happened to sheets and tracks.

use super::events::Teller;
use crate::rules::{Approach, Character, Initiative, Meter, PartyEvent, TrackEvent};
use crate::view::cards::asset;
use crate::view::reply::escape::escape;
use crate::view::reply::phrases;

impl Teller<'_> {
    pub fn party(&mut self, event: &PartyEvent) {
        let scene = self.scene;
        let actor = scene.name(scene.actor);
        match *event {
            PartyEvent::Joined => self
                .say("A character joins", format!("**{actor}** is ready. From now on, this sheet drives your rolls.")),
            PartyEvent::Edited(ref before) => self.sheet_edited(before),
            PartyEvent::Deleted(ref name) => {
                self.say("Character deleted", format!("**{}** is gone. `/undo` brings them back.", escape(name)))
            }
            PartyEvent::Given { to } => {
                self.say(
                    "A character changes hands",
                    format!("{} now plays **{}**.", escape(scene.player_name(to)), scene.name(to)),
                );
            }
            PartyEvent::Meter { player, meter, before, after, asked } => {
                let whose = if meter == Meter::Supply { "The party".to_owned() } else { scene.name(player) };
                let change =
                    if before == after { format!("stays at **{after}**") } else { format!("{before} → **{after}**") };
                let capped = if after - before < asked { " (the maximum)" } else { "" };
                self.say(
                    &format!("{} {asked:+}", phrases::capital(phrases::meter(meter))),
                    format!("{whose}: {} {change}{capped}", phrases::meter(meter)),
                );
            }
            PartyEvent::Blocked { player, meter, by } => {
                self.embed.line(format!("{} is {by}, so {meter} cannot rise.", scene.name(player)))
            }
            PartyEvent::Marked(player, debility) => {
                self.say("Debility marked", format!("{} is now **{debility}**.", scene.name(player)))
            }
            PartyEvent::Cleared(player, debility) => {
                self.say("Debility cleared", format!("{} is no longer **{debility}**.", scene.name(player)))
            }
            PartyEvent::OutOfSupply { unpaid }
                if scene.game.players.values().any(|player| player.character.is_none()) =>
            {
                let pay = if unpaid > 0 {
                    format!(", and pay {unpaid} from health, spirit or momentum")
                } else {
                    String::new()
                };
                self.embed.line(format!("**Out of Supply.** On paper: mark unprepared{pay}."));
            }
            PartyEvent::OutOfSupply { .. } => self.embed.line("**Out of Supply.**"),
            PartyEvent::Bond(Some(before)) => {
                self.embed.line(format!("{actor}: bonds {before} → **{}**", before.plus(1)))
            }
            PartyEvent::Bond(None) => self.embed.line(format!("{actor}, write down: **one tick of bonds**")),
            PartyEvent::Asset { ref before, ref after } => {
                let lines: Vec<String> = [before, after].into_iter().flatten().map(|held| asset::line(held)).collect();
                let title = if before.is_none() {
                    "Asset added"
                } else if after.is_none() {
                    "Asset removed"
                } else {
                    "Asset changed"
                };
                self.say(title, lines.join(" → "));
            }
            PartyEvent::SheetMomentumUsed => {
                self.embed.footnote("Your sheet's momentum counts, not the momentum option")
            }
            PartyEvent::Aiding(ally) => self.embed.line(format!("{actor} aids **{}**.", scene.name(ally))),
            _ => self.optional_party(event),
        }
    }

    fn sheet_edited(&mut self, before: &Character) {
        let Some(after) = self.scene.game.character(self.scene.actor) else { return };
        let changes = differences(before, after);
        self.say("Sheet edited", if changes.is_empty() { "It was so already.".to_owned() } else { changes.join("\n") });
    }

    pub fn track(&mut self, event: &TrackEvent) {
        match event {
            TrackEvent::Opened(_, track) => self.say(
                &format!("A {} begins", track.kind),
                format!("**{}**, {}.", escape(&track.name), track.progress.rank),
            ),
            TrackEvent::Concerns(_) => {}
            TrackEvent::Changed { before, after, .. } => {
                let renamed =
                    if before.name == after.name { String::new() } else { format!("{} → ", escape(&before.name)) };
                let line = format!(
                    "{renamed}{}: progress {}",
                    escape(&after.name),
                    phrases::change(before.progress, after.progress)
                );
                self.say(&format!("{} progress", phrases::capital(after.kind)), line);
            }
            TrackEvent::Ended(track) => self.say(
                &format!("The {} ends", track.kind),
                format!("**{}**: the {} is over.", escape(&track.name), track.kind),
            ),
            TrackEvent::Inflicted(harm) => self.embed.line(format!("Harm dealt: **{harm}**")),
            TrackEvent::Initiative(player, has) => {
                self.embed.line(format!(
                    "{} {} the initiative.",
                    self.scene.name(*player),
                    if *has == Initiative::Held { "has" } else { "does not have" }
                ));
            }
            TrackEvent::Untracked(kind) => {
                self.embed.line(format!("Mark it on your {kind}'s track, or keep that here with `/track create`."))
            }
            _ => self.threat(event),
        }
    }
}

/// Each number or word that differs between two states of a sheet, as before and after.
pub fn differences(before: &Character, after: &Character) -> Vec<String> {
    let facts = |sheet: &Character| {
        let stats =
            Approach::STATS.map(|stat| (phrases::capital(stat), sheet.rating(stat).unwrap_or_default().to_string()));
        let debilities =
            if sheet.debilities.is_empty() { "none".to_owned() } else { phrases::list(&sheet.debilities, "and") };
        let others = [
            ("Name", escape(&sheet.name)),
            ("Momentum", sheet.momentum.to_string()),
            ("Momentum's maximum", sheet.highest_momentum().to_string()),
            ("Momentum's reset", sheet.reset().to_string()),
            ("Health", sheet.health.to_string()),
            ("Spirit", sheet.spirit.to_string()),
            ("Experience", sheet.xp.to_string()),
            ("Bonds", sheet.bonds.to_string()),
            ("Failure ticks", sheet.failure.to_string()),
            ("Debilities", debilities),
        ];
        stats.into_iter().chain(others.map(|(label, value)| (label.to_owned(), value)))
    };
    let changed = facts(before).zip(facts(after)).filter(|(before, after)| before != after);
    changed.map(|((label, before), (_, after))| format!("{label} {before} → **{after}**")).collect()
}
