//! A site's denizen matrix.

use crate::commands::{Press, Query};
use crate::i18n::{one_of, t};
use crate::rules::{SLOT_ENDS, Site, Slot};
use crate::view::RenderContext;
use crate::view::reply::escape::escape;
use crate::view::reply::message::{Button, Embed, Reply};

pub fn frequency(slot: Slot) -> String {
    match slot.get() {
        1 => t!(denizen_card_very_common),
        2..=4 => t!(denizen_card_common),
        5..=8 => t!(denizen_card_uncommon),
        9..=11 => t!(denizen_card_rare),
        _ => t!(denizen_card_unforeseen),
    }
}

pub fn entry_button(cx: &RenderContext<'_>, name: &str) -> Option<Button> {
    let (key, foe) = cx.library.foe_named(name)?;
    Some(Button::quiet(t!(denizen_card_about, name = foe.name), Query::rules(&format!("foe:{key}"))))
}

pub fn list(cx: &RenderContext<'_>, site: &Site) -> Reply {
    let mut embed = Embed::new(t!(denizen_card_title), format!("### {}", escape(&site.name)));
    let mut first = 1;
    for (slot, last) in (1..).map(Slot::clamped).zip(SLOT_ENDS) {
        let range = if first == last { last.to_string() } else { format!("{first}–{last}") };
        let name =
            site.denizens.get(&slot).map_or_else(|| t!(denizen_card_blank), |name| format!("**{}**", escape(name)));
        embed.line(format!("{slot}. {name} · {range}, {}", frequency(slot)));
        first = last + 1;
    }
    let risk = site.progress.risk();
    let foes = one_of(risk.foes().map(|rank| t!(rank_word, rank)));
    embed.footnote(t!(denizen_card_risk, risk, foes));
    embed.footnote(t!(denizen_card_hint));
    Reply::public(embed).row([Button::quiet(t!(denizen_card_roll), Press::RollDenizen.since(cx.serial))])
}
