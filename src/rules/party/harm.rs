//! Suffering harm and stress, and recovering through Heal or Take a Hiatus.

use super::{companion, debt, meters};
use crate::rules::choice::offer;
use crate::rules::track::threat;
use crate::rules::{
    Debility, Harm, Hurt, Level, Menu, Meter, Move, Play, Prompt, Question, Rating, Refusal, RollRequest, Scope,
    TrackKind,
};
use crate::values::{Id, PlayerId};

/// A sheet rolls at once. A player on paper is prompted, since only they know what to roll.
pub fn suffer(play: &mut Play<'_>, player: PlayerId, hurt: Hurt, amount: i32) {
    if player == play.actor && play.game.character(player).is_some() {
        let amount = Some(Harm::clamped(amount));
        play.called_for.push_back(RollRequest { amount, ..RollRequest::new(hurt.endured_by()) });
    } else {
        debt::owe(play, player, Prompt::Suffer(hurt, Some(amount)));
    }
}

/// After a missed Endure Harm or Endure Stress, a character with nothing left marks a debility or risks the table.
pub fn miss_at_zero(play: &mut Play<'_>, player: PlayerId, hurt: Hurt) -> Result<(), Refusal> {
    let menu = if hurt == Hurt::Harm { Menu::NoHealth } else { Menu::NoSpirit };
    match play.game.character(player).map(|sheet| sheet.left_to_lose(hurt).get()) {
        None => debt::owe(play, player, Prompt::Brink(hurt)),
        Some(0) => offer::ask(play, player, Question::Menu(menu, Scope::default()))?,
        Some(_) => {}
    }
    Ok(())
}

pub fn roll_table_at_zero(play: &mut Play<'_>, player: PlayerId, hurt: Hurt) {
    for roll in play.roll_table(hurt.table()) {
        let prompts: &[Prompt] = match (hurt, roll) {
            (Hurt::Harm, 11..=20) => &[Prompt::Move(Move::Heal), Prompt::Dying],
            (Hurt::Harm, ..=35) => &[Prompt::Move(Move::FaceDeath)],
            (Hurt::Stress, ..=10) => &[Prompt::Move(Move::FaceDesolation)],
            (Hurt::Stress, 11..=25) if play.game.newest(TrackKind::Vow).is_some() => {
                &[Prompt::Move(Move::ForsakeYourVow)]
            }
            _ => &[],
        };
        for &prompt in prompts {
            debt::owe(play, player, prompt);
        }
    }
}

/// A hit on Heal clears wounded first, so that health can rise. It saves a patient who is dying.
pub fn mend(play: &mut Play<'_>, patient: PlayerId, health: i32) -> Result<(), Refusal> {
    play.game.player_mut(patient)?.debts.retain(|debt| *debt != Prompt::Dying);
    meters::clear_debility(play, patient, Debility::Wounded);
    meters::gain(play, patient, Meter::Health, health)
}

/// The party rests together, so that its threats advance only once.
pub fn take_hiatus(play: &mut Play<'_>) -> Result<(), Refusal> {
    for player in play.game.party() {
        for condition in Debility::CONDITIONS {
            meters::clear_debility(play, player, condition);
        }
        companion::mend_all(play, player, Level::MAX);
        let sheet = play.game.sheet(player)?;
        let lacking = [
            (Meter::Health, Rating::MAX - sheet.health.get()),
            (Meter::Spirit, Rating::MAX - sheet.spirit.get()),
            (Meter::Momentum, sheet.reset() - sheet.momentum.get()),
        ];
        for (meter, points) in lacking {
            if points > 0 {
                meters::gain(play, player, meter, points)?;
            }
        }
    }
    meters::gain(play, play.actor, Meter::Supply, Rating::MAX - play.game.supply.get())?;
    let active: Vec<Id> = play.game.threats.iter().filter(|(_, threat)| !threat.has_won()).map(|(&id, _)| id).collect();
    for id in active {
        threat::advance(play, id)?;
    }
    Ok(())
}
