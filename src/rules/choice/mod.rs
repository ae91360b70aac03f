//! Choices that a result leaves open.

pub mod answers;
pub mod menu;
pub mod offer;
pub mod question;
pub mod settle;
