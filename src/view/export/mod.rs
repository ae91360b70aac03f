//! A game as a file.

pub mod chronicle;
pub mod transfer;
