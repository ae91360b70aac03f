//! Refusals that are only a question: the action goes ahead once it is answered.

use super::rules;
use crate::commands::{Again, Given};
use crate::rules::{Guard, Move, Refusal, Track, TrackRefusal};
use crate::values::Id;
use crate::view::controls::paging::take_lead;
use crate::view::controls::{forms, pickers, rolls};
use crate::view::reply::message::{Button, Embed, Reply, Response, Style};
use crate::view::scene::Scene;

/// `guard` is that of the button which led here. `None` for a refusal that no answer could mend.
pub fn ask(scene: &Scene<'_>, refusal: &Refusal, again: Again, guard: Guard) -> Option<Response> {
    let reply = match refusal {
        Refusal::Needs(needed) => return Some(Response::Form(forms::needs(scene, needed, again, guard))),
        Refusal::NeedsApproach(made) => pickers::approach(scene, *made, again, String::new()),
        Refusal::WrongApproach(made, approach) => {
            pickers::approach(scene, *made, again, format!("This move cannot be rolled with {approach}."))
        }
        Refusal::Track(TrackRefusal::Which(kind)) => {
            let pick = |(id, track): (Id, &Track)| {
                Button::new(Style::Main, &*track.name, again.with(Given::Track(id)).since(scene.serial))
            };
            let embed =
                Embed::new("Which one?", "Several are open. Pick one of the newest, or give the option `track`.");
            Reply::question(embed).row(scene.game.tracks_of(*kind).rev().take(8).map(pick))
        }
        Refusal::NotLeader(leader) => {
            let both = rolls::guarded(scene, Move::DelveTheDepths, again.with(Given::Lead));
            rules::not_leader(scene, *leader).row([Button::new(Style::Main, "Lead and roll", both), take_lead()])
        }
        _ => return None,
    };
    Some(reply.into())
}
