//! The dice that a table is rolled with.

use std::fmt;

use crate::dice::Tray;
use crate::i18n::t;

/// Enough for a long list whose rows have weights.
pub(super) const MAX_SIDES: i32 = 1_000_000;
const MAX_DIGITS: usize = 4;
/// The most different rolls of dice that are read as digits.
const MAX_DIGIT_ROLLS: i32 = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableDice {
    /// Such as `1d100` or `2d6+1`. Faces below `least` do not count, because a card's list is only a part of a d100.
    Sum { count: i32, sides: i32, modifier: i32, least: i32 },
    /// The sides of dice that are read side by side: on a d66, a 3 and a 6 are 36. Unused places are 0.
    Digits([u8; MAX_DIGITS]),
}

impl TableDice {
    pub const D100: Self = Self::die(100);

    pub(super) const fn die(sides: i32) -> Self {
        Self::between(1, sides)
    }

    /// One die, of which only the faces from `least` up count.
    pub(super) const fn between(least: i32, sides: i32) -> Self {
        Self::Sum { count: 1, sides, modifier: 0, least }
    }

    pub(super) fn digits(dice: &[i32]) -> Option<Self> {
        let are_usual = (2..=MAX_DIGITS).contains(&dice.len()) && dice.iter().all(|sides| (2..=100).contains(sides));
        (are_usual && dice.iter().product::<i32>() <= MAX_DIGIT_ROLLS)
            .then(|| Self::Digits(std::array::from_fn(|place| dice.get(place).map_or(0, |&sides| sides as u8))))
    }

    /// The dice, read as digits, whose highest roll this is: 66 is two d6.
    pub(super) fn digits_up_to(highest: i32) -> Option<Self> {
        let digits = highest.to_string();
        let sides = digits.bytes().map(|digit| b"3468".contains(&digit).then(|| i32::from(digit - b'0')));
        Self::digits(&sides.collect::<Option<Vec<i32>>>()?)
    }

    /// `d66` is a die of 66 sides here. Only a table's rows show whether it is, and [`Self::suited_to`] asks them.
    pub fn parse(text: &str) -> Result<Self, String> {
        let bare = text.to_lowercase().replace([' ', '(', ')'], "").replace("d%", "d100");
        Self::parse_sum(&bare).or_else(|| Self::parse_digits(&bare)).ok_or_else(|| t!(pack_bad_dice, text))
    }

    fn parse_sum(text: &str) -> Option<Self> {
        let (count, rest) = text.split_once('d')?;
        let (sides, modifier) = rest.find(['+', '-']).map_or((rest, "0"), |sign| rest.split_at(sign));
        let count = if count.is_empty() { 1 } else { count.parse().ok().filter(|count| (1..=10).contains(count))? };
        let sides = sides.parse().ok().filter(|sides| (1..=MAX_SIDES).contains(sides))?;
        Some(Self::Sum { count, sides, modifier: modifier.parse::<i16>().ok()?.into(), least: 1 })
    }

    /// Iron Vault's `1d6;1d6`, or Foundry's `1d6*10+1d6`.
    fn parse_digits(text: &str) -> Option<Self> {
        let sides = |die: &str| die.strip_prefix('1').unwrap_or(die).strip_prefix('d')?.parse::<i32>().ok();
        if text.contains(';') {
            return Self::digits(&text.split(';').map(sides).collect::<Option<Vec<i32>>>()?);
        }
        let term = |(term, factor): (&str, &str)| {
            let (left, right) = term.split_once('*').unwrap_or((term, "1"));
            let die = if left == factor { right } else { Some(left).filter(|_| right == factor)? };
            sides(die).filter(|&sides| sides < 10)
        };
        let factors = ["1000", "100", "10", "1"];
        let factors = &factors[MAX_DIGITS.checked_sub(text.split('+').count())?..];
        Self::digits(&text.split('+').zip(factors.iter().copied()).map(term).collect::<Option<Vec<i32>>>()?)
    }

    /// These dice, unless they are called d66 or 2d6 and the rows run from 11 to 66, or the like.
    pub(super) fn suited_to(self, lowest: i32, highest: i32) -> Self {
        let Self::Sum { count, sides, modifier: 0, .. } = self else { return self };
        let is_named =
            sides == highest || (count > 1 && sides.to_string().repeat(count as usize) == highest.to_string());
        Self::digits_up_to(highest).filter(|digits| is_named && digits.lowest() == lowest).unwrap_or(self)
    }

    pub fn lowest(self) -> i32 {
        self.nth(0)
    }

    pub fn highest(self) -> i32 {
        self.nth(self.rolls() - 1)
    }

    /// How many different rolls there are.
    pub(super) fn rolls(self) -> i32 {
        match self {
            Self::Sum { count, sides, least, .. } => count * (sides - least) + 1,
            Self::Digits(dice) => sides_of(dice).product(),
        }
    }

    /// The roll that has `index` lower rolls.
    pub(super) fn nth(self, index: i32) -> i32 {
        match self {
            Self::Sum { count, modifier, least, .. } => count * least + modifier + index,
            Self::Digits(dice) => {
                let mut below = self.rolls();
                side_by_side(dice, |sides| {
                    below /= sides;
                    index / below % sides + 1
                })
            }
        }
    }

    /// The lowest roll above `roll`, which on a d66 is 21 after 16.
    pub(super) fn after(self, roll: i32) -> Option<i32> {
        let (mut low, mut high) = (0, self.rolls());
        while low < high {
            let middle = low.midpoint(high);
            if self.nth(middle) > roll { high = middle } else { low = middle + 1 }
        }
        (low < self.rolls()).then(|| self.nth(low))
    }

    /// The ranges of rolls on which each die shows one of its `faces`, or `None` if the dice have no such faces.
    pub(super) fn ranges_of(self, faces: &[(i32, i32)]) -> Option<Vec<(i32, i32)>> {
        let Self::Digits(dice) = self else { return None };
        let are_faces = |(sides, &(first, last)): (i32, &(i32, i32))| 1 <= first && first <= last && last <= sides;
        if sides_of(dice).count() != faces.len() || !sides_of(dice).zip(faces).all(are_faces) {
            return None;
        }
        let mut indices = vec![(0, 0)];
        for (sides, &(first, last)) in sides_of(dice).zip(faces) {
            let widen = |(low, high): (i32, i32)| (low * sides + first - 1, high * sides + last - 1);
            indices = if (first, last) == (1, sides) {
                indices.into_iter().map(widen).collect()
            } else {
                indices.into_iter().flat_map(|(low, high)| low..=high).map(|index| widen((index, index))).collect()
            };
        }
        Some(indices.into_iter().map(|(low, high)| (self.nth(low), self.nth(high))).collect())
    }

    pub fn roll(self, tray: &mut Tray<'_>) -> i32 {
        match self {
            Self::Sum { count, sides, modifier, least } => {
                (0..count).map(|_| face(tray, least, sides)).sum::<i32>() + modifier
            }
            Self::Digits(dice) => side_by_side(dice, |sides| tray.roll(sides)),
        }
    }
}

fn sides_of(dice: [u8; MAX_DIGITS]) -> impl Iterator<Item = i32> {
    dice.into_iter().take_while(|&sides| sides > 0).map(i32::from)
}

/// Writes a face of each die as one number. A die takes as many places as its highest face, so 3 and 7 of a d20 are 307.
fn side_by_side(dice: [u8; MAX_DIGITS], mut face: impl FnMut(i32) -> i32) -> i32 {
    sides_of(dice).fold(0, |number, sides| number * 10_i32.pow(sides.ilog10() + 1) + face(sides))
}

/// Rolls one die. Typed results below `least` are skipped.
fn face(tray: &mut Tray<'_>, least: i32, sides: i32) -> i32 {
    while tray.waiting() > 0 {
        let face = tray.roll(sides);
        if face >= least {
            return face;
        }
    }
    tray.roll(sides - least + 1) + least - 1
}

impl fmt::Display for TableDice {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Sum { sides, least: least @ 2.., .. } => formatter.write_str(&t!(content_partial_die, sides, least)),
            Self::Sum { count: 1, sides, modifier: 0, .. } => write!(formatter, "d{sides}"),
            Self::Sum { count, sides, modifier: 0, .. } => write!(formatter, "{count}d{sides}"),
            Self::Sum { count, sides, modifier, .. } => write!(formatter, "{count}d{sides}{modifier:+}"),
            Self::Digits(dice) if sides_of(dice).all(|sides| sides < 10) => write!(formatter, "d{}", self.highest()),
            Self::Digits(dice) => {
                formatter.write_str(&sides_of(dice).map(|sides| format!("d{sides}")).collect::<Vec<_>>().join(";"))
            }
        }
    }
}
