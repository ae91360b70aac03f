//! Buttons that make a move, and only once.

use crate::commands::{ButtonId, Press, RollPress};
use crate::rules::{Approach, Move};
use crate::view::reply::message::{Button, Style};
use crate::view::scene::Scene;

pub const APPROACHES: [(Approach, &str); 3] =
    [(Approach::Edge, "Haste"), (Approach::Shadow, "Stealth"), (Approach::Wits, "Observation")];

/// `press`, which makes this move, guarded against a double tap.
pub fn guarded(scene: &Scene<'_>, made: Move, press: Press) -> ButtonId {
    match &scene.game.site {
        Some(site) if made.in_site() => press.at_attempt(site.attempt),
        _ => press.since(scene.serial),
    }
}

pub fn once(scene: &Scene<'_>, roll: impl Into<RollPress>) -> ButtonId {
    let roll = roll.into();
    guarded(scene, roll.made, Press::Roll(roll))
}

/// A button under the move's own name.
pub fn button(scene: &Scene<'_>, style: Style, roll: impl Into<RollPress>) -> Button {
    let roll = roll.into();
    Button::new(style, scene.move_name(roll.made), once(scene, roll))
}

/// `None` for a move that the party has no means to make.
pub fn entry(scene: &Scene<'_>, made: Move) -> Option<Button> {
    button(scene, Style::Quiet, made).when(made != Move::CheckYourGear || scene.game.supply.get() > 0)
}
