//! A request, what its handler works with, and the errors that end it.

use std::sync::Arc;

use super::App;
use super::packs::ServerPacks;
use super::state::follow_language_of;
use crate::commands::{Input, Membership, ParsedInput};
use crate::content::Library;
use crate::i18n::{Language, t};
use crate::rules::{Game, Person, Refusal};
use crate::store::{GameLocation, SavedGame, StoreError, Thread};
use crate::values::{Id, Name};
use crate::view::{self, Glyphs, RenderContext, Reply, Response};

#[derive(Clone, Debug)]
pub struct Request {
    /// Discord's id for the interaction, which identifies a second delivery of it.
    pub interaction: Option<u64>,
    pub place: GameLocation,
    /// What the channel or thread is called, where the front end says.
    pub channel_name: Option<Name>,
    pub actor: Person,
    /// The actor's own language, which is used where there is no game yet.
    pub locale: Language,
    /// Has Manage Messages here, or is somewhere that has no permissions.
    pub may_manage: bool,
    /// The largest file that a reply may carry here, in bytes.
    pub file_limit: usize,
    pub input: Input,
}

/// A parsed request, with everything that its handler needs except the game.
#[derive(Clone)]
pub(super) struct Context<'a> {
    pub app: &'a App,
    /// Its place is that of the game, which in a joined thread is the thread's channel.
    pub request: Request,
    pub thread: Option<Thread>,
    pub input: ParsedInput,
    /// The game, if it was not cached and has been read for its language. It may be out of date.
    pub loaded: Option<Arc<SavedGame>>,
    pub packs: Arc<ServerPacks>,
    pub glyphs: Arc<Glyphs>,
    /// Seconds since 1970.
    pub now: i64,
}

impl Context<'_> {
    pub(super) fn library(&self) -> Library<'_> {
        self.app.library(&self.packs)
    }

    /// Also makes the game's language current.
    pub(super) fn render_context<'a>(&'a self, saved: &'a SavedGame) -> RenderContext<'a> {
        follow_language_of(saved);
        self.render_in_current_language(&saved.game, saved.serial.unwrap_or_default())
    }

    /// For a game that has not been saved yet. Its language becomes current, since the action may have changed it.
    pub(super) fn render_changed<'a>(&'a self, game: &'a Game, serial: Id) -> RenderContext<'a> {
        game.language.make_current();
        self.render_in_current_language(game, serial)
    }

    fn render_in_current_language<'a>(&'a self, game: &'a Game, serial: Id) -> RenderContext<'a> {
        RenderContext { game, library: self.library(), glyphs: &self.glyphs, actor: self.request.actor.id, serial }
    }

    /// The handler's response, or the reply that explains its refusal.
    pub(super) fn respond(
        &self,
        saved: &SavedGame,
        handled: Result<Response, HandlerError>,
    ) -> Result<Response, StoreError> {
        match handled {
            Ok(response) => Ok(response),
            Err(HandlerError::Store(error)) => Err(error),
            Err(HandlerError::Refused(refusal)) => {
                Ok(view::refusal::rules::refused(&self.render_context(saved), &refusal).into())
            }
        }
    }

    /// What the game's own channel is called. Unknown in a joined thread, whose requests carry the thread's name.
    pub(super) fn channel_name(&self) -> Option<&Name> {
        let is_elsewhere = self.thread.is_some_and(|thread| thread.membership == Membership::Joined);
        self.request.channel_name.as_ref().filter(|_| !is_elsewhere)
    }
}

/// Why a handler did not finish: the rules refused, or the store failed.
pub(super) enum HandlerError {
    Refused(Refusal),
    Store(StoreError),
}

impl_from!(HandlerError: Refused(Refusal), Store(StoreError));

/// Logs a failure, and returns the reply that tells the player about it.
pub(super) fn report_failure(error: &StoreError, command: &str, game: u64) -> Reply {
    let cause = match error {
        StoreError::Busy | StoreError::Conflict => {
            tracing::warn!(command, game, "refused: the database is busy");
            return view::refusal::failure::busy();
        }
        StoreError::Full => t!(failure_cause_disk_full),
        StoreError::Disk(_) => t!(failure_cause_disk),
        StoreError::ReadOnly => t!(failure_cause_read_only),
        StoreError::Unreadable(_) => t!(failure_cause_unreadable),
        StoreError::Newer(_) => t!(failure_cause_newer),
        StoreError::Panicked | StoreError::Other(_) => t!(failure_cause_bug),
    };
    let reference = format!("{:08x}", rand::random::<u32>());
    tracing::error!(%reference, command, game, %error, "a request failed");
    view::refusal::failure::fault(&cause, &reference)
}
