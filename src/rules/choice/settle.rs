//! Settling each choice, once.

use super::menu::{Menu, Pick};
use super::question::{Answer, Choice, Question};
use super::{answers, offer};
use crate::rules::ability::apart;
use crate::rules::ability::bearing::Doing;
use crate::rules::event::Event;
use crate::rules::moves::apply;
use crate::rules::party::asset::card::{AssetEffect, AssetRef};
use crate::rules::party::asset::holding;
use crate::rules::party::{bond, sojourn};
use crate::rules::play::Play;
use crate::rules::refusal::{Gone, Needed, Refusal};
use crate::rules::roll::scope::Scope;
use crate::rules::roll::{landing, make};
use crate::rules::site::{area, denizen, depths, opportunity};
use crate::rules::track::tracking;
use crate::values::{Id, PlayerId};

pub fn answer(play: &mut Play<'_>, id: Id, answer: Answer) -> Result<(), Refusal> {
    let (owner, choice) = claim(play, id)?;
    if matches!(answer, Answer::Pick(Pick::Burn) | Answer::Use(_) | Answer::Reroll(_)) && owner != play.actor {
        return Err(Refusal::NotYourMomentum(owner));
    }
    let offered = if matches!(answer, Answer::Name(_)) { &Answer::Name(None) } else { &answer };
    if !answers::open(&play.game, owner, &choice.question).contains(offered) {
        return Err(Refusal::AnswerGone { owner, choice: id });
    }
    play.origin = choice.origin;
    play.tray.resume(choice.dice);
    play.tell(Event::Settled { owner, question: choice.question.clone(), answer: answer.clone() });
    match (choice.question, answer) {
        (Question::Burn(roll), answer) => make::decide(play, owner, *roll, &answer)?,
        (Question::Claim(claim), _) => landing::claim(play, owner, &claim)?,
        (Question::Choose(mut choosing, scope), Answer::Suggestion(index)) => {
            apply::effects(play, &choosing.options.remove(index.into()), owner, &scope)?;
            if choosing.count.get() > 1 && !choosing.options.is_empty() {
                choosing.count = choosing.count.plus(-1);
                offer::ask(play, owner, Question::Choose(choosing, scope))?;
            }
        }
        (Question::BrokenBond(names), Answer::Suggestion(index)) => {
            bond::clear(play, owner, names.get(usize::from(index)).cloned())
        }
        (Question::BrokenBond(_), _) => bond::clear(play, owner, None),
        (Question::Discard, Answer::Asset(asset)) => {
            holding::affect(play, AssetRef { holder: owner, asset }, &AssetEffect::CashIn, &Scope::default())?
        }
        (Question::Discard, _) => {}
        (Question::Menu(menu, scope), Answer::Pick(picked)) => pick(play, id, owner, menu, picked, scope)?,
        (Question::Menu(_, scope), Answer::Track(id)) if play.game.tracks.contains_key(&id) => {
            tracking::mark(play, id, -scope.picks_left());
        }
        (Question::Menu(_, scope), Answer::Track(_)) => depths::mark(play, -scope.picks_left())?,
        (Question::Name { slot, .. }, Answer::Name(name)) => {
            denizen::name(play, slot, name.ok_or(Refusal::Needs(vec![Needed::Name]))?)?;
        }
        (Question::Name { slot, suggestions }, Answer::Suggestion(index)) => {
            denizen::name(play, slot, suggestions.into_iter().nth(index.into()).ok_or(Refusal::Stale(Gone::Choice))?)?;
        }
        (Question::Milestone, Answer::Track(id)) => apply::mark(play, id, 1)?,
        (Question::Encounter { foe, .. }, Answer::Rank(rank)) => denizen::fight(play, foe, rank)?,
        (Question::OtherOpportunity, Answer::Opportunity(face)) => opportunity::pick(play, face),
        (Question::Transition { kind, card }, _) => area::transition(play, kind, card)?,
        _ => return Err(Refusal::Stale(Gone::Choice)),
    }
    Ok(())
}

/// A double tap must make only one of several picks: either the pick is struck off, or the rest get a new id.
fn pick(play: &mut Play<'_>, id: Id, owner: PlayerId, menu: Menu, pick: Pick, mut scope: Scope) -> Result<(), Refusal> {
    let told = play.events.len();
    apply::effects(play, pick.effects(), owner, &scope)?;
    if menu == Menu::Sojourn {
        sojourn::note_recovery(play, owner, pick, &scope, told)?;
    }
    apart::set_off(play, owner, Doing::Pick(pick), &scope)?;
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

/// Takes the choice off the table, if the actor may settle it.
fn claim(play: &mut Play<'_>, id: Id) -> Result<(PlayerId, Choice), Refusal> {
    let (game, actor) = (&play.game, play.actor);
    let holders = game.choices().filter(|&(_, other, _)| other == id);
    let (owner, _, choice) = holders.max_by_key(|&(owner, ..)| owner == actor).ok_or(Refusal::Stale(Gone::Choice))?;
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
    Ok((owner, play.game.player_mut(owner)?.choices.remove(&id).ok_or(Refusal::Stale(Gone::Choice))?))
}
