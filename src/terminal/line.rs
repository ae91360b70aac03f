//! Reads a command line: `/site edit name:"Grey Howe" ticks:9`.

use crate::commands::{Call, registry};
use crate::i18n::t;

const QUOTES: [(char, char); 3] = [('"', '"'), ('\'', '\''), ('“', '”')];

/// A value runs to the next option, so quotes are seldom needed. Words before any option go to the command's first.
pub fn parse(line: &str) -> Result<Call, String> {
    let (path, mut rest) = split_path(line);
    let options = registry::find(&path).map_or(&[][..], |command| &command.options);
    let is_known = |name: &str| options.iter().any(|option| option.name.eq_ignore_ascii_case(name));
    let mut call = Call::new(&path);
    while !rest.is_empty() {
        let first = options.first().filter(|_| call.options.is_empty()).map(|option| option.name);
        let (name, after) = option_at(rest, is_known).unwrap_or_else(|| (first.unwrap_or_else(|| word(rest).0), rest));
        let (name, after) = (name.to_lowercase(), after.trim_start());
        let (value, after) = match QUOTES.iter().find_map(|&(open, close)| Some((after.strip_prefix(open)?, close))) {
            Some((quoted, close)) => {
                closed(quoted, close).ok_or_else(|| t!(terminal_quote_not_closed, option = name))?
            }
            None => {
                let starts = std::iter::once(0).chain(after.match_indices(' ').map(|(index, _)| index + 1));
                let is_option = |&start: &usize| {
                    option_at(&after[start..], is_known).is_some_and(|(next, _)| start > 0 || is_known(next))
                };
                after.split_at(starts.into_iter().find(is_option).unwrap_or(after.len()))
            }
        };
        if call.options.iter().any(|(other, _)| *other == name) {
            return Err(t!(terminal_option_twice, option = name));
        }
        call = call.with(&name, value.trim());
        rest = after.trim_start();
    }
    Ok(call)
}

/// The command's path, and what follows it.
pub(super) fn split_path(line: &str) -> (String, &str) {
    let (first, rest) = word(line.trim().trim_start_matches('/'));
    let (second, after) = word(rest);
    let [short, long] = [first.to_lowercase(), format!("{first} {second}").to_lowercase()];
    if registry::find(&long).is_some() { (long, after) } else { (short, rest) }
}

fn word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

/// Splits off a leading `name:`. A misspelt `nmae:x` counts, so that it is refused; the colon in `a sign: keep out` or in a URL does not.
fn option_at(text: &str, is_known: impl Fn(&str) -> bool) -> Option<(&str, &str)> {
    let (name, after) = text.split_once(':')?;
    let looks_like_option = name.len() > 1
        && name.chars().all(|c| c.is_ascii_lowercase() || c == '-')
        && !after.starts_with([' ', '/'])
        && !after.is_empty();
    (looks_like_option || is_known(name)).then_some((name, after))
}

/// A quote closes only at the end of a word, so that `'Alva's Rest'` is one value.
fn closed(text: &str, quote: char) -> Option<(&str, &str)> {
    let mut ends = text.match_indices(quote).map(|(index, _)| (&text[..index], &text[index + quote.len_utf8()..]));
    ends.find(|(_, after)| after.is_empty() || after.starts_with(' '))
}
