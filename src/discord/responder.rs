//! Answers one interaction: chooses between a first response, an edit and a follow-up, and updates the pressed message.

use serenity::all::CreateInteractionResponse;

use super::edits::RecentEdits;
use super::interaction_client::{InteractionClient, InteractionToken};
use super::outbound::{self, Message};
use super::pressed::Pressed;
use super::questions::{AskedFrom, Questions};
use super::rest::Failure;
use crate::view::reply::placing;
use crate::view::{self, ControlRow, Embed, Form, Glyphs, Placement, Reply, Tone};

pub(super) struct Responder<'a> {
    pub client: &'a InteractionClient,
    pub questions: &'a Questions,
    pub edits: &'a RecentEdits,
    pub glyphs: &'a Glyphs,
    pub token: &'a InteractionToken,
    pub stage: Stage,
    /// The rows of the pressed message, while it still has to be edited to clear a menu's selection. Until then,
    /// Discord's app does not send the same pick again.
    pub rows_to_resend: Option<Vec<ControlRow>>,
}

/// Which first response has been given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    Unanswered,
    /// A press has been acknowledged. An edit changes the pressed message.
    Acknowledged,
    /// A placeholder that everyone sees is waiting to be edited.
    DeferredPublicly,
    /// A placeholder that only the player sees is waiting to be edited.
    DeferredPrivately,
}

impl Responder<'_> {
    pub(super) async fn send(&mut self, pressed: Option<&Pressed>, reply: &Reply) -> Result<(), Failure> {
        let Some(pressed) = pressed else { return self.post(reply).await };
        if reply.private {
            return self.send_privately(pressed, reply).await;
        }
        match reply.placement {
            Placement::Beside => self.post(reply).await,
            _ if pressed.private => self.post_after(pressed, reply).await,
            Placement::After => self.post_after(pressed, reply).await,
            Placement::Instead => self.replace(pressed, &reply.embeds, reply).await,
            Placement::Within => match placing::within(&pressed.embeds, reply).filter(|_| !pressed.has_files) {
                Some(embeds) => self.replace(pressed, &embeds, reply).await,
                None => self.post_after(pressed, reply).await,
            },
        }
    }

    /// A form can only be a first response, so after a deferral the player is asked to try again.
    pub(super) async fn open_form(&mut self, form: &Form) -> Result<(), Failure> {
        match self.stage {
            Stage::Unanswered => self.client.respond(self.token, &outbound::modal(form)).await,
            _ => self.post(&view::refusal::failure::busy()).await,
        }
    }

    /// Gives the first response for a public reply that is still being made.
    pub(super) async fn defer_publicly(&mut self) -> Result<(), Failure> {
        self.reset_menu().await?;
        if self.stage == Stage::Unanswered {
            self.client.respond(self.token, &outbound::deferral(false)).await?;
            self.stage = Stage::DeferredPublicly;
        }
        Ok(())
    }

    /// Tells the player in plain text that Discord refused a reply. If the reply's own text is refused again, the
    /// notice goes without it.
    pub(super) async fn send_fallback(&mut self, refused: &[Embed]) {
        for embeds in [refused, &[]] {
            let text = placing::refused_reply(self.glyphs, embeds);
            let sent = match self.stage {
                Stage::Unanswered => self.client.respond_with(self.token, &Message::ephemeral_text(text)).await,
                Stage::Acknowledged => self.client.follow_up(self.token, &Message::ephemeral_text(text)).await,
                Stage::DeferredPublicly | Stage::DeferredPrivately => {
                    self.client.edit(self.token, &Message::without_components(Some(&[]), text)).await
                }
            };
            if embeds.is_empty() || !sent.is_err_and(|failure| failure.is_refused_message()) {
                return;
            }
        }
    }

    /// Never changes what a public message or a result says.
    async fn send_privately(&mut self, pressed: &Pressed, reply: &Reply) -> Result<(), Failure> {
        let is_question = reply.embeds.first().is_some_and(|embed| embed.tone == Some(Tone::Question));
        if !pressed.is_passing() {
            if is_question {
                // After an acknowledgement, this token can edit the public message when the question is answered.
                self.acknowledge().await?;
                self.questions.keep(reply, AskedFrom { token: self.token.clone(), message: pressed.clone() });
            }
            return self.post(reply).await;
        }
        if is_question && let Some(origin) = self.questions.take(pressed) {
            self.questions.keep(reply, origin);
        }
        match reply.placement {
            Placement::Instead | Placement::Within => self.replace(pressed, &reply.embeds, reply).await,
            Placement::Beside | Placement::After => self.post(reply).await,
        }
    }

    /// Gives the pressed message these embeds and the reply's controls. If that fails, the reply is posted.
    async fn replace(&mut self, pressed: &Pressed, embeds: &[Embed], reply: &Reply) -> Result<(), Failure> {
        self.questions.forget(pressed.id);
        if !self.edit_pressed(&Message::replacement(embeds, &reply.rows)).await? {
            return self.post(reply).await;
        }
        self.edits.record(pressed.id, embeds.to_vec(), reply.rows.clone());
        Ok(())
    }

    /// Takes the status and controls off the pressed message, and posts the reply. Until the reply has been delivered,
    /// the pressed message says how to go on.
    async fn post_after(&mut self, pressed: &Pressed, reply: &Reply) -> Result<(), Failure> {
        self.questions.forget(pressed.id);
        let story = pressed.story();
        let tidied =
            self.edit_pressed(&Message::without_components(story.as_deref(), placing::way_on(self.glyphs))).await?;
        if tidied {
            self.edits.record(pressed.id, story.unwrap_or_else(|| pressed.embeds.clone()), Vec::new());
        }
        self.post(reply).await?;
        // The result has been delivered, so a failure of the remaining edits is only logged.
        if pressed.private
            && let Some(AskedFrom { token, message }) = self.questions.take(pressed)
        {
            self.questions.forget(message.id);
            let story = message.story();
            if self.client.edit(&token, &Message::without_components(story.as_deref(), String::new())).await.is_ok() {
                self.edits.record(message.id, story.unwrap_or(message.embeds), Vec::new());
            }
        }
        if tidied {
            let _ = self.client.edit(self.token, &Message::without_content()).await;
        }
        Ok(())
    }

    async fn acknowledge(&mut self) -> Result<(), Failure> {
        self.reset_menu().await?;
        if self.stage == Stage::Unanswered {
            self.client.respond(self.token, &CreateInteractionResponse::Acknowledge).await?;
            self.stage = Stage::Acknowledged;
        }
        Ok(())
    }

    async fn reset_menu(&mut self) -> Result<(), Failure> {
        if let Some(rows) = self.rows_to_resend.take() {
            self.edit_pressed(&Message::components(&rows)).await?;
        }
        Ok(())
    }

    /// `Ok(false)` if the edit failed but the interaction can still be answered in another way.
    async fn edit_pressed(&mut self, edit: &Message<'_>) -> Result<bool, Failure> {
        self.rows_to_resend = None;
        if self.stage != Stage::Unanswered {
            return Ok(self.client.edit(self.token, edit).await.is_ok());
        }
        match self.client.respond(self.token, &edit.as_update()).await {
            Ok(()) => {
                self.stage = Stage::Acknowledged;
                Ok(true)
            }
            Err(failure) if failure.is_refused_message() => Ok(false),
            Err(failure) => Err(failure),
        }
    }

    /// Sends the reply as a message of its own.
    async fn post(&mut self, reply: &Reply) -> Result<(), Failure> {
        self.reset_menu().await?;
        match self.stage {
            Stage::Unanswered => self.client.respond_with(self.token, &Message::new(reply)).await,
            Stage::Acknowledged => self.client.follow_up(self.token, &Message::new(reply)).await,
            Stage::DeferredPrivately if !reply.private => self.post_after_private_deferral(reply).await,
            Stage::DeferredPrivately | Stage::DeferredPublicly => {
                self.client.edit(self.token, &Message::after_deferral(reply)).await
            }
        }
    }

    /// The first follow-up to a deferral takes its visibility, so the placeholder is filled in before a public one.
    async fn post_after_private_deferral(&self, reply: &Reply) -> Result<(), Failure> {
        let _ = self.client.edit(self.token, &Message::after_deferral(&view::refusal::failure::done_late())).await;
        let posted = self.client.follow_up(self.token, &Message::new(reply)).await;
        if posted.as_ref().is_err_and(|failure| !failure.is_refused_message()) {
            // Its player can still be shown it in private.
            let _ = self.client.edit(self.token, &Message::after_deferral(reply)).await;
        }
        posted
    }
}
