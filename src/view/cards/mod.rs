//! Things as they stand: a site, a sheet, a track, a page of reference.

pub mod ability;
pub mod asset;
pub mod denizen;
pub mod help;
pub mod homebrew;
pub mod optional;
pub mod oracle;
pub mod reference;
pub mod sheet;
pub mod site;
pub mod thread;
pub mod track;
