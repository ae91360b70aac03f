//! A game as a file.

pub mod fight;
pub mod markdown;
pub mod story;
pub mod transfer;
