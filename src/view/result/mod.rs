//! Public messages: the story of what happened, then the status panel, then the controls.

pub mod overview;
pub mod pings;
pub mod played;
pub mod shown;
pub mod status;
pub mod told;
