//! The replies to `Tell it` and `Twist`, and to editing or removing words.

use super::status::{Detail, StatusPanel};
use crate::commands::{Press, Query};
use crate::i18n::t;
use crate::rules::{Cursor, JournalEntry, JournalEvent, Report, ResultRef};
use crate::values::Id;
use crate::view::controls::telling;
use crate::view::journal::entry;
use crate::view::narration::events;
use crate::view::narration::words::{BESIDE_A_ROLL, Opening};
use crate::view::{Button, Embed, Focus, Placement, RenderContext, Reply, ResolvedFocus};

/// What is known of a result to which something is added.
pub struct ToldResult {
    pub result: ResultRef,
    pub entry: JournalEntry,
    /// Its roll, and the picks and rerolls that followed, for as long as the undo history has them.
    pub steps: Vec<Report>,
    pub has_twist: bool,
}

impl ToldResult {
    pub fn latest_roll(&self) -> Option<&Report> {
        self.steps.iter().rfind(|report| report.events.iter().any(|event| event.roll().is_some()))
    }
}

/// `report` is merged into the result's message, which keeps the controls that it had.
pub fn added(cx: &RenderContext<'_>, report: &Report, told: &ToldResult) -> Reply {
    let mut story = events::tell(cx, report, ResolvedFocus::BetweenSites);
    story.iter_mut().for_each(|embed| embed.author.clear());
    let is_long = |text: &str| !Opening::of(cx, text, BESIDE_A_ROLL).is_whole;
    let is_clipped = told.entry.deeds.iter().filter_map(JournalEvent::words).any(|text| is_long(text));
    let read_on = is_clipped.then(|| telling::read_on(told.entry.id));
    // The oracle's answer has no status, and no other controls.
    if told.steps.is_empty() && matches!(told.entry.deeds.first(), Some(JournalEvent::Asked { .. })) {
        return Reply { placement: Placement::Merge, embeds: story, ..Reply::default() }.row([read_on]);
    }
    let latest = told.steps.last();
    let focus = latest.map_or(Focus::Underway, |latest| Focus::of(cx.game, latest));
    let mut panel = StatusPanel::new(cx, focus, latest, Detail::Brief);
    panel.layout.set_standing(undo(report));
    let mut reply = Reply { placement: Placement::Merge, ..panel.under(story) };
    let tell = telling::tell(told.result, told.steps.iter().find(|step| step.step == told.result.step));
    let twist = telling::twist(told.result).when(!told.has_twist && told.latest_roll().is_some_and(Report::has_match));
    telling::append(&mut reply.rows, [Some(tell), twist, read_on].into_iter().flatten());
    reply
}

/// It replaces the journal's page, and shows what is `left` of the entry.
pub fn edited(cx: &RenderContext<'_>, report: &Report, id: Id, left: Option<&JournalEntry>) -> Reply {
    let summary = left.map(|left| entry::summary(cx, left));
    let mut embed = Embed::new(events::name(cx, report), "");
    embed.line(summary.as_ref().map_or("", |summary| &summary.text));
    let journal = Button::quiet(
        t!(words_back_to_the_journal),
        Press::ShowInPlace(Query::Journal(Some(Cursor::Before(id.next())))),
    );
    let read_on = telling::read_on(id).when(summary.is_some_and(|summary| !summary.is_whole));
    Reply { placement: Placement::Replace, ..Reply::private(embed) }.row([Some(journal), read_on, Some(undo(report))])
}

fn undo(report: &Report) -> Button {
    Button::quiet(t!(control_undo), Press::Undo(report.origin))
}
