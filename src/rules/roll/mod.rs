//! The one path of every roll: request, score, throw, burn, land.

pub mod gather;
pub mod make;
pub mod modifier;
pub mod pending;
pub mod prepare;
pub mod redo;
pub mod request;
pub mod resolve;
pub mod scope;
pub mod score;
pub mod throw;
