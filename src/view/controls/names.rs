//! Offers the lore as answers to a question that asks for a name.

use super::forms;
use super::paging::{MOST_ENTRIES, menus};
use crate::commands::{ButtonId, FormInput, NameFor, NameQuestion, Press};
use crate::i18n::t;
use crate::rules::{Guard, LoreEntry};
use crate::values::{Text, fold};
use crate::view::{Button, Embed, Form, Placement, RenderContext, Reply, Style};

/// More names than this go in a menu.
const MOST_BUTTONS: usize = 6;

/// The newest entries come first. `None` if none fits. `page` is the page that the player has turned to, if they have.
pub fn offer(
    cx: &RenderContext<'_>,
    question: &NameQuestion,
    guard: Guard,
    lore: &[LoreEntry],
    page: Option<usize>,
) -> Option<Reply> {
    let subject = question.subject;
    let taken = taken_names(cx, subject);
    let fits = |entry: &&LoreEntry| subject.kinds().contains(&entry.kind) && !taken.contains(&fold(&entry.name));
    let fitting: Vec<&LoreEntry> = lore.iter().rev().filter(fits).collect();
    let pages = fitting.len().div_ceil(MOST_ENTRIES);
    let number = page.unwrap_or(0).min(pages.checked_sub(1)?);

    let guard = Guard { since: guard.since.or(Some(cx.serial)), ..guard };
    let button = |style, label: String, press| Button::new(style, label, ButtonId { press, guard });
    let answer = |entry: &&LoreEntry| Button {
        hint: Some(Text::clipped(&t!(lore_kind, kind = entry.kind))),
        ..button(Style::Main, entry.name.to_string(), Press::WithLore(entry.id, Box::new(question.submit.clone())))
    };
    let answers: Vec<Button> = fitting.iter().skip(number * MOST_ENTRIES).take(MOST_ENTRIES).map(answer).collect();
    let mut embed = Embed::new(t!(name_question, subject), t!(name_from_lore));
    if pages > 1 {
        embed.footnote(t!(control_page_number, page = number + 1, pages));
    }
    let mut reply = Reply::question(embed);
    if fitting.len() <= MOST_BUTTONS {
        reply = reply.row(answers);
    } else {
        reply.rows = menus(&t!(picker_pick_one), &answers);
    }
    if page.is_some() {
        reply.placement = Placement::Replace;
    }
    let turn = |label, to: Option<usize>| button(Style::Quiet, label, question.at(Some(to?))).when(to? < pages);
    Some(reply.row([
        Some(button(Style::Quiet, t!(name_another), question.at(None))),
        button(Style::Quiet, t!(name_no_town), question.submit.clone()).when(subject == NameFor::Town),
        turn(t!(control_previous_page), number.checked_sub(1)),
        turn(t!(control_next_page), Some(number + 1)),
    ]))
}

/// The names, folded, that a new bond or track could not have.
fn taken_names(cx: &RenderContext<'_>, subject: NameFor) -> Vec<String> {
    match subject {
        NameFor::Bond => {
            cx.game.character(cx.actor).iter().flat_map(|sheet| &sheet.bond_names).map(|name| fold(name)).collect()
        }
        NameFor::Foe | NameFor::Destination => cx.game.tracks.values().map(|track| fold(&track.name)).collect(),
        NameFor::Town => Vec::new(),
    }
}

/// The form for a name that is not in the lore.
pub fn form(question: &NameQuestion, guard: Guard) -> Form {
    let field = forms::field(FormInput::Name, t!(name_question, subject = question.subject), t!(form_track_hint));
    forms::form(t!(name_form_title), ButtonId { press: question.submit.clone(), guard }, vec![field])
}
