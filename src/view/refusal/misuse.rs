//! Replies to input that could not be parsed.

use crate::commands::{Command, Misuse, OptionKind, Query, registry};
use crate::dice::{DiceError, MOST_TYPED};
use crate::i18n::{one_of, t};
use crate::search;
use crate::values::Text;
use crate::view::controls::paging::show_site;
use crate::view::{Button, Embed, Reply, Style, quote};

pub fn dice(error: &DiceError) -> Reply {
    let why = match error {
        DiceError::NotANumber(word) => t!(misuse_dice_not_a_number, typed = quote(word)),
        DiceError::TooMany => t!(misuse_dice_too_many, most = MOST_TYPED),
        DiceError::Impossible { position, face, sides } => {
            t!(misuse_dice_impossible, position, sides, face)
        }
    };
    Reply::refusal(t!(misuse_dice_title), t!(misuse_dice, why))
}

/// `command` is the one that was typed.
pub fn misused(misuse: &Misuse, command: Option<&Command>) -> Reply {
    let why = match misuse {
        Misuse::Dice(error) => return dice(error),
        Misuse::NotYourPost => {
            return Reply::refusal(t!(misuse_not_your_post_title), t!(misuse_not_your_post));
        }
        Misuse::WordlessPost => return Reply::refusal(t!(misuse_unfit_post_title), t!(words_refusal_wordless_post)),
        Misuse::UnfitPost(cause) => {
            return Reply::refusal(t!(misuse_unfit_post_title), t!(misuse_unfit_post, cause));
        }
        Misuse::UnknownButton => return foreign_button(),
        Misuse::DoubtfulTable(typed, near) => return which_table(typed, near),
        Misuse::UnknownCommand(path) => {
            let near = search::ranked(path, registry::all(), |command| command.path.to_owned());
            match one_of(near.iter().take(8).map(|command| format!("`/{}`", command.path))) {
                near if near.is_empty() => t!(misuse_unknown_command, typed = quote(path)),
                near => t!(misuse_misspelt_command, typed = quote(path), near),
            }
        }
        Misuse::UnknownMove(typed) => {
            t!(misuse_unknown_move, typed = quote(typed))
        }
        Misuse::UnknownOption(option) => t!(misuse_unknown_option, typed = quote(option)),
        Misuse::Missing(option) => t!(misuse_missing_option, option),
        Misuse::NothingGiven => t!(misuse_nothing_given),
        Misuse::TooLong { option, length, most } => {
            t!(misuse_too_long, option, length, most)
        }
        Misuse::Invalid(option, kind, given) => {
            t!(misuse_invalid, option, expected = expects(*kind), typed = quote(given))
        }
    };
    let mut reply = Reply::refusal(t!(misuse_general_title), why);
    if let (Some(command), Some(embed)) = (command, reply.embeds.first_mut()) {
        embed.line(format!("`{}`", command.usage()));
    }
    reply
}

fn which_table(typed: &str, near: &[(Text<40>, Query)]) -> Reply {
    const SHOWN: usize = 6;
    let mut embed = Embed::new(t!(misuse_which_table_title), t!(misuse_which_table, typed = quote(typed)));
    if near.len() > SHOWN {
        embed.line(t!(misuse_more_tables, count = near.len()));
    }
    Reply::question(embed).row(near.iter().take(SHOWN).map(|(label, roll)| Button::new(Style::Main, &**label, *roll)))
}

pub fn foreign_button() -> Reply {
    Reply::refusal(t!(misuse_foreign_button_title), t!(misuse_foreign_button)).row([show_site()])
}

/// What an option of this kind takes.
pub fn expects(kind: OptionKind) -> String {
    match kind {
        OptionKind::Text(most) => t!(expects_text, most),
        OptionKind::Number(least, most) => t!(expects_number, least, most),
        OptionKind::Flag => t!(expects_flag),
        OptionKind::Player => t!(expects_player),
        OptionKind::File => t!(expects_file),
        OptionKind::Choice(choices) => one_of(choices.iter().map(|(value, _)| format!("`{value}`"))),
        OptionKind::Lookup(_) => t!(expects_lookup),
    }
}
