//! Assets on a sheet.

pub mod advance;
pub mod card;
pub mod manage;
