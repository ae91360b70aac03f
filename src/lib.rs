//! The insides of the `delvebot` binary. They are public for its tests and benchmark, and are not a stable API.
//!
//! docs/architecture.md is the map.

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
mod search;
pub mod settings;
pub mod store;
pub mod terminal;
pub mod text_file;
pub mod values;
pub mod view;
