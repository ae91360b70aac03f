//! Tells what happened to vows, fights, journeys and threats.

use super::teller::Teller;
use crate::rules::{Initiative, TrackEvent, TrackKind};
use crate::view::cards::optional;
use crate::view::focus::InFocus;
use crate::view::reply::escape::escape;
use crate::view::reply::phrases;

pub fn tell(teller: &mut Teller<'_>, event: &TrackEvent) {
    let scene = teller.scene;
    match event {
        TrackEvent::Opened(_, track) => {
            teller.say(
                &format!("A {} begins", track.kind),
                format!("**{}**, {}.", escape(&track.name), track.progress.rank),
            );
        }
        TrackEvent::Concerns(_) => {}
        TrackEvent::Joined(name) => teller
            .say("Joins the vow", format!("**{}** is now {}'s vow too.", escape(name), scene.name(teller.subject))),
        TrackEvent::HarmDie(face) => teller.embed.aside(format!("Extra harm: rolled {face}")),
        TrackEvent::EndedWithoutAnOpening => {
            teller.embed.aside("This move follows a strong hit, and your last roll was none.")
        }
        TrackEvent::Untracked(TrackKind::Vow) => teller.embed.line("Write the vow down, or begin it here."),
        TrackEvent::Changed { id, before, after } => {
            teller.title(format!("{} progress", phrases::capital(after.kind)));
            let name = escape(&after.name);
            if before.name != after.name {
                teller.embed.line(format!("{} → **{name}**", escape(&before.name)));
            }
            let is_shown = teller.shown.id() == Some(*id) && before.progress.rank == after.progress.rank;
            if before.progress != after.progress && !is_shown {
                teller.embed.line(format!("{name}: progress {}", phrases::change(before.progress, after.progress)));
            }
        }
        TrackEvent::Ended(track) => {
            teller.say(
                &format!("The {} ends", track.kind),
                format!("**{}**: the {} is over.", escape(&track.name), track.kind),
            );
        }
        TrackEvent::Inflicted(harm) => teller.embed.line(format!("Harm dealt: **{harm}**")),
        // A fight's status shows who has it.
        TrackEvent::Initiative(..) if matches!(teller.shown, InFocus::Track(_, track) if track.kind == TrackKind::Fight) =>
            {}
        TrackEvent::Initiative(player, Initiative::Held) => {
            teller.embed.line(format!("{} has the initiative.", scene.name(*player)))
        }
        TrackEvent::Initiative(player, Initiative::Lost) => {
            teller.embed.line(format!("{} does not have the initiative.", scene.name(*player)));
        }
        TrackEvent::Untracked(kind) => teller.embed.line(format!("Mark it on your {kind}'s track, or begin one here.")),
        TrackEvent::ThreatBegun(threat) => teller.say("A threat stirs", optional::threat(scene, threat)),
        TrackEvent::ThreatSurprises => {
            teller.embed.line("*A match: something surprising about the threat comes to light.*")
        }
        TrackEvent::Menace { before, after } if before.menace == after.menace => {
            teller.embed.line(format!("**{}**: menace {} of 10", escape(&after.name), after.menace))
        }
        TrackEvent::Menace { before, after } => {
            teller.embed.line(format!(
                "**{}**: menace {} → **{}** of 10",
                escape(&after.name),
                before.menace,
                after.menace
            ));
        }
        TrackEvent::ThreatEnded(threat) => {
            teller.say("The threat ends", format!("**{}** is no longer a threat.", escape(&threat.name)))
        }
    }
}
