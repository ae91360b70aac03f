//! What can be pressed next.

pub mod asset_card;
pub mod assets;
pub mod choices;
pub mod foes;
pub mod follow_ups;
pub mod forms;
mod labels;
pub mod layout;
pub mod moves;
pub mod names;
pub mod offers;
pub mod open_steps;
pub mod owed;
pub mod paging;
pub mod pickers;
pub mod picks;
pub mod rarities;
pub mod remember;
pub mod rolls;
pub mod scene;
pub mod site_changes;
pub mod telling;
