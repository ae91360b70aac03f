//! `/help`.

use strum::VariantArray;

use crate::commands::{Press, Query, Topic, catalogue};
use crate::values::GRACE_DAYS;
use crate::view::RenderContext;
use crate::view::controls::paging::turners;
use crate::view::reply::message::{Button, ControlRow, Embed, Reply, Select};

pub const CREDIT: &str = "Ironsworn and Ironsworn: Delve are by Shawn Tomkin (<https://ironswornrpg.com>), used under \
    CC BY 4.0 (<https://creativecommons.org/licenses/by/4.0/>). The official text comes by way of Datasworn. \
    This bot is unofficial.";

/// As many as fit a phone's screen, at two or three lines each.
const COMMANDS_ON_A_PAGE: usize = 8;

pub fn heading(topic: Topic) -> &'static str {
    match topic {
        Topic::Site => "The site",
        Topic::Party => "The party",
        Topic::Moves => "Moves and tracks",
        Topic::Story => "The story",
        Topic::Reference => "Oracles and reference",
    }
}

pub fn overview(cx: &RenderContext<'_>) -> Reply {
    let [discover, show, undo, create, oracle, rules] =
        ["discover-site", "site show", "undo", "character create", "oracle", "rules"]
            .map(|path| cx.glyphs.command(path));
    let steps = format!(
        "1. {discover} enters a site and shows the area ahead.\n\
        2. Press an approach. One press resolves the area.\n\
        3. Play out each danger and opportunity. Other moves are in the menu under a result.\n\
        4. When the track looks full enough, **Locate** your objective, then **Escape**."
    );
    let mut embed = Embed::new("Your first delve", steps);
    embed.field(
        "At any time",
        format!(
            "{show} finds your place again.\n{undo} takes back a mistake.\n{create} keeps a sheet, if you want one.\n\
            {oracle} gives an idea.\n{rules} looks up a move."
        ),
    );
    embed.footnote("Each topic below lists its commands.");
    Reply::private(embed).row(
        Topic::VARIANTS
            .iter()
            .map(open)
            .chain([Button::quiet("Credits and privacy", Press::ShowInPlace(Query::About))]),
    )
}

pub fn commands(cx: &RenderContext<'_>, topic: Topic, page: usize) -> Reply {
    let all: Vec<_> = catalogue::under(topic).collect();
    let pages = all.len().div_ceil(COMMANDS_ON_A_PAGE).max(1);
    let page = page.min(pages - 1);
    let mut embed = Embed::new(heading(topic), "");
    for command in &all[all.len() * page / pages..all.len() * (page + 1) / pages] {
        embed.line(format!("{} {}.", cx.glyphs.command(command.path), command.help.text()));
    }
    if pages > 1 {
        embed.footnote(format!("Page {} of {pages}", page + 1));
    }
    let turners = turners(page, pages, Query::Commands { topic, page });
    let mut reply = Reply::private(embed).row(turners.into_iter().chain([Some(back())]));
    let entries = Topic::VARIANTS.iter().filter(|&&other| other != topic).map(open).collect();
    reply.rows.push(ControlRow::Select(Select { prompt: "Another topic".to_owned(), entries }));
    reply
}

fn open(&topic: &Topic) -> Button {
    Button::quiet(heading(topic), Press::ShowInPlace(Query::Help(Some(topic))))
}

fn back() -> Button {
    Button::quiet("Overview", Press::ShowInPlace(Query::Help(None)))
}

pub fn about(cx: &RenderContext<'_>) -> Reply {
    let mut embed = Embed::new("Credits and privacy", CREDIT);
    let [me, game] = ["forget me", "forget game"].map(|path| cx.glyphs.command(path));
    let text = match cx.library.is_official() {
        true => "The official text of Ironsworn and Delve.",
        false => {
            "The built-in text, with moves adapted from the books. Its operator can add the books' with `delvebot content install`."
        }
    };
    let stored = format!(
        "Each game's sites, sheets, journal and last 50 actions, with its players' Discord ids and names, and this server's homebrew. \
        The bot reads no messages. {me} and {game} erase for good.\n\
        A game is also erased {GRACE_DAYS} days after Discord tells the bot that its channel is deleted or that the bot has left its server. \
        Discord never does for a DM, a server that has not added the bot, or a channel that the bot cannot see: \
        those games stay until {game} is used there."
    );
    embed.field("What is stored", stored);
    embed.field("Text in use", text);
    Reply::private(embed).row([back()])
}
