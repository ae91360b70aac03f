//! Puts the reply to a press where it belongs: in the pressed message, or after it.

use super::courier::{Courier, Ticket};
use super::outbound::{self, Message};
use super::pressed::Pressed;
use super::questions::{Origin, Questions};
use crate::view::reply::placing;
use crate::view::{Glyphs, Placement, Reply, Tone};

/// The answer to one press.
pub(super) struct Answer<'a> {
    pub courier: &'a Courier,
    pub questions: &'a Questions,
    pub glyphs: &'a Glyphs,
    pub ticket: &'a Ticket,
    pub stage: Stage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    /// The first response has yet to be given.
    Unanswered,
    /// It has been, so only edits and follow-ups are left.
    Acknowledged,
}

impl Answer<'_> {
    pub(super) async fn place(mut self, pressed: Pressed, mut reply: Reply) {
        if reply.private {
            return self.place_privately(pressed, reply).await;
        }
        match reply.placement {
            Placement::Beside => _ = self.post(reply).await,
            _ if pressed.private => self.after(&pressed, reply).await,
            Placement::After => self.after(&pressed, reply).await,
            Placement::Instead => self.replace(&pressed, reply).await,
            Placement::Within => match placing::within(&pressed.embeds, &reply).filter(|_| !pressed.has_files) {
                Some(embeds) => {
                    let told = std::mem::replace(&mut reply.embeds, embeds);
                    if !self.edit(&pressed, &Message::whole(&reply)).await {
                        self.post(Reply { embeds: told, ..reply }).await;
                    }
                }
                None => self.after(&pressed, reply).await,
            },
        }
    }

    /// Never alters a public message or a result.
    async fn place_privately(mut self, pressed: Pressed, reply: Reply) {
        let is_question = reply.embeds.first().is_some_and(|embed| embed.tone == Some(Tone::Question));
        if !pressed.is_passing() {
            // After this response, the ticket's own message is the public one.
            if is_question && self.acknowledge().await {
                self.questions.keep(&reply, Origin { ticket: self.ticket.clone(), message: pressed });
            }
            self.post(reply).await;
            return;
        }
        if is_question && let Some(origin) = self.questions.take(&pressed) {
            self.questions.keep(&reply, origin);
        }
        match reply.placement {
            Placement::Instead | Placement::Within => self.replace(&pressed, reply).await,
            Placement::Beside | Placement::After => _ = self.post(reply).await,
        }
    }

    async fn replace(&mut self, pressed: &Pressed, reply: Reply) {
        if !self.edit(pressed, &Message::whole(&reply)).await {
            self.post(reply).await;
        }
    }

    /// The tidied message shows a way on for as long as the result may yet be lost.
    async fn after(&mut self, pressed: &Pressed, reply: Reply) {
        let tidied = self.edit(pressed, &Message::tidy(pressed.story().as_deref(), placing::way_on(self.glyphs))).await;
        if !self.post(reply).await {
            return;
        }
        if pressed.private
            && let Some(Origin { ticket, message }) = self.questions.take(pressed)
        {
            self.questions.forget(message.id);
            self.courier.edit(&ticket, &Message::tidy(message.story().as_deref(), String::new())).await;
        }
        if tidied {
            self.courier.edit(self.ticket, &Message::no_content()).await;
        }
    }

    /// Each of these says whether it got through.
    async fn acknowledge(&mut self) -> bool {
        if self.stage == Stage::Unanswered && self.courier.respond(self.ticket, &outbound::acknowledgement()).await {
            self.stage = Stage::Acknowledged;
        }
        self.stage == Stage::Acknowledged
    }

    async fn edit(&mut self, pressed: &Pressed, edit: &Message<'_>) -> bool {
        self.questions.forget(pressed.id);
        if self.stage == Stage::Acknowledged {
            return self.courier.edit(self.ticket, edit).await;
        }
        if self.courier.respond(self.ticket, &outbound::update(edit)).await {
            self.stage = Stage::Acknowledged;
        }
        self.stage == Stage::Acknowledged
    }

    async fn post(&self, reply: Reply) -> bool {
        match self.stage {
            Stage::Unanswered => self.courier.respond(self.ticket, &outbound::response(&reply)).await,
            Stage::Acknowledged => self.courier.follow_up(self.ticket, &Message::new(&reply)).await,
        }
    }
}
