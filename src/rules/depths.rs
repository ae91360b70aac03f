//! The tables of Delve the Depths: its weak hit, and its opportunities.

use super::effect::Scope;
use super::{Approach, Effect, Event, Menu, Question, Refusal, Turn};
use crate::content::keys;
use crate::dice::D100;
use crate::values::PlayerId;

pub const OPPORTUNITY_ENDS: [i32; 10] = [25, 45, 57, 68, 78, 86, 90, 94, 98, 100];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WeakResult {
    MarkAndDanger,
    Mark,
    MarkOrOpportunity,
    MarkAndOpportunity,
    TwoMarksAndDanger,
}

impl WeakResult {
    pub fn read(approach: Approach, roll: D100) -> Self {
        let ends = match approach {
            Approach::Edge => [45, 65, 75, 80],
            Approach::Shadow => [30, 65, 90, 99],
            _ => [40, 55, 80, 99],
        };
        let rows = [Self::MarkAndDanger, Self::Mark, Self::MarkOrOpportunity, Self::MarkAndOpportunity];
        rows.into_iter().zip(ends).find(|&(_, end)| roll.get() <= end).map_or(Self::TwoMarksAndDanger, |(row, _)| row)
    }

    fn effects(self) -> &'static [Effect] {
        match self {
            Self::MarkAndDanger => &[Effect::MarkSite(1), Effect::Danger],
            Self::Mark => &[Effect::MarkSite(1)],
            Self::MarkOrOpportunity => &[Effect::Offer(Menu::WeakHit)],
            Self::MarkAndOpportunity => &[Effect::MarkSite(1), Effect::Opportunity],
            Self::TwoMarksAndDanger => &[Effect::MarkSite(2), Effect::Danger],
        }
    }
}

impl Turn<'_> {
    pub(super) fn weak_table(&mut self, player: PlayerId, scope: &Scope) -> Result<(), Refusal> {
        let (roll, approach) = (self.tray.die(), scope.approach.unwrap_or(Approach::Wits));
        let result = WeakResult::read(approach, roll);
        self.tell(Event::WeakTable { roll, approach, result });
        self.apply(result.effects(), player, scope)
    }

    pub(super) fn opportunity(&mut self, finder: PlayerId) -> Result<(), Refusal> {
        self.game.site()?;
        let roll: D100 = self.tray.die();
        self.read_opportunity(roll.get(), Some(roll));
        self.offer(finder, Question::Menu(Menu::Opportunity, Scope::default()))
    }

    pub(super) fn read_opportunity(&mut self, face: i32, roll: Option<D100>) {
        let text = self.read_table(keys::OPPORTUNITY, face);
        self.tell(Event::Opportunity { roll, text });
    }

    /// The words for a face that has been rolled already.
    pub(super) fn read_table(&mut self, key: &str, face: i32) -> String {
        let read = self.library.table(key).and_then(|table| self.library.read(&table.rows, face, &mut self.tray));
        read.map(|read| read.words()).unwrap_or_default()
    }
}
