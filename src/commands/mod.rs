//! What a player can type or press, and the [`Intent`] that it expresses.
//!
//! Each command is declared once, under `declared/`. Registration, the terminal, `/help` and docs/reference.md are all
//! made from those declarations. `declared/mod.rs` explains how to add a command.

pub mod again;
pub mod catalogue;
mod declared;
mod error;
mod form;
pub mod input;
mod intent;
mod names;
mod option;
mod press;
mod query;

pub use again::Again;
pub use catalogue::Command;
pub use error::{InputError, Misuse};
pub use form::{FormInput, FormValues};
pub use input::{Call, Input, Upload, Value};
pub use intent::{GameChange, Import, Intent, ParsedInput, Surface};
pub use names::Names;
pub use option::{Kind, Lookup, Opt};
pub use press::{ButtonId, Given, Membership, Press, RollPress};
pub use query::{Format, Payment, Query, Topic};
