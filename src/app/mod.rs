//! A request in, a reply out: load, apply, commit. Both front ends call only this.

mod act;
mod dispatch;
mod homebrew;
mod import;
mod look;
mod packs;
mod record;
mod redo;
mod rewind;
mod suggest;
mod upkeep;
mod upload;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use futures_util::FutureExt;
use rand::RngExt;

pub use suggest::Suggestion;

use crate::commands::{Call, Channel, Intent, Order};
use crate::content::{Library, Pack, Use};
use crate::dice::Dice;
use crate::rules::{Game, Person, Refusal};
use crate::store::{Place, Saved, Store, StoreError};
use crate::view::{self, Reply, Response, Scene};

/// How long an action may wait for the database and still be answered within Discord's three seconds.
pub const PATIENCE: Duration = Duration::from_secs(2);

/// Makes the dice for one request.
pub type DiceSource = Arc<dyn Fn() -> Box<dyn Dice + Send> + Send + Sync>;

pub struct App {
    store: Store,
    content: Arc<Pack>,
    purpose: Use,
    packs: packs::PackCache,
    /// Uploads are parsed one at a time, since one can take many times its size in memory.
    parsing: tokio::sync::Mutex<()>,
    studio: record::Studio,
    dice: DiceSource,
}

#[derive(Clone, Debug)]
pub struct Request {
    /// Discord's id for it, by which a second delivery is known.
    pub interaction: Option<u64>,
    pub place: Place,
    pub actor: Person,
    /// Has Manage Messages here, or is somewhere that has no permissions.
    pub may_manage: bool,
    /// The largest file that a reply may carry here, in bytes.
    pub file_limit: usize,
    pub call: Call,
    pub channel: Channel,
}

/// A request with all that its handler needs but the database.
struct Context {
    request: Request,
    order: Order,
    content: Arc<Pack>,
    packs: Arc<packs::ServerPacks>,
    upload: Option<upload::Parsed>,
    studio: record::Studio,
    dice: DiceSource,
    /// Seconds since 1970.
    now: i64,
}

/// Why a handler stopped short.
enum Stop {
    Refused(Refusal),
    Store(StoreError),
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<StoreError> for Stop {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

struct FairDice;

impl Dice for FairDice {
    fn roll(&mut self, sides: i32) -> i32 {
        rand::rng().random_range(1..=sides.max(1))
    }
}

impl App {
    pub fn new(store: Store, content: Pack, purpose: Use) -> Self {
        Self {
            store,
            content: Arc::new(content),
            purpose,
            packs: Default::default(),
            parsing: Default::default(),
            studio: Default::default(),
            dice: Arc::new(|| Box::new(FairDice)),
        }
    }

    pub fn with_dice(self, dice: DiceSource) -> Self {
        Self { dice, ..self }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Always answers. Whatever the answer says has happened is already on disk.
    pub async fn handle(&self, request: Request) -> Response {
        let (began, game) = (Instant::now(), request.place.game);
        // Only a declared name may reach the log, never what a player typed.
        let command = crate::commands::Command::find(&request.call.path, request.channel)
            .map_or("unknown", |command| command.path);
        let handled = AssertUnwindSafe(self.route(request)).catch_unwind().await;
        let response =
            handled.unwrap_or(Err(StoreError::Panicked)).unwrap_or_else(|error| trouble(&error, command, game).into());
        tracing::debug!(command, game, took = ?began.elapsed(), "answered");
        response.fitted()
    }

    async fn route(&self, request: Request) -> Result<Response, StoreError> {
        let order = match request.call.read(request.channel) {
            Ok(order) => order,
            Err(misuse) => return Ok(view::refusal::misused(&misuse, &request.call, request.channel).into()),
        };
        let upload = match self.parse_upload(&order.intent, request.place).await? {
            Ok(upload) => upload,
            Err(refusal) => return Ok(refusal.into()),
        };
        let (deadline, scope) = (Instant::now() + PATIENCE, request.place.scope());
        let packs = self.packs.get(&self.store, scope, self.purpose).await?;
        let context = Box::new(Context {
            request,
            order,
            content: Arc::clone(&self.content),
            packs,
            upload,
            studio: self.studio.clone(),
            dice: Arc::clone(&self.dice),
            now: now(),
        });
        if matches!(context.order.intent, Intent::Look(_)) {
            return self.store.read(|db| context.serve(db).boxed()).await;
        }
        let changes_packs = matches!(context.order.intent, Intent::Homebrew(_) | Intent::ForgetGame { .. });
        let key = (context.request.place.game, context.request.interaction);
        let response = self.store.write_game(deadline, key, |db| context.serve(db).boxed()).await;
        if changes_packs {
            self.packs.forget(scope).await;
        }
        response
    }
}

impl Context {
    fn library(&self) -> Library<'_> {
        Library { base: &self.content, server: Some(&self.packs.merged) }
    }

    fn scene<'a>(&'a self, saved: &'a Saved) -> Scene<'a> {
        Scene {
            game: &saved.game,
            library: self.library(),
            actor: self.request.actor.id,
            serial: saved.serial.unwrap_or_default(),
        }
    }

    /// For what takes something away from other players.
    fn may_destroy(&self, game: &Game) -> Result<(), Refusal> {
        let alone = game.players.keys().all(|&player| player == self.request.actor.id);
        if self.request.may_manage || alone { Ok(()) } else { Err(Refusal::NeedsManageMessages) }
    }
}

fn trouble(error: &StoreError, command: &str, game: u64) -> Reply {
    let cause = match error {
        StoreError::Busy => {
            tracing::warn!(command, game, "refused: the database is busy");
            return view::trouble::busy();
        }
        StoreError::Full => "The bot's disk is full.",
        StoreError::ReadOnly => "The bot cannot write to its database.",
        StoreError::Unreadable(_) => "This game's stored data cannot be read, and has been left as it is.",
        StoreError::Newer(_) => "A newer version of the bot saved this game.",
        StoreError::Panicked | StoreError::Other(_) => "The fault is the bot's, not yours.",
    };
    let reference = format!("{:08x}", rand::random::<u32>());
    tracing::error!(%reference, command, game, %error, "a request failed");
    view::trouble::fault(cause, &reference)
}

/// For work that would hold up other tables' rolls.
async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T, StoreError> {
    tokio::task::spawn_blocking(work).await.map_err(|_| StoreError::Panicked)
}

/// Seconds since 1970.
pub fn now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs().cast_signed())
}
