//! Mentions of players in text, which Discord writes as `<@id>` or `<@!id>`.

use super::id::PlayerId;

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
                replaced.extend([name, rest.strip_prefix('>').unwrap_or(rest)]);
            }
            _ => replaced.extend(["<@", part]),
        }
    }
    replaced
}
