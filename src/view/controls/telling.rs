//! The buttons that belong to a result's story and not to the game's state: `Tell it`, `Twist` and `Read on`.

use super::paging::MOST_ENTRIES;
use crate::commands::{ButtonId, Press, Query};
use crate::i18n::t;
use crate::rules::{Event, Move, Report, ResultRef, SiteEvent, TrackEvent, TrackKind, Verdict, WordsEvent};
use crate::values::Id;
use crate::view::narration::words::{ALONE, BESIDE_A_ROLL, Opening};
use crate::view::reply::screen;
use crate::view::{Button, ControlRow, RenderContext, Select, Style};

/// In one message, with a menu as one.
const MOST_CONTROLS: usize = 10;

pub fn tell(result: ResultRef, report: Option<&Report>) -> Button {
    Button::quiet(report.and_then(invitation).unwrap_or_else(|| t!(words_tell)), Query::TellForm(result))
}

pub fn twist(result: ResultRef) -> Button {
    Button::quiet(t!(words_twist), Press::Twist(result))
}

pub fn read_on(entry: Id) -> Button {
    Button::quiet(t!(words_read_on), Query::Entry { id: entry, page: 0 })
}

/// The label of `Tell it` for a result that is a turning point.
fn invitation(report: &Report) -> Option<String> {
    let has = |wanted: fn(&Event) -> bool| report.events.iter().any(wanted);
    if has(|event| matches!(event, Event::Site(SiteEvent::Found))) {
        Some(t!(words_tell_objective))
    } else if has(is_milestone) {
        Some(t!(words_tell_milestone))
    } else if has(is_waypoint) {
        Some(t!(words_tell_waypoint))
    } else {
        has(|event| *event == Event::Made(Move::PayThePrice)).then(|| t!(words_tell_price))
    }
}

fn is_milestone(event: &Event) -> bool {
    match event {
        Event::Track(TrackEvent::Changed { after, .. }) => {
            after.kind() == TrackKind::Vow && event.progress_marked().is_some()
        }
        event => *event == Event::Made(Move::ReachAMilestone),
    }
}

fn is_waypoint(event: &Event) -> bool {
    landed(event)
        && event
            .roll()
            .is_some_and(|(roll, verdict)| roll.move_id == Move::UndertakeAJourney && verdict.outcome(roll).is_hit())
}

/// Whether it is a roll that no longer waits for its player's decision.
fn landed(event: &Event) -> bool {
    event.roll().is_some_and(|(_, verdict)| verdict != Verdict::Pending)
}

/// Adds the buttons that suit this result.
pub fn offer(cx: &RenderContext<'_>, rows: &mut Vec<ControlRow>, report: &Report) {
    let is_dice = |event: &Event| {
        landed(event) || matches!(event, Event::Table(_) | Event::Asked { .. } | Event::Site(SiteEvent::Dangers { .. }))
    };
    let is_clipped = |event: &Event| match event {
        Event::Story(text) | Event::Posted(text) | Event::Words(WordsEvent::ProxiedPost { text, .. }) => {
            !Opening::of(cx, text, BESIDE_A_ROLL).is_whole
        }
        Event::Note(text) => !Opening::of(cx, text, ALONE).is_whole,
        _ => false,
    };
    let can_be_told = report.events.iter().any(is_dice) || invitation(report).is_some();
    let buttons = [
        can_be_told.then(|| tell(report.result(), Some(report))),
        report.has_match().then(|| twist(report.result())),
        report.events.iter().any(is_clipped).then(|| read_on(report.origin)),
    ];
    append(rows, buttons.into_iter().flatten());
}

/// Adds each button to a row that it fits, or else after all the others.
/// One that would crowd the message goes in its menu.
pub fn append(rows: &mut Vec<ControlRow>, buttons: impl IntoIterator<Item = Button>) {
    let count = |row: &ControlRow| if let ControlRow::Buttons(buttons) = row { buttons.len() } else { 1 };
    for button in buttons {
        let (has_room, has_spare_row) =
            (rows.iter().map(count).sum::<usize>() < MOST_CONTROLS, rows.len() < ControlRow::MOST);
        let end = rows.iter().rposition(|row| matches!(row, ControlRow::Buttons(_))).map_or(0, |last| last + 1);
        let row = row_that_fits(rows, &button).or(end.checked_sub(1));
        match row.and_then(|row| rows.get_mut(row)) {
            Some(ControlRow::Buttons(last)) if has_room && last.len() < ControlRow::WIDTH => last.push(button),
            _ if has_room && has_spare_row => rows.insert(end, ControlRow::Buttons(vec![button])),
            _ => {
                if let Some(ControlRow::Select(menu)) = rows.last_mut().filter(|row| controls(row).len() < MOST_ENTRIES)
                {
                    menu.entries.push(button);
                }
            }
        }
    }
}

/// The last row that a phone can show `button` in without another line. It never goes among the answers to a choice.
fn row_that_fits(rows: &[ControlRow], button: &Button) -> Option<usize> {
    for (index, row) in rows.iter().enumerate().rev() {
        let ControlRow::Buttons(row) = row else { continue };
        if row.len() < ControlRow::WIDTH && screen::fits_beside(row, button) {
            return Some(index);
        }
        if row.iter().any(|other| other.style == Style::Choice) {
            break;
        }
    }
    None
}

/// Takes `Twist` off a result that has had one.
pub fn withdraw_twist(rows: &mut Vec<ControlRow>) {
    for row in rows.iter_mut() {
        let (ControlRow::Buttons(buttons) | ControlRow::Select(Select { entries: buttons, .. })) = row;
        buttons.retain(|button| Kind::of(button) != Some(Kind::Twist));
    }
    rows.retain(|row| !controls(row).is_empty());
}

/// The rows of a reply that is merged into a `posted` result, with that result's story buttons kept.
pub fn carry_over(posted: &[ControlRow], reply: &[ControlRow]) -> Vec<ControlRow> {
    let find = |rows: &[ControlRow], kind| {
        rows.iter().flat_map(controls).find(|button| Kind::of(button) == Some(kind)).cloned()
    };
    let mut rows = reply.to_vec();
    // A reply that offers to tell the same result is about its story, and has the right buttons already.
    if let Some(old) = find(posted, Kind::Tell)
        && find(reply, Kind::Tell).is_none_or(|new| new.id != old.id)
    {
        let lacking = [Kind::Tell, Kind::Twist, Kind::Read].into_iter().filter(|&kind| find(reply, kind).is_none());
        append(&mut rows, lacking.filter_map(|kind| find(posted, kind)));
    }
    rows
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Tell,
    Twist,
    Read,
}

impl Kind {
    fn of(button: &Button) -> Option<Self> {
        match ButtonId::decode(&button.id)?.press {
            Press::Show(Query::TellForm(_)) => Some(Self::Tell),
            Press::Twist(_) => Some(Self::Twist),
            Press::Show(Query::Entry { .. }) => Some(Self::Read),
            _ => None,
        }
    }
}

fn controls(row: &ControlRow) -> &[Button] {
    match row {
        ControlRow::Buttons(buttons) => buttons,
        ControlRow::Select(menu) => &menu.entries,
    }
}
