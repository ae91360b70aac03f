//! Harm and stress: enduring them, the brink, and healing.

use super::stat::{Debility, Hurt, Meter};
use super::{debility, debt, meters};
use crate::rules::choice::menu::Menu;
use crate::rules::choice::offer;
use crate::rules::choice::question::Question;
use crate::rules::moves::effect::Prompt;
use crate::rules::moves::name::Move;
use crate::rules::play::Play;
use crate::rules::refusal::Refusal;
use crate::rules::roll::request::RollRequest;
use crate::rules::roll::scope::{Harm, Scope};
use crate::rules::track::kind::TrackKind;
use crate::values::PlayerId;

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
pub fn at_the_brink(play: &mut Play<'_>, player: PlayerId, hurt: Hurt) -> Result<(), Refusal> {
    let menu = if hurt == Hurt::Harm { Menu::NoHealth } else { Menu::NoSpirit };
    match play.game.character(player).map(|sheet| sheet.left_to_lose(hurt).get()) {
        None => debt::owe(play, player, Prompt::Brink(hurt)),
        Some(0) => offer::ask(play, player, Question::Menu(menu, Scope::default()))?,
        Some(_) => {}
    }
    Ok(())
}

pub fn roll_at_the_brink(play: &mut Play<'_>, player: PlayerId, hurt: Hurt) {
    for roll in play.roll_table(hurt.table()) {
        let called_for: &[Move] = match (hurt, roll) {
            (Hurt::Harm, 11..=20) => &[Move::Heal, Move::FaceDeath],
            (Hurt::Harm, ..=35) => &[Move::FaceDeath],
            (Hurt::Stress, ..=10) => &[Move::FaceDesolation],
            (Hurt::Stress, 11..=25) if play.game.newest(TrackKind::Vow).is_some() => &[Move::ForsakeYourVow],
            _ => &[],
        };
        for &made in called_for {
            debt::owe(play, player, Prompt::Move(made));
        }
    }
}

/// A hit on Heal closes the wound first, so that health can rise.
pub fn mend(play: &mut Play<'_>, patient: PlayerId, health: i32) -> Result<(), Refusal> {
    debility::clear(play, patient, Debility::Wounded);
    meters::gain(play, patient, Meter::Health, health)
}
