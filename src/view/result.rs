//! Public messages: what happened, where things stand, and what can be pressed next.

use super::choice::{self, Open};
use super::{Button, Embed, Reply, Row, Scene, Style, site, story, words};
use crate::commands::Call;
use crate::rules::{Event, Game, Hold, Played, Question};
use crate::values::{Id, PlayerId};

/// The reply to an action. Its first embed is the result alone.
pub fn played(scene: &Scene<'_>, played: &Played) -> Reply {
    let is_new = |id| played.events.iter().any(|event| matches!(event, Event::Offered { choice, .. } if *choice == id));
    let choices = choice::gather(scene, |_, id, choice| {
        let follows = choice.origin == played.origin && choice.question != Question::OtherOpportunity;
        follows || is_new(id) || choice.question.hold() == Hold::Site
    });
    let mut reply = Reply { pings: pings(scene, played), ..Reply::public(story::tell(scene, played)) };
    let mut next: Vec<Option<Button>> = Vec::new();
    for event in &played.events {
        match event {
            Event::Rolled { roller, throw, .. } => {
                let Some(score) = throw.action() else { continue };
                let seize = Call::new("seize").with("step", played.origin).with("owner", roller);
                next.push(
                    Button::new(Style::Choice, "Add +1: this uses the opportunity", &seize).filter(|_| score.passed_up),
                );
                next.push(adjust_button(played.origin, *roller));
            }
            Event::Dangers { dangers, .. } => {
                next.extend(super::oracle::hint_buttons(scene, dangers.iter().flat_map(|danger| &danger.hints)))
            }
            Event::SetAside(left) if scene.game.site.is_none() => {
                reply.embeds.push(site::summary(left));
                next.push(site::return_button(left).filter(|_| !left.found));
            }
            _ => {}
        }
    }
    stand(scene, reply, &choices, next)
}

fn adjust_button(step: Id, roller: PlayerId) -> Option<Button> {
    Button::quiet("Adjust roll", &Call::new("adjust-form").with("step", step).with("owner", roller))
}

/// Whoever the lead or a choice has fallen to, other than the player who acted.
fn pings(scene: &Scene<'_>, played: &Played) -> Vec<PlayerId> {
    let called = played.events.iter().filter_map(|event| match *event {
        Event::Offered { owner, .. } => Some(owner),
        Event::Led { before, now } if before != Some(now) => Some(now),
        _ => None,
    });
    let mut pings: Vec<PlayerId> = called.filter(|&player| player != scene.actor).collect();
    pings.sort();
    pings.dedup();
    pings
}

/// Ends a reply with the site's card, `choices`, the `next` buttons and the site's own.
fn stand(scene: &Scene<'_>, mut reply: Reply, choices: &[Open<'_>], next: Vec<Option<Button>>) -> Reply {
    let mut controls = Row::of(next);
    if let Some(site) = &scene.game.site {
        reply.embeds.push(site::card(scene, site));
        controls.extend(site::controls(scene, site));
    } else if !choices.is_empty() {
        // The result is stored to be shown again, when its choices may be long settled.
        reply.embeds.push(Embed::default());
    }
    choice::present(scene, &mut reply, choices, &controls);
    reply.embeds.retain(|embed| *embed != Embed::default());

    reply
}

/// Where things stand, under `heading`, with every open choice and fresh buttons.
pub fn current(scene: &Scene<'_>, heading: Option<Embed>, adjustable: Option<(Id, PlayerId)>) -> Reply {
    let reply = Reply { embeds: heading.into_iter().collect(), ..Reply::default() };
    let adjust = adjustable.and_then(|(step, roller)| adjust_button(step, roller));
    stand(scene, reply, &choice::gather(scene, |_, _, _| true), vec![adjust])
}

/// `/site show`. With no site it is private, and still repeats the last result, whose reply may have been lost.
pub fn shown(scene: &Scene<'_>, last: Option<Embed>, adjustable: Option<(Id, PlayerId)>) -> Reply {
    let last = last.map(|result| Embed { author: format!("Last result · {}", result.author), ..result });
    let mut reply = current(scene, last, adjustable);
    if scene.game.site.is_none() {
        reply.private = true;
        reply.embeds.extend(super::refusal::no_site().embeds);
    }
    reply
}

/// The heading of a roll that was taken back to be made again.
pub fn redone(scene: &Scene<'_>, how: &str) -> Embed {
    Embed { author: scene.plain_name(scene.actor).to_owned(), ..Embed::new(how, "") }
}

pub fn in_place_of_last(mut reply: Reply, how: &str) -> Reply {
    if let Some(result) = reply.embeds.first_mut() {
        result.footnote(format!("{how}: the earlier result is taken back"));
    }
    reply
}

pub fn undone(scene: &Scene<'_>, undoer: &str, was: &Game, result: &Embed) -> Reply {
    let [undoer, doer] = [undoer, &result.author].map(super::markdown::escape);
    let mut embed = Embed::new("Undone", format!("{undoer} took back an action by {doer}: **{}**", result.title));
    if let (Some(before), Some(after)) = (&was.site, &scene.game.site)
        && before.id == after.id
        && before.progress != after.progress
    {
        embed.line(format!("Progress {}", words::change(before.progress, after.progress)));
    }
    current(scene, Some(embed), None)
}
