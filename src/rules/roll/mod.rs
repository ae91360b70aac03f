//! The one path of every roll: request, score, throw, burn, land.

pub mod allowed;
pub mod bonus;
pub mod burn;
pub mod inputs;
pub mod make;
pub mod modifier;
pub mod outcome;
pub mod rarity;
pub mod redo;
pub mod request;
pub mod scope;
pub mod score;
pub mod subject;
