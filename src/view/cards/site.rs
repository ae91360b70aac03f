//! A site's details, buttons and denizen matrix, and the list of sites.

use crate::commands::{Press, Query};
use crate::i18n::{one_of, t};
use crate::rules::{SLOT_ENDS, Site, Slot};
use crate::values::Text;
use crate::view::controls::paging::{confirm, menus, paged_above};
use crate::view::controls::{layout, remember};
use crate::view::{Button, Embed, RenderContext, Reply, escape};

fn status(cx: &RenderContext<'_>, site: &Site) -> String {
    match cx.game.site.as_ref().is_some_and(|active| active.id == site.id) {
        true => t!(site_card_active),
        false if site.found => t!(site_card_completed),
        false => t!(site_card_set_aside),
    }
}

/// `Ancient Barrow · 2 progress per area · low risk`
pub fn nature(site: &Site) -> String {
    let mut line =
        t!(site_card_nature, nature = escape(&site.nature()), rank = site.progress.rank, risk = site.progress.risk());
    let former: Vec<String> =
        [&site.theme, &site.domain].iter().filter_map(|cards| cards.former.as_deref()).map(escape).collect();
    if !former.is_empty() {
        line += &format!(" · {}", t!(site_card_former, cards = former.join(" ")));
    }
    line
}

pub fn objective(site: &Site) -> String {
    match (&site.objective, site.found) {
        (Some(objective), false) => t!(site_card_objective, objective = escape(objective)),
        (Some(objective), true) => t!(site_card_objective_found, objective = escape(objective)),
        (None, true) => t!(site_card_found),
        (None, false) => String::new(),
    }
}

pub fn map_button(site: &Site) -> Button {
    Button::quiet(t!(site_card_map), Query::Map { site: Some(site.id), part: None })
}

pub fn return_button(site: &Site) -> Button {
    let label = t!(site_card_return, name = Text::<60>::clipped(&site.name));
    Button { hint: Some(Text::clipped(&t!(site_card_return_hint))), ..Button::quiet(label, Press::Return(site.id)) }
}

pub fn list(cx: &RenderContext<'_>, set_aside: &[Site], page: usize) -> Reply {
    let mut embed = Embed::new(t!(site_card_list_title), "");
    if cx.game.site.is_none() && set_aside.is_empty() {
        embed.line(t!(site_card_list_empty));
    } else if !set_aside.is_empty() {
        embed.footnote(t!(site_card_list_hint));
    }
    let describe = |site: &Site| {
        let (name, rank, track) =
            (escape(&site.name), t!(rank_label, rank = site.progress.rank), cx.track(site.progress.ticks.get()));
        format!("**{name}** · {}\n{} · {rank}\n{track}\n", status(cx, site), escape(&site.nature()))
    };
    let active = cx.game.site.as_ref().map(describe).unwrap_or_default();
    paged_above(embed, set_aside.iter().rev().map(describe), &active, page, Query::Sites { page: 0 })
}

pub fn confirm_delete(cx: &RenderContext<'_>, site: &Site) -> Reply {
    let mut embed =
        Embed::new(t!(site_card_delete_title), format!("**{}** · {}", escape(&site.name), escape(&site.nature())));
    embed.line(cx.track(site.progress.ticks.get()));
    embed.footnote(t!(site_card_delete_hint));
    confirm(embed, t!(site_card_delete_confirm), Press::DeleteSite(site.id).only_for(cx.actor))
}

pub fn cancelled() -> Reply {
    Reply::private(Embed::new(t!(site_card_cancelled_title), t!(site_card_cancelled)))
}

pub fn denizen_frequency(slot: Slot) -> String {
    match slot.get() {
        1 => t!(denizen_card_very_common),
        2..=4 => t!(denizen_card_common),
        5..=8 => t!(denizen_card_uncommon),
        9..=11 => t!(denizen_card_rare),
        _ => t!(denizen_card_unforeseen),
    }
}

pub fn foe_button(cx: &RenderContext<'_>, name: &str) -> Option<Button> {
    let (key, foe) = cx.library.foe_named(name)?;
    Some(Button::quiet(t!(denizen_card_about, name = foe.name), Query::rules(&format!("foe:{key}"))))
}

pub fn denizens(cx: &RenderContext<'_>, site: &Site) -> Reply {
    let mut embed = Embed::new(t!(denizen_card_title), format!("### {}", escape(&site.name)));
    let mut first = 1;
    for (slot, last) in (1..).map(Slot::clamped).zip(SLOT_ENDS) {
        let range = if first == last { last.to_string() } else { format!("{first}–{last}") };
        let name =
            site.denizens.get(&slot).map_or_else(|| t!(denizen_card_blank), |name| format!("**{}**", escape(name)));
        embed.line(format!("{slot}. {name} · {range}, {}", denizen_frequency(slot)));
        first = last + 1;
    }
    let risk = site.progress.risk();
    let foes = one_of(risk.foes().map(|rank| t!(rank_word, rank)));
    embed.footnote(t!(denizen_card_risk, risk, foes));
    embed.footnote(t!(denizen_card_hint));
    let mut reply =
        Reply::public(embed).row([Button::quiet(t!(denizen_card_roll), Press::RollDenizen.since(cx.serial))]);
    let named = layout::distinct(&[], site.denizens.values().map(|name| remember::denizen(site, name)));
    reply.rows.extend(menus(&t!(remember_a_denizen), &named));
    reply
}
