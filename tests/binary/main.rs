//! The real binary, with its real serenity client, against a Discord on loopback.
#![cfg(unix)]
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod content;
mod database;
mod delivery;
mod disk;
mod doctor;
mod erasure;
mod expiry;
mod glyphs;
mod installs;
mod limits;
#[path = "../loopback/mod.rs"]
mod loopback;
mod network;
mod operating;
mod placement;
mod play;
mod posts;
mod redo;
mod shapes;
mod start;
mod strangers;
mod unreadable;
mod upgrade;
