//! Moves that a player owes, such as Pay the Price. They block no roll, and are shown until made or dismissed.

use crate::content::keys;
use crate::rules::choice::offer;
use crate::rules::moves::rule::Exception;
use crate::rules::{
    Event, Hurt, Limit, Menu, Move, PartyEvent, Play, Prompt, Question, Refusal, RollRequest, Scope, StaleReason,
};
use crate::values::PlayerId;

/// Prompts the player, and records a debt if the prompt is for a move that they must make.
pub fn owe(play: &mut Play<'_>, player: PlayerId, prompt: Prompt) {
    let prompted = Event::Prompted(player, prompt);
    // One result has one price, however many rules call for it.
    if prompt == Prompt::Move(Move::PayThePrice) && play.events.contains(&prompted) {
        return;
    }
    play.emit(prompted);
    let Some(debts) = play.game.players.get_mut(&player).map(|seat| &mut seat.debts) else { return };
    // Two prices or two blows are two debts. Anything else is owed once.
    let adds_up = matches!(prompt, Prompt::Suffer(..) | Prompt::CompanionHarm(_) | Prompt::Move(Move::PayThePrice));
    let is_new = adds_up || !debts.contains(&prompt);
    let Some(move_id) = prompt.paid_by().filter(|_| is_new) else { return };
    if debts.len() < Limit::Debts.most() {
        debts.push(prompt);
    } else {
        play.emit(PartyEvent::DebtsFull(player, move_id));
    }
}

/// Making a move pays the oldest debt that called for it. A suffer move that none called for pays a price.
pub fn pay(play: &mut Play<'_>, request: &RollRequest) -> Result<(), Refusal> {
    let debts = &mut play.game.player_mut(play.actor)?.debts;
    let fits = |debt: &Prompt| debt.approach().is_none_or(|approach| request.approach == Some(approach));
    let due = |move_id| debts.iter().enumerate().filter(move |(_, debt)| debt.paid_by() == Some(move_id) && fits(debt));
    let own = due(request.move_id).find(|(_, debt)| debt.amount() == request.amount).or(due(request.move_id).next());
    if let Some((index, _)) = own.or(due(Move::PayThePrice).find(|_| request.move_id.has(Exception::Suffers))) {
        debts.remove(index);
    }
    if let (true, Some(site)) = (request.move_id.has(Exception::ClearsDanger), &mut play.game.site) {
        site.danger = None;
    }
    Ok(())
}

/// Removes all of the actor's debts of this move, without making it.
pub fn dismiss(play: &mut Play<'_>, move_id: Move) -> Result<(), Refusal> {
    let debts = &mut play.game.player_mut(play.actor)?.debts;
    let own = debts.extract_if(.., |debt| debt.paid_by() == Some(move_id)).count();
    let danger =
        play.game.site.as_mut().filter(|_| move_id.has(Exception::ClearsDanger)).and_then(|site| site.danger.take());
    if own == 0 && danger.is_none() {
        return Err(Refusal::Stale(StaleReason::Choice));
    }
    play.emit(Event::WavedAway(move_id));
    Ok(())
}

/// Rolls the table, and calls for what its rows cost.
pub fn pay_the_price(play: &mut Play<'_>, player: PlayerId) -> Result<(), Refusal> {
    for roll in play.roll_table(keys::PRICE) {
        match roll {
            42..=50 => owe(play, player, Prompt::Move(Move::FaceDanger)),
            60..=68 => owe(play, player, Prompt::Suffer(Hurt::Harm, None)),
            69..=76 => owe(play, player, Prompt::Suffer(Hurt::Stress, None)),
            86..=90 => offer::ask(play, player, Question::Menu(Menu::Waste, Scope::default()))?,
            _ => {}
        }
    }
    Ok(())
}
