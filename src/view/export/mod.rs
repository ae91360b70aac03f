//! A game as a file. The book and the Markdown are two layouts of one [`story::Story`].

pub mod book;
pub mod markdown;
pub mod story;
pub mod transfer;
