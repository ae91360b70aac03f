//! Refusals that are only a question: the action goes ahead once it is answered.

use super::rules;
use crate::commands::{Again, Given};
use crate::rules::{Asset, Guard, Move, PartyRefusal, Refusal, Track, TrackRefusal};
use crate::values::{Fingerprint, Id, Key, Name};
use crate::view::controls::paging::take_lead;
use crate::view::controls::{assets, forms, pickers, rolls};
use crate::view::reply::escape::quote;
use crate::view::reply::message::{Button, Embed, Reply, Response, Style};
use crate::view::scene::Scene;

/// `guard` is that of the button which led here. `None` for a refusal that no answer could mend.
pub fn ask(scene: &Scene<'_>, refusal: &Refusal, again: Again, guard: Guard) -> Option<Response> {
    let reply = match refusal {
        Refusal::Needs(needed) => return Some(Response::Form(forms::needs(scene, needed, again, guard))),
        Refusal::Undecided(undecided) => pickers::approach(scene, undecided, again),
        Refusal::Track(TrackRefusal::NeedsRank(kind)) => {
            pickers::ranks_for(Some(*kind), |rank| again.with(Given::Rank(rank)).since(scene.serial))
        }
        Refusal::Party(PartyRefusal::WhichCompanion) => {
            let companions = scene.game.character(scene.actor)?.assets.iter().filter(|asset| asset.is_companion());
            let pick = |asset: &Asset| {
                Button::new(Style::Main, &*asset.name, again.with(Given::Asset(asset.id)).since(scene.serial))
            };
            pickers::one_of(Embed::new("Which companion?", ""), companions.map(pick).collect())
        }
        Refusal::Party(PartyRefusal::WhichAbility(id)) => {
            let asset = scene.game.character(scene.actor)?.asset(*id)?;
            Reply::question(Embed::new("Which ability?", "It costs 2 experience.")).row(assets::upgrades(
                scene,
                scene.actor,
                asset,
            ))
        }
        Refusal::Party(PartyRefusal::MisspeltAsset(typed, near)) => {
            let card = |key: &Key| {
                let name = Name::clipped(&scene.library.get(key, |pack| &pack.assets)?.name);
                Some(Button::new(Style::Main, &*name, again.with(Given::Card(Fingerprint::of(key)))))
            };
            let own = Button::quiet("No, it is a card of my own", again.with(Given::OwnCard));
            let text = format!("No card is called {}.", quote(typed));
            Reply::question(Embed::new("Did you mean one of these?", text)).row(near.iter().map(card)).row([own])
        }
        Refusal::Track(TrackRefusal::Which(kind)) => {
            let pick = |(id, track): (Id, &Track)| {
                Button::new(Style::Main, &*track.name, again.with(Given::Track(id)).since(scene.serial))
            };
            let embed = Embed::new("Which one?", "Several are open. Pick one, or give the option `track`.");
            pickers::one_of(embed, scene.game.tracks_of(*kind).rev().map(pick).collect())
        }
        Refusal::NotLeader(leader) => {
            let both = rolls::guarded(scene, Move::DelveTheDepths, again.with(Given::Lead));
            rules::not_leader(scene, *leader).row([Button::new(Style::Main, "Lead and roll", both), take_lead()])
        }
        _ => return None,
    };
    Some(reply.into())
}
