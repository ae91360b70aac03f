//! Boxes, dice and the names of commands: as text, or as the pictures and links that Discord has for them.

use std::collections::BTreeMap;

use crate::dice::{D6, D10};
use crate::values::Bounded;
use crate::view::emoji::Emoji;

/// What the front end can show in place of text.
#[derive(Clone, Debug, Default)]
pub struct Glyphs {
    /// Each as it is written in a message.
    emoji: BTreeMap<Emoji, String>,
    /// The ids of the top-level commands.
    commands: BTreeMap<String, u64>,
}

impl Glyphs {
    pub fn add_emoji(&mut self, emoji: Emoji, id: u64) {
        self.emoji.insert(emoji, format!("<:{}:{id}>", emoji.name()));
    }

    pub fn add_command(&mut self, name: String, id: u64) {
        self.commands.insert(name, id);
    }

    /// The ten boxes of a track, all as pictures or all as text: `■■◑□□□□□□□`.
    pub fn boxes(&self, ticks: i32) -> String {
        let boxes = (0..10).map(|index| Bounded::<0, 4>::clamped(ticks - 4 * index));
        let drawn: Option<String> = boxes.clone().map(|ticks| self.drawn(Emoji::Box(ticks))).collect();
        drawn.unwrap_or_else(|| boxes.map(|ticks| ['□', '◔', '◑', '◕', '■'][ticks.get() as usize]).collect())
    }

    pub fn action_die(&self, face: D6) -> String {
        self.drawn(Emoji::ActionDie(face)).map_or_else(|| face.to_string(), str::to_owned)
    }

    pub fn challenge_die(&self, face: D10) -> String {
        self.drawn(Emoji::ChallengeDie(face)).map_or_else(|| format!("**{face}**"), str::to_owned)
    }

    /// `site show` as something to click or to type.
    pub fn command(&self, path: &str) -> String {
        match self.commands.get(path.split(' ').next().unwrap_or(path)) {
            Some(id) => format!("</{path}:{id}>"),
            None => format!("`/{path}`"),
        }
    }

    fn drawn(&self, emoji: Emoji) -> Option<&str> {
        self.emoji.get(&emoji).map(String::as_str)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_track_is_text_until_every_box_in_it_is_there() {
        let mut glyphs = Glyphs::default();
        glyphs.add_emoji(Emoji::Box(Bounded::clamped(0)), 7);
        assert_eq!(glyphs.boxes(0), "<:ticks_0:7>".repeat(10));
        assert_eq!(glyphs.boxes(6), "■◑□□□□□□□□");
    }
}
