//! The pages of `/journal`.

use super::{entry, sentence};
use crate::commands::{Press, Query};
use crate::i18n::t;
use crate::rules::{Cursor, JournalEntry};
use crate::values::Id;
use crate::view::narration::words::Opening;
use crate::view::reply::screen;
use crate::view::{Button, ControlRow, Embed, RenderContext, Reply, Style};

/// As many of `entries` as fit in `lines`, and at least one, oldest first.
fn fitting<'a>(cx: &RenderContext<'_>, entries: &'a [JournalEntry], lines: usize) -> Vec<(&'a JournalEntry, Opening)> {
    let (mut shown, mut used, mut length) = (Vec::<(&JournalEntry, Opening)>::new(), 0, 0);
    for entry in entries {
        let summary = entry::summary(cx, entry);
        (used, length) = (used + screen::lines(&summary.text) + 1, length + summary.text.len());
        if (used > lines || length > 3000) && !shown.is_empty() {
            break;
        }
        shown.push((entry, summary));
    }
    shown.sort_by_key(|(entry, _)| entry.id);
    shown
}

/// The menu that reads on in these entries, and edits or removes the words in them. The newest come first.
fn menu(cx: &RenderContext<'_>, shown: &[(&JournalEntry, Opening)], may_manage: bool) -> Vec<ControlRow> {
    let clipped =
        shown.iter().rev().filter(|(_, summary)| !summary.is_whole).map(|(entry, _)| entry::read_on(cx, entry));
    let changes = shown.iter().rev().flat_map(|(entry, _)| entry::changes(cx, entry, may_manage));
    entry::menu(&clipped.chain(changes).collect::<Vec<Button>>())
}

fn page_button(label: String, cursor: Cursor) -> Button {
    Button::quiet(label, Press::ShowInPlace(Query::Journal(Some(cursor))))
}

fn embed(shown: &[(&JournalEntry, Opening)]) -> Embed {
    let texts: Vec<&str> = shown.iter().map(|(_, summary)| summary.text.as_str()).collect();
    let mut embed = Embed::new(t!(journal_page_title), texts.join("\n\n"));
    match (shown.first().map(|(first, _)| sentence::date(first)), shown.last().map(|(last, _)| sentence::date(last))) {
        (Some(first), Some(last)) if first != last => embed.footnote(t!(journal_page_dates, first, last)),
        (Some(only), _) => embed.footnote(only),
        _ => embed.line(t!(journal_page_empty)),
    }
    embed
}

/// `entries` are ordered by distance from `start`. `more_behind` says whether any lie in the other direction.
pub fn page(
    cx: &RenderContext<'_>,
    entries: &[JournalEntry],
    start: Cursor,
    more_behind: bool,
    may_manage: bool,
) -> Reply {
    let shown = fitting(cx, entries, screen::PAGE + 2);
    let more_ahead = shown.len() < entries.len();
    let (earlier, later) =
        if matches!(start, Cursor::From(_)) { (more_behind, more_ahead) } else { (more_ahead, more_behind) };
    let (Some((first, _)), Some((last, _))) = (shown.first(), shown.last()) else {
        return Reply::private(embed(&shown));
    };
    let mut reply = Reply::private(embed(&shown)).row([
        page_button(t!(journal_page_earlier), Cursor::Before(first.id)).when(earlier),
        page_button(t!(journal_page_later), Cursor::From(last.id.next())).when(later),
        page_button(t!(journal_page_latest), Cursor::Before(Id::LAST)).when(later),
    ]);
    reply.rows.extend(menu(cx, &shown, may_manage));
    reply
}

/// The first screen: a recap, and as many of the `newest` entries as there is room for.
pub fn opening(cx: &RenderContext<'_>, recap: Embed, newest: &[JournalEntry], may_manage: bool) -> Reply {
    let used: usize = recap.fields.iter().map(|field| screen::lines(&field.value) + 1).sum();
    let shown = fitting(cx, newest, screen::PAGE.saturating_sub(used));
    let own = cx.game.players.get(&cx.actor).map_or(Id::default(), |player| player.last_entry);
    let first = shown.first().map(|(first, _)| first.id).filter(|_| shown.len() < newest.len());
    let has_choices =
        cx.game.players.get(&cx.actor).is_some_and(|player| !player.choices.is_empty() || !player.debts.is_empty());
    let embeds = [recap, Embed { title: t!(journal_page_recent_title), ..embed(&shown) }];
    let embeds = embeds.into_iter().filter(|embed| !embed.fields.is_empty() || !embed.description.is_empty());
    let mut reply = Reply { private: true, embeds: embeds.collect(), ..Reply::default() }.row([
        first.filter(|&first| own < first).map(|_| page_button(t!(journal_page_resume), Cursor::From(own))),
        first.map(|first| page_button(t!(journal_page_earlier), Cursor::Before(first))),
        Button::new(Style::Choice, t!(journal_page_waiting), Query::Waiting).when(has_choices),
    ]);
    reply.rows.extend(menu(cx, &shown, may_manage));
    reply
}
