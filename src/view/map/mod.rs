//! `/map`: the delve so far, as a picture.

pub mod draw;
pub mod paint;
pub mod picture;
pub mod route;
pub mod typeset;
