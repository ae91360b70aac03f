//! Replies about a thread joining or leaving its channel's game.

use crate::commands::{ButtonId, Membership, Press};
use crate::i18n::t;
use crate::view::{Button, ControlRow, Embed, Reply, Response, Select};

/// The most controls on any message, with a menu as one.
const MOST_CONTROLS: usize = 10;

fn link(channel: u64) -> String {
    format!("<#{channel}>")
}

fn join() -> Button {
    Button::quiet(t!(thread_join), Press::JoinCampaign)
}

/// Ties a form, or every control of a reply, to the game that the thread plays.
pub fn tie_to_game(response: Response, membership: Membership) -> Response {
    match response {
        Response::Reply(reply) => tie_controls(reply, membership).into(),
        Response::Later(reply) => Response::Later(Box::pin(async move { tie_controls(reply.await, membership) })),
        Response::ResultLater(reply) => {
            Response::ResultLater(Box::pin(async move { tie_controls(reply.await, membership) }))
        }
        Response::Form(mut form) => {
            ButtonId::set_membership(&mut form.id, membership);
            Response::Form(form)
        }
    }
}

pub fn tie_controls(mut reply: Reply, membership: Membership) -> Reply {
    for ControlRow::Buttons(buttons) | ControlRow::Select(Select { entries: buttons, .. }) in &mut reply.rows {
        buttons.iter_mut().for_each(|button| ButtonId::set_membership(&mut button.id, membership));
    }
    reply
}

/// Adds to a new thread's reply that it is its own game, with a button to join if there is room.
pub fn invite(reply: &mut Reply, channel: u64) {
    if let Some(embed) = reply.embeds.last_mut() {
        embed.subtext(t!(thread_invite, channel = link(channel)));
    }
    let width = |row: &ControlRow| if let ControlRow::Buttons(buttons) = row { buttons.len() } else { 1 };
    if reply.rows.len() < ControlRow::MOST && reply.rows.iter().map(width).sum::<usize>() < MOST_CONTROLS {
        reply.rows.push(ControlRow::Buttons(vec![join()]));
    }
}

/// Adds to a new thread's reply that it has joined by itself.
pub fn welcome(reply: &mut Reply, channel: u64) {
    if let Some(embed) = reply.embeds.last_mut() {
        embed.subtext(t!(thread_welcome, channel = link(channel)));
    }
}

pub fn joined(by: &str, channel: u64) -> Embed {
    let text = t!(thread_joined, channel = link(channel));
    Embed { author: by.to_owned(), ..Embed::new(t!(thread_joined_title), text) }
}

pub fn joined_in_private(by: &str, channel: u64) -> Embed {
    let mut embed = joined(by, channel);
    embed.line(t!(thread_joined_in_private));
    embed
}

pub fn left(by: &str, channel: u64) -> Embed {
    let text = t!(thread_left, channel = link(channel));
    Embed { author: by.to_owned(), ..Embed::new(t!(thread_left_title), text) }
}

/// Adds to a question about erasing or replacing a game that it is not the thread's own.
pub fn whose_game(reply: &mut Reply, channel: u64) {
    if let Some(embed) = reply.embeds.first_mut() {
        embed.line(t!(thread_whose_game, channel = link(channel)));
    }
}

pub fn erased_with_channel(reply: &mut Reply, channel: u64) {
    if let Some(embed) = reply.embeds.first_mut() {
        embed.line(t!(thread_erased_with_channel, channel = link(channel)));
    }
}

pub fn no_threads() -> Reply {
    Reply::refusal(t!(thread_unavailable_title), t!(thread_unavailable))
}

pub fn not_a_thread() -> Reply {
    Reply::refusal(t!(thread_not_a_thread_title), t!(thread_not_a_thread))
}

pub fn joined_already(channel: u64) -> Reply {
    Reply::refusal(t!(thread_joined_already_title), t!(thread_joined_already, channel = link(channel)))
}

pub fn apart_already() -> Reply {
    Reply::refusal(t!(thread_apart_already_title), t!(thread_apart_already))
}

pub fn needs_a_manager() -> Reply {
    Reply::refusal(t!(thread_needs_a_manager_title), t!(thread_needs_a_manager))
}

pub fn setting_is_the_channels(channel: u64) -> Reply {
    Reply::refusal(t!(thread_channel_setting_title), t!(thread_channel_setting, channel = link(channel))).row([join()])
}
