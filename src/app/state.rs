//! What every request shares.

use std::sync::{Arc, PoisonError, RwLock};
use std::time::SystemTime;

use rand::RngExt;

use super::Locks;
use super::background::{BackgroundJobs, JobKind};
use super::packs::{PackCache, ServerPacks};
use crate::content::{Library, Pack, Translations, Use};
use crate::dice::Dice;
use crate::i18n::Language;
use crate::store::{GameLocation, SavedGame, Store, StoreError, Thread};
use crate::view::Glyphs;

/// Makes the dice for one request.
pub type DiceSource = Arc<dyn Fn() -> Box<dyn Dice + Send> + Send + Sync>;

pub struct App {
    pub(super) store: Store,
    content: Translations,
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
            content: Translations::new(content.into()),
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

    /// The content that a game can use, in the current language.
    pub(super) fn library<'a>(&'a self, packs: &'a ServerPacks) -> Library<'a> {
        Library { base: self.content.get(Language::current()), server: Some(&packs.merged) }
    }

    /// Makes the game's language current, if there is a game. Returns the game if it had to be read for that.
    pub(super) async fn follow_language(&self, game: u64) -> Option<SavedGame> {
        if let Some(language) = self.store.cached_language(game) {
            language.make_current();
            return None;
        }
        // A failure is reported by the handler, if it needs the game.
        self.store.load(game).await.ok().inspect(follow_language_of)
    }

    /// For what a front end must word before a request is handled. [`App::handle`] does this itself.
    pub async fn follow_language_at(&self, place: GameLocation) {
        let thread = self.store.thread(place).await.ok().flatten();
        self.follow_language(thread.map_or(place, Thread::place).game).await;
    }

    /// Runs `find` on the content that a game can use: on a blocking thread, if the server's homebrew is large.
    pub(super) async fn search<T: Send + 'static>(
        &self,
        place: GameLocation,
        packs: &Arc<ServerPacks>,
        find: impl FnOnce(Library<'_>) -> T + Send + 'static,
    ) -> Result<T, StoreError> {
        if !packs.are_large() {
            return Ok(find(self.library(packs)));
        }
        let (content, packs) = (Arc::clone(self.content.get(Language::current())), Arc::clone(packs));
        let work = move || find(Library { base: &content, server: Some(&packs.merged) });
        self.jobs.acquire(JobKind::Searches, place.scope()).await?.run(work).await
    }

    pub fn store(&self) -> &Store {
        &self.store
    }
}

/// Makes the game's language current, if there is a game.
pub(super) fn follow_language_of(saved: &SavedGame) {
    saved.language().unwrap_or_else(Language::current).make_current();
}

/// Seconds since 1970.
pub fn now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs().cast_signed())
}
