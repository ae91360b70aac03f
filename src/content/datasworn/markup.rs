//! Datasworn's ids, and the markup that it adds to Markdown.

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use crate::content::Table;
use crate::content::table::one_line;
use crate::values::{replace_between, tidy};

/// Converts a Datasworn id to a key. An official entry gets the same key as its built-in counterpart.
///
/// `oracle_rollable:delve/feature/aspect` is `feature/aspect`, and `move:classic/adventure/heal` is `heal`.
pub fn key(id: &str) -> String {
    let id = id.trim().to_lowercase();
    let (kind, path) = id.split_once(':').unwrap_or(("", &id));
    let Some(("classic" | "delve", rest)) = path.split_once('/') else { return format!("homebrew/{path}") };
    match kind {
        "move" => rest.rsplit('/').next().unwrap_or(rest).to_owned(),
        "move.oracle_rollable" => format!("move/{}", rest.rsplit('.').next().unwrap_or(rest)),
        _ => rest.to_owned(),
    }
}

/// The keys of the entries that `markdown` links to and that are of one kind, such as `move`.
pub fn links<'a>(markdown: &'a str, kind: &'a str) -> impl Iterator<Item = String> + 'a {
    let ids = markdown.split("](").skip(1).filter_map(|rest| rest.trim_start_matches("datasworn:").split(')').next());
    ids.filter(move |id| id.split(':').next().is_some_and(|own| own.ends_with(kind))).map(key)
}

/// Converts Markdown to one line of plain text, with ` · ` between its lines and list items.
pub fn plain(markdown: &str) -> String {
    if !markdown.contains(['[', '_', '*', '{', '\\', '\n']) {
        return tidy(markdown);
    }
    let mut text = String::new();
    for event in Parser::new(&prose(markdown)) {
        match event {
            Event::Text(piece) | Event::Code(piece) | Event::InlineHtml(piece) | Event::Html(piece) => text += &piece,
            Event::SoftBreak
            | Event::HardBreak
            | Event::Start(Tag::Item)
            | Event::End(TagEnd::Paragraph | TagEnd::Heading(_)) => text.push('\n'),
            _ => {}
        }
    }
    one_line(&text)
}

/// Markdown without Datasworn's directives.
pub fn prose(markdown: &str) -> String {
    replace_between(markdown, "{{", "}}", |_| String::new())
}

/// A table as a Markdown list, which a phone can show.
pub fn listed(table: &Table) -> String {
    let escaped = |text: &str| {
        text.chars().flat_map(|c| c.is_ascii_punctuation().then_some('\\').into_iter().chain([c])).collect::<String>()
    };
    table.rows.iter().map(|row| format!("- **{}** {}\n", row.range(), escaped(&row.text.text()))).collect()
}
