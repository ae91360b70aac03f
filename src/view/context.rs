//! The game, as a view sees it.

use super::{Glyphs, escape};
use crate::content::Library;
use crate::i18n::t;
use crate::rules::{Game, Move};
use crate::values::{Id, PlayerId, Text};

/// What every view may look at.
#[derive(Clone, Copy)]
pub struct RenderContext<'a> {
    pub game: &'a Game,
    pub library: Library<'a>,
    pub glyphs: &'a Glyphs,
    pub actor: PlayerId,
    /// The game's newest id, which new buttons carry so that a press can be recognised as out of date.
    pub serial: Id,
}

impl RenderContext<'_> {
    /// Not escaped: for labels, author lines and footers, where escapes would show.
    pub fn player_name(&self, player: PlayerId) -> String {
        self.game.players.get(&player).map_or_else(|| t!(someone), |player| player.name.to_string())
    }

    /// `Kira (Ash)`, not escaped.
    pub fn plain_name(&self, player: PlayerId) -> String {
        match (self.game.character(player), self.player_name(player)) {
            (Some(sheet), name) if *sheet.name != name => format!("{} ({name})", sheet.name),
            (_, name) => name,
        }
    }

    pub fn full_name(&self, player: PlayerId) -> String {
        escape(&self.plain_name(player))
    }

    /// The character's name, or else the player's. Not escaped, and short enough to be part of a label.
    pub fn known_as(&self, player: PlayerId) -> Text<24> {
        Text::clipped(&self.character_name(player))
    }

    /// The character's name, or else the player's.
    pub fn name(&self, player: PlayerId) -> String {
        escape(&self.character_name(player))
    }

    fn character_name(&self, player: PlayerId) -> String {
        self.game.players.get(&player).map_or_else(|| t!(someone), |player| player.known_as().to_string())
    }

    /// With one player, leading and aiding are not mentioned.
    pub fn is_solo(&self) -> bool {
        self.game.players.len() < 2
    }

    /// `■■◑□□□□□□□ 10/40 ticks`
    pub fn track(&self, ticks: i32) -> String {
        t!(track_bar, boxes = self.glyphs.boxes(ticks), ticks)
    }

    /// The name in the move's text, which a pack may have replaced. Not escaped.
    pub fn move_name(&self, made: Move) -> String {
        match self.library.move_text(made.key()) {
            Some(text) => text.name.clone(),
            None if made == Move::SojournFocus => t!(move_name_sojourn_focus),
            None => t!(move_name, made),
        }
    }
}
