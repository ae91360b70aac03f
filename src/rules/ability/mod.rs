//! Asset abilities. Each is a few clauses of data, and a clause that applies to a roll becomes one of its modifiers.

pub mod apart;
pub mod bearing;
pub mod check;
pub mod clause;
pub mod naming;
pub mod parse;
