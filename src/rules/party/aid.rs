//! Aid Your Ally, and the other bonuses that one roll leaves for the next.

use super::meters;
use crate::rules::choice::offer;
use crate::rules::track::{fight, tracking};
use crate::rules::{Bonus, Initiative, Menu, Meter, Outcome, PartyEvent, PartyRefusal, Play, Question, Refusal, Scope};
use crate::values::PlayerId;

/// Each helper aids once per roll.
pub fn begin(play: &mut Play<'_>, ally: PlayerId) -> Result<(), Refusal> {
    if ally == play.actor {
        return Err(PartyRefusal::AidSelf.into());
    }
    if !play.game.player_mut(ally)?.aided_by.insert(play.actor) {
        return Err(PartyRefusal::AlreadyAided(ally).into());
    }
    play.emit(PartyEvent::Aiding(ally));
    Ok(())
}

/// Gives the ally the benefit of a hit. In a fight, both take the initiative on a strong hit, and both lose it otherwise.
pub fn land(play: &mut Play<'_>, helper: PlayerId, ally: Option<PlayerId>, outcome: Outcome) -> Result<(), Refusal> {
    let Some(ally) = ally.filter(|ally| play.game.players.contains_key(ally)) else { return Ok(()) };
    match outcome {
        Outcome::Strong => {
            offer::ask(play, ally, Question::Menu(Menu::Aid, Scope { ally: Some(helper), ..Scope::default() }))?
        }
        Outcome::Weak => meters::gain(play, ally, Meter::Momentum, 1)?,
        Outcome::Miss => {}
    }
    if !fight::is_under_way(&play.game) {
        return Ok(());
    }
    let initiative = if outcome == Outcome::Strong { Initiative::Held } else { Initiative::Lost };
    for player in [helper, ally] {
        if play.game.initiative(player) != Some(initiative) {
            tracking::set_initiative(play, player, initiative)?;
        }
    }
    Ok(())
}

pub fn grant(play: &mut Play<'_>, player: PlayerId, bonus: Bonus) -> Result<(), Refusal> {
    let bonuses = &mut play.game.player_mut(player)?.bonuses;
    if !bonuses.contains(&bonus) {
        bonuses.push(bonus);
    }
    play.emit(PartyEvent::BonusGained { player, bonus });
    Ok(())
}

/// Offers every player an opportunity's +1.
pub fn act_now(play: &mut Play<'_>) -> Result<(), Refusal> {
    play.game.opening = true;
    for ally in play.game.players.keys().copied().collect::<Vec<PlayerId>>() {
        grant(play, ally, Bonus::Opportunity)?;
    }
    Ok(())
}
