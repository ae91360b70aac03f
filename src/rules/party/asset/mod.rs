//! Assets on a sheet.

pub mod card;
pub mod holding;
