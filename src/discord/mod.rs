//! The Discord front end, and the only place that knows serenity.

mod access;
mod allowance;
mod application;
mod attachments;
mod checkup;
mod courier;
mod declared;
mod emoji;
mod gateway;
mod handler;
mod inbound;
mod outbound;
mod payload;
mod placement;
mod pressed;
mod questions;
mod recent;
mod register;
mod rest;
mod serve;
mod turnstile;

pub use access::Access;
pub use checkup::{Finding, check_up};
pub use serve::serve;
