//! The Discord front end, and the only place that knows serenity.

mod access;
mod attachments;
mod courier;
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
mod serve;
mod turnstile;

pub use access::Access;
pub use serve::serve;
