//! All SQL: one writer task that commits durably, and read connections that never wait for it.
//!
//! Every change to a game, its journal or its history raises the game's serial, and commits only if the serial and the
//! state are still as they were loaded. So whatever a request read between loading and committing is consistent.
//!
//! Numbered parameters are written `$1`. With `?1`, sqlx miscounts across statements that skip a number.

mod backup;
mod checkpoint;
mod commit;
mod disk;
mod draft;
mod erase;
mod forget;
mod games;
mod handle;
mod history;
mod journal;
mod lore;
mod open;
mod pending;
mod presence;
mod search;
mod statement;
mod step;
mod threads;
pub mod upgrade;
mod uploads;
mod writer;

pub use backup::{back_up, examine, restore};
pub use disk::upgrade_copies;
pub use draft::{Draft, StepChange};
pub use forget::ErasureOutcome;
pub use games::{Audience, CharacterInOtherGame, GameLocation, HistoryHead, JournalId, Parent, SavedGame};
pub use handle::{SlowReaders, Store, StoreError, StoreReader};
pub use history::Undone;
pub use journal::JournalChunks;
pub use open::OpenError;
pub use pending::HeldAction;
pub use presence::{Erased, Presence};
pub use search::JournalSearch;
pub use step::{Replay, Rows, Step};
pub use threads::Thread;
pub use upgrade::FORMAT;
pub use uploads::{StoredPack, UploadId};
