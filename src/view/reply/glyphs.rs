//! Boxes, dice and the names of commands: as text, or as the pictures and links that Discord has for them.

use crate::dice::{D6, D10};

/// What the front end can show in place of text.
#[derive(Clone, Debug, Default)]
pub struct Glyphs {}

impl Glyphs {
    /// The ten boxes of a track: `■■◑□□□□□□□`.
    pub fn boxes(&self, ticks: i32) -> String {
        (0..10).map(|index| ['□', '◔', '◑', '◕', '■'][(ticks - 4 * index).clamp(0, 4) as usize]).collect()
    }

    pub fn action_die(&self, face: D6) -> String {
        face.to_string()
    }

    pub fn challenge_die(&self, face: D10) -> String {
        format!("**{face}**")
    }

    /// `site show` as something to click or to type.
    pub fn command(&self, path: &str) -> String {
        format!("`/{path}`")
    }
}
