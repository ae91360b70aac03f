//! The steps of every move: check it, find its subject, roll, offer a burn, and resolve the outcome.

use super::{pending, prepare, resolve, throw};
use crate::rules::ability::late;
use crate::rules::choice::offer;
use crate::rules::moves::apply;
use crate::rules::moves::rule::Exception;
use crate::rules::party::asset::manage;
use crate::rules::party::{companion, debt, failure};
use crate::rules::site::area;
use crate::rules::track::{fight, scene, tracking};
use crate::rules::{
    Activity, ChoiceAnswer, Event, Move, Outcome, Pick, Play, Question, Refusal, Reroll, Rerolled, Roll, RollKind,
    RollRequest, Scope, TrackEvent, Verdict, ability,
};
use crate::values::PlayerId;

/// A move that a player has asked to make.
pub fn requested(play: &mut Play<'_>, request: RollRequest) -> Result<(), Refusal> {
    prepare::check_allowed(&play.game, request.move_id, play.actor)?;
    play.events.extend(request.story.clone().map(Event::Story));
    debt::pay(play, &request)?;
    tracking::drop_loose_marks(&mut play.game, request.move_id);
    if request.move_id.has(Exception::StartsFight) {
        play.game.player_mut(play.actor)?.early_tide = false;
    }
    if request.move_id.has_action_die() {
        play.game.player_mut(play.actor)?.choices.retain(|_, choice| !matches!(choice.question, Question::Claim(_)));
    }
    called_for(play, request)
}

/// A move that another result has called for, which waits on no choice.
pub fn called_for(play: &mut Play<'_>, mut request: RollRequest) -> Result<(), Refusal> {
    let (move_id, roller) = (request.move_id, play.actor);
    for amendment in play.amendments.iter().filter(|amendment| amendment.nth == play.throws.len()) {
        request.amend(amendment.change);
    }
    if request.rarity {
        resolve::may_wield_rarity(&play.game, roller)?;
    }
    let scope = prepare::scope(play, &request)?;
    if move_id.rule().roll == RollKind::None {
        return unrolled(play, move_id, &scope);
    }
    if let Some(held) = companion::lifeless(&play.game, roller, move_id, &scope) {
        return companion::harm_lifeless(play, held, &request);
    }

    let roll = throw::dice(play, &request, scope)?;
    let seat = play.game.player_mut(roller)?;
    if seat.last_roll != play.origin {
        seat.late_offers.clear();
    }
    (seat.last_roll, seat.rolled_progress) = (play.origin, roll.action().is_none());
    play.expire_move_buttons()?;
    if move_id.in_site() {
        play.game.underway = None;
        area::new_attempt(play)?;
    }
    if move_id.has(Exception::Travels) {
        play.game.player_mut(roller)?.unwritten_vow = None;
        tracking::clear_fight_state(&mut play.game);
    }
    manage::offer_abilities(play);
    ask_or_resolve(play, roller, roll)
}

/// Asks first, if momentum or an ability could still better the roll.
fn ask_or_resolve(play: &mut Play<'_>, roller: PlayerId, roll: Roll) -> Result<(), Refusal> {
    if pending::possible_burn(&play.game, roller, &roll).is_none()
        && pending::claims(&roll).is_empty()
        && pending::rerolls(&roll).is_empty()
    {
        return land(play, roller, &roll, Verdict::Stands);
    }
    play.emit(Event::Rolled { roller, roll: Box::new(roll.clone()), verdict: Verdict::Pending });
    late::offer(play, roller, &roll, Verdict::Pending)?;
    offer::ask(play, roller, Question::Burn(Box::new(roll)))
}

/// Goes on with a roll that was waiting for its player's answer.
pub fn decide(play: &mut Play<'_>, roller: PlayerId, mut roll: Roll, answer: &ChoiceAnswer) -> Result<(), Refusal> {
    if let Some(id) = roll.scope.track {
        play.emit(TrackEvent::Concerns(id));
    }
    match *answer {
        ChoiceAnswer::Use(index) if usize::from(index) < roll.offered.len() => {
            let claimed = roll.offered.remove(index.into());
            let throws_again = claimed.reroll == Some(Reroll::All);
            for modifier in claimed.unpacked() {
                resolve::pay_cost(play, roller, &modifier, &roll.scope)?;
                roll.modifiers.push(modifier);
            }
            if throws_again {
                roll.modifiers.rotate_right(1);
                pending::reroll(&mut roll, Rerolled::All, &mut play.tray);
            }
            ask_or_resolve(play, roller, roll)
        }
        ChoiceAnswer::Reroll(which) => {
            pending::reroll(&mut roll, which, &mut play.tray);
            ask_or_resolve(play, roller, roll)
        }
        _ => {
            let burned =
                pending::possible_burn(&play.game, roller, &roll).filter(|_| *answer == ChoiceAnswer::Pick(Pick::Burn));
            land(play, roller, &roll, burned.map_or(Verdict::Stands, |(spent, to)| Verdict::Burned(spent, to)))
        }
    }
}

fn unrolled(play: &mut Play<'_>, move_id: Move, scope: &Scope) -> Result<(), Refusal> {
    if !move_id.only_prompts() {
        play.expire_move_buttons()?;
    }
    play.emit(Event::Made(move_id));
    apply::effects(play, move_id.effects(Outcome::Strong), play.actor, scope)?;
    ability::trigger(play, play.actor, Activity::Move(move_id, scope), scope)
}

/// Resolves a roll, in this order: the burn, the optional rules, the move's effects, and its modifiers' effects.
fn land(play: &mut Play<'_>, roller: PlayerId, roll: &Roll, verdict: Verdict) -> Result<(), Refusal> {
    let outcome = verdict.outcome(roll);
    play.emit(Event::Rolled { roller, roll: Box::new(roll.clone()), verdict });
    if matches!(verdict, Verdict::Burned(..)) {
        pending::burn(play, roller)?;
    }
    if outcome == Outcome::Miss {
        failure::mark_miss(play, roller, roll)?;
    }
    resolve::apply_rarity(play, roller, roll, outcome)?;
    play.game.player_mut(roller)?.last_outcome = Some(outcome);
    fight::follow_initiative(play, roller, roll, outcome)?;
    let scope = Scope { harm: Some(roll.weapon()), ..roll.scope.clone() };
    if !scene::replaces_outcome(&play.game, roll, outcome) {
        apply::effects(play, roll.move_id.effects(outcome), roller, &scope)?;
    }
    scene::advance(play, roll, outcome);
    for modifier in &roll.modifiers {
        resolve::apply_modifier(play, roller, modifier, roll, verdict)?;
    }
    // A fight on paper has no track whose end would do this.
    if roll.move_id.has(Exception::EndsFight) {
        tracking::clear_fight_state(&mut play.game);
    }
    late::offer(play, roller, roll, verdict)?;
    resolve::offer_rewards(play, roller, roll, verdict)
}
