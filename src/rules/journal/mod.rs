//! What play leaves behind, for the recap, the map and the exports.

pub mod entry;
pub mod scribe;
