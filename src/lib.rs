//! The insides of the `delvebot` binary. They are public for its tests and benchmark, and are not a stable API.
//!
//! docs/architecture.md is the map.

/// Implements `From` for each of these variants' fields.
macro_rules! impl_from {
    ($enum:ty: $($variant:ident($field:ty)),+) => {$(
        impl From<$field> for $enum {
            fn from(field: $field) -> Self {
                Self::$variant(field)
            }
        }
    )+};
}

pub mod app;
pub mod cli;
pub mod commands;
pub mod content;
pub mod dice;
pub mod discord;
pub mod i18n;
mod json_size;
mod logging;
pub mod rules;
pub mod search;
pub mod settings;
pub mod store;
pub mod terminal;
pub mod text_file;
pub mod values;
pub mod view;
