//! Public messages: what happened, where things stand, and what can be pressed next.

use super::Scene;
use super::cards::{asset, denizen, oracle, sheet, site};
use super::controls::choices::{self, Open};
use super::narration::party::differences;
use super::narration::{events, roll};
use super::refusal::rules::no_site;
use super::reply::escape::escape;
use super::reply::message::{Button, ControlRow, Embed, Reply, Style};
use super::reply::phrases;
use crate::commands::{Look, Press, RollPress};
use crate::rules::roll::rarity;
use crate::rules::{
    Change, Event, Game, Harm, Hold, Menu, Move, PartyEvent, Prompt, Question, Report, RollRef, SiteEvent, TrackEvent,
    TrackKind,
};
use crate::values::{Fingerprint, Id, PlayerId};
use crate::view::cards::track;

/// What a reply ends with, and whose buttons it carries.
#[derive(Clone, Copy)]
enum Focus {
    Site,
    Track(Id),
    Sheet(PlayerId),
}

/// The reply to an action.
pub fn played(scene: &Scene<'_>, played: &Report) -> Reply {
    let is_new = |id| played.events.iter().any(|event| matches!(event, Event::Offered { choice, .. } if *choice == id));
    let mut choices = choices::gather(scene, |owner, id, choice| match choice.question.hold() {
        _ if is_new(id) => true,
        Hold::Site => true,
        _ if owner == scene.actor && matches!(choice.question, Question::Burn(_) | Question::Menu(..)) => true,
        Hold::Owner => false,
        _ => choice.origin == played.origin && choice.question != Question::OtherOpportunity,
    });
    choices.sort_by_key(|open| !is_new(open.id));
    let mut reply = Reply { pings: pings(scene, played), embeds: events::tell(scene, played), ..Reply::default() };
    for event in &played.events {
        if let (Event::Site(SiteEvent::SetAside(left)), None) = (event, &scene.game.site) {
            reply.embeds.push(site::summary(left));
        }
    }
    // What the result calls for comes before the means of correcting it.
    let mut next: Vec<Option<Button>> =
        played.events.iter().flat_map(|event| follow_ups(scene, played.subject(), event)).collect();
    next.extend(corrections(scene, played));
    stand(scene, reply, focus(scene, played), &choices, next)
}

/// The buttons that score a roll's dice another way, while it is its player's last.
fn corrections(scene: &Scene<'_>, played: &Report) -> Vec<Option<Button>> {
    let roller = played.subject();
    if scene.game.players.get(&roller).is_none_or(|player| player.last_roll != played.origin) {
        return Vec::new();
    }
    let made = RollRef { step: played.origin, nth: None };
    let adjust = Button::quiet("Adjust roll", Press::Look(Look::AdjustForm(made)).only_for(roller));
    let Some(score) = played.events.iter().rev().find_map(Event::roll).and_then(|(roll, _)| roll.action()) else {
        // The weak hit's pick is the second half of its roll.
        let is_pick =
            |event: &Event| matches!(event, Event::Settled { question: Question::Menu(Menu::WeakHit, _), .. });
        return vec![adjust.when(played.events.iter().any(is_pick))];
    };
    let amend = |change| Press::Amend(made, change).only_for(roller);
    let has_rarity = scene.game.character(roller).is_some() && rarity::may_wield(scene.game, roller).is_ok();
    vec![
        Button::new(Style::Choice, "Add +1: this uses the opportunity", amend(Change::Seize)).when(score.passed_up),
        Button::quiet("That was my rarity's die", amend(Change::Wield)).when(has_rarity && !score.rarity),
        Some(adjust),
    ]
}

fn follow_ups(scene: &Scene<'_>, subject: PlayerId, event: &Event) -> Vec<Option<Button>> {
    let make = |press: RollPress, owner: Option<PlayerId>| {
        vec![Some(Button::new(Style::Choice, scene.move_name(press.made), roll::once(scene, press).only_for(owner)))]
    };
    match event {
        Event::Site(SiteEvent::Dangers { dangers, .. }) => {
            oracle::hint_buttons(scene, dangers.iter().flat_map(|danger| &danger.hints))
        }
        Event::Site(SiteEvent::SetAside(left)) if scene.game.site.is_none() => {
            vec![Some(site::map_button(left)), site::return_button(left).when(!left.found)]
        }
        Event::Site(SiteEvent::Found) => vec![scene.game.site.as_ref().map(site::map_button)],
        Event::Party(PartyEvent::Asset { after: Some(held), .. }) => asset::meter_buttons(scene.actor, held).to_vec(),
        // Anyone may face a danger or tend a wound. A price is paid once, by whoever owes it.
        Event::Prompted(Prompt::Move(Move::FaceDanger)) => make(RollPress::new(Move::FaceDanger), None),
        Event::Prompted(Prompt::Move(Move::Heal)) => {
            make(RollPress { ally: Some(subject), ..RollPress::new(Move::Heal) }, None)
        }
        Event::Prompted(Prompt::Move(made)) => make(RollPress::new(*made), Some(subject)),
        Event::Prompted(Prompt::Suffer(hurt, amount)) => {
            make(RollPress { amount: amount.map(Harm::clamped), ..RollPress::new(hurt.endured_by()) }, Some(subject))
        }
        Event::Prompted(Prompt::Forsake(vow)) => {
            make(RollPress { track: *vow, ..RollPress::new(Move::ForsakeYourVow) }, None)
        }
        Event::Site(SiteEvent::Denizen { name: Some(name), .. } | SiteEvent::Met(name)) => {
            vec![denizen::entry_button(scene, name)]
        }
        Event::Prompted(Prompt::Brink(hurt)) => {
            vec![Some(Button::quiet("Roll on the table", Look::Oracle(Fingerprint::of(hurt.table()))))]
        }
        _ => Vec::new(),
    }
}

/// The track or sheet that the action was about. Failing that, a fight that its player is in, and then the site.
fn focus(scene: &Scene<'_>, played: &Report) -> Focus {
    let is_open = |id: &Id| scene.game.tracks.contains_key(id);
    for event in &played.events {
        match event {
            Event::Prompted(Prompt::Meters) => return Focus::Sheet(scene.actor),
            Event::Settled { question: Question::Milestone, .. } | Event::Site(SiteEvent::Progress { .. }) => {
                return Focus::Site;
            }
            Event::Rolled { roll, .. } if roll.made.in_site() => return Focus::Site,
            Event::Track(TrackEvent::Opened(id, _) | TrackEvent::Concerns(id) | TrackEvent::Changed { id, .. })
                if is_open(id) =>
            {
                return Focus::Track(*id);
            }
            _ => {}
        }
    }
    let fighting = scene.game.players.get(&scene.actor).is_some_and(|player| player.initiative.is_some());
    match (
        played.events.iter().find(|event| !matches!(event, Event::Redone(_))),
        scene.game.tracks_of(TrackKind::Fight).next_back(),
    ) {
        (Some(Event::Party(PartyEvent::Given { to })), _) => Focus::Sheet(*to),
        (Some(Event::Party(PartyEvent::Deleted(_))), _) => Focus::Site,
        (Some(Event::Party(_)), _) if played.dice.used.is_empty() && scene.game.character(scene.actor).is_some() => {
            Focus::Sheet(scene.actor)
        }
        (Some(Event::Made(_) | Event::Rolled { .. } | Event::Settled { .. } | Event::Party(_)), Some((fight, _)))
            if fighting =>
        {
            Focus::Track(fight)
        }
        _ => Focus::Site,
    }
}

/// Whoever the lead or a choice has fallen to, other than the player who acted.
fn pings(scene: &Scene<'_>, played: &Report) -> Vec<PlayerId> {
    let called = played.events.iter().filter_map(|event| match *event {
        Event::Offered { owner, .. } => Some(owner),
        Event::Prompted(Prompt::Suffer(..)) => Some(played.subject()),
        Event::Site(SiteEvent::Led { before, now }) if before != Some(now) => Some(now),
        _ => None,
    });
    let mut pings: Vec<PlayerId> = called.filter(|&player| player != scene.actor).collect();
    pings.sort();
    pings.dedup();
    pings
}

/// Ends a reply with the card in focus, `choices`, the `next` buttons and the card's own.
fn stand(scene: &Scene<'_>, mut reply: Reply, focus: Focus, choices: &[Open<'_>], next: Vec<Option<Button>>) -> Reply {
    let shown = match focus {
        Focus::Site => scene.game.site.as_ref().map(|site| (site::card(scene, site), site::controls(scene, site))),
        Focus::Track(id) => {
            scene.game.tracks.get(&id).map(|open| (track::card(scene, open), track::controls(scene, id, open)))
        }
        Focus::Sheet(player) => {
            scene.game.character(player).map(|own| (sheet::card(scene, player, own), sheet::controls(scene, player)))
        }
    };

    let (card, controls) = shown.unwrap_or_default();
    reply.embeds.push(card);
    choices::present(scene, &mut reply, choices, &[ControlRow::of(next), controls].concat());
    reply.embeds.retain(|embed| *embed != Embed::default());
    reply
}

/// A card with its buttons, and the choices that are open for `player`.
pub fn with_own_choices(scene: &Scene<'_>, player: PlayerId, card: Embed, controls: &[ControlRow]) -> Reply {
    let mut reply = Reply::public(card);
    let own = choices::gather(scene, |owner, _, choice| {
        owner == player && matches!(choice.question, Question::Burn(_) | Question::Menu(..))
    });
    choices::present(scene, &mut reply, &own, controls);
    reply
}

/// Where things stand, under `heading`, with every open choice and fresh buttons.
pub fn current(scene: &Scene<'_>, heading: Vec<Embed>, mut next: Vec<Option<Button>>) -> Reply {
    let reply = Reply { embeds: heading, ..Reply::default() };
    next.push(scene.game.newest(TrackKind::Fight).map(|(id, _)| Button::quiet("Show the fight", Look::Track(id))));
    next.push(scene.game.site.as_ref().map(site::map_button));
    stand(scene, reply, Focus::Site, &choices::gather(scene, |_, _, _| true), next)
}

/// `/site show`. With no site it is private, and still repeats the last result, whose reply may have been lost.
pub fn shown(scene: &Scene<'_>, last: Option<&Report>) -> Reply {
    let mut told = last.map(|last| events::tell(scene, last)).unwrap_or_default();
    for embed in &mut told {
        embed.author = format!("Last result · {}", embed.author);
    }
    let mut reply = current(scene, told, last.map(|last| corrections(scene, last)).unwrap_or_default());
    if scene.game.site.is_none() {
        reply.private = true;
        reply.embeds.extend(no_site().embeds);
    }
    reply
}

pub fn put_back(scene: &Scene<'_>, by: &str, last: &Report) -> Reply {
    let mut reply = played(scene, last);
    reply.embeds.insert(0, Embed::new("Redone", format!("{} put back what was undone.", escape(by))));
    reply
}

pub fn undone(scene: &Scene<'_>, undoer: &str, was: &Game, taken: &Report) -> Reply {
    let then = Scene { game: was, ..*scene };
    let (undoer, doer) = (escape(undoer), then.full_name(taken.actor));
    let mut embed =
        Embed::new("Undone", format!("{undoer} took back an action by {doer}: **{}**", events::name(&then, taken)));
    let game = scene.game;
    let sites = was
        .site
        .iter()
        .zip(&game.site)
        .filter(|(before, after)| before.id == after.id)
        .map(|(before, after)| ("Progress".to_owned(), before.progress, after.progress));
    let tracks = game.tracks.iter().filter_map(|(id, after)| {
        Some((format!("{}:", escape(&after.name)), was.tracks.get(id)?.progress, after.progress))
    });
    for (label, before, after) in sites.chain(tracks).filter(|(_, before, after)| before != after) {
        embed.line(format!("{label} {}", phrases::change(before, after)));
    }
    for (player, before, after) in
        game.sheets().filter_map(|(player, sheet)| Some((player, was.character(player)?, sheet)))
    {
        let changes = differences(before, after);
        embed.line(if changes.is_empty() {
            String::new()
        } else {
            format!("{}: {}", scene.name(player), changes.join(", "))
        });
    }
    embed.line(if was.supply == game.supply {
        String::new()
    } else {
        format!("Supply {} → **{}**", was.supply, game.supply)
    });
    let restored = game.leader.filter(|_| game.leader != was.leader);
    embed.line(restored.map(|leader| format!("**{}** leads again.", scene.name(leader))).unwrap_or_default());
    Reply {
        pings: Vec::from_iter(restored.filter(|&leader| leader != scene.actor)),
        ..current(scene, vec![embed], Vec::new())
    }
}
