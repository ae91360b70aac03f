//! The game, played in process against a real SQLite file.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod choices;
mod docs;
mod exhaustive;
mod homebrew;
mod input;
mod moves;
mod oracles;
mod party;
mod random_play;
mod site;
mod snapshots;
mod sweep;
mod table;
