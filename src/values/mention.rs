//! Mentions of players in text, which Discord writes as `<@id>` or `<@!id>`.
//!
//! Where Discord says who is meant, it is stored as `<@id:name>`, so that someone who has no seat still has a name.

use super::Name;
use super::id::PlayerId;

/// A stored name has none of these, so its end is found in the same way in a text and in that text's JSON.
const NOT_IN_A_NAME: [char; 5] = ['<', '>', '"', '\\', '\n'];

/// Adds their `name` to each mention of `player`.
///
/// ```
/// # use delvebot::values::{Name, PlayerId, mention};
/// let named = mention::with_name("<@12> and <@!12>", PlayerId(12), &Name::clipped("<Ash>"));
/// assert_eq!(named, "<@12:Ash> and <@12:Ash>");
/// assert_eq!(mention::replace(&named, PlayerId(12), "Someone"), "Someone and Someone");
/// ```
pub fn with_name(text: &str, player: PlayerId, name: &Name) -> String {
    let named = format!("<@{player}:{}>", name.replace(NOT_IN_A_NAME, ""));
    text.replace(&format!("<@{player}>"), &named).replace(&format!("<@!{player}>"), &named)
}

/// If `text` begins with a whole mention: its player, its stored name or "", and the text after it.
pub fn leading(text: &str) -> Option<(PlayerId, &str, &str)> {
    let rest = text.strip_prefix("<@")?.trim_start_matches('!');
    let (id, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
    let (name, after) = ending(rest)?;
    Some((PlayerId(id.parse().ok()?), name, after))
}

/// Divides what follows a mention's id into its name and the text after it.
fn ending(rest: &str) -> Option<(&str, &str)> {
    let (name, end) = match rest.strip_prefix(':') {
        Some(rest) => rest.split_at(rest.find(NOT_IN_A_NAME)?),
        None => ("", rest),
    };
    Some((name, end.strip_prefix('>')?))
}

/// The players who are mentioned in `text`.
///
/// ```
/// # use delvebot::values::{PlayerId, mention};
/// let found: Vec<PlayerId> = mention::all("<@12> waves at <@!34> and <@&56>").collect();
/// assert_eq!(found, [PlayerId(12), PlayerId(34)]);
/// ```
pub fn all(text: &str) -> impl Iterator<Item = PlayerId> {
    text.split("<@").skip(1).filter_map(|rest| {
        let digits = rest.trim_start_matches('!').split(|c: char| !c.is_ascii_digit()).next()?;
        digits.parse().ok().map(PlayerId)
    })
}

/// Replaces each mention of `player` with `name`. A mention that was cut short after its id is replaced too.
pub fn replace(text: &str, player: PlayerId, name: &str) -> String {
    let mut parts = text.split("<@");
    let (mut replaced, id) = (parts.next().unwrap_or_default().to_owned(), player.to_string());
    for part in parts {
        match part.trim_start_matches('!').strip_prefix(&id) {
            Some(rest) if !rest.starts_with(|c: char| c.is_ascii_digit()) => {
                replaced.extend([name, ending(rest).map_or(rest, |(_, after)| after)]);
            }
            _ => replaced.extend(["<@", part]),
        }
    }
    replaced
}
