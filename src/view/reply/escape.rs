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
pub fn escape_inline(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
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
    escaped
}

/// What a player typed wrongly, short enough to repeat to them.
pub fn quote(text: &str) -> String {
    format!("“{}”", escape(&crate::values::Name::clipped(text)))
}
