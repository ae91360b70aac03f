//! The features that a site has shown, so that one which comes up again does not read the same.

use serde::{Deserialize, Serialize};

use crate::dice::Tray;
use crate::i18n::t;
use crate::values::Key;

/// The most wordings that a site remembers. The oldest is forgotten first.
const MOST: usize = 48;

/// A card, the first d100 of a row on it, and a wording of that row. Wording 0 is the row's own text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Shown(Key, i32, usize);

/// The feature wordings that a site has already shown, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Shown>")]
pub struct SeenFeatures(Vec<Shown>);

/// Which text to show for a feature that has been rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wording {
    First,
    /// By the index of one of the row's other wordings, which the site has not shown.
    Reworded(usize),
    /// Every wording has been shown.
    Again,
}

impl SeenFeatures {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Notes that a row has come up. `others` is how many other wordings it has.
    pub fn record(&mut self, card: &Key, row: i32, others: usize, tray: &mut Tray<'_>) -> Wording {
        let shown = |wording| Shown(card.clone(), row, wording);
        let unseen: Vec<usize> = (0..=others).filter(|&wording| !self.0.contains(&shown(wording))).collect();
        let wording = match unseen[..] {
            [] => return Wording::Again,
            [first @ 0, ..] | [first] => first,
            _ => {
                let face = tray.aside(|tray| tray.roll(i32::try_from(unseen.len()).unwrap_or(1)));
                (1..).zip(unseen).find(|&(number, _)| number == face).map_or(0, |(_, wording)| wording)
            }
        };
        if self.0.len() == MOST {
            self.0.remove(0);
        }
        self.0.push(shown(wording));
        wording.checked_sub(1).map_or(Wording::First, Wording::Reworded)
    }
}

impl TryFrom<Vec<Shown>> for SeenFeatures {
    type Error = String;

    fn try_from(shown: Vec<Shown>) -> Result<Self, String> {
        if shown.len() > MOST { Err(t!(rules_too_many_features, most = MOST)) } else { Ok(Self(shown)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Dice;

    struct Highest;

    impl Dice for Highest {
        fn roll(&mut self, sides: i32) -> i32 {
            sides
        }
    }

    #[test]
    fn the_oldest_row_is_forgotten_and_a_longer_list_is_refused() {
        let (mut seen, card) = (SeenFeatures::default(), Key::clipped("barrow"));
        let mut record = |row| seen.record(&card, row, 0, &mut Tray::new(&mut Highest, Vec::new()));
        assert!((0..=48).all(|row| record(row) == Wording::First));
        assert_eq!((record(1), record(0)), (Wording::Again, Wording::First));
        assert_eq!(SeenFeatures::try_from(seen.0.clone()).as_ref(), Ok(&seen));
        seen.0.push(Shown(card, 1, 0));
        assert!(SeenFeatures::try_from(seen.0).is_err());
    }
}
