//! The game, as a view sees it.

use crate::content::Library;
use crate::i18n::t;
use crate::rules::{Game, Move};
use crate::values::{Id, PlayerId, Text};
use crate::view::reply::escape::escape;
use crate::view::reply::glyphs::Glyphs;

/// What every view may look at.
#[derive(Clone, Copy)]
pub struct RenderContext<'a> {
    pub game: &'a Game,
    pub library: Library<'a>,
    pub glyphs: &'a Glyphs,
    pub actor: PlayerId,
    /// The game's newest id, which dates the buttons that are posted now.
    pub serial: Id,
}

impl<'a> RenderContext<'a> {
    /// Not escaped: for labels, author lines and footers, where escapes would show.
    pub fn player_name(&self, player: PlayerId) -> &'a str {
        self.game.players.get(&player).map_or("Someone", |player| &player.name)
    }

    /// `Kira (Ash)`, not escaped.
    pub fn plain_name(&self, player: PlayerId) -> String {
        match (self.game.character(player), self.player_name(player)) {
            (Some(sheet), name) if *sheet.name != *name => format!("{} ({name})", sheet.name),
            (_, name) => name.to_owned(),
        }
    }

    pub fn full_name(&self, player: PlayerId) -> String {
        escape(&self.plain_name(player))
    }

    /// The character's name, or else the player's. Not escaped, and short enough to be part of a label.
    pub fn known_as(&self, player: PlayerId) -> Text<24> {
        Text::clipped(self.game.players.get(&player).map_or("Someone", |player| player.known_as()))
    }

    /// The character's name, or else the player's.
    pub fn name(&self, player: PlayerId) -> String {
        escape(self.game.players.get(&player).map_or("Someone", |player| player.known_as()))
    }

    /// Nobody else has a seat, so there is nothing to say of leading or aiding.
    pub fn is_solo(&self) -> bool {
        self.game.players.len() < 2
    }

    /// `■■◑□□□□□□□ 10/40 ticks`
    pub fn track(&self, ticks: i32) -> String {
        t!(track_bar, boxes = self.glyphs.boxes(ticks), ticks)
    }

    pub fn move_name(&self, made: Move) -> &'a str {
        self.library
            .move_text(made.key())
            .map_or(if made == Move::SojournFocus { "Sojourn, the focus" } else { "Action roll" }, |text| &text.name)
    }
}
