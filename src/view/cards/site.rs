//! The site's card and its buttons, and lists of sites.

use crate::commands::{Press, Query};
use crate::i18n::t;
use crate::rules::Site;
use crate::values::Text;
use crate::view::RenderContext;
use crate::view::controls::paging::{confirm, paged};
use crate::view::reply::escape::escape;
use crate::view::reply::message::{Button, Embed, Reply};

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
    Button::quiet(t!(site_card_return, name = Text::<60>::clipped(&site.name)), Press::Return(site.id))
}

pub fn list(cx: &RenderContext<'_>, set_aside: &[Site], page: usize) -> Reply {
    let mut embed = Embed::new(t!(site_card_list_title), "");
    if cx.game.site.is_none() && set_aside.is_empty() {
        embed.line(t!(site_card_list_empty));
    } else if !set_aside.is_empty() {
        embed.footnote(t!(site_card_list_hint));
    }
    let lines = cx.game.site.iter().chain(set_aside.iter().rev()).map(|site| {
        let (name, rank, track) =
            (escape(&site.name), t!(rank_label, rank = site.progress.rank), cx.track(site.progress.ticks.get()));
        format!("**{name}** · {}\n{} · {rank}\n{track}\n", status(cx, site), escape(&site.nature()))
    });
    paged(embed, lines, page, Query::Sites { page: 0 })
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
