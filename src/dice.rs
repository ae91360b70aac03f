//! Dice: the bot's own, and the real ones that players type in.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::values::Bounded;

pub type D6 = Bounded<1, 6>;
pub type D10 = Bounded<1, 10>;
pub type D100 = Bounded<1, 100>;

/// The most dice that one command may type.
pub const MOST_TYPED: usize = 20;

/// A source of random rolls.
pub trait Dice {
    /// A face from 1 to `sides`.
    fn roll(&mut self, sides: i32) -> i32;
}

/// The result of one die, and whether a player typed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Face {
    pub value: i32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub typed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DiceError {
    NotANumber(String),
    TooMany,
    Impossible { position: usize, face: i32, sides: i32 },
}

/// Parses typed dice such as `6 1, 2`. A `0` means 10 or 100, which is decided when the die is used.
pub fn parse(text: &str) -> Result<Vec<Face>, DiceError> {
    let words = text.split(|c: char| c.is_whitespace() || ",;/".contains(c)).filter(|word| !word.is_empty());
    let face = |word: &str| match word.parse::<u16>() {
        Ok(value) if !word.starts_with('+') => Ok(Face { value: value.into(), typed: true }),
        _ => Err(DiceError::NotANumber(word.to_owned())),
    };
    let faces: Vec<Face> = words.take(MOST_TYPED + 1).map(face).collect::<Result<_, _>>()?;
    if faces.len() > MOST_TYPED { Err(DiceError::TooMany) } else { Ok(faces) }
}

/// Supplies and records the dice of one action. Typed or replayed results are used first, and then random ones.
pub struct Tray<'a> {
    own: &'a mut dyn Dice,
    waiting: VecDeque<Face>,
    /// Faces for the rolls made [aside](Self::aside), when an action is played again.
    waiting_aside: VecDeque<Face>,
    source: FaceSource,
    tally: Tally,
    error: Option<DiceError>,
}

/// Where the waiting results come from. One that is impossible for its die is an error if it was typed with this
/// action. Otherwise it is replaced by a random roll.
#[derive(Clone, Copy, PartialEq, Eq)]
enum FaceSource {
    Typed,
    Carried,
    Recorded,
}

/// The record of an action's dice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub used: Vec<Face>,
    /// Saved for a choice that is still open.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub kept: Vec<Face>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub left_over: Vec<Face>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub aside: Vec<Face>,
}

impl<'a> Tray<'a> {
    pub fn new(own: &'a mut dyn Dice, typed: Vec<Face>) -> Self {
        let (waiting, waiting_aside) = (typed.into(), VecDeque::new());
        Self { own, waiting, waiting_aside, source: FaceSource::Typed, tally: Tally::default(), error: None }
    }

    /// A tray that gives the faces of an earlier action again, in their order.
    pub fn recorded(own: &'a mut dyn Dice, earlier: &Tally) -> Self {
        let faces = [&earlier.used[..], &earlier.kept, &earlier.left_over].concat();
        Self { waiting_aside: earlier.aside.clone().into(), source: FaceSource::Recorded, ..Self::new(own, faces) }
    }

    /// Adds the results that an earlier action saved for a choice. A replay has them already.
    pub fn resume(&mut self, faces: Vec<Face>) {
        if self.source != FaceSource::Recorded {
            if self.waiting.is_empty() {
                self.source = FaceSource::Carried;
            }
            self.waiting.extend(faces);
        }
    }

    pub fn roll(&mut self, sides: i32) -> i32 {
        let offered = self.waiting.pop_front().map(|face| match face.value {
            0 if sides == 10 || sides == 100 => Face { value: sides, ..face },
            _ => face,
        });
        let fitting = offered.filter(|face| (1..=sides).contains(&face.value));
        if let (Some(face), None) = (offered, fitting) {
            self.refuse(self.tally.used.len(), face, sides);
        }
        let face = fitting.unwrap_or_else(|| Face { value: self.own.roll(sides), typed: false });
        self.tally.used.push(face);
        face.value
    }

    pub fn die<const SIDES: i32>(&mut self) -> Bounded<1, SIDES> {
        Bounded::clamped(self.roll(SIDES))
    }

    /// Makes rolls that the rules do not call for, which must not use up typed dice.
    pub fn aside<T>(&mut self, roll: impl FnOnce(&mut Tray<'_>) -> T) -> T {
        let mut tray = Tray::new(self.own, std::mem::take(&mut self.waiting_aside).into());
        let result = roll(&mut tray);
        self.waiting_aside = tray.waiting;
        self.tally.aside.extend(tray.tally.used);
        result
    }

    /// The dice that have been rolled so far.
    pub fn used(&self) -> &[Face] {
        &self.tally.used
    }

    /// How many typed dice have yet to be rolled.
    pub fn waiting(&self) -> usize {
        self.waiting.iter().filter(|face| face.typed).count()
    }

    /// Takes out the unused results, to be saved with a choice.
    pub fn keep(&mut self) -> Vec<Face> {
        let kept: Vec<Face> = self.waiting.drain(..).collect();
        self.tally.kept.extend(&kept);
        kept
    }

    /// Returns the record, or an error if any typed result, used or not, was impossible.
    pub fn finish(mut self) -> Result<Tally, DiceError> {
        self.tally.left_over = self.waiting.drain(..).collect();
        let unspent = self.tally.kept.iter().chain(&self.tally.left_over).copied();
        if let Some((index, face)) = unspent.enumerate().find(|(_, face)| face.value > 100) {
            self.refuse(self.tally.used.len() + index, face, 100);
        }
        self.error.map_or(Ok(self.tally), Err)
    }

    fn refuse(&mut self, index: usize, face: Face, sides: i32) {
        if self.source == FaceSource::Typed && face.typed {
            self.error.get_or_insert(DiceError::Impossible { position: index + 1, face: face.value, sides });
        }
    }
}
