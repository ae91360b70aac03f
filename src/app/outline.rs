//! Cuts a JSON text into its records and measures them, before any is built in memory.

/// The most members of any list or map in a record. A choice names one of them in a byte.
const MEMBERS: usize = 250;
/// As deep as serde_json reads.
const DEPTH: usize = 128;

/// How large one kind of record may be.
#[derive(Clone, Copy)]
pub(super) struct Room {
    /// Spaces between values do not count.
    pub bytes: usize,
    pub values: usize,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Excess {
    #[error("{0} has more than the limit of {MEMBERS} members")]
    Members(String),
    #[error("it is larger than the limit of {} KiB", .0 >> 10)]
    Bytes(usize),
    #[error("it holds more than the limit of {0} values")]
    Values(usize),
    #[error("{0} stands twice")]
    Twice(String),
}

/// Each whole string, and each other byte that is no space, with its offset.
fn tokens(json: &str) -> impl Iterator<Item = (usize, &[u8])> {
    let (bytes, mut next) = (json.as_bytes(), 0);
    std::iter::from_fn(move || {
        while bytes.get(next)?.is_ascii_whitespace() {
            next += 1;
        }
        let start = next;
        if bytes[start] == b'"' {
            next += 1;
            while next < bytes.len() && bytes[next] != b'"' {
                next += if bytes[next] == b'\\' { 2 } else { 1 };
            }
        }
        next = bytes.len().min(next + 1);
        Some((start, &bytes[start..next]))
    })
}

pub(super) fn is_too_deep(json: &str) -> bool {
    let mut depth = 0_usize;
    for (_, token) in tokens(json) {
        match token {
            b"[" | b"{" if depth + 1 == DEPTH => return true,
            b"[" | b"{" => depth += 1,
            b"]" | b"}" => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    false
}

/// The members of a valid list or map, each as its quoted name, which in a list is empty, and its value.
pub(super) fn members(json: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut tokens = tokens(json);
    let mut start = tokens.next().map_or(0, |(opening, _)| opening + 1);
    std::iter::from_fn(move || {
        let (mut name, mut depth) = ("", 0_usize);
        loop {
            match tokens.next()? {
                (_, b"[" | b"{") => depth += 1,
                (_, b"]" | b"}") if depth > 0 => depth -= 1,
                (at, b":") if depth == 0 => (name, start) = (json.get(start..at)?.trim(), at + 1),
                (at, b"," | b"]" | b"}") if depth == 0 => {
                    let value = json.get(start..at)?.trim();
                    start = at + 1;
                    return (!value.is_empty()).then_some((name, value));
                }
                _ => {}
            }
        }
    })
}

/// A list or a map that the count is inside of.
struct Open<'a> {
    name: &'a [u8],
    members: usize,
    /// Where its members' names begin, among all that are in sight.
    first_name: usize,
}

/// Gives the size of a valid record in bytes, or stops at the first thing that passes a limit.
pub(super) fn measure(record: &str, room: Room) -> Result<usize, Excess> {
    let shown = |name: &[u8]| String::from_utf8_lossy(name).into_owned();
    let (mut open, mut names) = (Vec::<Open<'_>>::new(), Vec::<&[u8]>::new());
    let (mut bytes, mut values, mut previous) = (0, 0, &b""[..]);
    for (_, token) in tokens(record) {
        bytes += token.len();
        match (token, open.last_mut()) {
            (b"[" | b"{", _) => {
                values += 1;
                open.push(Open { name: names.last().copied().unwrap_or(b"it"), members: 1, first_name: names.len() });
            }
            (b"]" | b"}", Some(inner)) => {
                names.truncate(inner.first_name);
                open.pop();
            }
            (b",", Some(inner)) if inner.members == MEMBERS => return Err(Excess::Members(shown(inner.name))),
            (b",", Some(inner)) => (inner.members, values) = (inner.members + 1, values + 1),
            (b":", Some(inner)) if names[inner.first_name..].contains(&previous) => {
                return Err(Excess::Twice(shown(previous)));
            }
            (b":", _) => names.push(previous),
            _ => {}
        }
        if bytes > room.bytes {
            return Err(Excess::Bytes(room.bytes));
        }
        if values > room.values {
            return Err(Excess::Values(room.values));
        }
        previous = token;
    }
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_inside_a_string_cut_nothing() {
        let json = r#" { "a" : [1, {"b": 2}] , "c,": "\"],:\\" , "é":{} } "#;
        let cut = [(r#""a""#, r#"[1, {"b": 2}]"#), (r#""c,""#, r#""\"],:\\""#), (r#""é""#, "{}")];
        assert_eq!(members(json).collect::<Vec<_>>(), cut);
        assert_eq!(members("[ ]").count(), 0);
    }

    #[test]
    fn a_record_may_reach_each_limit_and_not_pass_it() {
        let list = |count| format!(r#"{{ "dice": [{}] }}"#, vec!["1"; count].join(", "));
        let measured =
            |count, bytes, values| measure(&list(count), Room { bytes, values }).map_err(|excess| excess.to_string());
        assert_eq!(measured(250, 510, 251), Ok(510));
        assert_eq!(measured(251, 999, 999).unwrap_err(), "\"dice\" has more than the limit of 250 members");
        assert!(measured(250, 509, 251).unwrap_err().contains("larger"));
        assert!(measured(250, 510, 250).unwrap_err().contains("250 values"));
    }
}
