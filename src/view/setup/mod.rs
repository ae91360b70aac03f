//! The guided set-up of a campaign or a character: one message to a player, which is edited from question to question.

mod character;
mod own_words;
mod vows;
mod world;

pub use self::character::asset_menus;
pub use self::own_words::form;
use crate::commands::{ButtonId, Press, Query};
use crate::i18n::t;
use crate::rules::{Event, Goal, Guide, Refusal, Report, SetupAnswer, SetupEvent, SetupStep, StaleReason};
use crate::values::{Id, PlayerId};
use crate::view::controls::layout::ControlLayout;
use crate::view::narration::events::Narrator;
use crate::view::{Button, ControlRow, Embed, Placement, RenderContext, Reply, Select, Style};

/// With a menu, that is nine controls.
const MOST_BUTTONS: usize = 8;

/// One player's question, and the controls that answer it.
#[derive(Clone, Copy)]
struct Asking<'a> {
    cx: &'a RenderContext<'a>,
    player: PlayerId,
    guide: &'a Guide,
}

/// What one question shows, besides what they all do.
struct Page {
    embed: Embed,
    /// The buttons that take the proposed answer. The first is the way on.
    accept: Vec<Button>,
    others: Vec<Button>,
    menu: Option<Select>,
}

impl<'a> Asking<'a> {
    fn of(cx: &'a RenderContext<'a>, player: PlayerId) -> Option<Self> {
        Some(Self { cx, player, guide: cx.game.players.get(&player)?.guide.as_deref()? })
    }

    /// The actor's question, if it is still the one with this id.
    fn still(cx: &'a RenderContext<'a>, asked: Id) -> Result<Self, Refusal> {
        Self::of(cx, cx.actor).filter(|asking| asking.guide.asked == asked).ok_or(Refusal::Stale(StaleReason::Setup))
    }

    fn press(self, answer: SetupAnswer) -> ButtonId {
        Press::AnswerSetup(self.guide.asked, answer).only_for(self.player)
    }

    fn main(self, label: String, answer: SetupAnswer) -> Button {
        Button::new(Style::Main, label, self.press(answer))
    }

    fn quiet(self, label: String, answer: SetupAnswer) -> Button {
        Button::quiet(label, self.press(answer))
    }

    fn reroll(self) -> Button {
        self.quiet(t!(setup_reroll), SetupAnswer::Reroll)
    }

    fn write(self) -> Button {
        Button::quiet(t!(setup_write), Press::Show(Query::SetupForm(self.guide.asked)).only_for(self.player))
    }

    fn skip(self) -> Button {
        self.quiet(t!(setup_skip), SetupAnswer::Skip)
    }
}

/// The question that a player has reached, if they are setting up.
pub fn current(cx: &RenderContext<'_>, player: PlayerId) -> Option<Reply> {
    let asking = Asking::of(cx, player)?;
    let Page { embed, accept, others, menu } = match &asking.guide.step {
        SetupStep::Truths(topics) => world::list(asking, topics),
        SetupStep::Truth { topic, answer } => world::topic(asking, topic, *answer),
        SetupStep::Name { name, .. } => character::name(asking, name),
        SetupStep::Stats { name, given, stats } => character::stats(asking, name, given, stats),
        SetupStep::Asset(key) => character::asset(asking, key),
        SetupStep::Bond { name, text, .. } => character::bond(asking, name, text),
        SetupStep::Vow(name) => vows::background(asking, name),
        SetupStep::Incident { problem, vow } => vows::incident(asking, problem, vow),
    };
    let undo = Button::quiet(t!(control_undo), Press::Undo(asking.guide.asked));
    // The friends of whoever sets up the campaign need a way in.
    let invites = asking.guide.goal == Goal::Campaign && accept.len() + others.len() + 2 <= MOST_BUTTONS;
    let join = Button::quiet(t!(setup_join), Press::BeginSetup(Goal::Character)).when(invites);
    let mut reply = Reply::public(Embed { author: cx.plain_name(player), ..embed });
    reply = reply.row(accept.into_iter().chain(others).chain([undo]).chain(join));
    reply.rows.extend(menu.map(ControlRow::Select));
    Some(reply)
}

/// The reply to an action of the set-up that leads to another question.
pub fn next_question(cx: &RenderContext<'_>, report: &Report) -> Option<Reply> {
    let Some(Event::Setup(event)) = report.events.first() else { return None };
    let placement = match event {
        // The pressed message may be another player's question.
        SetupEvent::Began(Goal::Character) => Placement::NewMessage,
        SetupEvent::Began(Goal::Campaign) | SetupEvent::LeftTruths => Placement::NextResult,
        SetupEvent::Answered => Placement::Replace,
        SetupEvent::Finished(_) => return None,
    };
    Some(Reply { placement, ..current(cx, report.actor)? })
}

/// A player's question under a heading, if they are setting up.
pub fn under(cx: &RenderContext<'_>, player: PlayerId, heading: &[Embed]) -> Option<Reply> {
    let mut reply = current(cx, player)?;
    reply.embeds.splice(..0, heading.iter().cloned());
    Some(reply)
}

/// The way back to a set-up that its player has left.
pub fn resume_button(cx: &RenderContext<'_>, player: PlayerId) -> Option<Button> {
    Asking::of(cx, player).map(|_| Button::quiet(t!(setup_resume), Press::Show(Query::Setup).only_for(player)))
}

/// For a player who has no sheet.
pub fn make_a_character() -> Button {
    Button::quiet(t!(setup_make_a_character), Press::BeginSetup(Goal::Character))
}

/// The ways into the set-up from a result. One that ends a player's set-up has them as buttons, since friends may be
/// waiting to join or to go on.
pub fn add_controls(cx: &RenderContext<'_>, layout: &mut ControlLayout, subject: PlayerId, events: &[Event]) {
    let has_finished = matches!(events.first(), Some(Event::Setup(SetupEvent::Finished(_))));
    let others = cx.game.players.keys().filter(|&&id| id != subject).filter_map(|&id| Asking::of(cx, id));
    for Asking { player, .. } in others.filter(|asking| asking.guide.goal == Goal::Campaign) {
        let label = t!(setup_resume_for, name = cx.known_as(player));
        let resume = Button::quiet(label, Press::Show(Query::Setup).only_for(player));
        if has_finished { layout.add_button(resume) } else { layout.add_entries([resume]) }
    }
    if has_finished {
        layout.add_extra_button(Button::quiet(t!(setup_join), Press::BeginSetup(Goal::Character)));
    }
    layout.add_entries([resume_button(cx, subject)]);
}

pub fn tell(narrator: &mut Narrator<'_>, event: SetupEvent) {
    narrator.title(match event {
        SetupEvent::Finished(Goal::Campaign) => t!(setup_campaign_ready),
        SetupEvent::Finished(Goal::Character) if narrator.cx.game.character(narrator.subject).is_some() => {
            t!(setup_character_ready, name = narrator.cx.name(narrator.subject))
        }
        SetupEvent::Finished(Goal::Character) => t!(setup_no_character),
        SetupEvent::Began(_) | SetupEvent::Answered | SetupEvent::LeftTruths => t!(setup_step),
    });
}
