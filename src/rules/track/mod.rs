//! Vows, fights, journeys and threats.

pub mod fight;
pub mod progress;
pub mod state;
pub mod threat;
pub mod tracking;
pub mod vow;
