//! Replies that show the current state or reference text: a site, a sheet, a list of tracks, a rule.

pub mod ability;
pub mod asset;
pub mod description;
pub mod help;
pub mod homebrew;
pub mod lore;
pub mod lore_entry;
pub mod optional;
pub mod oracle;
pub mod reference;
pub mod scene;
pub mod sheet;
pub mod site;
pub mod thread;
pub mod track;
