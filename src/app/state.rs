//! What every request shares.

use std::sync::{Arc, PoisonError, RwLock};
use std::time::SystemTime;

use rand::RngExt;

use super::Locks;
use super::background::{BackgroundJobs, JobKind};
use super::packs::{PackCache, ServerPacks};
use crate::content::{Library, Pack, Use};
use crate::dice::Dice;
use crate::store::{GameLocation, Store, StoreError};
use crate::view::Glyphs;

/// Makes the dice for one request.
pub type DiceSource = Arc<dyn Fn() -> Box<dyn Dice + Send> + Send + Sync>;

pub struct App {
    pub(super) store: Store,
    pub(super) content: Arc<Pack>,
    pub(super) purpose: Use,
    pub(super) packs: PackCache,
    /// A game is changed by one request at a time.
    pub(super) games: Locks,
    /// A server's homebrew is changed by one request at a time. This lock is taken before the game's.
    pub(super) homebrew: Locks,
    /// A server reads one staged file at a time, however often its button is pressed.
    pub(super) confirming: Locks,
    pub(super) jobs: Arc<BackgroundJobs>,
    pub(super) dice: DiceSource,
    glyphs: RwLock<Arc<Glyphs>>,
}

struct FairDice;

impl Dice for FairDice {
    fn roll(&mut self, sides: i32) -> i32 {
        rand::rng().random_range(1..=sides.max(1))
    }
}

impl App {
    pub fn new(store: Store, content: impl Into<Arc<Pack>>, purpose: Use) -> Self {
        Self {
            store,
            content: content.into(),
            purpose,
            packs: Default::default(),
            games: Locks::default(),
            homebrew: Locks::default(),
            confirming: Locks::default(),
            jobs: Default::default(),
            glyphs: RwLock::default(),
            dice: Arc::new(|| Box::new(FairDice)),
        }
    }

    pub fn with_dice(self, dice: DiceSource) -> Self {
        Self { dice, ..self }
    }

    pub fn glyphs(&self) -> Arc<Glyphs> {
        Arc::clone(&self.glyphs.read().unwrap_or_else(PoisonError::into_inner))
    }

    /// A request that has begun keeps the glyphs that it began with.
    pub fn change_glyphs(&self, change: impl FnOnce(&mut Glyphs)) {
        change(Arc::make_mut(&mut self.glyphs.write().unwrap_or_else(PoisonError::into_inner)));
    }

    /// Runs `find` on the content that a game can use: on a blocking thread, if the server's homebrew is large.
    pub(super) async fn search<T: Send + 'static>(
        &self,
        place: GameLocation,
        packs: &Arc<ServerPacks>,
        find: impl FnOnce(Library<'_>) -> T + Send + 'static,
    ) -> Result<T, StoreError> {
        if !packs.are_large() {
            return Ok(find(Library { base: &self.content, server: Some(&packs.merged) }));
        }
        let (content, packs) = (Arc::clone(&self.content), Arc::clone(packs));
        let work = move || find(Library { base: &content, server: Some(&packs.merged) });
        self.jobs.acquire(JobKind::Searches, place.scope()).await?.run(work).await
    }

    pub fn store(&self) -> &Store {
        &self.store
    }
}

/// Seconds since 1970.
pub fn now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs().cast_signed())
}
