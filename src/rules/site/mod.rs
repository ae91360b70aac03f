//! A site: its areas, dangers and denizens, from discovery to return.

pub mod area;
pub mod danger;
pub mod denizen;
pub mod depths;
pub mod lifecycle;
pub mod seen;
pub mod state;
