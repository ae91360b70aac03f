//! What can be pressed next.

pub mod choices;
pub mod paging;
pub mod picks;
