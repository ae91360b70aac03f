//! Gains and losses, with all that the rules attach to them.

use super::effect::Scope;
use super::{Debility, Event, Menu, Meter, PartyEvent, Question, Refusal, Turn};
use crate::values::{Bounded, PlayerId};

impl Turn<'_> {
    pub(super) fn gain(&mut self, player: PlayerId, meter: Meter, change: i32) -> Result<(), Refusal> {
        if let Some(by) = self.game.blocking(player, meter).filter(|_| change > 0) {
            self.tell(Event::Party(PartyEvent::Blocked { player, meter, by }));
            return Ok(());
        }
        let (before, after) = match (meter, self.game.sheet_mut(player)) {
            (Meter::Supply, _) => {
                let before = self.game.supply;
                self.game.supply = before.plus(change);
                (before.get(), self.game.supply.get())
            }
            (_, Ok(sheet)) => sheet.shift(meter, change),
            (_, Err(_)) => {
                self.tell(Event::WriteDown { player, meter, change });
                return Ok(());
            }
        };
        self.tell(Event::Party(PartyEvent::Meter { player, meter, before, after, asked: change }));
        let unpaid = (after - before - change).max(0);
        match meter {
            Meter::Supply if after == 0 && change < 0 => self.out_of_supply(unpaid),
            Meter::Health | Meter::Spirit if unpaid > 0 => self.gain(player, Meter::Momentum, -unpaid),
            Meter::Momentum if unpaid > 0 => self.owe_setback(player, unpaid),
            _ => Ok(()),
        }
    }

    /// One debt, however many losses make it up.
    fn owe_setback(&mut self, player: PlayerId, mut points: i32) -> Result<(), Refusal> {
        self.game.player_mut(player)?.choices.retain(|_, choice| match &choice.question {
            Question::Menu(Menu::Setback, scope) => {
                points += scope.count.map_or(1, Bounded::get);
                false
            }
            _ => true,
        });
        self.offer(player, owing(Menu::Setback, points))
    }

    fn out_of_supply(&mut self, unpaid: i32) -> Result<(), Refusal> {
        self.tell(Event::Party(PartyEvent::OutOfSupply { unpaid }));
        let id = self.fresh_id();
        for player in self.game.party() {
            self.set_debility(player, Debility::Unprepared, true)?;
            if unpaid > 0 {
                self.offer_as(id, player, owing(Menu::SupplyLoss, unpaid))?;
            }
        }
        Ok(())
    }

    /// Does nothing if it is so already, or if the sheet is on paper.
    pub(super) fn set_debility(&mut self, player: PlayerId, debility: Debility, marked: bool) -> Result<(), Refusal> {
        let Ok(sheet) = self.game.sheet_mut(player) else { return Ok(()) };
        let changed = if marked { sheet.debilities.insert(debility) } else { sheet.debilities.remove(&debility) };
        let (before, after) = sheet.shift(Meter::Momentum, 0);
        if changed {
            self.tell(Event::Party(PartyEvent::Debility { player, debility, marked }));
        }
        if before != after {
            self.tell(Event::Party(PartyEvent::Meter {
                player,
                meter: Meter::Momentum,
                before,
                after,
                asked: after - before,
            }));
        }
        Ok(())
    }

    pub(super) fn reset_momentum(&mut self, player: PlayerId) -> Result<(), Refusal> {
        match self.game.character(player) {
            Some(sheet) => self.gain(player, Meter::Momentum, sheet.reset() - sheet.momentum.get()),
            None => {
                self.tell(Event::ResetOnPaper(player));
                Ok(())
            }
        }
    }
}

fn owing(menu: Menu, points: i32) -> Question {
    Question::Menu(menu, Scope { count: Some(Bounded::clamped(points)), ..Scope::default() })
}
