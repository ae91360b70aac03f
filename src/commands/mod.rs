//! What a player can type or press, and what it means.
//!
//! Each command is declared once, under [`declared`]. Registration, the terminal, `/help` and the reference all come from there.

pub mod again;
pub mod args;
pub mod call;
pub mod catalogue;
pub mod command;
pub mod declared;
pub mod input;
pub mod intent;
pub mod names;
pub mod option;
pub mod press;
pub mod query;
pub mod released;

pub use again::{Again, FormValues};
pub use args::{InputError, Misuse};
pub use call::{Call, Upload, Value};
pub use command::Command;
pub use input::Input;
pub use intent::{Homebrew, Import, Intent, ParsedInput, Surface};
pub use names::Names;
pub use option::{Kind, Lookup, Opt};
pub use press::{ButtonId, Given, Membership, Press, RollPress};
pub use query::{Format, Payment, Query, Topic};
