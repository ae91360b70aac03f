//! Threads that play their channel's game: joining, leaving, and telling a new thread which game it plays.

use std::time::Instant;

use strum::VariantArray;

use super::Context;
use crate::commands::{GameChange, Intent, Membership, Query};
use crate::rules::{Action, Optional, Refusal, StaleReason};
use crate::store::{Audience, StoreError, Thread};
use crate::view::cards::thread as says;
use crate::view::result::shown;
use crate::view::{Placement, Reply, Response};

impl Context<'_> {
    /// `/campaign join` and `/campaign leave`. Neither changes a game.
    pub(super) async fn campaign(&self, membership: Membership, deadline: Instant) -> Result<Reply, StoreError> {
        let Some(thread) = self.thread else {
            return Ok(if self.request.place.server.is_some() { says::not_a_thread() } else { says::no_threads() });
        };
        let (by, channel) = (&self.request.actor.name, thread.parent.channel);
        let heading = match (thread.membership, membership, thread.parent.audience) {
            (Membership::Joined, Membership::Joined, _) if !thread.is_new => return Ok(says::joined_already(channel)),
            (Membership::Apart, Membership::Apart, _) => return Ok(says::apart_already()),
            (_, Membership::Joined, Audience::Private) if !self.request.may_manage => {
                return Ok(says::needs_a_manager());
            }
            (_, Membership::Joined, Audience::Private) => says::joined_in_private(by, channel),
            (_, Membership::Joined, Audience::Public) => says::joined(by, channel),
            (_, Membership::Apart, _) => says::left(by, channel),
        };
        let thread = Thread { membership, ..thread };
        let saved = self.app.store.load_even_if_damaged(thread.place().game).await?;
        self.app.store.decide_thread(thread, deadline).await?;
        // The controls of the pressed message belong to the other game.
        let reply =
            Reply { placement: Placement::NextResult, ..shown::current(&self.render_context(&saved), vec![heading]) };
        Ok(says::tie_controls(reply, membership))
    }

    /// Whether the request comes from a control or a form of the game that this thread has since left.
    pub(super) fn is_for_other_game(&self) -> bool {
        let (Some(thread), Some(posted_in)) = (self.thread, self.input.posted_in) else { return false };
        let needs_no_game =
            matches!(self.input.intent, Intent::Campaign(_) | Intent::ForgetMe | Intent::ShowInPlace(Query::Cancelled));
        posted_in != thread.membership && !needs_no_game
    }

    pub(super) async fn refuse_other_game(&self) -> Result<Response, StoreError> {
        let saved = self.app.store.load_even_if_damaged(self.request.place.game).await?;
        self.respond(&saved, Err(Refusal::Stale(StaleReason::OtherGame).into()))
    }

    /// Tells a new thread whose game it plays, on each reply until one is public.
    pub(super) async fn greet(&self, response: &mut Response, deadline: Instant) {
        let (Some(thread), Response::Reply(reply)) = (self.thread, response) else { return };
        let says_so_itself = matches!(self.input.intent, Intent::Campaign(_) | Intent::ForgetGame(_));
        if !thread.is_new || says_so_itself {
            return;
        }
        match thread.membership {
            Membership::Joined => says::welcome(reply, thread.parent.channel),
            Membership::Apart => says::invite(reply, thread.parent.channel),
        }
        if !reply.private
            && let Err(error) = self.app.store.note_thread(thread, deadline).await
        {
            tracing::warn!(game = thread.id, %error, "a new thread was not noted");
        }
    }

    /// In a joined thread, adds a line about its channel to the reply.
    pub(super) fn naming_channel(&self, mut reply: Reply, say: fn(&mut Reply, u64)) -> Reply {
        if let Some(Thread { membership: Membership::Joined, parent, .. }) = self.thread {
            say(&mut reply, parent.channel);
        }
        reply
    }

    /// The settings that mean something here. Only a server's channel has threads.
    pub(super) fn settings(&self) -> Vec<Optional> {
        let place = self.request.place;
        let has_threads = place.server.is_some() && place.parent.is_none();
        Optional::VARIANTS.iter().copied().filter(|&rule| rule != Optional::Threads || has_threads).collect()
    }

    /// The refusal of a change to the `threads` setting anywhere but in a server's channel.
    pub(super) fn misplaced_setting(&self) -> Option<Reply> {
        let Intent::Change(GameChange::Act(Action::Settings(changes) | Action::Configure { rules: changes, .. })) =
            &self.input.intent
        else {
            return None;
        };
        let allowed = self.settings();
        if changes.iter().all(|(rule, _)| allowed.contains(rule)) {
            return None;
        }
        Some(self.thread.map_or_else(says::no_threads, |thread| says::setting_is_the_channels(thread.parent.channel)))
    }
}
