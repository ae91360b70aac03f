//! All SQL: one writer that commits jobs durably, and readers that never wait for it.
//!
//! Whatever changes a game, its book or its history raises the game's serial, and is guarded by the serial and state
//! that it was decided on. So anything read between loading a game and committing to it is known to be consistent.
//!
//! Numbered parameters are written `$1`. With `?1`, sqlx miscounts across statements that skip a number.

mod aside;
mod backup;
mod books;
mod checkpoint;
mod disk;
mod draft;
mod erase;
mod error;
mod files;
mod forget;
mod games;
mod handle;
mod held;
mod history;
mod homebrew;
mod job;
mod journal;
mod open;
mod presence;
mod rows;
mod saved;
mod schema;
mod seats;
mod settings;
mod staging;
mod step;
mod threads;
pub mod upgrade;
mod writer;

pub use backup::{back_up, examine, restore};
pub use books::JournalChunks;
pub use disk::upgrade_copies;
pub use draft::{Draft, StepChange};
pub use error::StoreError;
pub use forget::ErasureOutcome;
pub use games::CharacterInOtherGame;
pub use handle::{SlowReaders, Store, StoreReader};
pub use held::HeldAction;
pub use history::Undone;
pub use homebrew::StoredPack;
pub use presence::{Erased, Presence};
pub use rows::Rows;
pub use saved::{Audience, GameLocation, Head, JournalId, Parent, SavedGame};
pub use schema::OpenError;
pub use step::{Replay, Step};
pub use threads::Thread;
pub use upgrade::FORMAT;
