//! Escaping for a Markdown file.

use crate::rules::Game;
use crate::values::PlayerId;
use crate::view::reply::escape::escape;

/// Spells out Discord's codes for a mention or an emoji, which mean nothing outside it.
pub fn with_names(words: &str, game: &Game) -> String {
    let mut parts = words.split('<');
    let mut named = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.split_once('>').and_then(|(code, rest)| Some((name_of(code, game)?, rest))) {
            Some((name, rest)) => named.extend([&name, rest]),
            None => named.extend(["<", part]),
        }
    }
    named
}

/// `@12` is a player, and `:axe:34` or `a:axe:34` an emoji.
fn name_of(code: &str, game: &Game) -> Option<String> {
    if let Some(id) = code.strip_prefix('@') {
        let player = game.players.get(&PlayerId(id.trim_start_matches('!').parse().ok()?));
        return Some(format!("@{}", player.map_or("someone", |player| player.known_as())));
    }
    let (name, id) = code.trim_start_matches('a').strip_prefix(':')?.split_once(':')?;
    id.parse::<u64>().is_ok().then(|| format!(":{name}:"))
}

/// Obsidian gives meaning to more marks than Discord does: tags, maths, highlights, comments and block ids.
pub fn text(raw: &str) -> String {
    let mut escaped = String::new();
    let base = escape(raw);
    let mut in_link = false;
    let mut last = ' ';
    for character in base.strip_prefix('\\').filter(|rest| rest.starts_with('#')).unwrap_or(&base).chars() {
        // `escape` leaves a bare bracket only around a URL, where a backslash would stay.
        in_link = (in_link || (character == '<' && last != '\\')) && character != '>';
        if "#$=%^".contains(character) && !in_link {
            escaped.push('\\');
        }
        escaped.push(character);
        last = character;
    }
    escaped
}
