//! Refusals that are only a question: the action goes ahead once it is answered.

use super::rules;
use crate::commands::{Clarification, Retry};
use crate::i18n::t;
use crate::rules::track::pack;
use crate::rules::{Asset, Guard, Move, PartyRefusal, Refusal, Track, TrackRefusal};
use crate::values::{Fingerprint, Id, Key, Name};
use crate::view::controls::paging::take_lead;
use crate::view::controls::{assets, forms, pickers, rolls};
use crate::view::{Button, Embed, RenderContext, Reply, Response, Style, quote};

/// Asks for what the action lacked, or gives `None` if no answer would help. `guard` is that of the pressed button.
pub fn ask(cx: &RenderContext<'_>, refusal: &Refusal, retry: Retry, guard: Guard) -> Option<Response> {
    let reply = match refusal {
        Refusal::Needs(needed) => return Some(Response::Form(forms::needs(cx, needed, retry, guard))),
        Refusal::Undecided(undecided) => pickers::approach(cx, undecided, retry),
        Refusal::Track(TrackRefusal::NeedsRank(kind)) => {
            pickers::ranks_for(Some(*kind), |rank| retry.with(Clarification::Rank(rank)).since(cx.serial))
        }
        Refusal::Track(TrackRefusal::NeedsPackRank) => {
            let pick = |rank| {
                Button::new(Style::Main, t!(rank_label, rank), retry.with(Clarification::Rank(rank)).since(cx.serial))
            };
            Reply::question(Embed::new(t!(picker_pack_rank), "")).row(pack::RANKS.map(pick))
        }
        Refusal::Party(PartyRefusal::WhichCompanion) => {
            let companions = cx.game.character(cx.actor)?.assets.iter().filter(|asset| asset.is_companion());
            let pick = |asset: &Asset| {
                Button::new(Style::Main, &*asset.name, retry.with(Clarification::Asset(asset.id)).since(cx.serial))
            };
            pickers::one_of(Embed::new(t!(refusal_which_companion_title), ""), companions.map(pick).collect())
        }
        Refusal::Party(PartyRefusal::WhichAbility(id)) => {
            let asset = cx.game.character(cx.actor)?.asset(*id)?;
            Reply::question(Embed::new(t!(refusal_which_ability_title), t!(refusal_ask_ability_cost)))
                .row(assets::upgrades(cx, cx.actor, asset))
        }
        Refusal::Party(PartyRefusal::MisspeltAsset(typed, near)) => {
            let card = |key: &Key| {
                let name = Name::clipped(&cx.library.get(key, |pack| &pack.assets)?.name);
                Some(Button::new(Style::Main, &*name, retry.with(Clarification::Card(Fingerprint::of(key)))))
            };
            let own = Button::quiet(t!(refusal_ask_own_card), retry.with(Clarification::OwnCard));
            let text = t!(refusal_unknown_asset, typed = quote(typed));
            Reply::question(Embed::new(t!(refusal_ask_did_you_mean), text)).row(near.iter().map(card)).row([own])
        }
        Refusal::Track(TrackRefusal::Which(kind)) => {
            let pick = |(id, track): (Id, &Track)| {
                Button::new(Style::Main, &*track.name, retry.with(Clarification::Track(id)).since(cx.serial))
            };
            let embed = Embed::new(t!(refusal_which_track_title), t!(refusal_ask_which_track));
            pickers::one_of(embed, cx.game.tracks_of(*kind).rev().map(pick).collect())
        }
        Refusal::NotLeader(leader) => {
            let both = rolls::guarded(cx, Move::DelveTheDepths, retry.with(Clarification::Lead));
            rules::not_leader(cx, *leader)
                .row([Button::new(Style::Main, t!(refusal_ask_lead_and_roll), both), take_lead()])
        }
        _ => return None,
    };
    Some(reply.into())
}
