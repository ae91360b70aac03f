//! The Discord front end, and the only place that knows serenity.

mod access;
mod allowance;
mod application;
mod attachments;
mod checkup;
mod clock;
mod declared;
mod edits;
mod emoji;
mod gateway;
mod handler;
mod inbound;
mod interaction_client;
mod interactions;
mod missed;
mod outbound;
mod payload;
mod pressed;
mod probe;
mod questions;
mod recent;
mod reconnect_throttle;
mod register;
mod responder;
mod rest;
mod serve;

pub use access::Access;
pub use checkup::{Finding, check_up};
pub use serve::serve;
