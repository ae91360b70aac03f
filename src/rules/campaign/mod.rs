//! A game as a whole, with its journal and its sites set aside.

pub mod check;
pub mod forget;

mod kept;
