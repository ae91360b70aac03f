//! `/forget me` and `/forget game`, which work where the game cannot be read, and the periodic deletion of old data.

use super::{App, Context, HandlerError, now};
use crate::store::{Draft, Erased, ErasureOutcome, Presence, SavedGame, StoreError};
use crate::values::{GRACE_DAYS, Id};
use crate::view::{self, Placement, Reply, Response};

/// How many times to try a game that another process keeps changing.
const ATTEMPTS: usize = 5;

impl Context<'_> {
    /// Erases the player from each of their games in turn.
    pub(super) async fn forget_me(&self) -> Result<Response, StoreError> {
        let (store, player) = (&self.app.store, self.request.actor.id);
        let no_game = SavedGame::empty(self.request.place.game);
        if let Err(refusal) = self.input.guard.check(&no_game.game, player) {
            return self.respond(&no_game, Err(refusal.into()));
        }
        store.erase_staged_by(player).await?;
        let (mut erased, mut unfinished) = (0, 0);
        for game in store.seats(player).await? {
            match self.forget_me_in(game).await {
                Ok(ErasureOutcome::Complete) => erased += 1,
                Ok(ErasureOutcome::Partial) => {
                    tracing::warn!(game, "a player was only partly erased from a game that cannot be read");
                    unfinished += 1;
                }
                Err(error) => {
                    tracing::error!(game, %error, "a player was not erased from a game");
                    unfinished += 1;
                }
            }
        }
        self.finish_erasing(None).await;
        let reply = match unfinished {
            0 => view::export::transfer::forgot_player(erased),
            _ => view::refusal::failure::partly_forgotten(erased, unfinished),
        };
        Ok(reply.into())
    }

    async fn forget_me_in(&self, game: u64) -> Result<ErasureOutcome, StoreError> {
        let _lock = self.app.games.lock(game).await;
        for _ in 0..ATTEMPTS {
            match self.app.store.erase_player(game, self.request.actor.id).await {
                Err(StoreError::Conflict) => {}
                outcome => return outcome,
            }
        }
        Err(StoreError::Conflict)
    }

    /// The Cancel button of any question. It erases any upload that was waiting for the answer.
    pub(super) async fn cancel(&self) -> Result<Response, StoreError> {
        let game = self.request.place.game;
        if self.app.store.withdraw_staged(game, self.request.actor.id).await? {
            self.finish_erasing(Some(game)).await;
        }
        Ok(Reply { placement: Placement::Replace, ..view::cards::site::cancelled() }.into())
    }

    pub(super) async fn confirm_forget_game(&self) -> Result<Response, StoreError> {
        let saved = self.app.store.load_even_if_damaged(self.request.place.game).await?;
        let asked = self
            .may_erase(&saved)
            .await
            .map(|()| view::export::transfer::confirm_forget_game(&self.render_context(&saved), false));
        let asked = asked.map(|question| self.naming_channel(question, view::cards::thread::whose_game));
        self.respond(&saved, asked.map(Response::from))
    }

    pub(super) async fn forget_game(&self, draft: &mut Draft, serial: Id) -> Result<Reply, HandlerError> {
        let saved = draft.saved();
        self.may_erase(&saved).await?;
        // What the player agreed to erase must be what is erased.
        if saved.serial.unwrap_or_default() != serial {
            let question = view::export::transfer::confirm_forget_game(&self.render_context(&saved), true);
            return Ok(self.naming_channel(question, view::cards::thread::whose_game));
        }
        draft.erase_game();
        let reply = view::export::transfer::forgot_game(&self.request.actor.name);
        Ok(self.naming_channel(reply, view::cards::thread::erased_with_channel))
    }

    /// A game that cannot be read needs a manager, since it cannot show that the actor is its only player.
    async fn may_erase(&self, saved: &SavedGame) -> Result<(), HandlerError> {
        if saved.is_damaged() {
            return Ok(self.may_manage()?);
        }
        self.may_destroy(&mut self.app.store.reader().await?, &saved.game).await
    }

    /// The erasure has been committed, so a failure here does not fail the request.
    pub(super) async fn finish_erasing(&self, game: Option<u64>) {
        if let Err(error) = self.app.store.finish_erasing(game, self.now).await {
            tracing::warn!(%error, "erased data is still on disk; upkeep will remove it");
        }
    }
}

const DAY: i64 = 24 * 60 * 60;
/// Where Discord's ids count from, in seconds since 1970.
const DISCORD_EPOCH: i64 = 1_420_070_400;

impl App {
    pub async fn note_presence(&self, presence: Presence) {
        if let Err(error) = self.store.note_presence(&presence, now()).await {
            tracing::warn!(%error, "a change of server or channel was not noted");
        }
    }

    /// Erases games that are past their grace period, prunes interaction ids, and finishes interrupted erasures.
    pub async fn tidy(&self, now: i64) -> Result<(), StoreError> {
        let Erased { games, scopes } = self.store.erase_gone(now - GRACE_DAYS * DAY).await?;
        if games > 0 {
            tracing::info!(games, "erased games whose channel or server has been gone for {GRACE_DAYS} days");
        }
        for scope in scopes {
            self.packs.forget(scope).await;
        }
        // Discord replays events for minutes at most, so a day is ample.
        let oldest = ((now - DAY - DISCORD_EPOCH).max(0).cast_unsigned() * 1000) << 22;
        self.store.prune_interactions(oldest).await?;
        self.store.finish_erasing(None, now).await
    }
}
