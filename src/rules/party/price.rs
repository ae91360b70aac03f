//! Pay the Price.

use super::debt;
use super::stat::Hurt;
use crate::content::keys;
use crate::rules::choice::menu::Menu;
use crate::rules::choice::offer;
use crate::rules::choice::question::Question;
use crate::rules::moves::effect::Prompt;
use crate::rules::moves::name::Move;
use crate::rules::play::Play;
use crate::rules::refusal::Refusal;
use crate::rules::roll::scope::Scope;
use crate::values::PlayerId;

/// Rolls the table, and calls for what its rows cost.
pub fn pay(play: &mut Play<'_>, player: PlayerId) -> Result<(), Refusal> {
    for roll in play.roll_table(keys::PRICE) {
        match roll {
            42..=50 => debt::owe(play, player, Prompt::Move(Move::FaceDanger)),
            60..=68 => debt::owe(play, player, Prompt::Suffer(Hurt::Harm, None)),
            69..=76 => debt::owe(play, player, Prompt::Suffer(Hurt::Stress, None)),
            86..=90 => offer::ask(play, player, Question::Menu(Menu::Waste, Scope::default()))?,
            _ => {}
        }
    }
    Ok(())
}
