//! Public messages: the story of what happened, then where things stand, then what can be pressed.

pub mod played;
pub mod shown;
pub mod status;
pub mod undone;
