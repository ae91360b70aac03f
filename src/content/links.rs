//! Finds the links to other tables in the text of a row.

use super::datasworn;
use crate::values::slug;

#[derive(Clone, Copy)]
pub enum Piece<'a> {
    Text(&'a str),
    /// What is inside `{Name}`.
    Braces(&'a str),
    /// A Markdown link to a table, or an Obsidian link that is embedded or follows `dice:`.
    Roll {
        label: &'a str,
        target: &'a str,
    },
    /// Any other Obsidian link, which may be to any kind of note.
    Mention {
        label: &'a str,
        target: &'a str,
    },
}

pub fn pieces(text: &str) -> Vec<Piece<'_>> {
    let (mut pieces, mut done) = (Vec::new(), 0);
    for (start, _) in text.match_indices(['{', '[']) {
        let Some(before) = text.get(done..start) else { continue };
        let Some((piece, mut rest)) = link(&text[start..]) else { continue };
        let asks = || before.strip_suffix('!').or_else(|| before.trim_end().strip_suffix("dice:"));
        if let Piece::Mention { label, target } = piece
            && let Some(before) = asks()
        {
            pieces.extend([Piece::Text(before.trim_end_matches('`')), Piece::Roll { label, target }]);
            rest = rest.trim_start_matches('`');
        } else {
            pieces.extend([Piece::Text(before), piece]);
        }
        done = text.len() - rest.len();
    }
    pieces.push(Piece::Text(&text[done..]));
    pieces.retain(|piece| !matches!(piece, Piece::Text("")));
    pieces
}

/// The text with each link as its label.
pub fn labels(text: &str) -> String {
    let words = pieces(text).into_iter().map(|piece| match piece {
        Piece::Text(label) | Piece::Roll { label, .. } | Piece::Mention { label, .. } => label.to_owned(),
        Piece::Braces(name) => format!("{{{name}}}"),
    });
    words.collect()
}

/// The link that `text` begins with, and the rest.
fn link(text: &str) -> Option<(Piece<'_>, &str)> {
    if let Some(rest) = text.strip_prefix('{') {
        return closed(rest, '{', '}').map(|(name, rest)| (Piece::Braces(name), rest));
    }
    if let Some(rest) = text.strip_prefix("[[") {
        let (inside, rest) = closed(rest, '[', ']')?;
        let (path, label) = inside.split_once('|').unwrap_or((inside, ""));
        let target = path.rsplit('/').next().unwrap_or(path);
        let name = target.split('^').flat_map(|part| part.rsplit('#')).find(|part| !part.is_empty())?;
        let label = if label.is_empty() || label == path { name } else { label };
        return Some((Piece::Mention { label, target }, rest.strip_prefix(']')?));
    }
    let (label, rest) = closed(text.strip_prefix('[')?, '[', ']')?;
    let (target, rest) = closed(rest.strip_prefix('(')?, '[', ')')?;
    if is_table_id(target) {
        return Some((Piece::Roll { label, target }, rest));
    }
    ["datasworn:", "id:", "move:", "asset:"]
        .iter()
        .any(|kind| target.starts_with(kind))
        .then_some((Piece::Text(label), rest))
}

/// Splits `text` at `close`, unless `open` comes first. Stopping there keeps the whole search linear.
fn closed(text: &str, open: char, close: char) -> Option<(&str, &str)> {
    let (inside, rest) = text.split_at(text.find([open, close])?);
    Some((inside, rest.strip_prefix(close)?))
}

/// Whether a link's target is the id of a table in Datasworn or in Dataforged.
pub fn is_table_id(target: &str) -> bool {
    let target = target.to_lowercase();
    target.contains("oracle_rollable:") || (target.split('/').nth(1) == Some("oracles") && !target.contains('.'))
}

/// The key of the table outside this file that a link's target stands for.
pub fn key(target: &str) -> String {
    let id = target.trim().to_lowercase();
    if id.contains("oracle_rollable:") {
        return datasworn::key(id.trim_start_matches("datasworn:").trim_start_matches("id:"));
    }
    match id.split_once("/oracles/") {
        Some(("ironsworn" | "classic" | "delve", path)) => path.replace("moves/", "move/"),
        _ => format!("homebrew/{}", slug(&id)),
    }
}

/// The name at the end of a key. A vault's ids have folders in them, which an uploaded file no longer has.
pub fn file_name(key: &str) -> Option<&str> {
    let (folders, name) = key.strip_prefix("homebrew/")?.rsplit_once('/')?;
    let is_published = ["starforged/", "sundered_isles/"].iter().any(|package| folders.starts_with(package));
    (!is_published).then_some(name)
}
