//! The oracles. Their answers go in the journal of any game that has begun, and cannot be undone.

use super::{Context, HandlerError};
use crate::commands::Query;
use crate::content::CardKind;
use crate::dice::{Tally, Tray};
use crate::i18n::t;
use crate::rules::{JournalEntry, JournalEvent, Odds, Refusal, StaleReason};
use crate::search;
use crate::store::{Draft, StoreError};
use crate::values::{Fingerprint, Id, Passage, Phrase, Prose};
use crate::view::{Button, RenderContext, Reply, cards};

impl Context<'_> {
    /// `draft` is `None` for a roll that is private, and so not recorded.
    pub(super) fn consult(
        &self,
        cx: &RenderContext<'_>,
        table: Fingerprint,
        draft: Option<&mut Draft>,
    ) -> Result<Reply, HandlerError> {
        let library = cx.library;
        let oracle = library.oracle(table).ok_or(Refusal::Stale(StaleReason::Text))?;
        let domain = cx.game.site.as_ref().and_then(|site| library.card(CardKind::Domain, &site.domain.first.key));
        let (results, dice) =
            self.roll_dice(|tray| library.consult(&oracle, domain.and_then(|card| card.places.as_deref()), tray))?;
        let Some(draft) = draft else {
            let reply = cards::oracle::rolled(cx, &self.request.actor.name, &oracle, &results, &dice);
            return Ok(Reply { private: true, rows: Vec::new(), ..reply }
                .row([Button::quiet(t!(oracle_card_again), Query::PrivateOracle(table))]));
        };
        let mut words: Vec<String> = results.iter().map(|(_, reading)| reading.words()).collect();
        for (part, caption) in words.iter_mut().zip(oracle.captions) {
            *part = caption.annotate(part);
        }
        let table = Phrase::clipped(oracle.label.split(search::DETAIL).next().unwrap_or_default());
        self.record(draft, JournalEvent::Consulted { table, result: Passage::clipped(&words.join(" · ")) })?;
        Ok(cards::oracle::rolled(cx, &self.request.actor.name, &oracle, &results, &dice))
    }

    pub(super) fn ask_oracle(
        &self,
        draft: &mut Draft,
        odds: Odds,
        question: Option<&Prose>,
    ) -> Result<Reply, HandlerError> {
        let (answer, dice) = self.roll_dice(|tray| odds.ask(tray))?;
        self.record(draft, JournalEvent::Asked { question: question.cloned(), odds, answer })?;
        let (saved, asker) = (draft.saved(), &self.request.actor.name);
        let entry = saved.serial.map(Id::next);
        Ok(cards::oracle::answer(&self.render_context(&saved), asker, (odds, question), answer, &dice, entry))
    }

    fn record(&self, draft: &mut Draft, deed: JournalEvent) -> Result<(), StoreError> {
        let saved = draft.saved();
        match saved.serial {
            Some(serial) => {
                draft.record(JournalEntry::aside(serial.next(), self.now, &saved.game, &self.request.actor, vec![deed]))
            }
            None => Ok(()),
        }
    }

    /// Rolls dice outside any action.
    pub(super) fn roll_dice<T>(&self, roll: impl FnOnce(&mut Tray<'_>) -> T) -> Result<(T, Tally), Refusal> {
        let mut dice = (self.app.dice)();
        let mut tray = Tray::new(dice.as_mut(), self.input.dice.clone());
        let result = roll(&mut tray);
        Ok((result, tray.finish()?))
    }
}
