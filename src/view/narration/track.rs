//! Tells what happened to vows, fights, journeys and threats.

use super::narrator::Narrator;
use crate::rules::{Initiative, TrackEvent, TrackKind};
use crate::view::cards;
use crate::view::focus::InFocus;
use crate::view::reply::escape::escape;
use crate::view::reply::phrases;

pub fn tell(narrator: &mut Narrator<'_>, event: &TrackEvent) {
    let cx = narrator.cx;
    match event {
        TrackEvent::Opened(_, track) => {
            narrator.say(
                &format!("A {} begins", track.kind()),
                format!("**{}**, {}.", escape(&track.name), track.progress.rank),
            );
        }
        TrackEvent::Concerns(_) => {}
        TrackEvent::Joined(name) => narrator
            .say("Joins the vow", format!("**{}** is now {}'s vow too.", escape(name), cx.name(narrator.subject))),
        TrackEvent::HarmDie(face) => narrator.embed.aside(format!("Extra harm: rolled {face}")),
        TrackEvent::EndedWithoutAnOpening => {
            narrator.embed.aside("This move follows a strong hit, and your last roll was none.")
        }
        TrackEvent::Untracked(TrackKind::Vow) => narrator.embed.line("Write the vow down, or begin it here."),
        TrackEvent::Changed { id, before, after } => {
            narrator.title(format!("{} progress", phrases::capital(after.kind())));
            let name = escape(&after.name);
            if before.name != after.name {
                narrator.embed.line(format!("{} → **{name}**", escape(&before.name)));
            }
            let is_shown = narrator.shown.id() == Some(*id) && before.progress.rank == after.progress.rank;
            if before.progress != after.progress && !is_shown {
                narrator.embed.line(format!("{name}: progress {}", phrases::change(before.progress, after.progress)));
            }
        }
        TrackEvent::Ended(track) => {
            narrator.say(
                &format!("The {} ends", track.kind()),
                format!("**{}**: the {} is over.", escape(&track.name), track.kind()),
            );
        }
        TrackEvent::Inflicted(harm) => narrator.embed.line(format!("Harm dealt: **{harm}**")),
        // A fight's status shows who has it.
        TrackEvent::Initiative(..) if matches!(narrator.shown, InFocus::Track(_, track) if track.kind() == TrackKind::Fight) =>
            {}
        TrackEvent::Initiative(player, Initiative::Held) => {
            narrator.embed.line(format!("{} has the initiative.", cx.name(*player)))
        }
        TrackEvent::Initiative(player, Initiative::Lost) => {
            narrator.embed.line(format!("{} does not have the initiative.", cx.name(*player)));
        }
        TrackEvent::Untracked(kind) => {
            narrator.embed.line(format!("Mark it on your {kind}'s track, or begin one here."))
        }
        TrackEvent::ThreatBegun(threat) => narrator.say("A threat stirs", cards::track::threat(cx, threat)),
        TrackEvent::ThreatSurprises => {
            narrator.embed.line("*A match: something surprising about the threat comes to light.*")
        }
        TrackEvent::Menace { before, after } if before.menace == after.menace => {
            narrator.embed.line(format!("**{}**: menace {} of 10", escape(&after.name), after.menace))
        }
        TrackEvent::Menace { before, after } => {
            narrator.embed.line(format!(
                "**{}**: menace {} → **{}** of 10",
                escape(&after.name),
                before.menace,
                after.menace
            ));
        }
        TrackEvent::ThreatEnded(threat) => {
            narrator.say("The threat ends", format!("**{}** is no longer a threat.", escape(&threat.name)))
        }
    }
}
