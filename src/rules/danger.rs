//! Reveal a Danger.

use super::{Event, Move, Prompt, Refusal, Turn};
use crate::content::{CardKind, Row, keys};
use crate::dice::D100;
use crate::values::Name;

/// From here up, the table says to roll twice more.
const ROLL_TWICE: i32 = 95;
/// How often that can happen within itself, which makes for at most eight dangers.
const DEEPEST: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Danger {
    pub text: String,
    /// The theme or domain on which it was read.
    pub card: Option<Name>,
    /// Its row came up more than once.
    pub worse: bool,
    /// Tables that could say more.
    pub hints: Vec<String>,
}

/// Which row of which card or table a roll fell on.
type Place = (Option<Name>, i32);

impl Turn<'_> {
    pub(super) fn reveal_danger(&mut self, without_cards: bool) -> Result<(), Refusal> {
        let mut rolls = Vec::new();
        self.roll_dangers(0, &mut rolls);
        let (mut places, mut dangers): (Vec<Place>, Vec<Danger>) = (Vec::new(), Vec::new());
        for &roll in rolls.iter().filter(|roll| roll.get() < ROLL_TWICE) {
            let (place, danger) = self.read_danger(roll, without_cards)?;
            match places.iter().zip(&mut dangers).find(|(earlier, _)| **earlier == place) {
                Some((_, danger)) => danger.worse = true,
                None => {
                    dangers.push(danger);
                    places.push(place);
                }
            }
        }
        let denizens = dangers.iter().filter(|danger| danger.text.to_lowercase().contains("denizen")).count();
        self.tell(Event::Dangers { rolls, dangers });
        self.tell(Event::Prompted(Prompt::Move(Move::FACE_DANGER)));
        if denizens == 0 { self.offer_fight(None) } else { (0..denizens).try_for_each(|_| self.roll_denizen()) }
    }

    fn roll_dangers(&mut self, depth: u8, rolls: &mut Vec<D100>) {
        let roll: D100 = self.tray.die();
        rolls.push(roll);
        if roll.get() >= ROLL_TWICE && depth == DEEPEST {
            rolls.push(D100::clamped(self.tray.aside().roll(ROLL_TWICE - 1)));
        } else if roll.get() >= ROLL_TWICE {
            self.roll_dangers(depth + 1, rolls);
            self.roll_dangers(depth + 1, rolls);
        }
    }

    fn read_danger(&mut self, roll: D100, without_cards: bool) -> Result<(Place, Danger), Refusal> {
        let (site, library) = (self.game.site()?, self.library);
        let table = |key| library.table(key).map_or(&[][..], |table| &table.rows);
        let on_card = |kind| match library.card(kind, &site.cards(kind).read_by(roll).key) {
            Some(card) => (Some(Name::clipped(&card.name)), &card.dangers[..]),
            // The card has been removed, and the site must stay playable.
            None => (None, table(keys::DANGER_WITHOUT_CARDS)),
        };
        let (card, rows) = match roll.get() {
            _ if without_cards => (None, table(keys::DANGER_WITHOUT_CARDS)),
            ..=30 => on_card(CardKind::Theme),
            31..=45 => on_card(CardKind::Domain),
            _ => (None, table(keys::DANGER)),
        };
        let row = Row::at(rows, roll.get()).map_or(0, |row| row.first);
        let (text, hints) =
            library.read(rows, roll.get(), &mut self.tray).map(|read| (read.words(), read.hints)).unwrap_or_default();
        Ok(((card.clone(), row), Danger { text, card, worse: false, hints }))
    }
}
