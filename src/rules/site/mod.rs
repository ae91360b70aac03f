//! A site: its areas, dangers and denizens, from discovery to return.

pub mod area;
pub mod danger;
pub mod denizen;
pub mod depths;
pub mod leader;
pub mod lifecycle;
pub mod met;
pub mod opportunity;
pub mod set_aside;
pub mod slot;
pub mod state;
pub mod weak_hit;
