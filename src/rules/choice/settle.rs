//! Applies a player's answer to an open choice.

use super::{answers, offer};
use crate::rules::moves::apply;
use crate::rules::party::asset::card::AssetRef;
use crate::rules::party::asset::manage;
use crate::rules::party::{bond, sojourn};
use crate::rules::roll::{make, resolve};
use crate::rules::site::{area, denizen, depths};
use crate::rules::track::tracking;
use crate::rules::{
    Activity, AssetEffect, Choice, ChoiceAnswer, Event, Menu, Needed, Pick, Play, Question, Refusal, Scope,
    StaleReason, ability,
};
use crate::values::{Id, PlayerId};

pub fn answer(play: &mut Play<'_>, id: Id, answer: ChoiceAnswer) -> Result<(), Refusal> {
    let (owner, choice) = claim(play, id)?;
    if matches!(answer, ChoiceAnswer::Pick(Pick::Burn) | ChoiceAnswer::Use(_) | ChoiceAnswer::Reroll(_))
        && owner != play.actor
    {
        return Err(Refusal::NotYourMomentum(owner));
    }
    let offered = if matches!(answer, ChoiceAnswer::Name(_)) { &ChoiceAnswer::Name(None) } else { &answer };
    if !answers::open(&play.game, owner, &choice.question).contains(offered) {
        return Err(Refusal::AnswerGone { owner, choice: id });
    }
    play.origin = choice.origin;
    play.tray.resume(choice.dice);
    play.emit(Event::Settled { owner, question: choice.question.clone(), answer: answer.clone() });
    match (choice.question, answer) {
        (Question::Burn(roll), answer) => make::decide(play, owner, *roll, &answer)?,
        (Question::Claim(claim), _) => resolve::claim(play, owner, &claim)?,
        (Question::Choose(mut effect_choice, scope), ChoiceAnswer::Suggestion(index)) => {
            apply::effects(play, &effect_choice.options.remove(index.into()), owner, &scope)?;
            if effect_choice.count.get() > 1 && !effect_choice.options.is_empty() {
                effect_choice.count = effect_choice.count.plus(-1);
                offer::ask(play, owner, Question::Choose(effect_choice, scope))?;
            }
        }
        (Question::BrokenBond(names), ChoiceAnswer::Suggestion(index)) => {
            bond::clear(play, owner, names.get(usize::from(index)).cloned())
        }
        (Question::BrokenBond(_), _) => bond::clear(play, owner, None),
        (Question::Discard, ChoiceAnswer::Asset(asset)) => {
            manage::affect(play, AssetRef { holder: owner, asset }, &AssetEffect::CashIn, &Scope::default())?
        }
        (Question::Discard, _) => {}
        (Question::Menu(menu, scope), ChoiceAnswer::Pick(picked)) => pick(play, id, owner, menu, picked, scope)?,
        (Question::Menu(_, scope), ChoiceAnswer::Track(id)) if play.game.tracks.contains_key(&id) => {
            tracking::mark(play, id, -scope.picks_left());
        }
        (Question::Menu(_, scope), ChoiceAnswer::Track(_)) => depths::mark(play, -scope.picks_left())?,
        (Question::Name { slot, .. }, ChoiceAnswer::Name(name)) => {
            denizen::name(play, slot, name.ok_or(Refusal::Needs(Needed::Name))?)?;
        }
        (Question::Name { slot, suggestions }, ChoiceAnswer::Suggestion(index)) => {
            denizen::name(
                play,
                slot,
                suggestions.into_iter().nth(index.into()).ok_or(Refusal::Stale(StaleReason::Choice))?,
            )?;
        }
        (Question::Milestone, ChoiceAnswer::Track(id)) => apply::mark_without_move(play, id, 1)?,
        (Question::Encounter { foe, .. }, ChoiceAnswer::Rank(rank)) => denizen::fight(play, foe, rank)?,
        (Question::OtherOpportunity, ChoiceAnswer::Opportunity(face)) => depths::pick_opportunity(play, face),
        (Question::Transition { kind, card }, _) => area::transition(play, kind, card)?,
        _ => return Err(Refusal::Stale(StaleReason::Choice)),
    }
    Ok(())
}

/// A double tap must make only one of several picks: either the pick is struck off, or the rest get a new id.
fn pick(play: &mut Play<'_>, id: Id, owner: PlayerId, menu: Menu, pick: Pick, mut scope: Scope) -> Result<(), Refusal> {
    let first_event = play.events.len();
    apply::effects(play, pick.effects(), owner, &scope)?;
    if menu == Menu::Sojourn {
        sojourn::note_recovery(play, owner, pick, &scope, first_event)?;
    }
    ability::trigger(play, owner, Activity::Pick(pick), &scope)?;
    if scope.picks_left() == 1 || pick == Pick::Nothing {
        return Ok(());
    }
    scope.count = scope.count.map(|count| count.plus(-1));
    if menu.takes_each_once() {
        scope.taken.push(pick);
        return offer::ask_as(play, id, owner, Question::Menu(menu, scope));
    }
    offer::ask(play, owner, Question::Menu(menu, scope))
}

/// Removes and returns the choice, if the actor may answer it.
fn claim(play: &mut Play<'_>, id: Id) -> Result<(PlayerId, Choice), Refusal> {
    let (game, actor) = (&play.game, play.actor);
    let holders = game.choices().filter(|&(_, other, _)| other == id);
    let (owner, _, choice) =
        holders.max_by_key(|&(owner, ..)| owner == actor).ok_or(Refusal::Stale(StaleReason::Choice))?;
    let leader_may = choice.question.leader_may_settle();
    if !(choice.question.is_anyones() || owner == actor || (leader_may && game.leader == Some(actor))) {
        // Of a choice that several share, the actor's own part may have moved on to a new id.
        let rest = game.choices().find(|(player, _, own)| {
            *player == actor && own.origin == choice.origin && own.question.is_like(&choice.question)
        });
        return Err(match rest {
            Some((owner, choice, _)) => Refusal::AnswerGone { owner, choice },
            None => Refusal::NotYourChoice { owner, leader_may },
        });
    }
    Ok((owner, play.game.player_mut(owner)?.choices.remove(&id).ok_or(Refusal::Stale(StaleReason::Choice))?))
}
