//! Dice: the bot's own, and the real ones that players type in.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::values::Bounded;

pub type D6 = Bounded<1, 6>;
pub type D10 = Bounded<1, 10>;
pub type D100 = Bounded<1, 100>;

/// The most dice that one command may type.
pub const MOST_TYPED: usize = 20;

/// A source of chance.
pub trait Dice {
    /// A face from 1 to `sides`.
    fn roll(&mut self, sides: i32) -> i32;
}

/// A die that has landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Face {
    pub value: i32,
    pub typed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DiceError {
    NotANumber(String),
    TooMany,
    Impossible { position: usize, face: i32, sides: i32 },
}

/// Reads `6 1, 2`. A `0` stays 0 until the die that it stands for is known.
pub fn parse(text: &str) -> Result<Vec<Face>, DiceError> {
    let words = text.split(|c: char| c.is_whitespace() || ",;/".contains(c)).filter(|word| !word.is_empty());
    let face = |word: &str| match word.parse::<u16>() {
        Ok(value) if !word.starts_with('+') => Ok(Face { value: value.into(), typed: true }),
        _ => Err(DiceError::NotANumber(word.to_owned())),
    };
    let faces: Vec<Face> = words.take(MOST_TYPED + 1).map(face).collect::<Result<_, _>>()?;
    if faces.len() > MOST_TYPED { Err(DiceError::TooMany) } else { Ok(faces) }
}

/// The dice of one action: those already on the table first, then the bot's own.
pub struct Tray<'a> {
    own: &'a mut dyn Dice,
    waiting: VecDeque<Face>,
    /// Dice typed just now must fit. Dice carried over from an earlier press cannot be typed again, so they give way.
    strict: bool,
    log: Tally,
    error: Option<DiceError>,
}

/// What became of an action's dice.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub used: Vec<Face>,
    /// Set by for a choice that is still open.
    pub kept: Vec<Face>,
    pub left_over: Vec<Face>,
}

impl<'a> Tray<'a> {
    pub fn new(own: &'a mut dyn Dice, typed: Vec<Face>) -> Self {
        Self { own, waiting: typed.into(), strict: true, log: Tally::default(), error: None }
    }

    /// Takes up dice that an earlier press left.
    pub fn resume(&mut self, faces: Vec<Face>) {
        self.waiting = faces.into();
        self.strict = false;
    }

    pub fn roll(&mut self, sides: i32) -> i32 {
        let offered = self.waiting.pop_front().map(|face| match face.value {
            0 if sides == 10 || sides == 100 => Face { value: sides, ..face },
            _ => face,
        });
        let fitting = offered.filter(|face| (1..=sides).contains(&face.value));
        if let (Some(face), None) = (offered, fitting) {
            self.refuse(self.log.used.len(), face, sides);
        }
        let face = fitting.unwrap_or_else(|| Face { value: self.own.roll(sides), typed: false });
        self.log.used.push(face);
        face.value
    }

    pub fn die<const SIDES: i32>(&mut self) -> Bounded<1, SIDES> {
        Bounded::clamped(self.roll(SIDES))
    }

    /// A tray for rolls that the rules do not call for, which must not use up typed dice.
    pub fn aside(&mut self) -> Tray<'_> {
        Tray::new(self.own, Vec::new())
    }

    /// Swaps the dice that are waiting for others.
    pub fn exchange(&mut self, faces: Vec<Face>) -> Vec<Face> {
        std::mem::replace(&mut self.waiting, faces.into()).into()
    }

    pub fn waiting(&self) -> usize {
        self.waiting.len()
    }

    pub fn any_typed(&self) -> bool {
        self.log.used.iter().any(|face| face.typed)
    }

    /// Hands the unspent dice to a choice.
    pub fn keep(&mut self) -> Vec<Face> {
        let kept: Vec<Face> = self.waiting.drain(..).collect();
        self.log.kept.extend(&kept);
        kept
    }

    /// An impossible face, used or not, refuses the whole action.
    pub fn finish(mut self) -> Result<Tally, DiceError> {
        self.log.left_over = self.waiting.drain(..).collect();
        let unspent = self.log.kept.iter().chain(&self.log.left_over).copied();
        if let Some((index, face)) = unspent.enumerate().find(|(_, face)| face.value > 100) {
            self.refuse(self.log.used.len() + index, face, 100);
        }
        self.error.map_or(Ok(self.log), Err)
    }

    fn refuse(&mut self, index: usize, face: Face, sides: i32) {
        if self.strict && face.typed {
            self.error.get_or_insert(DiceError::Impossible { position: index + 1, face: face.value, sides });
        }
    }
}
