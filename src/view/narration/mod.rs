//! What happened in an action, in words.

pub mod events;
mod lore;
pub mod party;
pub mod roll;
pub mod site;
mod tip;
pub mod track;
pub mod words;
