//! Private replies that say why not, and what to do instead.

pub mod form;
pub mod misuse;
pub mod party;
pub mod question;
pub mod rules;
pub mod trouble;
