//! An asset's card, shown before the asset is taken or one of its abilities is bought.

use super::assets;
use crate::commands::{Payment, Press, Query};
use crate::i18n::t;
use crate::rules::party::asset::advance;
use crate::rules::{Asset, Refusal, StaleReason};
use crate::values::{Fingerprint, Id, PlayerId, Text};
use crate::view::cards::{asset, reference};
use crate::view::{Button, Embed, RenderContext, Reply, Style, escape};

/// A card that the actor could take.
pub fn to_take(cx: &RenderContext<'_>, wanted: Fingerprint, payment: Payment) -> Result<Reply, Refusal> {
    let sheet = cx.game.sheet(cx.actor)?;
    let found = cx.library.all(|pack| &pack.assets).into_iter().find(|(key, _)| Fingerprint::of(key) == wanted);
    let (key, card) = found.ok_or(Refusal::Stale(StaleReason::Text))?;
    let asset_rules = cx.library.get(key, |pack| &pack.asset_rules);
    let text = reference::asset_text(card, asset_rules, |_, ability| ability.marked);
    let mut embed = Embed::new(escape(&card.name), text);
    let name = Text::<40>::clipped(&card.name);
    let (label, can_pay) = match payment {
        Payment::Free => (t!(control_take_asset, name), true),
        Payment::Experience => {
            let cost = advance::price(cx.game, cx.library, cx.actor, advance::NEW_ASSET, asset_rules);
            embed.footnote(t!(picker_asset_price, cost, xp = sheet.xp));
            (t!(control_buy_asset, name, cost), sheet.xp.get() >= cost)
        }
    };
    let take = Button::new(Style::Main, label, Press::TakeAsset(wanted, payment)).when(can_pay);
    let back = Button::quiet(t!(control_other_assets), Press::ShowInPlace(Query::Cards(payment)));
    Ok(Reply::question(embed).row([take, Some(back)]))
}

/// The entry that opens [`to_upgrade`]. `None` for an asset with nothing left to mark.
pub fn upgrade_entry(player: PlayerId, held: &Asset) -> Option<Button> {
    let label = t!(control_upgrade_asset, name = Text::<40>::clipped(&held.name), marks = asset::marks(held));
    Button::quiet(label, Press::Show(Query::Upgrades(held.id)).only_for(player)).when(held.marks() < 3)
}

/// One of the actor's assets, with a button for each ability that they could buy.
pub fn to_upgrade(cx: &RenderContext<'_>, id: Id) -> Result<Reply, Refusal> {
    let sheet = cx.game.sheet(cx.actor)?;
    let held = sheet.asset(id).ok_or(Refusal::Stale(StaleReason::Asset))?;
    let mut embed = Embed::new(t!(refusal_which_ability_title), asset::in_full(cx, held));
    if held.marks() > 0 {
        let cost = advance::price(cx.game, cx.library, cx.actor, advance::ABILITY, held.asset_rules(cx.library));
        embed.footnote(t!(picker_asset_price, cost, xp = sheet.xp));
    }
    Ok(Reply::question(embed).row(assets::upgrades(cx, cx.actor, held)))
}
