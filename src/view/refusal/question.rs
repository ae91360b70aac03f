//! Refusals that are only a question: the action goes ahead once it is answered.

use super::target::TargetQuestion;
use super::{needed, rules};
use crate::commands::{Clarification, Retry};
use crate::i18n::t;
use crate::rules::track::pack;
use crate::rules::{Guard, Move, PartyRefusal, Refusal, TrackRefusal};
use crate::values::{Fingerprint, Key, Name};
use crate::view::controls::paging::take_lead;
use crate::view::controls::{asset_card, pickers, rolls};
use crate::view::{Button, Embed, RenderContext, Reply, Response, Style, quote};

/// Asks for what the action lacked, or gives `None` if no answer would help. `guard` is that of the pressed button.
pub fn ask(
    cx: &RenderContext<'_>,
    refusal: &Refusal,
    retry: Retry,
    guard: Guard,
    page: Option<usize>,
) -> Option<Response> {
    let which = TargetQuestion { cx, retry, page };
    let reply = match refusal {
        Refusal::Needs(needed) => return Some(needed::ask(cx, *needed, retry, guard)),
        Refusal::WhichTarget(made, targets) => which.of_move(*made, targets),
        Refusal::Undecided(undecided) => pickers::approach(cx, undecided, retry),
        Refusal::Track(TrackRefusal::NeedsRank(kind)) => {
            pickers::ranks_for(cx, Some(*kind), |rank| retry.with(Clarification::Rank(rank)).since(cx.serial))
        }
        Refusal::Track(TrackRefusal::NeedsPackRank) => {
            let pick = |rank| {
                Button::new(Style::Main, t!(rank_label, rank), retry.with(Clarification::Rank(rank)).since(cx.serial))
            };
            Reply::question(Embed::new(t!(picker_pack_rank), "")).row(pack::RANKS.map(pick))
        }
        Refusal::Party(PartyRefusal::WhichCompanion) => which.companion()?,
        Refusal::Party(PartyRefusal::WhichAbility(id)) => asset_card::to_upgrade(cx, *id).ok()?,
        Refusal::Party(PartyRefusal::MisspeltAsset(typed, near)) => {
            let card = |key: &Key| {
                let name = Name::clipped(&cx.library.get(key, |pack| &pack.assets)?.name);
                Some(Button::new(Style::Main, &*name, retry.with(Clarification::Card(Fingerprint::of(key)))))
            };
            let own = Button::quiet(t!(refusal_ask_own_card), retry.with(Clarification::OwnCard));
            let text = t!(refusal_unknown_asset, typed = quote(typed));
            Reply::question(Embed::new(t!(refusal_ask_did_you_mean), text)).row(near.iter().map(card)).row([own])
        }
        Refusal::Track(TrackRefusal::Which(kind)) => which.track(*kind),
        Refusal::Track(TrackRefusal::WhichVow) => which.vow(),
        Refusal::Track(TrackRefusal::WhichThreat) => which.threat(),
        Refusal::NotLeader(leader) => {
            let both = rolls::guarded(cx, Move::DelveTheDepths, retry.with(Clarification::Lead));
            rules::not_leader(cx, *leader)
                .row([Button::new(Style::Main, t!(refusal_ask_lead_and_roll), both), take_lead()])
        }
        _ => return None,
    };
    Some(reply.into())
}
