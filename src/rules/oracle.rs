use crate::dice::{D100, Tray};
use crate::values::keyed;

keyed! {
    pub enum Odds {
        AlmostCertain = "almost-certain", Likely = "likely", Even = "even", Unlikely = "unlikely", SmallChance = "small-chance",
    }
}

#[derive(Clone, Copy, Debug)]
pub struct OracleAnswer {
    pub roll: D100,
    pub yes: bool,
    pub is_match: bool,
}

impl Odds {
    pub fn yes_from(self) -> i32 {
        match self {
            Self::AlmostCertain => 11,
            Self::Likely => 26,
            Self::Even => 51,
            Self::Unlikely => 76,
            Self::SmallChance => 91,
        }
    }

    pub fn ask(self, tray: &mut Tray<'_>) -> OracleAnswer {
        let roll: D100 = tray.die();
        OracleAnswer { roll, yes: roll.get() >= self.yes_from(), is_match: roll.get() % 11 == 0 || roll.get() == 100 }
    }
}
