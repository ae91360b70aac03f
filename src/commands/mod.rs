//! What a player can type or press, and the [`Intent`] that it expresses.
//!
//! Each command is declared once, under `declared/`. Registration, the terminal, `/help` and docs/reference.md are all
//! made from those declarations. `declared/mod.rs` explains how to add a command.

mod declared;
mod form;
pub mod input;
mod intent;
mod names;
mod naming;
mod option;
mod press;
mod query;
pub mod registry;
pub mod retry;

pub use form::{FormInput, FormValues};
pub use input::{Call, Input, InputError, Misuse, PostAuthor, Upload, Value};
pub use intent::{GameChange, Import, Intent, ParsedInput, Surface};
pub use names::NameResolver;
pub use naming::{NameFor, NameQuestion};
pub use option::{CommandOption, Lookup, OptionKind};
pub use press::{ButtonId, Clarification, Membership, Press, RollPress};
pub use query::{Format, Payment, Query, StartPage, Topic};
pub use registry::Command;
pub use retry::Retry;
