//! The pages of `/journal`.

use super::sentence::{self, PartySize};
use crate::commands::{Press, Query};
use crate::i18n::t;
use crate::rules::{Cursor, JournalEntry, JournalEvent};
use crate::values::Id;
use crate::view::reply::limits::clip;
use crate::view::reply::screen;
use crate::view::{Button, Embed, RenderContext, Reply, Style, escape};

/// About half a screen. A longer post is whole in the exports.
const LONGEST_ENTRY: usize = 900;

fn paragraph(entry: &JournalEntry, party_size: PartySize) -> String {
    let delved = entry.deeds.iter().any(|event| matches!(event, JournalEvent::Delved { .. }));
    let area = entry.area.as_ref().filter(|_| delved).map(|area| format!("*{}*\n", escape(area))).unwrap_or_default();
    let sentences: Vec<String> =
        entry.deeds.iter().filter_map(|event| sentence::describe(entry, event, party_size, escape)).collect();
    let mut text = area + &sentences.join(" ");
    let is_long = entry.deeds.iter().any(|event| matches!(event, JournalEvent::Post(_)));
    let (whole, most) = (text.len(), if is_long { LONGEST_ENTRY } else { 3000 });
    if is_long {
        text = text.replace('\n', " ");
    }
    clip(&mut text, most);
    if text.len() != whole {
        text += &format!("\n-# {}", t!(journal_page_clipped));
    }
    text
}

/// As many of `entries` as fit in `lines`, and at least one, oldest first.
fn fitting<'a>(cx: &RenderContext<'_>, entries: &'a [JournalEntry], lines: usize) -> Vec<(&'a JournalEntry, String)> {
    let party_size = if cx.is_solo() { PartySize::Alone } else { PartySize::Party };
    let (mut shown, mut used, mut length): (Vec<(&JournalEntry, String)>, usize, usize) = (Vec::new(), 0, 0);
    for entry in entries {
        let text = paragraph(entry, party_size);
        (used, length) = (used + screen::lines(&text) + 1, length + text.len());
        if (used > lines || length > 3000) && !shown.is_empty() {
            break;
        }
        shown.push((entry, text));
    }
    shown.sort_by_key(|(entry, _)| entry.id);
    shown
}

fn page_button(label: String, cursor: Cursor) -> Button {
    Button::quiet(label, Press::ShowInPlace(Query::Journal(Some(cursor))))
}

fn embed(shown: &[(&JournalEntry, String)]) -> Embed {
    let texts: Vec<&str> = shown.iter().map(|(_, text)| text.as_str()).collect();
    let mut embed = Embed::new(t!(journal_page_title), texts.join("\n\n"));
    match (shown.first().map(|(first, _)| sentence::date(first)), shown.last().map(|(last, _)| sentence::date(last))) {
        (Some(first), Some(last)) if first != last => embed.footnote(t!(journal_page_dates, first, last)),
        (Some(only), _) => embed.footnote(only),
        _ => embed.line(t!(journal_page_empty)),
    }
    embed
}

/// `entries` are ordered by distance from `start`. `more_behind` says whether any lie in the other direction.
pub fn page(cx: &RenderContext<'_>, entries: &[JournalEntry], start: Cursor, more_behind: bool) -> Reply {
    let shown = fitting(cx, entries, screen::PAGE + 2);
    let more_ahead = shown.len() < entries.len();
    let (earlier, later) =
        if matches!(start, Cursor::From(_)) { (more_behind, more_ahead) } else { (more_ahead, more_behind) };
    let (Some((first, _)), Some((last, _))) = (shown.first(), shown.last()) else {
        return Reply::private(embed(&shown));
    };
    Reply::private(embed(&shown)).row([
        page_button(t!(journal_page_earlier), Cursor::Before(first.id)).when(earlier),
        page_button(t!(journal_page_later), Cursor::From(last.id.next())).when(later),
        page_button(t!(journal_page_latest), Cursor::Before(Id::LAST)).when(later),
    ])
}

/// The first screen: a recap, and as many of the `newest` entries as there is room for.
pub fn opening(cx: &RenderContext<'_>, recap: Embed, newest: &[JournalEntry]) -> Reply {
    let used: usize = recap.fields.iter().map(|field| screen::lines(&field.value) + 1).sum();
    let shown = fitting(cx, newest, screen::PAGE.saturating_sub(used));
    let own = cx.game.players.get(&cx.actor).map_or(Id::default(), |player| player.last_entry);
    let first = shown.first().map(|(first, _)| first.id).filter(|_| shown.len() < newest.len());
    let has_choices =
        cx.game.players.get(&cx.actor).is_some_and(|player| !player.choices.is_empty() || !player.debts.is_empty());
    let embeds = [recap, Embed { title: t!(journal_page_recent_title), ..embed(&shown) }];
    let embeds = embeds.into_iter().filter(|embed| !embed.fields.is_empty() || !embed.description.is_empty());
    Reply { private: true, embeds: embeds.collect(), ..Reply::default() }.row([
        first.filter(|&first| own < first).map(|_| page_button(t!(journal_page_resume), Cursor::From(own))),
        first.map(|first| page_button(t!(journal_page_earlier), Cursor::Before(first))),
        Button::new(Style::Choice, t!(journal_page_waiting), Query::Waiting).when(has_choices),
    ])
}
