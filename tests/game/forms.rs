//! A form states its limits, belongs to one game, and never loses what was written in it.

use delvebot::commands::{ButtonId, Query};
use delvebot::rules::{Odds, Rank, TrackKind};
use delvebot::store::Audience::Private;

use crate::table::*;

const FORMS: [Query; 4] =
    [Query::NoteForm, Query::QuestionForm(Odds::Likely), Query::BondForm, Query::TrackForm(TrackKind::Vow, Rank::Epic)];
const KIRA: &str = "/character create name:Kira edge:3 heart:2 iron:2 shadow:1 wits:1";

fn open(seat: &Seat, form: Query) -> Seen {
    seat.press_id(&ButtonId::from(form).encode())
}

#[test]
fn a_field_takes_exactly_the_length_that_it_states_and_gives_back_more() {
    let ash = table();
    ash.ok(KIRA);
    for form in FORMS {
        let form = open(&ash, form);
        let longest = "x".repeat(form.form.as_ref().unwrap().fields[0].max_length);
        let too_long = format!("{longest}y");
        let refusal = ash.fill(&form, &[&too_long]).refused("the limit is");
        let attached = refusal.reply.file.map(|file| String::from_utf8(file.bytes).unwrap());
        assert_eq!(attached.as_ref().unwrap_or(&refusal.reply.embeds[1].description), &too_long);
        ash.fill(&form, &[&longest]).accepted().lacks("What you wrote");
    }
}

#[test]
fn refused_text_comes_back_as_text_or_as_a_file() {
    let ash = table();
    ash.fill(&open(&ash, Query::BondForm), &["**Old** <@1>"]).refused("**Old** <@1>");
    let long = "*word*\n".repeat(600);
    let refusal = ash.fill(&open(&ash, Query::NoteForm), &[&long]).refused("attached file");
    assert_eq!(refusal.reply.file.unwrap().bytes, long.as_bytes());
}

#[test]
fn a_form_stays_with_its_game_when_the_thread_joins_or_leaves() {
    let channel = site("epic", 0);
    let thread = channel.thread(20, Private);
    channel.ok(KIRA);
    thread.ok(KIRA);
    for switch in ["/campaign join", "/campaign leave"] {
        let forms = FORMS.map(|form| open(&thread, form));
        thread.ok(switch);
        let before = (channel.whole(), thread.whole());
        for form in forms {
            thread.fill(&form, &["A secret"]).refused("A secret").says("switched");
        }
        assert_eq!((channel.whole(), thread.whole()), before);
        thread.fill(&open(&thread, Query::NoteForm), &["For this game"]).accepted();
    }
}

#[test]
fn no_control_acts_on_the_game_that_its_thread_has_switched_to() {
    let channel = site("epic", 0);
    let thread = channel.thread(20, Private);
    channel.ok(KIRA);
    thread.ok(KIRA);
    for switch in ["/campaign join", "/campaign leave"] {
        let messages = [
            thread.ok("/character show"),
            thread.say("/move face danger story:A secret").asked(),
            open(&thread, Query::Ranks(None)),
            thread.ok("/settings"),
        ];
        let erase = thread.ok("/forget game");
        let switched = thread.ok(switch);
        let before = (channel.whole(), thread.whole());
        for control in messages.iter().flat_map(Seen::controls) {
            thread.operate(&control).refused("switched");
        }
        thread.try_press(&erase, "Yes").refused("switched");
        assert_eq!((channel.whole(), thread.whole()), before);
        thread.open(&switched, "Write a note");
    }
}
