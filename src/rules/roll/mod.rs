//! The one path of every roll: request, score, throw, burn, land.

pub mod allowed;
pub mod bonus;
pub mod burn;
pub mod gather;
pub mod inputs;
pub mod landing;
pub mod make;
pub mod modifier;
pub mod outcome;
pub mod pending;
pub mod rarity;
pub mod redo;
pub mod request;
pub mod rerolled;
pub mod scope;
pub mod score;
pub mod stat;
pub mod subject;
