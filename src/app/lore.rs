//! Reads the lore for its card, and to offer it wherever a button asks for a name.

use std::time::Instant;

use super::{Context, HandlerError};
use crate::commands::{ButtonId, Clarification, NameFor, NameQuestion, Press, RollPress};
use crate::rules::roll::prepare;
use crate::rules::{Guard, Move, Refusal, StaleReason};
use crate::search;
use crate::store::{SavedGame, StoreError, StoreReader};
use crate::values::Id;
use crate::view::cards::lore_entry;
use crate::view::controls::names;
use crate::view::{Form, Reply, Response};

impl Context<'_> {
    /// `/lore show`, with the mentions in the journal that are older than `before`.
    pub(super) async fn lore_card(
        &self,
        reader: &mut StoreReader,
        saved: &SavedGame,
        id: Id,
        before: Option<Id>,
    ) -> Result<Reply, HandlerError> {
        let entry = reader.lore_entries(saved.journal, &[id]).await?.pop().ok_or(Refusal::Stale(StaleReason::Lore))?;
        let word = search::longest_word(&entry.name);
        let found = reader.search_journal(saved.journal, word, before.unwrap_or(Id::LAST)).await?;
        let cx = self.render_context(saved);
        let card = match before {
            None => lore_entry::card(&cx, &entry, &reader.sites(saved.journal).await?),
            Some(_) => lore_entry::earlier(&entry),
        };
        Ok(lore_entry::with_mentions(&cx, card, &entry, &found.entries, found.stopped_at))
    }

    /// As [`Self::dispatch`], but if the lore has names that fit, they are offered before a Sojourn is rolled by button
    /// and before a form asks for a name.
    pub(super) async fn dispatch_offering_lore(&self, deadline: Instant) -> Result<Response, StoreError> {
        let sojourn = RollPress::new(Move::Sojourn);
        if self.request.input.press() == Some(Press::Roll(sojourn)) {
            let question =
                NameQuestion { subject: NameFor::Town, submit: Press::RollWith(sojourn, Clarification::Form) };
            if let Some(offer) = Box::pin(self.offer_lore(&question, self.input.guard, None)).await? {
                return Ok(offer.into());
            }
        }
        let response = self.dispatch(deadline).await?;
        if let Response::Form(Form { asks_for: Some(subject), id, .. }) = &response
            && let Some(ButtonId { press, guard }) = ButtonId::decode(id)
        {
            let question = NameQuestion { subject: *subject, submit: press };
            if let Some(offer) = Box::pin(self.offer_lore(&question, guard, None)).await? {
                return Ok(offer.into());
            }
        }
        Ok(response)
    }

    /// Another page of the lore that is on offer, or else the form.
    pub(super) async fn ask_name(&self, question: &NameQuestion, page: Option<usize>) -> Result<Response, StoreError> {
        let (saved, guard) = (self.app.store.load(self.request.place.game).await?, self.input.guard);
        if let Err(refusal) = guard.check(&saved.game, self.request.actor.id) {
            return self.respond(&saved, Err(refusal.into()));
        }
        let offer = if page.is_some() { self.offer_lore(question, guard, page).await? } else { None };
        Ok(offer.map_or_else(|| Response::Form(names::form(question, guard)), Response::from))
    }

    /// `None` if the lore has nothing to offer, or if the action would be refused whatever the name.
    async fn offer_lore(
        &self,
        question: &NameQuestion,
        guard: Guard,
        page: Option<usize>,
    ) -> Result<Option<Reply>, StoreError> {
        let (mut reader, actor) = (self.app.store.reader().await?, self.request.actor.id);
        let saved = reader.load(self.request.place.game).await?;
        let may_not_sojourn = || prepare::check_allowed(&saved.game, Move::Sojourn, actor).is_err();
        if guard.check(&saved.game, actor).is_err() || (question.subject == NameFor::Town && may_not_sojourn()) {
            return Ok(None);
        }
        let lore = reader.lore_names(saved.journal).await?;
        Ok(names::offer(&self.render_context(&saved), question, guard, &lore, page))
    }
}
