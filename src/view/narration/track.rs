//! Tells what happened to vows, fights, journeys and threats.

use super::events::Narrator;
use crate::i18n::t;
use crate::rules::{TrackEvent, TrackKind};
use crate::view::{ResolvedFocus, cards, escape, phrases};

pub fn tell(narrator: &mut Narrator<'_>, event: &TrackEvent) {
    let cx = narrator.cx;
    match event {
        TrackEvent::Opened(_, track) => {
            let line = t!(result_track_begun, name = escape(&track.name), rank = track.progress.rank);
            narrator.say(t!(result_track_begun_title, track_kind = track.kind()), line);
            if track.kind() == TrackKind::Scene {
                narrator.embed.subtext(t!(result_scene_advice));
            }
        }
        TrackEvent::Concerns(_) => {}
        TrackEvent::Joined(vow) => {
            let line = t!(result_vow_joined, vow = escape(vow), name = cx.name(narrator.subject));
            narrator.say(t!(result_vow_joined_title), line);
        }
        TrackEvent::HarmDie(face) => narrator.embed.subtext(t!(result_harm_die, face)),
        TrackEvent::EndedWithoutAnOpening => narrator.embed.subtext(t!(result_no_strong_hit_before)),
        TrackEvent::Changed { before, after, .. } if before.pack() != after.pack() => {
            let Some(size) = after.pack() else { return };
            let (old_rank, rank) = (before.progress.rank, after.progress.rank);
            let each = t!(rank_word, rank = old_rank);
            narrator.say(t!(result_pack_title), t!(result_pack, size, each, rank, harm = rank.level()));
        }
        TrackEvent::Changed { id, before, after } => {
            narrator.title(t!(result_track_progress_title, track_kind = after.kind()));
            let name = escape(&after.name);
            if before.name != after.name {
                narrator.embed.line(format!("{} → **{name}**", escape(&before.name)));
            }
            let is_shown = narrator.shown.id() == Some(*id) && before.progress.rank == after.progress.rank;
            if after.kind() == TrackKind::Scene && !is_shown {
                narrator.embed.line(cards::scene::summary(cx, after));
            } else if before.progress != after.progress && !is_shown {
                let change = phrases::change(before.progress, after.progress);
                narrator.embed.line(t!(result_track_progress, name, change));
            }
        }
        TrackEvent::Ended(track) => {
            let line = t!(result_track_ended, name = escape(&track.name), track_kind = track.kind());
            narrator.say(t!(result_track_ended_title, track_kind = track.kind()), line);
        }
        TrackEvent::Inflicted(harm) => narrator.embed.line(t!(result_harm_dealt, harm)),
        // A fight's status shows who has it.
        TrackEvent::Initiative(..) if matches!(narrator.shown, ResolvedFocus::Track(_, track) if track.kind() == TrackKind::Fight) =>
            {}
        TrackEvent::Initiative(player, initiative) => {
            narrator.embed.line(t!(result_initiative, name = cx.name(*player), initiative))
        }
        TrackEvent::Untracked(track_kind) => narrator.embed.line(t!(result_untracked, track_kind)),
        TrackEvent::ThreatBegun(threat) => narrator.say(t!(result_threat_begun), cards::track::threat(cx, threat)),
        TrackEvent::ThreatSurprises => narrator.embed.line(t!(result_threat_surprises)),
        TrackEvent::Menace { before, after } => {
            let (name, before, after) = (escape(&after.name), before.menace, after.menace);
            narrator.embed.line(t!(result_menace, name, changed = before != after, before, after));
        }
        TrackEvent::ThreatEnded(threat) => {
            narrator.say(t!(result_threat_ended_title), t!(result_threat_ended, name = escape(&threat.name)))
        }
    }
}
