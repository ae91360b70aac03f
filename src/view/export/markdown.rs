//! Escaping for a Markdown file.

use crate::view::reply::escape::escape;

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
