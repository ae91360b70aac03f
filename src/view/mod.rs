//! Events and state in, a neutral reply out. The one place that words things, escapes text and fits Discord's limits.

pub mod asset;
mod choice;
mod chronicle;
mod controls;
pub mod denizen;
mod fit;
pub mod help;
pub mod homebrew;
pub mod journal;
pub mod map;
mod markdown;
mod menu;
pub mod optional;
pub mod oracle;
mod prose;
pub mod record;
pub mod reference;
pub mod refusal;
mod reply;
pub mod result;
pub mod roll;
pub mod sheet;
pub mod site;
mod tell;
pub mod track;
pub mod trouble;
mod words;

pub use choice::open_choices;
pub use reply::{Attachment, Button, Embed, Field, Form, Input, Reply, Response, Row, Select, Style, Tone};

use crate::content::Library;
use crate::rules::{Game, Move};
use crate::values::{Id, PlayerId};

/// What every view may look at.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub game: &'a Game,
    pub library: Library<'a>,
    pub actor: PlayerId,
    /// The game's newest id, which dates the buttons that are posted now.
    pub serial: Id,
}

impl<'a> Scene<'a> {
    /// Not escaped: for labels, author lines and footers, where escapes would show.
    fn player_name(&self, player: PlayerId) -> &'a str {
        self.game.players.get(&player).map_or("Someone", |player| &player.name)
    }

    /// `Kira (Ash)`, not escaped.
    fn plain_name(&self, player: PlayerId) -> String {
        match (self.game.character(player), self.player_name(player)) {
            (Some(sheet), name) if *sheet.name != *name => format!("{} ({name})", sheet.name),
            (_, name) => name.to_owned(),
        }
    }

    fn full_name(&self, player: PlayerId) -> String {
        markdown::escape(&self.plain_name(player))
    }

    /// The character's name, or else the player's.
    fn name(&self, player: PlayerId) -> String {
        markdown::escape(self.game.character(player).map_or(self.player_name(player), |sheet| &sheet.name))
    }

    fn move_name(&self, made: Move) -> &'a str {
        self.library.move_text(made.key()).map_or("Action roll", |text| &text.name)
    }
}
