//! Where things stand, for whoever asks.

use super::status::{Detail, Standing};
use crate::commands::{Look, Press};
use crate::rules::{Refusal, Report, TrackKind};
use crate::values::{Id, PlayerId};
use crate::view::controls::choices::{self, Labelling};
use crate::view::controls::paging::{menus, turners};
use crate::view::focus::Focus;
use crate::view::narration::events;
use crate::view::reply::message::{Button, Embed, Placement, Reply};
use crate::view::reply::phrases;
use crate::view::scene::Scene;

pub fn no_site() -> Reply {
    Reply::no("No site is active", "Enter one with `/discover-site`, or go back to one with `/site return`.")
}

/// The game as it stands, under a heading.
pub fn current(scene: &Scene<'_>, heading: Vec<Embed>) -> Reply {
    Standing::new(scene, Focus::Underway, None, Detail::Brief).under(heading)
}

pub fn area(scene: &Scene<'_>) -> Reply {
    Standing::new(scene, Focus::Site, None, Detail::Full).under(Vec::new())
}

/// `/site show`. With no site it is private, and still repeats the last result, whose reply may have been lost.
pub fn site(scene: &Scene<'_>, last: Option<&Report>) -> Reply {
    let mut story = last.map(|last| events::tell(scene, last, Focus::Site.subject(scene.game))).unwrap_or_default();
    if let Some(first) = story.first_mut() {
        first.author = format!("Last result · {}", first.author);
    }
    let mut standing = Standing::new(scene, Focus::Site, last, Detail::Full);
    if scene.game.site.is_none() {
        story.extend(no_site().embeds);
    } else if let Some((id, _)) = scene.game.newest(TrackKind::Fight) {
        standing.board.offer(Button::quiet("Show the fight", Look::Track(id)));
    }
    Reply { private: scene.game.site.is_none(), ..standing.under(story) }
}

/// The same message, with the answers of one `choice` as its menu, or with the usual menu again.
pub fn menu(scene: &Scene<'_>, last: Option<&Report>, choice: Option<Id>) -> Reply {
    let mut standing = Standing::new(scene, Focus::Site, last, Detail::Brief);
    if let Some(open) = choices::gather(scene, None).iter().find(|open| Some(open.id) == choice) {
        let mut entries = open.buttons(scene, None);
        entries.push(Button::quiet("Back to the moves", Press::Turn(Look::Menu(None))));
        standing.board.only("Pick another opportunity…", entries);
    }
    Reply { placement: Placement::Within, ..standing.under(Vec::new()) }
}

pub fn sheet(scene: &Scene<'_>, player: PlayerId) -> Result<Reply, Refusal> {
    scene.game.sheet(player)?;
    Ok(Standing::new(&Scene { actor: player, ..*scene }, Focus::Sheet(player), None, Detail::Brief).under(Vec::new()))
}

pub fn track(scene: &Scene<'_>, id: Id) -> Reply {
    Standing::new(scene, Focus::Track(id), None, Detail::Brief).under(Vec::new())
}

/// Every open choice, one to a page.
pub fn choices(scene: &Scene<'_>, page: usize) -> Reply {
    let all = choices::gather(scene, None);
    let page = page.min(all.len().saturating_sub(1));
    let reply =
        Reply::private(Embed::new("Open choices", phrases::count(all.len(), "choice is open.", "choices are open.")));
    with_choice(scene, reply, all.get(page).map(|open| open.id)).row(turners(page, all.len(), Look::Choices { page }))
}

/// Adds one choice, with all its answers, to a private reply.
pub fn with_choice(scene: &Scene<'_>, mut reply: Reply, id: Option<Id>) -> Reply {
    let all = choices::gather(scene, None);
    let (Some(open), Some(embed)) = (all.iter().find(|open| Some(open.id) == id), reply.embeds.last_mut()) else {
        return reply;
    };
    embed.line(open.asks(scene, Labelling::ByMove));
    let buttons = open.buttons(scene, None);
    if buttons.len() <= 6 {
        return reply.row(buttons);
    }
    reply.rows.extend(menus("Pick one", &buttons));
    reply
}
