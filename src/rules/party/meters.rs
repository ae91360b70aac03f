//! Changes to meters and debilities, and what the rules make follow from them.

use crate::rules::choice::offer;
use crate::rules::{Debility, Game, Harm, Menu, Meter, PartyEvent, PartyRefusal, Play, Question, Refusal, Scope};
use crate::values::{Bounded, PlayerId};

/// The debility that keeps a meter from rising. A player on paper counts as unprepared while every kept sheet does.
fn blocking(game: &Game, player: PlayerId, meter: Meter) -> Option<Debility> {
    match game.character(player) {
        Some(sheet) => sheet.blocks(meter),
        None if meter == Meter::Supply => game.sheets().map(|(_, sheet)| sheet.blocks(meter)).min()?,
        None => None,
    }
}

pub fn may_gain(game: &Game, player: PlayerId, meter: Meter) -> Result<(), Refusal> {
    match blocking(game, player, meter) {
        Some(debility) => Err(PartyRefusal::Blocked(meter, debility).into()),
        None => Ok(()),
    }
}

/// A change made with `/adjust`. It is refused if it cannot be made.
pub fn adjust(play: &mut Play<'_>, meter: Meter, change: i32) -> Result<(), Refusal> {
    if change > 0 {
        may_gain(&play.game, play.actor, meter)?;
    }
    if let Some(sheet) = play.game.character(play.actor)
        && meter == Meter::Xp
        && sheet.xp.get() + change < 0
    {
        return Err(PartyRefusal::NotEnoughExperience(sheet.xp.get()).into());
    }
    gain(play, play.actor, meter, change)
}

/// A loss, if negative. What a meter cannot take spills over: health and spirit into momentum, momentum into a setback.
pub fn gain(play: &mut Play<'_>, player: PlayerId, meter: Meter, change: i32) -> Result<(), Refusal> {
    if let Some(by) = blocking(&play.game, player, meter).filter(|_| change > 0) {
        play.emit(PartyEvent::Blocked { player, meter, by });
        return Ok(());
    }
    let (before, after) = if meter == Meter::Supply {
        let before = play.game.supply;
        play.game.supply = before.plus(change);
        (before.get(), play.game.supply.get())
    } else if let Some(sheet) = play.game.character_mut(player) {
        sheet.shift(meter, change)
    } else {
        play.emit(PartyEvent::WriteDown { player, meter, change });
        return Ok(());
    };
    play.emit(PartyEvent::Meter { player, meter, before, after, asked: change });
    let unpaid = (after - before - change).max(0);
    match meter {
        Meter::Supply if after == 0 && change < 0 => out_of_supply(play, unpaid),
        Meter::Health | Meter::Spirit if unpaid > 0 => gain(play, player, Meter::Momentum, -unpaid),
        Meter::Momentum if unpaid > 0 => face_a_setback(play, player, unpaid),
        _ => Ok(()),
    }
}

/// Opens Face a Setback. The points of one that is already open are added to it.
pub fn face_a_setback(play: &mut Play<'_>, player: PlayerId, mut points: i32) -> Result<(), Refusal> {
    let choices = &mut play.game.player_mut(player)?.choices;
    for (_, earlier) in choices.extract_if(.., |_, choice| matches!(choice.question, Question::Menu(Menu::Setback, _)))
    {
        if let Question::Menu(_, scope) = earlier.question {
            points += scope.picks_left();
        }
    }
    offer::ask(play, player, Question::Menu(Menu::Setback, Scope::picks(points)))
}

/// Everyone is unprepared, and each pays in full for the supply that was not there to lose.
pub fn out_of_supply(play: &mut Play<'_>, unpaid: i32) -> Result<(), Refusal> {
    play.emit(PartyEvent::OutOfSupply { unpaid });
    let id = play.ids.next();
    for player in play.game.party() {
        mark_debility(play, player, Debility::Unprepared);
        if unpaid > 0 {
            offer::ask_as(play, id, player, Question::Menu(Menu::SupplyLoss, Scope::picks(unpaid)))?;
        }
    }
    Ok(())
}

/// Out of Supply, made by hand: the last of it goes, and `more` must be paid besides.
pub fn run_out(play: &mut Play<'_>, player: PlayerId, more: Option<Harm>) -> Result<(), Refusal> {
    match play.game.supply.get() + more.map_or(0, Bounded::get) {
        0 => out_of_supply(play, 0),
        loss => gain(play, player, Meter::Supply, -loss),
    }
}

pub fn mark_debility(play: &mut Play<'_>, player: PlayerId, debility: Debility) {
    if play.game.character_mut(player).is_some_and(|sheet| sheet.debilities.insert(debility)) {
        play.emit(PartyEvent::Marked(player, debility));
        cap_momentum(play, player);
    }
}

pub fn clear_debility(play: &mut Play<'_>, player: PlayerId, debility: Debility) {
    if play.game.character_mut(player).is_some_and(|sheet| sheet.debilities.remove(&debility)) {
        play.emit(PartyEvent::Cleared(player, debility));
    }
}

/// Lowers momentum to a maximum that has just fallen.
pub fn cap_momentum(play: &mut Play<'_>, player: PlayerId) {
    let Some(sheet) = play.game.character_mut(player) else { return };
    let (before, after) = sheet.shift(Meter::Momentum, 0);
    if before != after {
        play.emit(PartyEvent::Meter { player, meter: Meter::Momentum, before, after, asked: after - before });
    }
}

pub fn mark_debility_by_hand(play: &mut Play<'_>, debility: Debility) -> Result<(), Refusal> {
    if play.game.sheet(play.actor)?.debilities.contains(&debility) {
        return Err(PartyRefusal::AlreadyMarked(debility).into());
    }
    mark_debility(play, play.actor, debility);
    Ok(())
}

pub fn clear_debility_by_hand(play: &mut Play<'_>, debility: Debility) -> Result<(), Refusal> {
    if !play.game.sheet(play.actor)?.debilities.contains(&debility) {
        return Err(PartyRefusal::NotMarked(debility).into());
    }
    clear_debility(play, play.actor, debility);
    Ok(())
}
