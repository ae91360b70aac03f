//! One embed of a story, as it is being written.

use crate::values::PlayerId;
use crate::view::context::RenderContext;
use crate::view::focus::InFocus;
use crate::view::reply::message::Embed;
use crate::view::reply::phrases;

pub struct Narrator<'a> {
    pub cx: &'a RenderContext<'a>,
    /// Whose result it is.
    pub subject: PlayerId,
    /// What the status under the story shows, and so need not be told.
    pub shown: InFocus<'a>,
    pub embed: Embed,
}

impl Narrator<'_> {
    /// The first event to offer a title names the action.
    pub fn title(&mut self, title: impl Into<String>) {
        if self.embed.title.is_empty() {
            self.embed.title = title.into();
        }
    }

    /// Offers a title and adds a line.
    pub fn say(&mut self, title: &str, line: impl AsRef<str>) {
        self.title(title);
        self.embed.line(line);
    }

    /// `Momentum` of the subject, and `Birch: momentum` of anyone else.
    pub fn of(&self, player: PlayerId, what: &str) -> String {
        if player == self.subject { phrases::capital(what) } else { format!("{}: {what}", self.cx.name(player)) }
    }
}
