//! The neutral message, with its escaping and its limits.

pub mod escape;
pub mod glyphs;
pub mod limits;
pub mod message;
pub mod phrases;
pub mod placement;
pub mod screen;
pub mod source_text;
