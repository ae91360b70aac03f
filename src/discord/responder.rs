//! Responds to one interaction: chooses between an initial response, an edit and a follow-up, and updates the pressed
//! message.
//!
//! A channel has one live set of controls. A reply's [`Placement`] says what happens to the pressed message, which
//! comes with the interaction, so no message is stored. Either a small choice is edited into it, or its status embed
//! and controls are removed and the result is posted. Until that result has been delivered, the message points to
//! `/site show`.
//!
//! A pick that opens no modal always edits its message, and so does a modal's submission. Until then, Discord's app
//! does not send the same pick again.
//!
//! An interaction gets one follow-up, and two more if that is refused. Discord allows five where only a user has
//! installed the bot.

use serenity::all::CreateInteractionResponse;

use super::interaction_client::{InteractionClient, InteractionToken};
use super::outbound::{self, Message};
use super::pressed::PressedMessage;
use super::recent::{OpenQuestions, QuestionSource, RecentEdits};
use super::rest::RestError;
use crate::view::controls::telling;
use crate::view::reply::placement;
use crate::view::{self, ControlRow, Embed, EmbedKind, Form, Glyphs, Placement, Reply};

pub(super) struct Responder<'a> {
    pub client: &'a InteractionClient,
    pub questions: &'a OpenQuestions,
    pub edits: &'a RecentEdits,
    pub glyphs: &'a Glyphs,
    pub token: &'a InteractionToken,
    pub state: ResponseState,
    /// The rows of the pressed message, while it still has to be edited to clear a menu's selection.
    pub rows_to_resend: Option<Vec<ControlRow>>,
}

/// Which initial response has been given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ResponseState {
    Unanswered,
    /// A press has been acknowledged. An edit changes the pressed message.
    Acknowledged,
    /// A placeholder that everyone sees is waiting to be edited.
    DeferredPublicly,
    /// A placeholder that only the player sees is waiting to be edited.
    DeferredPrivately,
}

impl Responder<'_> {
    pub(super) async fn send(&mut self, pressed: Option<&PressedMessage>, reply: &Reply) -> Result<(), RestError> {
        let Some(pressed) = pressed else { return self.post(reply).await };
        if reply.private {
            return self.send_privately(pressed, reply).await;
        }
        match reply.placement {
            Placement::NewMessage => self.post(reply).await,
            _ if pressed.private => self.post_after(pressed, reply).await,
            Placement::NextResult => self.post_after(pressed, reply).await,
            Placement::Replace => self.replace(pressed, &reply.embeds, &reply.rows, reply).await,
            Placement::Merge => match placement::merge(&pressed.embeds, reply).filter(|_| !pressed.has_files) {
                Some(embeds) => {
                    self.replace(pressed, &embeds, &telling::carry_over(&pressed.rows, &reply.rows), reply).await
                }
                None => self.post_after(pressed, reply).await,
            },
        }
    }

    /// A modal can only be an initial response, so after a deferral the player is asked to try again.
    pub(super) async fn open_modal(&mut self, form: &Form) -> Result<(), RestError> {
        match self.state {
            ResponseState::Unanswered => self.client.respond(self.token, &outbound::modal(form)).await,
            _ => self.post(&view::refusal::failure::busy()).await,
        }
    }

    /// Gives the initial response for a public reply that is still being made.
    pub(super) async fn defer_publicly(&mut self) -> Result<(), RestError> {
        self.defer(outbound::deferral(false), ResponseState::DeferredPublicly).await
    }

    /// Gives the initial response for a press whose reply is still being made.
    pub(super) async fn acknowledge(&mut self) -> Result<(), RestError> {
        self.defer(CreateInteractionResponse::Acknowledge, ResponseState::Acknowledged).await
    }

    /// Tells the player in plain text that Discord refused a reply. If the reply's own text is refused again, the
    /// notice goes without it.
    pub(super) async fn send_fallback(&mut self, refused: &[Embed]) {
        for embeds in [refused, &[]] {
            let text = placement::refused_reply(self.glyphs, embeds);
            let sent = match self.state {
                ResponseState::Unanswered => self.client.respond_with(self.token, &Message::ephemeral_text(text)).await,
                ResponseState::Acknowledged => self.client.follow_up(self.token, &Message::ephemeral_text(text)).await,
                ResponseState::DeferredPublicly | ResponseState::DeferredPrivately => {
                    self.client.edit(self.token, &Message::without_components(Some(&[]), text)).await
                }
            };
            if embeds.is_empty() || !sent.is_err_and(|error| error.is_refused_message()) {
                return;
            }
        }
    }

    /// Sends an ephemeral reply. It may replace an ephemeral picker or page, but never a public message or a result.
    async fn send_privately(&mut self, pressed: &PressedMessage, reply: &Reply) -> Result<(), RestError> {
        let is_question = reply.embeds.first().is_some_and(|embed| embed.kind == Some(EmbedKind::Question));
        if !pressed.is_replaceable() {
            if is_question {
                // After an acknowledgement, this token can edit the public message when the question is answered.
                self.acknowledge().await?;
                self.questions.insert(reply, QuestionSource { token: self.token.clone(), message: pressed.clone() });
            }
            return self.post(reply).await;
        }
        if is_question && let Some(origin) = self.questions.take(pressed) {
            self.questions.insert(reply, origin);
        }
        match reply.placement {
            Placement::Replace | Placement::Merge => self.replace(pressed, &reply.embeds, &reply.rows, reply).await,
            Placement::NewMessage | Placement::NextResult => self.post(reply).await,
        }
    }

    /// Gives the pressed message these embeds and rows. If that fails, the reply is posted.
    async fn replace(
        &mut self,
        pressed: &PressedMessage,
        embeds: &[Embed],
        rows: &[ControlRow],
        reply: &Reply,
    ) -> Result<(), RestError> {
        self.questions.remove_from_message(pressed.id);
        if !self.edit_pressed(&Message::replacement(embeds, rows)).await? {
            return self.post(reply).await;
        }
        self.edits.record(pressed.id, embeds.to_vec(), rows.to_vec());
        Ok(())
    }

    /// Takes the status and controls off the pressed message, and posts the reply. Until the reply has been delivered,
    /// the pressed message says how to go on.
    async fn post_after(&mut self, pressed: &PressedMessage, reply: &Reply) -> Result<(), RestError> {
        self.questions.remove_from_message(pressed.id);
        let story = pressed.story();
        let edit = Message::without_components(story.as_deref(), placement::how_to_continue(self.glyphs));
        let controls_removed = self.edit_pressed(&edit).await?;
        if controls_removed {
            self.edits.record(pressed.id, story.unwrap_or_else(|| pressed.embeds.clone()), Vec::new());
        }
        self.post(reply).await?;
        // The result has been delivered, so a failure of the remaining edits is only logged.
        if pressed.private
            && let Some(QuestionSource { token, message }) = self.questions.take(pressed)
        {
            self.questions.remove_from_message(message.id);
            let story = message.story();
            if self.client.edit(&token, &Message::without_components(story.as_deref(), String::new())).await.is_ok() {
                self.edits.record(message.id, story.unwrap_or(message.embeds), Vec::new());
            }
        }
        if controls_removed {
            let _ = self.client.edit(self.token, &Message::without_content()).await;
        }
        Ok(())
    }

    /// Sends `callback` and moves to `state`, unless the interaction already has its initial response.
    async fn defer(&mut self, callback: CreateInteractionResponse, state: ResponseState) -> Result<(), RestError> {
        self.reset_menu().await?;
        if self.state == ResponseState::Unanswered {
            self.client.respond(self.token, &callback).await?;
            self.state = state;
        }
        Ok(())
    }

    async fn reset_menu(&mut self) -> Result<(), RestError> {
        if let Some(rows) = self.rows_to_resend.take() {
            self.edit_pressed(&Message::components(&rows)).await?;
        }
        Ok(())
    }

    /// `Ok(false)` if the edit failed but the interaction can still be answered in another way.
    async fn edit_pressed(&mut self, edit: &Message<'_>) -> Result<bool, RestError> {
        self.rows_to_resend = None;
        if self.state != ResponseState::Unanswered {
            return Ok(self.client.edit(self.token, edit).await.is_ok());
        }
        match self.client.respond(self.token, &edit.as_update()).await {
            Ok(()) => {
                self.state = ResponseState::Acknowledged;
                Ok(true)
            }
            Err(error) if error.is_refused_message() => Ok(false),
            Err(error) => Err(error),
        }
    }

    /// Sends the reply as a message of its own.
    async fn post(&mut self, reply: &Reply) -> Result<(), RestError> {
        self.reset_menu().await?;
        match self.state {
            ResponseState::Unanswered => self.client.respond_with(self.token, &Message::new(reply)).await,
            ResponseState::Acknowledged => self.client.follow_up(self.token, &Message::new(reply)).await,
            ResponseState::DeferredPrivately if !reply.private => self.post_after_private_deferral(reply).await,
            ResponseState::DeferredPrivately | ResponseState::DeferredPublicly => {
                self.client.edit(self.token, &Message::after_deferral(reply)).await
            }
        }
    }

    /// The first follow-up to a deferral inherits its visibility, so the placeholder is filled in before a public one.
    async fn post_after_private_deferral(&self, reply: &Reply) -> Result<(), RestError> {
        let _ = self.client.edit(self.token, &Message::after_deferral(&view::refusal::failure::done_late())).await;
        let posted = self.client.follow_up(self.token, &Message::new(reply)).await;
        if posted.as_ref().is_err_and(|error| !error.is_refused_message()) {
            // Its player can still be shown it in private.
            let _ = self.client.edit(self.token, &Message::after_deferral(reply)).await;
        }
        posted
    }
}
