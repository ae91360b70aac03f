//! Replies about a game as a whole: exporting, importing and erasing it.

use super::chronicle;
use crate::commands::{Format, Press};
use crate::rules::Campaign;
use crate::values::{Id, Passage, slug};
use crate::view::RenderContext;
use crate::view::controls::paging::confirm;
use crate::view::reply::escape::escape;
use crate::view::reply::message::{Attachment, Embed, Reply};
use crate::view::reply::phrases;
use crate::view::result::shown;

/// A file's name that every system takes.
pub fn file_name(title: &str, extension: &str) -> String {
    let stem: String = slug(title).chars().filter(char::is_ascii).take(60).collect();
    let stem = stem.trim_matches('_').replace('_', "-");
    format!("{}.{extension}", if stem.len() < 2 { "delve" } else { &stem })
}

fn contents(campaign: &Campaign, entries: usize) -> String {
    let sites = phrases::count(campaign.all_sites().count(), "site", "sites");
    let characters = phrases::count(campaign.game.party().len(), "character", "characters");
    format!("{sites}, {characters} and {}", phrases::count(entries, "journal entry", "journal entries"))
}

pub fn too_large(limit: usize) -> Reply {
    Reply::no(
        "The file would be too large",
        format!(
            "The limit here is {} KiB. The game itself is unharmed, and the bot's operator can back it up.",
            limit / 1024
        ),
    )
}

pub fn within(reply: Reply, limit: usize) -> Reply {
    if reply.file.as_ref().is_some_and(|file| file.bytes.len() > limit) { too_large(limit) } else { reply }
}

/// `why` is what `/import` would say of the file.
pub fn unreadable(why: &dyn std::fmt::Display) -> Reply {
    let why = escape(&Passage::clipped(&why.to_string()));
    Reply::no(
        "The file could not be imported again",
        format!("So it was not written: {why}. The game itself is unharmed, and the bot's operator can back it up."),
    )
}

pub fn too_long_to_tell() -> Reply {
    Reply::no(
        "The file would be too large",
        "This journal is too long for one story. `/export format:json` holds more.",
    )
}

/// `entries` is the length of the journal. The file is its bytes and its extension.
pub fn exported(campaign: &Campaign, entries: usize, format: Format, (bytes, extension): (Vec<u8>, &str)) -> Reply {
    let use_it = match format {
        Format::Markdown => "It opens in Obsidian, or in any text editor.",
        Format::Json => "`/import` takes it, in any channel, on any delvebot.",
    };
    let file = Attachment { name: file_name(chronicle::title(campaign), extension), bytes, alt_text: None };
    let text = format!("This holds {}. {use_it}", contents(campaign, entries));
    Reply { file: Some(file), ..Reply::public(Embed::new("Export", text)) }
}

pub fn confirm_import(cx: &RenderContext<'_>, campaign: &Campaign, entries: usize, staged: Id) -> Reply {
    let text = format!(
        "The file holds {}. It takes the place of everything here: sites, characters and journal. `/undo` can bring them back.",
        contents(campaign, entries)
    );
    confirm(Embed::new("Replace this game?", text), "Yes, replace it", Press::Import(staged).only_for(cx.actor))
}

pub fn imported(cx: &RenderContext<'_>, by: &str, campaign: &Campaign, entries: usize) -> Reply {
    let mut embed = Embed {
        author: by.to_owned(),
        ..Embed::new("Game imported", format!("It has {}.", contents(campaign, entries)))
    };
    if !cx.actor.is_local() && campaign.game.party().iter().any(|player| player.is_local()) {
        embed.line("Some characters were made at a terminal. Take yours with `/character bring`.");
    }
    shown::current(cx, vec![embed])
}

pub fn confirm_forget_player(cx: &RenderContext<'_>) -> Reply {
    let text = "In **every** game on this bot, this erases your name, your characters, your stats, your own words and every \
        mention of you. What you did stays in their journals as someone's. Messages already in Discord stay. It cannot be undone.";
    confirm(Embed::new("Erase your data?", text), "Yes, forget me", Press::ForgetMe.only_for(cx.actor))
}

pub fn forgot_player(games: usize) -> Reply {
    let text =
        format!("You have been erased from {}. Playing again starts afresh.", phrases::count(games, "game", "games"));
    Reply::private(Embed::new("Forgotten", text))
}

pub fn confirm_forget_game(cx: &RenderContext<'_>) -> Reply {
    ask_to_erase(cx, "")
}

pub fn confirm_forget_changed_game(cx: &RenderContext<'_>) -> Reply {
    ask_to_erase(cx, "The game has changed since you were asked, so nothing was erased.")
}

fn ask_to_erase(cx: &RenderContext<'_>, preface: &str) -> Reply {
    let mut embed = Embed::new("Erase this game?", preface);
    embed.line("This erases its sites, every character, its journal and its undo history. It cannot be undone: `/export` keeps a copy first.");
    confirm(embed, "Yes, erase the game", Press::ForgetGame(cx.serial).only_for(cx.actor))
}

pub fn forgot_game(by: &str) -> Reply {
    Reply::public(Embed::new(
        "Game erased",
        format!("{} erased this channel's game for good. `/discover-site` begins a new one.", escape(by)),
    ))
}
