//! What a quick delve adds to each action: it counts what happened, marks the vow's milestones, and notices the end.

use super::{Closing, Counts, Ending, Milestone, QuickDelve, QuickEvent, Stage};
use crate::i18n::t;
use crate::rules::choice::offer;
use crate::rules::moves::apply;
use crate::rules::moves::rule::Exception;
use crate::rules::site::{denizen, lifecycle};
use crate::rules::track::progress::full_boxes;
use crate::rules::track::tracking;
use crate::rules::{
    ChoiceAnswer, Event, Game, Menu, Move, Outcome, PartyEvent, Pick, Play, Question, Refusal, SiteEvent, SiteRef,
    TrackEvent, TrackKind,
};
use crate::values::{Fingerprint, Id, Passage};

/// The full boxes of the site's track at which the first milestone is reached.
const HALFWAY: i32 = 4;

/// Runs after all else that an action does.
pub fn follow(play: &mut Play<'_>) -> Result<(), Refusal> {
    let Some(delve) = play.game.quick_delve.take() else { return Ok(()) };
    play.game.quick_delve = if delve.stage == Stage::Delving { during(play, delve)? } else { after(play, delve) };
    Ok(())
}

fn during(play: &mut Play<'_>, mut delve: QuickDelve) -> Result<Option<QuickDelve>, Refusal> {
    count(&mut delve.counts, &play.events);
    let has_perished = play.events.iter().any(|event| matches!(event, Event::Party(PartyEvent::Perished(..))));
    let all_perished = has_perished && !has_survivor(&play.game, &delve);
    if all_perished {
        lifecycle::set_aside(play);
    }
    let Some(site) = play.game.site.as_ref().filter(|site| site.id == delve.site) else {
        return close(play, delve, all_perished);
    };
    let is_halfway = site.progress.boxes() >= HALFWAY && play.has_moved_on();
    if is_halfway && !delve.passed_halfway {
        delve.passed_halfway = true;
        reach(play, &delve, Milestone::Halfway)?;
    }
    if play.events.contains(&SiteEvent::Found.into()) {
        offer::withdraw(&mut play.game, |question| *question == Question::Milestone);
        reach(play, &delve, Milestone::Found)?;
        if play.events.iter().filter_map(Event::roll).any(|(roll, verdict)| verdict.outcome(roll) == Outcome::Weak) {
            meet_guardian(play, &delve)?;
        }
    }
    Ok(Some(delve))
}

/// The delve is kept while the party pays its last costs and rolls for the vow. Going back in resumes a failed one.
fn after(play: &Play<'_>, delve: QuickDelve) -> Option<QuickDelve> {
    if let Some(site) = &play.game.site {
        return (site.id == delve.site && !site.found).then_some(QuickDelve { stage: Stage::Delving, ..delve });
    }
    let is_other_move = |made: Move| !made.has(Exception::Suffers) && made != Move::FulfillYourVow;
    let has_gone_on = play.game.underway.is_some()
        || play.events.iter().any(|event| match event {
            Event::Rolled { roll, .. } => is_other_move(roll.move_id),
            Event::Party(PartyEvent::Joined) | Event::Track(TrackEvent::Opened(..)) => true,
            _ => false,
        });
    (!has_gone_on).then_some(delve)
}

fn count(counts: &mut Counts, events: &[Event]) {
    for event in events {
        let counter = match event {
            Event::Site(SiteEvent::MovedOn) => &mut counts.areas,
            Event::Site(SiteEvent::Dangers { .. }) => &mut counts.dangers,
            Event::Track(TrackEvent::Opened(_, track)) if track.kind() == TrackKind::Fight => &mut counts.fights,
            _ => continue,
        };
        *counter = counter.plus(1);
    }
}

/// Whether anyone who has joined or rolled in this delve still has a character, here or on paper.
fn has_survivor(game: &Game, delve: &QuickDelve) -> bool {
    let mut present = game.players.values().filter(|player| player.last_move > delve.site);
    present.any(|player| player.character.is_some() || !player.stats.is_empty())
}

fn reach(play: &mut Play<'_>, delve: &QuickDelve, milestone: Milestone) -> Result<(), Refusal> {
    let Some(vow) = play.game.tracks.get(&delve.vow) else { return Ok(()) };
    let boxes = full_boxes(vow.progress.marked(1).ticks);
    play.emit(QuickEvent::Milestone(milestone, boxes));
    apply::mark_without_move(play, delve.vow, 1)
}

/// A weak hit on Locate Your Objective brings a complication, which here is the hook's last denizen.
fn meet_guardian(play: &mut Play<'_>, delve: &QuickDelve) -> Result<(), Refusal> {
    let Some([.., name]) = play.library.hook(Fingerprint::of(&delve.hook)).map(|hook| &hook.words.denizens) else {
        return Ok(());
    };
    play.game.site_mut()?.danger = Some(Passage::clipped(&t!(quick_guardian, name)));
    denizen::offer_fight(play, Some(name.clone()))
}

/// Closes the delve that was under way, once the party has set out on another.
pub fn supersede(play: &mut Play<'_>) -> Result<(), Refusal> {
    if let Some(delve) = play.game.quick_delve.take().filter(|delve| delve.stage == Stage::Delving) {
        close(play, delve, false)?;
    }
    Ok(())
}

fn close(play: &mut Play<'_>, mut delve: QuickDelve, all_perished: bool) -> Result<Option<QuickDelve>, Refusal> {
    let left = play.events.iter().find_map(|event| match event {
        Event::Site(SiteEvent::SetAside(site)) if site.id == delve.site => Some((site.name.clone(), site.found)),
        Event::Site(SiteEvent::Deleted(name)) => Some((name.clone(), false)),
        _ => None,
    });
    let Some((name, found)) = left else { return Ok(None) };
    let ending = ending(&play.events, all_perished);
    let fights: Vec<Id> =
        play.game.tracks_of(TrackKind::Fight).map(|(id, _)| id).filter(|&id| id > delve.site).collect();
    for fight in fights {
        tracking::end(play, fight);
    }
    delve.stage = if found && !all_perished { Stage::Succeeded } else { Stage::Failed };
    if delve.stage == Stage::Succeeded {
        reach(play, &delve, Milestone::Out)?;
    }
    let site = SiteRef { id: delve.site, name };
    play.emit(QuickEvent::Closed(Closing { delve: delve.clone(), site, ending }));
    Ok(play.game.site.is_none().then_some(delve))
}

fn ending(events: &[Event], all_perished: bool) -> Ending {
    let rolled = |made: Move| events.iter().filter_map(Event::roll).any(|(roll, _)| roll.move_id == made);
    let picked = events.iter().find_map(|event| match event {
        Event::Settled { question: Question::Menu(menu, _), answer: ChoiceAnswer::Pick(pick), .. } => {
            Some((*menu, *pick))
        }
        _ => None,
    });
    match picked {
        Some((Menu::Desolation, _)) if all_perished => Ending::Lost,
        _ if all_perished && rolled(Move::FaceDesolation) => Ending::Lost,
        _ if all_perished => Ending::Died,
        Some((_, Pick::GiveUp)) => Ending::GaveUp,
        Some((Menu::EscapePrice | Menu::WayOut, _)) => Ending::Escaped,
        _ if rolled(Move::EscapeTheDepths) => Ending::Escaped,
        _ => Ending::Left,
    }
}
