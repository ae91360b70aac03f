//! Making, correcting and handing on characters.

use super::{meters, seat};
use crate::rules::{
    Approach, Character, Debility, Game, Limit, Momentum, PartyEvent, PartyRefusal, Play, Player, Question, Rating,
    Refusal, SheetEdit, Track, TrackDetails, Urgency,
};
use crate::values::PlayerId;

pub fn join(play: &mut Play<'_>, mut character: Box<Character>) -> Result<(), Refusal> {
    seat::has_room_for_a_sheet(&play.game)?;
    // A copy from another game comes with that game's ids.
    for asset in &mut character.assets {
        asset.id = play.ids.next();
    }
    play.emit(PartyEvent::Joined);
    receive(play, play.actor, character)
}

pub fn delete(play: &mut Play<'_>) -> Result<(), Refusal> {
    let name = release(&mut play.game, play.actor)?.name;
    clear_seat(&mut play.game, play.actor)?;
    play.emit(PartyEvent::Deleted(name));
    Ok(())
}

/// The character is dead or lost, and their player is free to make another.
pub fn perish(play: &mut Play<'_>, player: PlayerId) -> Result<(), Refusal> {
    let seat = play.game.player_mut(player)?;
    let name = seat.known_as().clone();
    (seat.stats, seat.failure) = Default::default();
    clear_seat(&mut play.game, player)?;
    // A vow that others share is theirs now. One that nobody does waits for the next character.
    for vow in play.game.tracks.values_mut().filter_map(Track::vow_mut) {
        if vow.sworn_by.len() > 1 {
            vow.sworn_by.remove(&player);
        }
    }
    play.called_for.clear();
    play.emit(PartyEvent::Perished(player, name));
    Ok(())
}

/// Resets what belonged to the player's character, and returns the old state. The player's own data and the site's
/// choices stay.
fn clear_seat(game: &mut Game, player: PlayerId) -> Result<Player, Refusal> {
    for vow in game.tracks.values_mut().filter_map(Track::vow_mut) {
        vow.deferred.retain(|deferred| deferred.player != player);
    }
    let seat = game.player_mut(player)?;
    let cleared = Player {
        guest: seat.guest,
        stats: std::mem::take(&mut seat.stats),
        choices: seat.choices.extract_if(.., |_, choice| choice.question.belongs_to_site()).collect(),
        last_roll: seat.last_roll,
        rolled_progress: seat.rolled_progress,
        last_move: seat.last_move,
        last_entry: seat.last_entry,
        failure: seat.failure,
        ..Player::new(seat.name.clone())
    };
    Ok(std::mem::replace(seat, cleared))
}

pub fn shift_stat(play: &mut Play<'_>, player: PlayerId, stat: Approach, change: i32) {
    let Some(value) = play.game.character_mut(player).and_then(|sheet| sheet.stats.get_mut(stat)) else { return };
    let (before, after) = (*value, value.plus(change).min(Rating::clamped(4).max(*value)));
    *value = after;
    play.emit(PartyEvent::Stat { stat, before, after });
}

/// What the character has earned and sworn goes with it.
pub fn hand_over(play: &mut Play<'_>, from: PlayerId, to: PlayerId) -> Result<(), Refusal> {
    if play.game.character(to).is_some() {
        return Err(PartyRefusal::HasSheet(to).into());
    }
    let character = release(&mut play.game, from)?;
    for track in play.game.tracks.values_mut() {
        let players = match &mut track.details {
            TrackDetails::Vow(vow) => {
                vow.deferred.iter_mut().for_each(|deferred| deferred.transfer(from, to));
                &mut vow.sworn_by
            }
            TrackDetails::Fight(fight) => &mut fight.tide_turned,
            TrackDetails::Journey | TrackDetails::Scene(_) => continue,
        };
        if players.remove(&from) {
            players.insert(to);
        }
    }
    let mut giver = clear_seat(&mut play.game, from)?;
    giver.unwritten_vow.iter_mut().flatten().for_each(|deferred| deferred.transfer(from, to));
    let taker = play.game.player_mut(to)?;
    for (id, mut choice) in giver.choices {
        match &mut choice.question {
            // The reward belongs to a roll that the new owner did not make.
            Question::Claim(_) => continue,
            Question::Choose(effect_choice, _) => effect_choice.transfer(from, to),
            _ => {}
        }
        Limit::Choices.allow(taker.choices.len())?;
        taker.choices.insert(id, choice);
    }
    (taker.bonuses, taker.debts, taker.boasts) = (giver.bonuses, giver.debts, giver.boasts);
    (taker.initiative, taker.early_initiative) = (giver.initiative, giver.early_initiative);
    taker.early_tide = giver.early_tide;
    (taker.unwritten_vow, taker.recoveries) = (giver.unwritten_vow, giver.recoveries);
    taker.last_outcome = giver.last_outcome;
    play.emit(PartyEvent::Given { to });
    receive(play, to, character)
}

fn receive(play: &mut Play<'_>, player: PlayerId, character: Box<Character>) -> Result<(), Refusal> {
    if play.game.player_mut(player)?.character.replace(character).is_some() {
        return Err(PartyRefusal::HasSheet(player).into());
    }
    if play.game.supply.get() == 0 {
        meters::mark_debility(play, player, Debility::Unprepared);
    }
    Ok(())
}

/// Removes the character from its player. Refused while they have a cost or a burn to decide.
fn release(game: &mut Game, owner: PlayerId) -> Result<Box<Character>, Refusal> {
    game.sheet(owner)?;
    let player = game.player_mut(owner)?;
    for (&choice, open) in &player.choices {
        if open.question.urgency() == Urgency::BlocksOwner || matches!(open.question, Question::Burn(_)) {
            return Err(Refusal::Waiting { owner, choice });
        }
    }
    player.character.take().ok_or(PartyRefusal::NoSheet(owner).into())
}

pub fn edit(play: &mut Play<'_>, edit: SheetEdit) -> Result<(), Refusal> {
    let sheet = play.game.sheet_mut(play.actor)?;
    let before = sheet.clone();
    for stat in Approach::STATS {
        if let (Some(value), Some(Some(given))) = (sheet.stats.get_mut(stat), edit.stats.get(stat)) {
            *value = given;
        }
    }
    sheet.name = edit.name.unwrap_or_else(|| before.name.clone());
    sheet.description = edit.description.applied(sheet.description.take());
    sheet.gear = edit.gear.applied(sheet.gear.take());
    sheet.momentum_max = edit.momentum_max.unwrap_or(sheet.momentum_max);
    sheet.momentum_reset = edit.momentum_reset.unwrap_or(sheet.momentum_reset);
    sheet.health = edit.health.unwrap_or(sheet.health);
    sheet.spirit = edit.spirit.unwrap_or(sheet.spirit);
    sheet.xp = edit.xp.unwrap_or(sheet.xp);
    sheet.bonds = edit.bonds.unwrap_or(sheet.bonds);
    let named = sheet.bond_names.len();
    if usize::try_from(sheet.bonds.get()).is_ok_and(|ticks| ticks < named) {
        return Err(PartyRefusal::NamedBonds(named).into());
    }
    sheet.failure = edit.failure.unwrap_or(sheet.failure);
    let highest = Momentum::clamped(sheet.highest_momentum());
    if edit.momentum.is_some_and(|momentum| momentum > highest) {
        return Err(PartyRefusal::AboveMaximum(highest.get()).into());
    }
    sheet.momentum = edit.momentum.unwrap_or(sheet.momentum).min(highest);
    play.emit(PartyEvent::Edited(Box::new(before)));
    Ok(())
}
