//! The journal in words: its sentences, its pages, and the recap for whoever returns.

pub mod location;
pub mod page;
pub mod recap;
pub mod sentence;
