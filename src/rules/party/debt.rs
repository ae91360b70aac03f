//! What a result leaves owing. It holds up no roll, and stays in sight until it is paid or waved away.

use crate::rules::event::{Event, PartyEvent};
use crate::rules::moves::effect::Prompt;
use crate::rules::moves::name::Move;
use crate::rules::play::Play;
use crate::rules::refusal::{Gone, Limit, Refusal};
use crate::rules::roll::request::RollRequest;
use crate::rules::track::kind::TrackKind;
use crate::values::PlayerId;

/// Tells the player what is called for, and keeps it against them if it is a cost.
pub fn owe(play: &mut Play<'_>, player: PlayerId, prompt: Prompt) {
    play.tell(Event::Prompted(player, prompt));
    let Some(debts) = play.game.players.get_mut(&player).map(|seat| &mut seat.debts) else { return };
    // Two prices or two blows are two debts. Anything else is owed once.
    let adds_up = matches!(prompt, Prompt::Suffer(..) | Prompt::CompanionHarm(_) | Prompt::Move(Move::PayThePrice));
    let is_new = adds_up || !debts.contains(&prompt);
    let Some(made) = prompt.paid_by().filter(|_| is_new) else { return };
    if debts.len() < Limit::Debts.most() {
        debts.push(prompt);
    } else {
        play.tell(PartyEvent::DebtsFull(player, made));
    }
}

/// Making a move pays the oldest debt that called for it. In a fight, the foe's harm pays a price too.
pub fn pay(play: &mut Play<'_>, request: &RollRequest) -> Result<(), Refusal> {
    let is_a_blow = request.made == Move::EndureHarm && play.game.newest(TrackKind::Fight).is_some();
    let debts = &mut play.game.player_mut(play.actor)?.debts;
    let due = |made| debts.iter().enumerate().filter(move |(_, debt)| debt.paid_by() == Some(made));
    let own = due(request.made).find(|(_, debt)| debt.amount() == request.amount).or(due(request.made).next());
    if let Some((index, _)) = own.or(due(Move::PayThePrice).find(|_| is_a_blow)) {
        debts.remove(index);
    }
    if let (Move::FaceDanger, Some(site)) = (request.made, &mut play.game.site) {
        site.danger = None;
    }
    Ok(())
}

/// Drops all that the actor owes of this move: the story has dealt with it.
pub fn wave_away(play: &mut Play<'_>, made: Move) -> Result<(), Refusal> {
    let debts = &mut play.game.player_mut(play.actor)?.debts;
    let own = debts.extract_if(.., |debt| debt.paid_by() == Some(made)).count();
    let danger = play.game.site.as_mut().filter(|_| made == Move::FaceDanger).and_then(|site| site.danger.take());
    if own == 0 && danger.is_none() {
        return Err(Refusal::Stale(Gone::Choice));
    }
    play.tell(Event::WavedAway(made));
    Ok(())
}
