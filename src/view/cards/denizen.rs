//! A site's matrix.

use crate::commands::{Press, Query};
use crate::rules::{SLOT_ENDS, Site, Slot};
use crate::view::RenderContext;
use crate::view::reply::escape::escape;
use crate::view::reply::message::{Button, Embed, Reply};

pub fn frequency(slot: Slot) -> &'static str {
    match slot.get() {
        1 => "very common",
        2..=4 => "common",
        5..=8 => "uncommon",
        9..=11 => "rare",
        _ => "unforeseen",
    }
}

pub fn entry_button(cx: &RenderContext<'_>, name: &str) -> Option<Button> {
    let (key, foe) = cx.library.foe_named(name)?;
    Some(Button::quiet(format!("About {}", foe.name), Query::rules(&format!("foe:{key}"))))
}

pub fn list(cx: &RenderContext<'_>, site: &Site) -> Reply {
    let mut embed = Embed::new("Denizens", format!("### {}", escape(&site.name)));
    let mut first = 1;
    for (slot, last) in (1..).map(Slot::clamped).zip(SLOT_ENDS) {
        let range = if first == last { last.to_string() } else { format!("{first}–{last}") };
        let name =
            site.denizens.get(&slot).map_or_else(|| "*blank*".to_owned(), |name| format!("**{}**", escape(name)));
        embed.line(format!("{slot}. {name} · {range}, {}", frequency(slot)));
        first = last + 1;
    }
    let [lower, higher] = site.progress.risk().foes();
    embed.footnote(format!("The risk zone is {}: foes here are usually {lower} or {higher}.", site.progress.risk()));
    embed.footnote("Blank slots are filled in play, or with /denizen set.");
    Reply::public(embed).row([Button::quiet("Roll a denizen", Press::RollDenizen.since(cx.serial))])
}
