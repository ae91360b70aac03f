//! Choices that a result leaves open.

pub mod answers;
pub mod hold;
pub mod menu;
pub mod offer;
pub mod picks;
pub mod question;
pub mod settle;
