//! Replies about a game as a whole: exporting, importing and erasing it.

use super::book::Volume;
use super::story::Story;
use crate::commands::{Press, Query};
use crate::i18n::t;
use crate::rules::Campaign;
use crate::values::unaccented;
use crate::values::{Id, Passage, slug};
use crate::view::controls::paging::confirm;
use crate::view::result::shown;
use crate::view::{Attachment, Button, Embed, RenderContext, Reply, escape};

/// A file name that is valid on every operating system.
pub fn file_name(title: &str, extension: &str) -> String {
    let stem: String = slug(&unaccented(title)).chars().filter(char::is_ascii).take(60).collect();
    let stem = stem.trim_matches('_').replace('_', "-");
    format!("{}.{extension}", if stem.len() < 2 { "delve" } else { &stem })
}

fn contents(campaign: &Campaign, entries: usize) -> String {
    t!(transfer_contents, sites = campaign.all_sites().count(), characters = campaign.game.party().len(), entries)
}

pub fn too_large(limit: usize) -> Reply {
    Reply::refusal(t!(transfer_too_large_title), t!(transfer_too_large, kib = limit / 1024))
}

pub fn within(reply: Reply, limit: usize) -> Reply {
    if reply.file.as_ref().is_some_and(|file| file.bytes.len() > limit) { too_large(limit) } else { reply }
}

/// `why` is what `/import` would say of the file.
pub fn unreadable(why: &dyn std::fmt::Display) -> Reply {
    let why = escape(&Passage::clipped(&why.to_string()));
    Reply::refusal(t!(transfer_unreadable_title), t!(transfer_unreadable, why))
}

pub fn too_long_to_tell() -> Reply {
    Reply::refusal(t!(transfer_too_large_title), t!(transfer_story_too_long))
}

fn exported(campaign: &Campaign, entries: usize, hint: &str, name: String, bytes: Vec<u8>) -> Reply {
    let text = t!(transfer_exported, contents = contents(campaign, entries), hint);
    let file = Attachment { name, bytes, alt_text: None };
    Reply { file: Some(file), ..Reply::public(Embed::new(t!(transfer_exported_title), text)) }
}

/// `entries` is the length of the journal. The file is named after the site that was played last.
pub fn json(campaign: &Campaign, entries: usize, bytes: Vec<u8>, extension: &str) -> Reply {
    let latest = campaign.game.site.as_ref().or(campaign.sites.iter().max_by_key(|site| site.attempt));
    let name = file_name(latest.map_or("a-delve", |site| &site.name), extension);
    exported(campaign, entries, &t!(transfer_json_hint), name, bytes)
}

pub fn markdown(Story { campaign, title, .. }: &Story<'_>, text: String) -> Reply {
    exported(campaign, campaign.journal.len(), &t!(transfer_markdown_hint), file_name(title, "md"), text.into_bytes())
}

pub fn book(Story { campaign, title, .. }: &Story<'_>, Volume { html, index, count }: Volume) -> Reply {
    let number = index + 1;
    let name = file_name(title, &if count > 1 { format!("{number}.html") } else { "html".to_owned() });
    let mut reply = exported(campaign, campaign.journal.len(), &t!(book_hint), name, html.into_bytes());
    for embed in &mut reply.embeds {
        if count > 1 {
            embed.line(t!(book_in_volumes, number, count));
        }
        if campaign.game.title.is_none() {
            embed.subtext(t!(book_title_hint));
        }
    }
    reply.row([
        index.checked_sub(1).map(|previous| Button::quiet(t!(book_previous_volume), Query::Volume(previous))),
        Button::quiet(t!(book_next_volume), Query::Volume(index + 1)).when(number < count),
    ])
}

pub fn confirm_import(cx: &RenderContext<'_>, campaign: &Campaign, entries: usize, staged: Id) -> Reply {
    let text = t!(transfer_import_question, contents = contents(campaign, entries));
    let embed = Embed::new(t!(transfer_import_question_title), text);
    confirm(embed, t!(transfer_import_confirm), Press::Import(staged).only_for(cx.actor))
}

pub fn imported(cx: &RenderContext<'_>, by: &str, campaign: &Campaign, entries: usize) -> Reply {
    let text = t!(transfer_imported, contents = contents(campaign, entries));
    let mut embed = Embed { author: by.to_owned(), ..Embed::new(t!(transfer_imported_title), text) };
    if !cx.actor.is_local() && campaign.game.party().iter().any(|player| player.is_local()) {
        embed.line(t!(transfer_terminal_characters));
    }
    shown::current(cx, vec![embed])
}

pub fn confirm_forget_player(cx: &RenderContext<'_>) -> Reply {
    let embed = Embed::new(t!(transfer_forget_player_title), t!(transfer_forget_player_question));
    confirm(embed, t!(transfer_forget_player_confirm), Press::ForgetMe.only_for(cx.actor))
}

pub fn forgot_player(games: usize) -> Reply {
    let text = t!(transfer_forgot_player, games);
    Reply::private(Embed::new(t!(transfer_forgot_player_title), text))
}

/// `has_changed` means that the game was played on since the question was last asked.
pub fn confirm_forget_game(cx: &RenderContext<'_>, has_changed: bool) -> Reply {
    let preface = if has_changed { t!(transfer_game_changed) } else { String::new() };
    let mut embed = Embed::new(t!(transfer_forget_game_title), preface);
    embed.line(t!(transfer_forget_game_question));
    confirm(embed, t!(transfer_forget_game_confirm), Press::ForgetGame(cx.serial).only_for(cx.actor))
}

pub fn forgot_game(by: &str) -> Reply {
    Reply::public(Embed::new(t!(transfer_forgot_game_title), t!(transfer_forgot_game, name = escape(by))))
}
