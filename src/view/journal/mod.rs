//! The journal in words: its sentences, its pages, and the recap for whoever returns.

pub mod page;
pub mod past;
pub mod place;
pub mod recap;
pub mod sentence;
