//! The oracles' answers.

use crate::commands::Query;
use crate::content::{Oracle, Reading, Table, keys};
use crate::dice::Tally;
use crate::i18n::t;
use crate::rules::{Memorable, Move, Odds, OracleAnswer, ResultRef};
use crate::values::{Fingerprint, Id, Name, Prose};
use crate::view::controls::{remember, rolls, telling};
use crate::view::narration::words::{ALONE, Opening};
use crate::view::{Button, Embed, RenderContext, Reply, escape, phrases};

/// `entry` is the id under which it is in the journal. A channel with no game has none.
pub fn answer(
    cx: &RenderContext<'_>,
    asker: &str,
    (odds, question): (Odds, Option<&Prose>),
    answer: OracleAnswer,
    dice: &Tally,
    entry: Option<Id>,
) -> Reply {
    let question = question.map(|text| Opening::of(cx, text, if entry.is_some() { ALONE } else { 4 * ALONE }));
    let read_on = entry.filter(|_| question.as_ref().is_some_and(|question| !question.is_whole)).map(telling::read_on);
    let twist = match entry {
        Some(id) => telling::twist(ResultRef { step: id, origin: id }),
        None => Button::quiet(t!(words_twist), Query::Oracle(Fingerprint::of(keys::TWIST))),
    };
    let title = t!(oracle_card_title, is_match = answer.is_match, yes = answer.yes);
    let mut embed = Embed {
        author: asker.to_owned(),
        ..Embed::new(title, question.map(|question| question.text).unwrap_or_default())
    };
    embed.line(t!(oracle_card_roll, odds, roll = answer.roll, needed = odds.yes_from()));
    if answer.is_match {
        embed.line(t!(oracle_card_match));
    }
    phrases::note_dice(&mut embed, dice);
    Reply::public(embed).row([twist.when(answer.is_match), read_on])
}

pub fn rolled(
    cx: &RenderContext<'_>,
    asker: &str,
    oracle: &Oracle<'_>,
    results: &[(&Table, Reading)],
    dice: &Tally,
) -> Reply {
    let mut embed = Embed { author: asker.to_owned(), ..Embed::new(escape(&oracle.label), "") };
    let mut hints = Vec::new();
    if let Some((_, first)) = results.first().filter(|_| !oracle.captions.is_empty()) {
        embed.line(format!("### {}", escape(&first.words())));
    }
    for (index, (table, reading)) in results.iter().enumerate() {
        let name = match oracle.captions.get(index) {
            Some(&caption) => caption.label(),
            None if results.len() > 1 => escape(&table.name),
            None => table.dice.to_string(),
        };
        embed.line(phrases::with_detail(format!("{name} {}", reading.roll), &outline(reading, 0, &mut hints)));
    }
    if let [(_, first), (_, second)] = results {
        embed.description =
            format!("### {} · {}\n{}", escape(&first.words()), escape(&second.words()), embed.description);
    }
    phrases::note_dice(&mut embed, dice);
    let mut credits: Vec<_> = oracle.tables.iter().filter_map(|table| table.source.credit()).collect();
    credits.dedup();
    for credit in credits.into_iter().filter(|credit| credit.authors.is_some() || credit.licence.is_some()) {
        embed.footnote(t!(oracle_card_credit, credit = super::homebrew::credit(credit)));
    }
    let again = Button::quiet(t!(oracle_card_again), Query::Oracle(Fingerprint::of(oracle.key)));
    let on_cards = oracle.key == keys::DANGER && cx.game.site.is_some();
    let reveal = Button::quiet(t!(oracle_card_reveal), rolls::once(cx, Move::RevealADanger)).when(on_cards);
    let remember = Memorable::of_oracle(oracle, results, dice).map(remember::button);
    Reply::public(embed).row([again].into_iter().chain(remember).chain(reveal).chain(hint_buttons(cx, hints)))
}

/// A result with its nested rolls listed under it. Gathers their hints on the way.
pub fn outline<'a>(reading: &'a Reading, depth: usize, hints: &mut Vec<&'a String>) -> String {
    hints.extend(&reading.hints);
    let mut text =
        if reading.more.is_empty() { format!("**{}**", escape(&reading.text)) } else { escape(&reading.text) };
    if reading.worse && !reading.again {
        text = t!(oracle_card_worse, result = text);
    }
    for more in &reading.more {
        text += &format!("\n{}- {}: {}", "  ".repeat(depth), more.roll, outline(more, depth + 1, hints));
    }
    text
}

/// Buttons for the tables that a result points at.
pub fn hint_buttons<'a>(cx: &RenderContext<'_>, hints: impl IntoIterator<Item = &'a String>) -> Vec<Button> {
    let mut oracles: Vec<Oracle<'_>> = hints.into_iter().filter_map(|key| cx.library.hinted(key)).collect();
    oracles.dedup_by_key(|oracle| oracle.key);
    oracles
        .iter()
        .take(3)
        .map(|oracle| Button::quiet(&*Name::clipped(&oracle.label), Query::Oracle(Fingerprint::of(oracle.key))))
        .collect()
}
