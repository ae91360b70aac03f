//! The oracles' answers.

use super::markdown::escape;
use super::{Embed, Reply, words};
use crate::dice::Tally;
use crate::rules::{Odds, OracleAnswer};

pub fn answer(asker: &str, odds: Odds, question: Option<&str>, answer: OracleAnswer, dice: &Tally) -> Reply {
    let title = format!(
        "Ask the Oracle: {}{}",
        if answer.yes { "Yes" } else { "No" },
        if answer.is_match { ", with a match" } else { "" }
    );
    let mut embed = Embed { author: asker.to_owned(), ..Embed::new(title, question.map(escape).unwrap_or_default()) };
    embed.line(format!("{}: rolled **{}**, needing {} or more.", words::capital(odds), answer.roll, odds.yes_from()));
    embed.line(if answer.is_match { "*The answer is extreme, or comes with a twist.*" } else { "" });
    words::note_dice(&mut embed, dice);
    Reply::public(embed)
}
