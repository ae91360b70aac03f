//! A request in, a reply out: load, apply, commit. Both front ends call only this.

pub mod archive;
mod autocomplete;
mod background;
mod context;
mod dispatch;
mod export;
mod forget;
mod homebrew;
mod import;
mod locks;
mod lore;
mod oracle;
mod packs;
mod permission;
mod play;
mod query;
mod revise;
mod serve;
mod state;
mod threads;
mod words;

pub use autocomplete::Suggestion;
pub use context::Request;
use context::{Context, HandlerError};
pub(crate) use locks::{LockGuard, Locks};
pub use serve::ACTION_TIMEOUT;
pub use state::{App, DiceSource, now};
