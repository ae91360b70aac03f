//! The site's card and its buttons, and lists of sites.

use crate::commands::{Press, Query};
use crate::rules::Site;
use crate::values::Text;
use crate::view::RenderContext;
use crate::view::controls::paging::{confirm, paged};
use crate::view::reply::escape::escape;
use crate::view::reply::message::{Button, Embed, Reply};
use crate::view::reply::phrases;

pub fn standing(cx: &RenderContext<'_>, site: &Site) -> &'static str {
    match cx.game.site.as_ref().is_some_and(|active| active.id == site.id) {
        true => "Active",
        false if site.found => "Completed",
        false => "Set aside",
    }
}

/// `Ancient Barrow · 2 progress per area · low risk`
pub fn nature(site: &Site) -> String {
    let mut line = format!(
        "{} · {} per area · {} risk",
        escape(&site.nature()),
        phrases::mark(site.progress.rank),
        site.progress.risk()
    );
    let former: Vec<String> =
        [&site.theme, &site.domain].iter().filter_map(|cards| cards.former.as_deref()).map(escape).collect();
    if !former.is_empty() {
        line += &format!(" · further back: {}", former.join(" "));
    }
    line
}

pub fn objective(site: &Site) -> String {
    match (&site.objective, site.found) {
        (Some(objective), false) => format!("Objective: {}", escape(objective)),
        (Some(objective), true) => format!("Objective found: {}", escape(objective)),
        (None, true) => "Objective found".to_owned(),
        (None, false) => String::new(),
    }
}

pub fn map_button(site: &Site) -> Button {
    Button::quiet("Map", Query::Map { site: Some(site.id), part: None })
}

pub fn return_button(site: &Site) -> Button {
    Button::quiet(format!("Return to {}", Text::<60>::clipped(&site.name)), Press::Return(site.id))
}

pub fn list(cx: &RenderContext<'_>, set_aside: &[Site], page: usize) -> Reply {
    let mut embed = Embed::new("Sites", "");
    if cx.game.site.is_none() && set_aside.is_empty() {
        embed.line("This game has no sites yet. Enter one with `/discover-site`.");
    } else if !set_aside.is_empty() {
        embed.footnote("/site return goes back to one. Each return wears some progress away.");
    }
    let lines = cx.game.site.iter().chain(set_aside.iter().rev()).map(|site| {
        let (name, rank, track) =
            (escape(&site.name), phrases::capital(site.progress.rank), cx.track(site.progress.ticks.get()));
        format!("**{name}** · {}\n{} · {rank}\n{track}\n", standing(cx, site), escape(&site.nature()))
    });
    paged(embed, lines, page, Query::Sites { page: 0 })
}

pub fn confirm_delete(cx: &RenderContext<'_>, site: &Site) -> Reply {
    let mut embed = Embed::new("Delete this site?", format!("**{}** · {}", escape(&site.name), escape(&site.nature())));
    embed.line(cx.track(site.progress.ticks.get()));
    embed.footnote("/undo can bring it back.");
    confirm(embed, "Yes, delete it", Press::DeleteSite(site.id).only_for(cx.actor))
}

pub fn cancelled() -> Reply {
    Reply::private(Embed::new("Cancelled", "Nothing has changed."))
}
