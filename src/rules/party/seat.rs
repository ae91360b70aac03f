//! Adding players to a game and removing them. A guest is a player whom someone named and who has not acted. Guests
//! never fill a game.

use std::collections::BTreeSet;

use crate::rules::{
    Bonus, Game, Limit, Modifier, ModifierSource, PartyEvent, PartyRefusal, Person, Play, Player, Question, Refusal,
    TrackDetails,
};
use crate::values::PlayerId;

/// How many seats are kept for guests who have no sheet.
const GUESTS: usize = 10;

/// Seats a player who acts, under the name that they have now.
pub fn take(game: &mut Game, person: &Person) -> Result<(), Refusal> {
    let player = add(game, person)?;
    (player.name, player.guest) = (person.name.clone(), false);
    Ok(())
}

/// Seats someone whom another player has named. If enough guests wait already, one of them makes room.
pub fn invite(game: &mut Game, person: &Person) -> Result<(), Refusal> {
    if game.players.contains_key(&person.id) {
        return Ok(());
    }
    let mut idle = Vec::new();
    for (&id, player) in &game.players {
        if player.guest && player.character.is_none() && game.leader != Some(id) {
            idle.push(id);
        }
    }
    if let Some(&first) = idle.first().filter(|_| idle.len() >= GUESTS) {
        game.forget(first);
    }
    add(game, person)?.guest = true;
    Ok(())
}

/// Refuses another sheet for a guest, if enough wait already.
pub fn may_be_given_a_sheet(game: &Game, player: PlayerId) -> Result<(), Refusal> {
    if game.players.get(&player).is_some_and(|player| !player.guest) {
        return Ok(());
    }
    let waiting = game.players.values().filter(|player| player.guest && player.character.is_some());
    Limit::WaitingCharacters.allow(waiting.count())
}

/// Refuses another sheet if the players who have acted hold the most that a game may have.
pub fn has_room_for_a_sheet(game: &Game) -> Result<(), Refusal> {
    Limit::Characters.allow(active(game).filter(|player| player.character.is_some()).count())
}

/// Whether a new player or a new sheet would be refused.
pub fn is_full(game: &Game) -> bool {
    Limit::Players.allow(active(game).count()).and(has_room_for_a_sheet(game)).is_err()
}

/// Makes a guest of every player who is not in `acted`, such as one who came with an import. Guests count toward no limit.
pub fn mark_guests(game: &mut Game, acted: &BTreeSet<PlayerId>) {
    for (id, player) in &mut game.players {
        player.guest |= !acted.contains(id);
    }
}

fn active(game: &Game) -> impl Iterator<Item = &Player> {
    game.players.values().filter(|player| !player.guest)
}

pub fn free(play: &mut Play<'_>, player: PlayerId) -> Result<(), Refusal> {
    let seat = play.game.players.get(&player).ok_or(PartyRefusal::NoSeat)?;
    let removed = PartyEvent::Removed(seat.name.clone(), seat.character.as_ref().map(|sheet| sheet.name.clone()));
    play.game.forget(player);
    play.emit(removed);
    Ok(())
}

fn add<'a>(game: &'a mut Game, person: &Person) -> Result<&'a mut Player, Refusal> {
    if !game.players.contains_key(&person.id) {
        Limit::Players.allow(active(game).count())?;
        let bonuses = Vec::from_iter(game.opening.then_some(Bonus::Opportunity));
        game.players.insert(person.id, Player { bonuses, ..Player::new(person.name.clone()) });
    }
    game.player_mut(person.id)
}

impl Game {
    /// Removes every reference to the player. Aid that they gave becomes a plain advantage.
    pub fn forget(&mut self, player: PlayerId) {
        self.players.remove(&player);
        self.leader.take_if(|leader| *leader == player);
        for track in self.tracks.values_mut() {
            match &mut track.details {
                TrackDetails::Vow(vow) => {
                    vow.sworn_by.remove(&player);
                    vow.deferred.retain(|deferred| deferred.player != player);
                }
                TrackDetails::Fight(fight) => _ = fight.tide_turned.remove(&player),
                TrackDetails::Journey | TrackDetails::Scene(_) => {}
            }
        }
        for other in self.players.values_mut() {
            other.aided_by.remove(&player);
            for bonus in other.bonuses.iter_mut().filter(|bonus| **bonus == Bonus::Aid(player)) {
                *bonus = Bonus::Advantage;
            }
            other.choices.retain(|_, choice| forget_in(&mut choice.question, player));
        }
    }
}

/// Removes the player from a question. Returns whether the question should stay open.
fn forget_in(question: &mut Question, player: PlayerId) -> bool {
    match question {
        Question::Menu(_, scope) => {
            scope.ally.take_if(|ally| *ally == player);
            true
        }
        Question::Burn(roll) => {
            for modifier in &mut roll.modifiers {
                if modifier.source == ModifierSource::Bonus(Bonus::Aid(player)) {
                    modifier.source = ModifierSource::Bonus(Bonus::Advantage);
                }
            }
            let is_theirs =
                |modifier: &Modifier| modifier.ability().is_some_and(|ability_use| ability_use.holder == player);
            roll.modifiers.retain(|modifier| !is_theirs(modifier));
            roll.offered.retain(|modifier| !is_theirs(modifier));
            roll.late.retain(|modifier| !is_theirs(modifier));
            roll.scope.ally != Some(player)
        }
        Question::Claim(claim) => {
            claim.scope.ally != Some(player)
                && claim.modifier.ability().is_none_or(|ability_use| ability_use.holder != player)
        }
        Question::Choose(_, scope) => scope.ally != Some(player),
        _ => true,
    }
}
