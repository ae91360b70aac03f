//! Public messages: the story of what happened, then the status panel, then the controls.

pub mod played;
pub mod shown;
pub mod status;
