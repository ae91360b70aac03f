//! Public messages: what happened, where things stand, and what can be pressed next.

use super::choice::{self, Open};
use super::markdown::escape;
use super::{Button, Embed, Reply, Row, Scene, Style, asset, denizen, oracle, roll, sheet, site, tell, track, words};
use crate::commands::Call;
use crate::rules::{
    Event, Game, Hold, Menu, Move, PartyEvent, Played, Prompt, Question, StoryEvent, TrackEvent, TrackKind,
};
use crate::values::{Id, PlayerId};

/// What a reply ends with, and whose buttons it carries.
#[derive(Clone, Copy)]
enum Focus {
    Site,
    Track(Id),
    Sheet(PlayerId),
}

/// The reply to an action. Its first embed is the result alone.
///
/// A roll is `unbroken` if no other action has come between its throw and this result. Only then can it be scored again.
pub fn played(scene: &Scene<'_>, played: &Played, unbroken: bool) -> Reply {
    let is_new = |id| played.events.iter().any(|event| matches!(event, Event::Offered { choice, .. } if *choice == id));
    let mut choices = choice::gather(scene, |owner, id, choice| match choice.question.hold() {
        _ if is_new(id) => true,
        Hold::Site => true,
        _ if owner == scene.actor && matches!(choice.question, Question::Burn(_) | Question::Menu(..)) => true,
        Hold::Owner => false,
        _ => choice.origin == played.origin && choice.question != Question::OtherOpportunity,
    });
    choices.sort_by_key(|open| !is_new(open.id));
    let mut reply = Reply { pings: pings(scene, played), ..Reply::public(tell::tell(scene, played)) };
    for event in &played.events {
        if let (Event::SetAside(left), None) = (event, &scene.game.site) {
            reply.embeds.push(site::summary(left));
        }
    }
    // What the result calls for comes before the means of correcting it.
    let (rolls, others): (Vec<&Event>, Vec<&Event>) =
        played.events.iter().partition(|event| matches!(event, Event::Rolled { .. }));
    let next = others
        .into_iter()
        .chain(rolls.into_iter().filter(|_| unbroken))
        .flat_map(|event| follow_ups(scene, played.origin, subject(scene, played), event));
    // The weak hit's pick is the second half of its roll.
    let picked = played
        .events
        .iter()
        .any(|event| matches!(event, Event::Settled { question: Question::Menu(Menu::WeakHit, _), .. }));
    let next =
        next.chain([adjust_button(played.origin, subject(scene, played)).filter(|_| picked && unbroken)]).collect();
    stand(scene, reply, focus(scene, played), &choices, next)
}

/// Whose result it is, though the leader may have settled it for them.
pub(super) fn subject(scene: &Scene<'_>, played: &Played) -> PlayerId {
    match played.events.first() {
        Some(Event::Settled { owner, question, .. }) if !question.is_anyones() => *owner,
        _ => scene.actor,
    }
}

fn follow_ups(scene: &Scene<'_>, step: Id, subject: PlayerId, event: &Event) -> Vec<Option<Button>> {
    match event {
        Event::Rolled { roller, throw, .. } => throw.action().map_or(Vec::new(), |score| {
            let seize = Call::new("seize").with("step", step).with("owner", roller);
            let has_rarity =
                !score.rarity && scene.game.character(*roller).is_some() && scene.game.may_wield(*roller).is_ok();
            vec![
                Button::new(Style::Choice, "Add +1: this uses the opportunity", &seize).filter(|_| score.passed_up),
                Button::quiet("That was my rarity's die", &Call::new("wield").with("step", step).with("owner", roller))
                    .filter(|_| has_rarity),
                adjust_button(step, *roller),
            ]
        }),
        Event::Dangers { dangers, .. } => oracle::hint_buttons(scene, dangers.iter().flat_map(|danger| &danger.hints)),
        Event::SetAside(left) if scene.game.site.is_none() => {
            vec![site::map_button(left), site::return_button(left).filter(|_| !left.found)]
        }
        Event::Found => vec![scene.game.site.as_ref().and_then(site::map_button)],
        Event::Party(PartyEvent::Asset { after: Some(held), .. }) => asset::meter_buttons(scene.actor, held).to_vec(),
        Event::Prompted(Prompt::Move(made)) => {
            // Anyone may face a danger or tend a wound. A price is paid once, by whoever owes it.
            let owner = (![Move::FACE_DANGER, Move::HEAL].contains(made)).then_some(subject);
            let patient = (*made == Move::HEAL).then(|| format!("{subject} ?"));
            vec![Button::new(
                Style::Choice,
                scene.move_name(*made),
                &roll::call(scene, *made).with_some("owner", owner).with_some("ally", patient),
            )]
        }
        Event::Prompted(Prompt::Suffer(hurt, amount)) => {
            let call = Call::new("suffer")
                .with("kind", hurt)
                .with_some("amount", *amount)
                .with("since", scene.serial)
                .with("owner", subject);
            vec![Button::new(Style::Choice, scene.move_name(hurt.endured_by()), &call)]
        }
        Event::Prompted(Prompt::Forsake(vow)) => {
            let call = roll::call(scene, Move::FORSAKE).with_some("track", vow.map(Id::tag));
            vec![Button::new(Style::Choice, scene.move_name(Move::FORSAKE), &call)]
        }
        Event::Story(StoryEvent::Denizen { name: Some(name), .. } | StoryEvent::Met(Some(name))) => {
            vec![denizen::entry_button(scene, name)]
        }
        Event::Prompted(Prompt::Brink(hurt)) => {
            vec![Button::quiet("Roll on the table", &Call::new("oracle").with("table", hurt.table()))]
        }
        _ => Vec::new(),
    }
}

/// The track or sheet that the action was about. Failing that, a fight that its player is in, and then the site.
fn focus(scene: &Scene<'_>, played: &Played) -> Focus {
    let is_open = |id: &Id| scene.game.tracks.contains_key(id);
    for event in &played.events {
        match event {
            Event::Prompted(Prompt::Meters) => return Focus::Sheet(scene.actor),
            Event::Settled { question: Question::Milestone, .. } | Event::SiteProgress { .. } => return Focus::Site,
            Event::Rolled { made, .. } if made.in_site() => return Focus::Site,
            Event::Track(TrackEvent::Opened(id, _) | TrackEvent::Concerns(id) | TrackEvent::Changed { id, .. })
                if is_open(id) =>
            {
                return Focus::Track(*id);
            }
            _ => {}
        }
    }
    let fighting = scene.game.players.get(&scene.actor).is_some_and(|player| player.initiative.is_some());
    match (played.events.first(), scene.game.tracks_of(TrackKind::Fight).next_back()) {
        (Some(Event::Party(PartyEvent::Given { to })), _) => Focus::Sheet(*to),
        (Some(Event::Party(PartyEvent::Deleted(_))), _) => Focus::Site,
        (Some(Event::Party(_)), _) if played.rolled.is_none() && scene.game.character(scene.actor).is_some() => {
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

fn adjust_button(step: Id, roller: PlayerId) -> Option<Button> {
    Button::quiet("Adjust roll", &Call::new("adjust-form").with("step", step).with("owner", roller))
}

/// Whoever the lead or a choice has fallen to, other than the player who acted.
fn pings(scene: &Scene<'_>, played: &Played) -> Vec<PlayerId> {
    let called = played.events.iter().filter_map(|event| match *event {
        Event::Offered { owner, .. } => Some(owner),
        Event::Prompted(Prompt::Suffer(..)) => Some(subject(scene, played)),
        Event::Led { before, now } if before != Some(now) => Some(now),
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
    // Choices never go on the result's own embed, which is stored and shown again when they may be long settled.
    let (card, controls) = shown.unwrap_or_default();
    reply.embeds.push(card);
    choice::present(scene, &mut reply, choices, &[Row::of(next), controls].concat());
    reply.embeds.retain(|embed| *embed != Embed::default());
    reply
}

/// A card with its buttons, and the choices that are open for `player`.
pub(super) fn with_own_choices(scene: &Scene<'_>, player: PlayerId, card: Embed, controls: &[Row]) -> Reply {
    let mut reply = Reply::public(card);
    let own = choice::gather(scene, |owner, _, choice| {
        owner == player && matches!(choice.question, Question::Burn(_) | Question::Menu(..))
    });
    choice::present(scene, &mut reply, &own, controls);
    reply
}

/// Where things stand, under `heading`, with every open choice and fresh buttons.
pub fn current(scene: &Scene<'_>, heading: Option<Embed>, adjustable: Option<(Id, PlayerId)>) -> Reply {
    let reply = Reply { embeds: heading.into_iter().collect(), ..Reply::default() };
    let adjust = adjustable.and_then(|(step, roller)| adjust_button(step, roller));
    let fight = scene.game.tracks_of(TrackKind::Fight).next_back();
    let fight =
        fight.and_then(|(id, _)| Button::quiet("Show the fight", &Call::new("track list").with("track", id.tag())));
    stand(
        scene,
        reply,
        Focus::Site,
        &choice::gather(scene, |_, _, _| true),
        vec![adjust, fight, scene.game.site.as_ref().and_then(site::map_button)],
    )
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

/// One reply for an action and the roll that it called for.
pub fn followed_by(mut first: Reply, mut roll: Reply) -> Reply {
    first.embeds.truncate(1);
    roll.embeds.splice(..0, first.embeds.into_iter().filter(|result| !result.description.is_empty()));
    roll.pings.extend(first.pings);
    roll
}

/// The heading of a roll that was taken back to be made again.
pub fn redone(scene: &Scene<'_>, how: &str) -> Embed {
    Embed { author: scene.plain_name(scene.actor), ..Embed::new(how, "") }
}

pub fn in_place_of_last(mut reply: Reply, how: &str) -> Reply {
    if let Some(result) = reply.embeds.first_mut() {
        result.footnote(format!("{how}: the earlier result is taken back, with anything written down for it"));
    }
    reply
}

pub fn undone(scene: &Scene<'_>, undoer: &str, was: &Game, result: &Embed) -> Reply {
    // A burn may have changed the outcome since the title was written.
    let action = [": Strong hit", ": Weak hit", ": Miss"]
        .iter()
        .find_map(|outcome| Some(result.title.split_once(outcome)?.0))
        .unwrap_or(&result.title);
    let [undoer, doer] = [undoer, &result.author].map(escape);
    let mut embed = Embed::new("Undone", format!("{undoer} took back an action by {doer}: **{action}**"));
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
        embed.line(format!("{label} {}", words::change(before, after)));
    }
    for (player, before, after) in
        game.sheets().filter_map(|(player, sheet)| Some((player, was.character(player)?, sheet)))
    {
        let changes = tell::differences(before, after);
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
        ..current(scene, Some(embed), None)
    }
}
