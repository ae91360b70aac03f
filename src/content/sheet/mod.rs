//! Tables as people keep them: in a spreadsheet, in Markdown, as a list, or exported from Foundry.

pub mod delimited;
pub mod foundry;
mod grid;
pub mod list;
pub mod markdown;
mod typed;
