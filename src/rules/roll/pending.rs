//! A roll whose effects wait while its player decides whether to burn momentum, use an ability or reroll.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::dice::{D6, D10, Tray};
use crate::rules::party::meters;
use crate::rules::{Game, Meter, Modifier, Momentum, Outcome, PartyEvent, Play, Refusal, Reroll, Roll, Score};
use crate::values::PlayerId;

/// The places in `roll.offered` of the modifiers that could better its outcome, alone or with the others.
pub fn claims(roll: &Roll) -> Vec<u8> {
    let adding = || roll.offered.iter().filter(|modifier| modifier.reroll != Some(Reroll::All));
    let adds_would_do = roll.with(adding()).outcome() > roll.outcome();
    let helps = |modifier: &Modifier| match modifier.reroll {
        _ if !modifier.can_join(&roll.modifiers) => false,
        Some(_) if roll.could_be_better() => true,
        Some(Reroll::All) => false,
        _ => adds_would_do && modifier.add.get() > 0,
    };
    (0..).zip(&roll.offered).filter(|(_, modifier)| helps(modifier)).map(|(index, _)| index).collect()
}

/// The dice that an ability in use lets its player throw again, the likeliest to help first.
pub fn rerolls(roll: &Roll) -> Vec<Rerolled> {
    if !roll.could_be_better() || roll.modifiers.iter().all(|modifier| modifier.reroll.is_none()) {
        return Vec::new();
    }
    let mut all: Vec<Rerolled> =
        Rerolled::VARIANTS.iter().copied().filter(|which| roll.action().is_some() || !which.dice()[0]).collect();
    all.sort_by_cached_key(|&which| std::cmp::Reverse(expected_outcome(roll, which)));
    all
}

/// The outcomes of every way that these dice could fall, summed.
fn expected_outcome(roll: &Roll, which: Rerolled) -> i32 {
    let [action, first, second] = which.dice();
    let (mut tried, mut sum) = (Roll { offered: Vec::new(), late: Vec::new(), ..roll.clone() }, 0);
    for faces in 0..600 {
        if let (true, Score::Action(score)) = (action, &mut tried.score) {
            score.die = D6::clamped(1 + faces / 100);
        }
        for (die, again, face) in [(0, first, faces / 10 % 10), (1, second, faces % 10)] {
            if again {
                tried.challenge[die] = D10::clamped(1 + face);
            }
        }
        sum += tried.outcome() as i32;
    }
    sum
}

/// Throws some of its dice again, which uses up the first reroll that it has.
pub fn reroll(roll: &mut Roll, which: Rerolled, tray: &mut Tray<'_>) {
    if let Some(modifier) = roll.modifiers.iter_mut().find(|modifier| modifier.reroll.is_some()) {
        modifier.reroll = None;
    }
    // A roll cannot be amended once it has new dice, so every ability must be settled before it lands.
    roll.offered.append(&mut roll.late);
    roll.earlier.push((roll.action().map(|score| score.die), roll.challenge));
    let [action, first, second] = which.dice();
    if let (true, Score::Action(score)) = (action, &mut roll.score) {
        score.die = tray.die();
        roll.scope.die = Some(score.die);
    }
    for (die, again) in roll.challenge.iter_mut().zip([first, second]) {
        if again {
            *die = tray.die();
        }
    }
}

/// The momentum that a burn would spend, and the new outcome. Momentum lost since the roll no longer counts.
pub fn possible_burn(game: &Game, roller: PlayerId, roll: &Roll) -> Option<(Momentum, Outcome)> {
    let at_the_throw = roll.momentum?;
    let momentum = game.character(roller).map_or(at_the_throw, |sheet| sheet.momentum.min(at_the_throw));
    Some((momentum, roll.burned(momentum)?))
}

/// Resets the momentum that was burned, before the outcome's own gains.
pub fn burn(play: &mut Play<'_>, roller: PlayerId) -> Result<(), Refusal> {
    let Some(sheet) = play.game.character(roller) else {
        play.emit(PartyEvent::ResetOnPaper(roller));
        return Ok(());
    };
    meters::gain(play, roller, Meter::Momentum, sheet.reset() - sheet.momentum.get())
}

/// Which of a roll's dice are thrown again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Rerolled {
    Action,
    First,
    Second,
    Challenge,
    ActionFirst,
    ActionSecond,
    All,
}

impl Rerolled {
    /// For the action die and each challenge die.
    pub fn dice(self) -> [bool; 3] {
        match self {
            Self::Action => [true, false, false],
            Self::First => [false, true, false],
            Self::Second => [false, false, true],
            Self::Challenge => [false, true, true],
            Self::ActionFirst => [true, true, false],
            Self::ActionSecond => [true, false, true],
            Self::All => [true, true, true],
        }
    }
}
