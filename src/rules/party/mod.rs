//! The players, their characters, and the rules that change them.

pub mod aid;
pub mod asset;
pub mod bond;
pub mod character;
pub mod companion;
pub mod debt;
pub mod failure;
pub mod harm;
pub mod meters;
pub mod player;
pub mod seat;
pub mod sheet;
pub mod sojourn;
pub mod stat;
