//! Replies that show the state of the game without changing it.

use super::status::{Detail, StatusPanel};
use crate::commands::{Press, Query};
use crate::i18n::t;
use crate::rules::{Refusal, Report, TrackKind};
use crate::values::{Id, PlayerId};
use crate::view::controls::choices::Labelling;
use crate::view::controls::paging::{menus, page_buttons, paged_menu};
use crate::view::controls::{choices, site_changes, telling};
use crate::view::narration::events;
use crate::view::{Button, Embed, Focus, Placement, RenderContext, Reply};

pub fn no_site() -> Reply {
    Reply::refusal(t!(status_no_site_title), t!(status_no_site))
}

/// The status panel, under a heading.
pub fn current(cx: &RenderContext<'_>, heading: Vec<Embed>) -> Reply {
    StatusPanel::new(cx, Focus::Underway, None, Detail::Brief).under(heading)
}

pub fn area(cx: &RenderContext<'_>) -> Reply {
    StatusPanel::new(cx, Focus::Site, None, Detail::Full).under(Vec::new())
}

/// `/site show`. With no site it is private, and still repeats the last result, whose reply may have been lost.
pub fn site(cx: &RenderContext<'_>, last: Option<&Report>) -> Reply {
    let mut story = last.map(|last| events::tell(cx, last, Focus::Site.resolve(cx.game))).unwrap_or_default();
    if let Some(first) = story.first_mut() {
        first.author = t!(status_last_result, author = first.author);
    }
    let mut panel = StatusPanel::new(cx, Focus::Site, last, Detail::Full);
    if cx.game.site.is_none() {
        story.extend(no_site().embeds);
    } else if let Some((id, _)) = cx.game.newest(TrackKind::Fight) {
        panel.layout.add_button(Button::quiet(t!(status_show_the_fight), Query::Track(id)));
    }
    if cx.game.site.is_some() {
        panel.layout.add_entries(site_changes::buttons());
    }
    let mut reply = Reply { private: cx.game.site.is_none(), ..panel.under(story) };
    if let Some(last) = last {
        telling::offer(cx, &mut reply.rows, last);
    }
    reply
}

/// The same message, with the answers of one `choice` as its menu, or with the usual menu again.
pub fn menu(cx: &RenderContext<'_>, last: Option<&Report>, choice: Option<Id>) -> Reply {
    let mut panel = StatusPanel::new(cx, Focus::Site, last, Detail::Brief);
    if let Some(open) = choices::gather(cx, None).iter().find(|open| Some(open.id) == choice) {
        let mut entries = open.buttons(cx, None);
        entries.push(Button::quiet(t!(choice_back_to_the_moves), Press::ShowInPlace(Query::Menu(None))));
        panel.layout.replace_menu(t!(choice_pick_opportunity), entries);
    }
    Reply { placement: Placement::Merge, ..panel.under(Vec::new()) }
}

pub fn sheet(cx: &RenderContext<'_>, player: PlayerId) -> Result<Reply, Refusal> {
    cx.game.sheet(player)?;
    Ok(StatusPanel::new(&RenderContext { actor: player, ..*cx }, Focus::Sheet(player), None, Detail::Brief)
        .under(Vec::new()))
}

pub fn track(cx: &RenderContext<'_>, id: Id) -> Reply {
    StatusPanel::new(cx, Focus::Track(id), None, Detail::Brief).under(Vec::new())
}

/// All the controls of one result, or of a `sheet`, for a menu that has no room for them.
pub fn more_entries(cx: &RenderContext<'_>, result: Option<&Report>, sheet: Option<PlayerId>, page: usize) -> Reply {
    let cx = &RenderContext { actor: sheet.unwrap_or(cx.actor), ..*cx };
    let panel = StatusPanel::new(cx, sheet.map_or(Focus::Underway, Focus::Sheet), result, Detail::Brief);
    let (entries, list) =
        (panel.layout.into_entries(), Query::MoreEntries { result: result.map(|result| result.origin), sheet, page });
    let text = if entries.is_empty() { t!(picker_no_more_choices) } else { String::new() };
    paged_menu(Embed::new(t!(picker_more_choices), text), &entries, page, list)
}

/// Every open choice, one to a page.
pub fn choices(cx: &RenderContext<'_>, page: usize) -> Reply {
    let all = choices::gather(cx, None);
    let page = page.min(all.len().saturating_sub(1));
    let reply = Reply::private(Embed::new(t!(choice_list_title), t!(choice_list_count, count = all.len())));
    with_choice(cx, reply, all.get(page).map(|open| open.id)).row(page_buttons(
        page,
        all.len(),
        Query::Choices { page },
    ))
}

/// Adds one choice, with all its answers, to a private reply.
pub fn with_choice(cx: &RenderContext<'_>, mut reply: Reply, id: Option<Id>) -> Reply {
    let all = choices::gather(cx, None);
    let (Some(open), Some(embed)) = (all.iter().find(|open| Some(open.id) == id), reply.embeds.last_mut()) else {
        return reply;
    };
    embed.line(open.asks(cx, Labelling::ByMove));
    let buttons = open.buttons(cx, None);
    if buttons.len() <= 6 {
        return reply.row(buttons);
    }
    reply.rows.extend(menus(&t!(picker_pick_one), &buttons));
    reply
}
