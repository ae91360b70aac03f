//! Every command that a player can type, with its options and how it is read.

pub mod general;
pub mod moves;
pub mod reference;
pub mod sheet;
pub mod site;
pub mod story;
