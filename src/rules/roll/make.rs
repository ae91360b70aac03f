//! The path of every move: check it, find what it is about, score it, throw, offer a burn, land the outcome.

use super::modifier::Reroll;
use super::outcome::Outcome;
use super::request::RollRequest;
use super::rerolled::Rerolled;
use super::scope::Scope;
use super::score::{Roll, Verdict};
use super::{allowed, burn, inputs, landing, pending, rarity, subject};
use crate::rules::ability::apart;
use crate::rules::ability::bearing::Doing;
use crate::rules::choice::menu::Pick;
use crate::rules::choice::offer;
use crate::rules::choice::question::{Answer, Question};
use crate::rules::event::{Event, TrackEvent};
use crate::rules::moves::apply;
use crate::rules::moves::name::Move;
use crate::rules::moves::rule::RollKind;
use crate::rules::party::asset::holding;
use crate::rules::party::{debt, failure};
use crate::rules::play::Play;
use crate::rules::refusal::Refusal;
use crate::rules::site::area;
use crate::rules::track::{fight, tracking};
use crate::values::PlayerId;

/// A move that a player has asked to make.
pub fn requested(play: &mut Play<'_>, request: RollRequest) -> Result<(), Refusal> {
    allowed::check(&play.game, request.made, play.actor)?;
    play.events.extend(request.story.clone().map(Event::Story));
    debt::pay(play, &request)?;
    tracking::let_go_of_marks(&mut play.game, request.made);
    if request.made.has_action_die() {
        play.game.player_mut(play.actor)?.choices.retain(|_, choice| !matches!(choice.question, Question::Claim(_)));
    }
    called_for(play, request)
}

/// A move that another result has called for, which waits on no choice.
pub fn called_for(play: &mut Play<'_>, mut request: RollRequest) -> Result<(), Refusal> {
    let (made, roller) = (request.made, play.actor);
    for amendment in play.amendments.iter().filter(|amendment| amendment.nth == play.throws.len()) {
        request.amend(amendment.change);
    }
    if request.rarity {
        rarity::may_wield(&play.game, roller)?;
    }
    let scope = subject::find(play, &request)?;
    if made.rule().roll == RollKind::None {
        return unrolled(play, made, &scope);
    }

    let roll = inputs::throw(play, &request, scope)?;
    let seat = play.game.player_mut(roller)?;
    (seat.last_roll, seat.rolled_progress) = (play.origin, roll.action().is_none());
    play.note_move()?;
    if made.in_site() {
        play.game.underway = None;
        area::new_attempt(play)?;
    }
    if matches!(made, Move::DelveTheDepths | Move::UndertakeAJourney) {
        play.game.player_mut(roller)?.move_on();
        tracking::stand_down(&mut play.game);
    }
    holding::offer_abilities(play);
    settle_or_land(play, roller, roll)
}

/// Asks first, if momentum or an ability could still better the roll.
fn settle_or_land(play: &mut Play<'_>, roller: PlayerId, roll: Roll) -> Result<(), Refusal> {
    if burn::on_offer(&play.game, roller, &roll).is_none()
        && pending::claims(&roll).is_empty()
        && pending::rerolls(&roll).is_empty()
    {
        return land(play, roller, &roll, Verdict::Stands);
    }
    play.tell(Event::Rolled { roller, roll: Box::new(roll.clone()), verdict: Verdict::Pending });
    offer::ask(play, roller, Question::Burn(Box::new(roll)))
}

/// Goes on with a roll that was waiting for its player's answer.
pub fn decide(play: &mut Play<'_>, roller: PlayerId, mut roll: Roll, answer: &Answer) -> Result<(), Refusal> {
    if let Some(id) = roll.scope.track {
        play.tell(TrackEvent::Concerns(id));
    }
    match *answer {
        Answer::Use(index) if usize::from(index) < roll.offered.len() => {
            let claimed = roll.offered.remove(index.into());
            let throws_again = claimed.reroll == Some(Reroll::All);
            for modifier in claimed.unpacked() {
                landing::take_up(play, roller, &modifier, &roll.scope)?;
                roll.modifiers.push(modifier);
            }
            if throws_again {
                roll.modifiers.rotate_right(1);
                pending::reroll(&mut roll, Rerolled::All, &mut play.tray);
            }
            settle_or_land(play, roller, roll)
        }
        Answer::Reroll(which) => {
            pending::reroll(&mut roll, which, &mut play.tray);
            settle_or_land(play, roller, roll)
        }
        _ => {
            let burned = burn::on_offer(&play.game, roller, &roll).filter(|_| *answer == Answer::Pick(Pick::Burn));
            land(play, roller, &roll, burned.map_or(Verdict::Stands, |(spent, to)| Verdict::Burned(spent, to)))
        }
    }
}

fn unrolled(play: &mut Play<'_>, made: Move, scope: &Scope) -> Result<(), Refusal> {
    if !made.only_prompts() {
        play.note_move()?;
    }
    play.tell(Event::Made(made));
    apply::effects(play, made.effects(Outcome::Strong), play.actor, scope)?;
    apart::set_off(play, play.actor, Doing::Move(made, scope), scope)
}

/// Lands a roll once its verdict is known: the burn, the optional rules, the move's own effects, and its modifiers'.
fn land(play: &mut Play<'_>, roller: PlayerId, roll: &Roll, verdict: Verdict) -> Result<(), Refusal> {
    let outcome = verdict.outcome(roll);
    play.tell(Event::Rolled { roller, roll: Box::new(roll.clone()), verdict });
    if matches!(verdict, Verdict::Burned(..)) {
        burn::spend(play, roller)?;
    }
    if outcome == Outcome::Miss {
        failure::mark_miss(play, roller, roll)?;
    }
    rarity::land(play, roller, roll, outcome)?;
    play.game.player_mut(roller)?.last_outcome = Some(outcome);
    fight::follow_initiative(play, roller, roll, outcome)?;
    let scope = Scope { harm: Some(roll.weapon()), ..roll.scope.clone() };
    apply::effects(play, roll.made.effects(outcome), roller, &scope)?;
    for modifier in &roll.modifiers {
        landing::follow(play, roller, modifier, roll, verdict)?;
    }
    // A fight on paper has no track whose end would do this.
    if roll.made == Move::EndTheFight {
        tracking::stand_down(&mut play.game);
    }
    landing::offer_rewards(play, roller, roll, verdict)
}
