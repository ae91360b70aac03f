//! The game, played in process against a real SQLite file.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod abilities;
mod ability_sweep;
mod ability_table;
mod choices;
mod docs;
mod exhaustive;
mod features;
mod format_1;
mod formats;
mod frozen;
mod homebrew;
mod imports;
mod input;
mod journal;
mod layers;
mod limits;
mod moves;
mod optional;
mod oracles;
mod packs;
mod party;
mod privacy;
mod random_play;
mod record;
mod redo;
mod screen;
mod site;
mod snapshots;
mod story;
mod sweep;
mod table;
mod threads;
mod town;
mod tracks;
