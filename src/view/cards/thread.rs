//! What is said of a thread and its channel's game.

use crate::commands::{ButtonId, Membership, Press};
use crate::view::reply::message::{Button, ControlRow, Embed, Reply, Response, Select};

/// The most controls on any message, with a menu as one.
const MOST_CONTROLS: usize = 10;

fn join() -> Button {
    Button::quiet("Join the channel's game", Press::JoinCampaign)
}

/// Ties a form, or every control of a reply, to the game that the thread plays.
pub fn tie_to_game(response: Response, membership: Membership) -> Response {
    match response {
        Response::Reply(reply) => tie_controls(reply, membership).into(),
        Response::Later(reply) => Response::Later(Box::pin(async move { tie_controls(reply.await, membership) })),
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
        embed.aside(format!("This thread is its own game. `/campaign join` plays <#{channel}>'s here."));
    }
    let width = |row: &ControlRow| if let ControlRow::Buttons(buttons) = row { buttons.len() } else { 1 };
    if reply.rows.len() < ControlRow::MOST && reply.rows.iter().map(width).sum::<usize>() < MOST_CONTROLS {
        reply.rows.push(ControlRow::Buttons(vec![join()]));
    }
}

/// Adds to a new thread's reply that it has joined by itself.
pub fn welcome(reply: &mut Reply, channel: u64) {
    if let Some(embed) = reply.embeds.last_mut() {
        embed.aside(format!("This thread plays <#{channel}>'s game. `/campaign leave` parts them."));
    }
}

pub fn joined(by: &str, channel: u64) -> Embed {
    let text =
        format!("This thread now plays <#{channel}>'s game. Its own is kept, and `/campaign leave` brings it back.");
    Embed { author: by.to_owned(), ..Embed::new("Joined the campaign", text) }
}

pub fn joined_in_private(by: &str, channel: u64) -> Embed {
    let mut embed = joined(by, channel);
    embed.line("**This thread is private, but the channel will see all of it** from now on: sheets, rolls and notes.");
    embed
}

pub fn left(by: &str, channel: u64) -> Embed {
    let text = format!("This thread is its own game again. What was played in <#{channel}>'s stays there.");
    Embed { author: by.to_owned(), ..Embed::new("Left the campaign", text) }
}

/// Adds to a question about erasing or replacing a game that it is not the thread's own.
pub fn whose_game(reply: &mut Reply, channel: u64) {
    if let Some(embed) = reply.embeds.first_mut() {
        embed.line(format!(
            "**This is <#{channel}>'s game,** which this thread has joined. For the thread's own, use `/campaign leave` first."
        ));
    }
}

pub fn erased_with_channel(reply: &mut Reply, channel: u64) {
    if let Some(embed) = reply.embeds.first_mut() {
        embed.line(format!("That was <#{channel}>'s game. This thread is its own game again."));
    }
}

pub fn no_threads() -> Reply {
    Reply::no("There are no threads here", "Only a server's channels on Discord have threads. Nothing was changed.")
}

pub fn not_a_thread() -> Reply {
    Reply::no(
        "This is not a thread",
        "Use it in a thread of this channel. `/settings threads:True` joins every new public one.",
    )
}

pub fn joined_already(channel: u64) -> Reply {
    Reply::no("Joined already", format!("This thread plays <#{channel}>'s game. `/campaign leave` parts them."))
}

pub fn apart_already() -> Reply {
    Reply::no("This thread is its own game", "It has not joined its channel's, so there is nothing to leave.")
}

pub fn needs_a_manager() -> Reply {
    Reply::no(
        "That needs Manage Messages",
        "This thread is private, and the channel would see all that is played in it. Ask a manager to join it.",
    )
}

pub fn setting_is_the_channels(channel: u64) -> Reply {
    Reply::no(
        "That is the channel's setting",
        format!("This thread is its own game. Set `threads` in <#{channel}>, or join its game first."),
    )
    .row([join()])
}
