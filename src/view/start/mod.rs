//! `/start`, and the pages, story and controls of a quick delve.

pub mod closing;
pub mod guide;
pub mod heroes;
pub mod hooks;
pub mod story;

use crate::commands::{Press, Query, StartPage};
use crate::i18n::t;
use crate::rules::{Goal, Refusal, Site, StaleReason};
use crate::view::controls::moves;
use crate::view::controls::paging::show_status;
use crate::view::{Button, ControlRow, Embed, RenderContext, Reply, Style};

pub fn page(cx: &RenderContext<'_>, page: StartPage, set_aside: &[Site]) -> Result<Reply, Refusal> {
    let has_sheet = cx.game.character(cx.actor).is_some();
    Ok(match page {
        StartPage::Menu => menu(cx),
        StartPage::QuickDelve if has_sheet => hooks::page(cx, hooks::unplayed(cx, set_aside)?),
        StartPage::QuickDelve => heroes::for_quick_delve(cx),
        StartPage::Join if has_sheet => heroes::join_as_oneself(cx)?,
        StartPage::Join => heroes::for_this_game(cx),
        StartPage::Hook(key) => hooks::page(cx, cx.library.hook(key).ok_or(Refusal::Stale(StaleReason::Text))?),
    })
}

fn menu(cx: &RenderContext<'_>) -> Reply {
    let is_new = cx.game.is_unplayed();
    let mut embed = Embed::new(if is_new { t!(start_title) } else { t!(start_title_again) }, "");
    if is_new {
        embed.line(t!(start_what_it_is));
    }
    embed.line(t!(start_quick_delve_is));
    embed.line(t!(start_campaign_is));
    if !is_new {
        embed.subtext(t!(start_adds_to_the_game));
    }
    let quick =
        Button::new(Style::Main, t!(start_quick_delve), Press::ShowInPlace(Query::Start(StartPage::QuickDelve)));
    let campaign = Button::new(Style::Main, t!(start_campaign), Press::BeginSetup(Goal::Campaign));
    Reply::public(embed).row([quick, campaign]).row([
        join().when(cx.game.quick_delve_under_way().is_some()),
        moves::offer_discover(cx).filter(|_| !is_new),
        show_status().when(!is_new),
    ])
}

pub fn start_playing() -> Button {
    Button::new(Style::Main, t!(start_playing), Query::Start(StartPage::Menu))
}

/// Makes `Start playing` the reply's first button, if nothing has been played here.
pub fn offer_if_unplayed(cx: &RenderContext<'_>, mut reply: Reply) -> Reply {
    if cx.game.is_unplayed() && reply.rows.len() < ControlRow::MOST {
        reply.rows.insert(0, ControlRow::Buttons(vec![start_playing()]));
    }
    reply
}

/// For a player who has no sheet.
pub fn take_a_hero() -> Button {
    Button::quiet(t!(quick_take_a_hero), Query::Start(StartPage::Join))
}

fn join() -> Button {
    Button::new(Style::Choice, t!(quick_join), Query::Start(StartPage::Join))
}
