//! Opening choices, and expiring them.

use crate::rules::{Bonus, Choice, Event, Game, Limit, Menu, Play, Question, Refusal, Scope, Urgency};
use crate::values::{Id, PlayerId};

/// The most reward choices that a player keeps open. The oldest expires first.
const MOST_REWARDS: usize = 8;

pub fn ask(play: &mut Play<'_>, owner: PlayerId, question: Question) -> Result<(), Refusal> {
    let id = play.ids.next();
    ask_as(play, id, owner, question)
}

/// Several players' choices may share an id, and with it one set of buttons.
pub fn ask_as(play: &mut Play<'_>, id: Id, owner: PlayerId, question: Question) -> Result<(), Refusal> {
    let origin = play.origin;
    let dice = if question.rolls_dice() { play.tray.keep() } else { Vec::new() };
    let choices = &mut play.game.player_mut(owner)?.choices;
    let mut lapsed = None;
    if question.is_reward() {
        let rewards: Vec<Id> = choices.iter().filter(|(_, old)| old.question.is_reward()).map(|(&id, _)| id).collect();
        lapsed = rewards.first().filter(|_| rewards.len() >= MOST_REWARDS).and_then(|oldest| choices.remove(oldest));
    } else if question.urgency() == Urgency::UntilDelve {
        choices.retain(|_, old| old.origin == origin || !old.question.is_like(&question));
    }
    Limit::Choices.allow(choices.len())?;
    choices.insert(id, Choice { origin, question, dice });
    match lapsed.map(|choice| choice.question) {
        Some(Question::Menu(menu, _)) => play.emit(Event::RewardLapsed(owner, menu)),
        Some(_) => play.emit(Event::Lapsed(owner)),
        None => {}
    }
    play.emit(Event::Offered { owner, choice: id });
    Ok(())
}

/// Gives each of the party, and the roller, `count` different picks.
pub fn ask_party(play: &mut Play<'_>, roller: PlayerId, menu: Menu, count: i32) -> Result<(), Refusal> {
    let id = play.ids.next();
    for player in play.game.travellers_with(roller) {
        play.game
            .player_mut(player)?
            .choices
            .retain(|_, old| !matches!(old.question, Question::Menu(other, _) if other == menu));
        play.game.player_mut(player)?.recoveries.clear();
        ask_as(play, id, player, Question::Menu(menu, Scope::picks(count)))?;
    }
    Ok(())
}

/// Closes every open choice whose question matches.
pub fn withdraw(game: &mut Game, gone: impl Fn(&Question) -> bool) {
    for player in game.players.values_mut() {
        player.choices.retain(|_, choice| !gone(&choice.question));
    }
}

/// Closes the choices that expire when the party delves again.
pub fn lapse(play: &mut Play<'_>) {
    for (&owner, player) in &mut play.game.players {
        let lapses = |question: &Question| match question {
            Question::Menu(Menu::Opportunity | Menu::Objective, _) => true,
            _ if question.is_reward() => owner == play.actor,
            _ => question.urgency() == Urgency::UntilDelve,
        };
        for (_, Choice { question, .. }) in player.choices.extract_if(.., |_, choice| lapses(&choice.question)) {
            if let Question::Menu(menu, _) = question
                && question.is_reward()
                && !play.events.contains(&Event::RewardLapsed(owner, menu))
            {
                play.events.push(Event::RewardLapsed(owner, menu));
            }
        }
    }
    expire_bonuses(&mut play.game, Some(play.actor));
}

/// Ends the bonuses that were for acting at once, and the offers of them. The one who is `rolling` now may still use theirs.
pub fn expire_bonuses(game: &mut Game, rolling: Option<PlayerId>) {
    withdraw(game, |question| matches!(question, Question::Menu(Menu::Opportunity | Menu::Objective, _)));
    for (_, player) in game.players.iter_mut().filter(|(id, _)| Some(**id) != rolling) {
        player.bonuses.retain(|bonus| !matches!(bonus, Bonus::Opportunity | Bonus::Objective));
    }
    game.opening = false;
}
