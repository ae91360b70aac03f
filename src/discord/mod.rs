//! The Discord front end, and the only module that uses serenity.
//!
//! An event passes through [`gateway`], [`handler`] and [`interactions`]. [`payload`] and [`inbound`] turn it into a
//! request, and [`responder`], [`outbound`] and [`interaction_client`] send the reply.
//!
//! serenity's own logging is never enabled, because its spans and warnings hold tokens and players' text.

mod application;
mod attachments;
mod clock;
mod declared;
mod doctor;
mod emoji;
mod gateway;
mod gateway_info;
mod handler;
mod inbound;
mod interaction_client;
mod interactions;
mod missed;
mod outbound;
mod payload;
mod pressed;
mod recent;
mod reconnect_throttle;
mod register;
mod responder;
mod rest;
mod rest_client;
mod serve;

pub use doctor::{Finding, diagnose};
pub use rest_client::RestClient;
pub use serve::serve;
