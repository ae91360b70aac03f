//! The path of every move: check it, find what it is about, score it, throw, offer a burn, land the outcome.

use super::outcome::Outcome;
use super::request::RollRequest;
use super::scope::Scope;
use super::score::{Roll, Verdict};
use super::{allowed, burn, inputs, rarity, subject};
use crate::rules::choice::offer;
use crate::rules::choice::question::Question;
use crate::rules::event::Event;
use crate::rules::moves::apply;
use crate::rules::moves::name::Move;
use crate::rules::moves::rule::RollKind;
use crate::rules::party::{debt, failure};
use crate::rules::play::Play;
use crate::rules::refusal::Refusal;
use crate::rules::site::area;
use crate::rules::track::fight;
use crate::values::PlayerId;

/// A move that a player has asked to make.
pub fn requested(play: &mut Play<'_>, request: RollRequest) -> Result<(), Refusal> {
    allowed::check(&play.game, request.made, play.actor)?;
    debt::pay(play, &request)?;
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
    play.game.player_mut(roller)?.last_roll = play.step;
    play.note_move()?;
    if made.in_site() {
        play.game.underway = None;
        area::new_attempt(play)?;
    }
    if burn::on_offer(&play.game, roller, &roll).is_none() {
        return land(play, roller, &roll, Verdict::Stands);
    }
    play.tell(Event::Rolled { roller, roll: Box::new(roll.clone()), verdict: Verdict::Pending });
    offer::ask(play, roller, Question::Burn(Box::new(roll)))
}

fn unrolled(play: &mut Play<'_>, made: Move, scope: &Scope) -> Result<(), Refusal> {
    if !made.only_prompts() {
        play.note_move()?;
    }
    play.tell(Event::Made(made));
    apply::effects(play, made.effects(Outcome::Strong), play.actor, scope)
}

/// Lands a roll once its verdict is known: the burn, the optional rules, its modifiers, and the move's own effects.
pub fn land(play: &mut Play<'_>, roller: PlayerId, roll: &Roll, verdict: Verdict) -> Result<(), Refusal> {
    let outcome = verdict.outcome(roll);
    play.tell(Event::Rolled { roller, roll: Box::new(roll.clone()), verdict });
    if matches!(verdict, Verdict::Burned(..)) {
        burn::spend(play, roller)?;
    }
    if outcome == Outcome::Miss {
        failure::mark_miss(play, roller, roll)?;
    }
    rarity::land(play, roller, roll, outcome)?;
    for modifier in &roll.modifiers {
        apply::effects(play, modifier.then.get(outcome), roller, &roll.scope)?;
    }
    fight::follow_initiative(play, roller, roll, outcome)?;
    apply::effects(play, roll.made.effects(outcome), roller, &roll.scope)
}
