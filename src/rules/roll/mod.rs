//! Rolls. `make` runs each through `prepare`, `throw`, `gather`, `pending` and `resolve`, in that order.

pub mod gather;
pub mod legal;
pub mod make;
pub mod modifier;
pub mod pending;
pub mod prepare;
pub mod redo;
pub mod request;
pub mod resolve;
pub mod scope;
pub mod score;
pub mod target;
pub mod throw;
