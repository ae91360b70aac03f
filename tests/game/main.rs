//! The game, played in process against a real SQLite file.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod choices;
mod docs;
mod exhaustive;
mod homebrew;
mod input;
mod oracles;
mod random_play;
mod site;
mod snapshots;
mod sweep;
mod table;
