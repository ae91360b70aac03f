//! Measures and wraps text, because SVG does not.

use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};
use textwrap::WordSeparator;
use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;

use crate::values::tidy;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Typeface {
    Plain,
    Bold,
    Display,
}

#[derive(Clone, Copy)]
pub struct TextStyle {
    pub face: Typeface,
    pub size: f32,
    pub colour: &'static str,
}

impl Typeface {
    pub const ALL: [Self; 3] = [Self::Plain, Self::Bold, Self::Display];

    pub fn data(self) -> &'static [u8] {
        match self {
            Self::Plain => dejavu::sans_condensed::regular(),
            Self::Bold => dejavu::sans_condensed::bold(),
            Self::Display => dejavu::serif_condensed::bold(),
        }
    }

    pub fn attributes(self) -> &'static str {
        match self {
            Self::Plain => r#"font-family="DejaVu Sans" font-stretch="semi-condensed""#,
            Self::Bold => r#"font-family="DejaVu Sans" font-stretch="semi-condensed" font-weight="bold""#,
            Self::Display => r#"font-family="DejaVu Serif" font-stretch="semi-condensed" font-weight="bold""#,
        }
    }

    pub fn has_all(self, text: &str) -> bool {
        FontRef::new(self.data()).is_ok_and(|font| {
            let glyphs = font.charmap();
            text.chars().all(|character| character.is_ascii() || glyphs.map(character).is_some())
        })
    }
}

impl TextStyle {
    /// At most `most` lines, the last with an ellipsis if there was more. A word wider than a line is broken.
    pub fn wrap(self, text: &str, width: f32, most: usize) -> Vec<String> {
        let measure = self.measurer();
        let width_of = |text: &str| text.chars().map(&measure).sum::<f32>();
        // A run of marks with no width of their own would otherwise never fill a line.
        let text: String = without_missing_emoji(text).chars().take(120 * most).collect();
        let piece =
            |word: &str, gap: &str| Piece { text: format!("{word}{gap}"), width: width_of(word), gap: width_of(gap) };
        let mut pieces: Vec<Piece> = Vec::new();
        for word in WordSeparator::AsciiSpace.find_words(&text) {
            if width_of(word.word) <= width {
                pieces.push(piece(word.word, word.whitespace));
            } else {
                pieces.extend(word.word.chars().map(|letter| piece(&letter.to_string(), "")));
                pieces.push(piece("", word.whitespace));
            }
        }
        let mut lines: Vec<String> = Vec::new();
        for line in wrap_first_fit(&pieces, &[width.into()]) {
            let line: String = line.iter().map(|piece| piece.text.as_str()).collect();
            lines.push(line.trim_end().to_owned());
        }
        let overflows = lines.len() > most;
        lines.truncate(most);
        if let (true, Some(last)) = (overflows, lines.last_mut()) {
            while width_of(last) + measure('…') > width && last.pop().is_some() {}
            *last = format!("{}…", last.trim_end_matches([' ', ',', '.', ':', ';']));
        }
        lines
    }

    /// A character that the font lacks may come from another, so it is given a generous width.
    fn measurer(self) -> impl Fn(char) -> f32 {
        let font = FontRef::new(self.face.data()).ok();
        let tables =
            font.map(|font| (font.charmap(), font.glyph_metrics(Size::new(self.size), LocationRef::default())));
        move |character| {
            let known = tables.as_ref().and_then(|(glyphs, metrics)| metrics.advance_width(glyphs.map(character)?));
            known.unwrap_or(self.size * 1.15)
        }
    }
}

/// The fonts have few emoji, and the rest would be drawn as boxes.
fn without_missing_emoji(text: &str) -> String {
    let mut follows_emoji = false;
    let is_drawn = |&character: &char| match character {
        // A joiner matters in some scripts.
        '\u{200d}' => !follows_emoji,
        '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' | '\u{e0020}'..='\u{e007f}' => false,
        _ => {
            follows_emoji = matches!(character, '\u{2300}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}');
            let has = |face: Typeface| face.has_all(character.encode_utf8(&mut [0; 4]));
            !follows_emoji || (has(Typeface::Plain) && has(Typeface::Bold))
        }
    };
    tidy(&text.chars().filter(is_drawn).collect::<String>())
}

/// What a line may end after: a word with the spaces that follow it, or one letter of a long word. Widths are in pixels.
#[derive(Debug)]
struct Piece {
    text: String,
    width: f32,
    gap: f32,
}

impl Fragment for Piece {
    fn width(&self) -> f64 {
        self.width.into()
    }

    fn whitespace_width(&self) -> f64 {
        self.gap.into()
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}

#[cfg(test)]
mod tests {
    use super::{TextStyle, Typeface};

    #[test]
    fn lines_break_between_words_and_inside_one_that_is_too_wide() {
        // A digit is about 11.5 pixels wide, so five fit a line.
        let wrap = |text, most| TextStyle { face: Typeface::Plain, size: 20.0, colour: "" }.wrap(text, 60.0, most);
        assert_eq!(wrap("12 34 567", 3), ["12 34", "567"]);
        assert_eq!(wrap("1234567 8", 3), ["12345", "67 8"]);
        assert_eq!(wrap("123 456 789", 2), ["123", "456…"]);
        assert_eq!(wrap("1 🕳\u{fe0f} 2🧙\u{200d}🦰⚔\u{fe0f}", 1), ["1 2⚔"]);
    }
}
