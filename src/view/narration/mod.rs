//! What happened in an action, in words.

pub mod events;
pub mod party;
pub mod roll;
pub mod site;
pub mod track;
