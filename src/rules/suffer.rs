//! What a miss can cost: the price, harm and stress.

use super::effect::Scope;
use super::{Event, Menu, Meter, Move, Prompt, Question, Refusal, Roll, Turn};
use crate::content::keys;
use crate::values::{Bounded, PlayerId, keyed};

keyed! {
    pub enum Hurt { Harm = "harm", Stress = "stress" }
}

impl Hurt {
    pub fn meter(self) -> Meter {
        if self == Self::Harm { Meter::Health } else { Meter::Spirit }
    }

    pub fn endured_by(self) -> Move {
        if self == Self::Harm { Move::ENDURE_HARM } else { Move::ENDURE_STRESS }
    }

    pub fn table(self) -> &'static str {
        if self == Self::Harm { keys::HARM } else { keys::STRESS }
    }
}

impl Turn<'_> {
    /// A sheet rolls at once. A player on paper is prompted, since only they know what to roll.
    pub(super) fn suffer(&mut self, player: PlayerId, hurt: Hurt, amount: i32) {
        if player == self.actor && self.game.character(player).is_some() {
            let roll =
                Roll { amount: Some(Bounded::clamped(amount)), called_for: true, ..Roll::new(hurt.endured_by()) };
            self.then = Some((roll, self.tray.exchange(Vec::new())));
        } else {
            self.tell(Event::Prompted(Prompt::Suffer(hurt, Some(amount))));
        }
    }

    /// After a missed Endure Harm or Endure Stress.
    pub(super) fn at_the_brink(&mut self, player: PlayerId, hurt: Hurt) -> Result<(), Refusal> {
        match (
            self.game
                .character(player)
                .map(|sheet| if hurt == Hurt::Harm { sheet.health.get() } else { sheet.spirit.get() }),
            hurt,
        ) {
            (None, _) => self.tell(Event::Prompted(Prompt::Brink(hurt))),
            (Some(0), Hurt::Harm) => self.offer(player, Question::Menu(Menu::NoHealth, Scope::default()))?,
            (Some(0), Hurt::Stress) => self.offer(player, Question::Menu(Menu::NoSpirit, Scope::default()))?,
            _ => {}
        }
        Ok(())
    }

    pub(super) fn brink_table(&mut self, hurt: Hurt) {
        for roll in self.roll_table(hurt.table()) {
            let called_for: &[Move] = match (hurt, roll) {
                (Hurt::Harm, 11..=20) => &[Move::HEAL, Move::FACE_DEATH],
                (Hurt::Harm, ..=35) => &[Move::FACE_DEATH],
                (Hurt::Stress, ..=10) => &[Move::FACE_DESOLATION],
                (Hurt::Stress, 11..=25) if self.game.tracks_of(super::TrackKind::Vow).next().is_some() => {
                    &[Move::FORSAKE]
                }
                _ => &[],
            };
            self.events.extend(called_for.iter().map(|&made| Event::Prompted(Prompt::Move(made))));
        }
    }

    pub(super) fn pay_the_price(&mut self, player: PlayerId) -> Result<(), Refusal> {
        for roll in self.roll_table(keys::PRICE) {
            match roll {
                42..=50 => self.tell(Event::Prompted(Prompt::Move(Move::FACE_DANGER))),
                60..=68 => self.tell(Event::Prompted(Prompt::Suffer(Hurt::Harm, None))),
                69..=76 => self.tell(Event::Prompted(Prompt::Suffer(Hurt::Stress, None))),
                86..=90 => self.offer(player, Question::Menu(Menu::Waste, Scope::default()))?,
                _ => {}
            }
        }
        Ok(())
    }

    /// Gives the rolls of the rows that apply.
    pub(super) fn roll_table(&mut self, key: &'static str) -> Vec<i32> {
        let Some(reading) = self.library.roll(key, &mut self.tray) else { return Vec::new() };
        let rolls = reading.results().iter().map(|result| result.roll).collect();
        self.tell(Event::Table { key, reading });
        rolls
    }
}
