//! Events and state in, a neutral reply out. The one place that words things, escapes text and fits Discord's limits.

pub mod cards;
pub mod context;
pub mod controls;
pub mod emoji;
pub mod export;
pub mod focus;
pub mod journal;
pub mod map;
pub mod narration;
pub mod refusal;
pub mod reply;
pub mod result;
pub mod setup;
pub mod start;
pub mod words;

pub use context::RenderContext;
use focus::{Focus, ResolvedFocus};
use reply::escape::{escape, quote};
pub use reply::glyphs::Glyphs;
pub use reply::message::{
    Attachment, Button, ControlRow, Embed, EmbedKind, Form, Placement, Reply, Response, Select, Style,
};
use reply::phrases;
