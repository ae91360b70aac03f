//! Vows, fights, journeys, scene challenges and threats.

pub mod fight;
pub mod pack;
pub mod progress;
pub mod scene;
pub mod state;
pub mod threat;
pub mod tracking;
pub mod vow;
