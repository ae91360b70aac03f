use crate::i18n::t;

/// Makes text show as it was typed, wherever it stands in a line of Markdown.
pub fn escape(text: &str) -> String {
    let mut escaped = escape_inline(text);
    let digits = escaped.bytes().take_while(u8::is_ascii_digit).count();
    if escaped.starts_with(['#', '-', '+']) {
        escaped.insert(0, '\\');
    } else if digits > 0 && [". ", ") "].iter().any(|mark| escaped[digits..].starts_with(mark)) {
        escaped.insert(digits, '\\');
    }
    escaped
}

/// For text that is known not to begin a line.
///
/// A backslash would become part of a URL, so one is left as it is, between the `<` and `>` that tell Markdown where a
/// link ends.
pub fn escape_inline(mut text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    while let Some((before, url, after)) = split_at_url(text) {
        push_escaped(&mut escaped, before);
        escaped.extend(["<", url, ">"]);
        text = after;
    }
    push_escaped(&mut escaped, text);
    escaped
}

pub fn split_at_url(text: &str) -> Option<(&str, &str, &str)> {
    for (start, _) in text.match_indices("http") {
        let (before, rest) = text.split_at(start);
        let Some(address) = rest.strip_prefix("https://").or_else(|| rest.strip_prefix("http://")) else { continue };
        if address.starts_with(char::is_alphanumeric) {
            let (url, after) = rest.split_at(url_length(rest));
            return Some((before, url, after));
        }
    }
    None
}

/// A URL stops short of the sentence's punctuation, and of any mark that could end the formatting around it.
fn url_length(text: &str) -> usize {
    let (mut length, mut brackets) = (0, 0);
    for (index, character) in text.char_indices() {
        match character {
            '(' | '[' => brackets += 1,
            ')' | ']' if brackets > 0 => brackets -= 1,
            '~' if text[index..].starts_with("~~") => break,
            _ if character.is_alphanumeric() || "-._~:/?#@!$&'+,;=%".contains(character) => {}
            _ => break,
        }
        if !".,:;!?'([".contains(character) {
            length = index + character.len_utf8();
        }
    }
    length
}

fn push_escaped(escaped: &mut String, text: &str) {
    for (index, character) in text.char_indices() {
        let rest = &text[index + character.len_utf8()..];
        let is_entity = character == '&' && rest.starts_with(|next: char| !next.is_whitespace());
        if is_entity || matches!(character, '\\' | '*' | '_' | '~' | '`' | '|' | '[' | ']' | '<' | '>') {
            escaped.push('\\');
        }
        escaped.push(character);
        if character == '@' && (rest.starts_with("everyone") || rest.starts_with("here")) {
            escaped.push('\u{200b}');
        }
    }
}

/// Where each `||` that is not escaped begins, in Markdown. Every other one opens a spoiler.
pub fn spoiler_marks(markdown: &str) -> Vec<usize> {
    let (mut marks, mut bytes) = (Vec::new(), markdown.bytes().enumerate().peekable());
    while let Some((at, byte)) = bytes.next() {
        if byte == b'\\' {
            bytes.next();
        } else if byte == b'|' && bytes.next_if(|(_, next)| *next == b'|').is_some() {
            marks.push(at);
        }
    }
    marks
}

/// What a player typed wrongly, short enough to repeat to them.
pub fn quote(text: &str) -> String {
    t!(result_quoted, text = escape(&crate::values::Name::clipped(text)))
}

#[cfg(test)]
mod tests {
    use super::escape;

    #[test]
    fn a_url_gets_no_backslash() {
        for url in ["https://a.example/my_map_(old)?x=1&y[]=~2#top_", "http://a.example/@here/Ærø"] {
            assert_eq!(escape(&format!("a_b ({url}).")), format!("a\\_b (<{url}>)."));
        }
    }

    #[test]
    fn nothing_is_smuggled_through_a_url() {
        for (typed, shown) in [
            ("https://a.b/**c**", r"<https://a.b/>\*\*c\*\*"),
            ("https://a.b/><@1>", r"<https://a.b/>\>\<@1\>"),
            ("https://a.b/~~c||`", r"<https://a.b/>\~\~c\|\|\`"),
            (r"\https://a.b\", r"\\<https://a.b>\\"),
            ("[safe](https://a.b)", r"\[safe\](<https://a.b>)"),
            ("https://_a_", r"https://\_a\_"),
        ] {
            assert_eq!(escape(typed), shown);
        }
    }
}
