//! A player's own words, with the formatting that they may have: line breaks, italics, bold, strikethrough and
//! spoilers. Everything else in them is literal text.

mod parse;
mod render;

use crate::rules::Game;
use crate::values::PlayerId;

/// A note, a post, a roll's story or a question, ready to be shown.
///
/// ```
/// # use delvebot::view::words::Words;
/// let words = Words::parse_with("# I hold it _high_, <@1>, and see ||the gore||.", |_| Some("Ash".to_owned()));
/// assert_eq!(words.to_discord(), r"\# I hold it *high*, Ash, and see ||the gore||.");
/// assert_eq!(words.opening(35).to_discord(), r"\# I hold it *high*, Ash, and see ||the…||");
/// assert_eq!(words.to_plain(), "# I hold it high, Ash, and see ….");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words {
    /// None is empty, and neighbours differ in style. A span may hold line breaks.
    spans: Vec<Span>,
}

/// Text in one style. It is not escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub text: String,
    pub style: Style,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub italic: bool,
    pub bold: bool,
    pub struck: bool,
    pub spoiler: bool,
}

pub type Line = Vec<Span>;
pub type Paragraph = Vec<Line>;

impl Words {
    /// A mention is shown as the name that the player has in `game`, or else the one that was stored with it.
    pub fn parse(text: &str, game: &Game) -> Self {
        Self::parse_with(text, |id| game.players.get(&id).map(|player| player.name.to_string()))
    }

    pub fn parse_with(text: &str, name_of: impl Fn(PlayerId) -> Option<String>) -> Self {
        parse::parse(text, &name_of)
    }

    /// A sentence of the catalogue, whose italics and bold are in Markdown and whose variables were escaped.
    pub fn of_catalogue(markdown: &str) -> Self {
        parse::parse_catalogue(markdown)
    }

    /// The number of characters that a reader sees, spoilers included.
    pub fn length(&self) -> usize {
        self.spans.iter().map(|span| span.text.chars().count()).sum()
    }

    /// All of it if it has at most `most` characters. Otherwise its first words, and an ellipsis.
    pub fn opening(&self, most: usize) -> Self {
        if self.length() <= most {
            return self.clone();
        }
        let mut opening = self.part(0, self.break_before(0, most.saturating_sub(1)));
        let style = opening.spans.last().map(|span| span.style).unwrap_or_default();
        opening.push("…", style);
        opening
    }

    /// All of it, in parts of at most `most` characters. A spoiler that is divided is hidden in both parts.
    pub fn pages(&self, most: usize) -> Vec<Self> {
        let (mut pages, mut start, length) = (Vec::new(), 0, self.length());
        while start < length {
            let end = self.break_before(start, start + most.max(1));
            pages.push(self.part(start, end));
            start = end;
        }
        pages
    }

    /// A blank line ends a paragraph. No span of the result holds a line break.
    pub fn paragraphs(&self) -> Vec<Paragraph> {
        let mut lines = vec![Line::new()];
        for span in &self.spans {
            for (index, text) in span.text.split('\n').enumerate() {
                if index > 0 {
                    lines.push(Line::new());
                }
                if let Some(line) = lines.last_mut().filter(|_| !text.is_empty()) {
                    line.push(Span { text: text.to_owned(), style: span.style });
                }
            }
        }
        let is_blank = |line: &Line| line.iter().all(|span| span.text.trim().is_empty());
        lines.split(is_blank).filter(|lines| !lines.is_empty()).map(<[Line]>::to_vec).collect()
    }

    fn characters(&self) -> impl Iterator<Item = (char, Style)> {
        self.spans.iter().flat_map(|span| span.text.chars().map(|character| (character, span.style)))
    }

    /// Where to end a part that begins at `start` and may reach `end`: at a space, unless that would halve it.
    fn break_before(&self, start: usize, end: usize) -> usize {
        if end >= self.length() {
            return end;
        }
        let candidates = self.characters().enumerate().take(end + 1).skip(start.midpoint(end) + 1);
        candidates.filter(|(_, (character, _))| character.is_whitespace()).last().map_or(end, |(index, _)| index)
    }

    fn part(&self, start: usize, end: usize) -> Self {
        let mut part = Self::default();
        let characters = self.characters().take(end).skip(start);
        for (character, style) in characters.skip_while(|(character, _)| character.is_whitespace()) {
            part.push(character.encode_utf8(&mut [0; 4]), style);
        }
        part
    }

    fn push(&mut self, text: &str, style: Style) {
        match self.spans.last_mut() {
            _ if text.is_empty() => {}
            Some(last) if last.style == style => last.text.push_str(text),
            _ => self.spans.push(Span { text: text.to_owned(), style }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Words;

    fn words(text: &str) -> Words {
        Words::parse_with(text, |player| Some(format!("*P{player}*")))
    }

    #[test]
    fn formatting_is_kept() {
        for text in [
            "*a* **b** ~~c~~ ||d||",
            "*a **b** c*",
            "***a** b*",
            "||a *b*||\n||c||\n\nd",
            "**a ||b|| c**",
            r"\*a\* \|\|b\|\|",
        ] {
            assert_eq!(words(text).to_discord(), text);
        }
        assert_eq!(words("||a\n\n*b* ||c").to_discord(), "||a||\n\n||*b*|| c");
    }

    #[test]
    fn everything_else_is_text_and_loses_no_character() {
        for text in [
            "# a > b - c 1. d",
            "* a",
            "***",
            "~~~ ~a~ __b__ snake_case_name",
            "[a](https://a.example/_b_/) ![c](d) [e]: f",
            "<b>a</b> <!-- b --> &amp; <@&1> <#2> <t:x> <:a:b>",
            r"`*a*` C:\b\\c ¯\_(ツ)_/¯ \",
            "a || b |||",
        ] {
            let expected = text.replace("|| b ||", "…");
            assert_eq!(words(text).to_plain(), expected);
        }
    }

    #[test]
    fn codes_become_names_and_dates() {
        let shown = words("<@1:Old name> <@!2> <a:_big_axe_:3> <t:86400:R>").to_plain();
        assert_eq!(shown, "*P1* *P2* :_big_axe_: 2 January 1970");
    }

    #[test]
    fn no_cut_shows_a_spoiler() {
        let whole = words("one ||XX XXX\nXXXX *XX*|| two ||X||");
        for most in 0..30 {
            for part in whole.pages(most).into_iter().chain([whole.opening(most)]) {
                assert!(part.length() <= most.max(1), "{part:?}");
                assert!(!words(&part.to_discord()).to_plain().contains('X'), "{part:?}");
            }
            let all: String = whole.pages(most).iter().map(Words::to_discord).collect();
            assert_eq!(all.matches('X').count(), 12);
        }
    }
}
