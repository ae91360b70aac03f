//! Every move as data, and the one mechanism that carries out its effects.

pub mod apply;
pub mod classic;
pub mod delve;
pub mod effect;
pub mod name;
pub mod rule;
