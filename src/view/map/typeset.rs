//! Measures and wraps text, which SVG leaves to whoever writes it.

use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Face {
    Plain,
    Bold,
    Display,
}

#[derive(Clone, Copy)]
pub struct Type {
    pub face: Face,
    pub size: f32,
    pub colour: &'static str,
}

impl Face {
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

impl Type {
    pub fn leading(self) -> f32 {
        self.size * 1.22
    }

    /// At most `most` lines, the last with an ellipsis if there was more. A word wider than a line is broken.
    pub fn wrap(self, text: &str, width: f32, most: usize) -> Vec<String> {
        let measure = self.measurer();
        let width_of = |text: &str| text.chars().map(&measure).sum::<f32>();
        let (mut lines, mut line) = (Vec::new(), String::new());
        // A run of marks with no width of their own would otherwise never fill a line.
        for character in text.chars().take(120 * most) {
            line.push(character);
            if character != ' ' && width_of(&line) > width && line.chars().count() > 1 {
                let cut = line.rfind(' ').unwrap_or(line.len() - character.len_utf8());
                let rest = line.split_off(cut).trim_start().to_owned();
                lines.push(std::mem::replace(&mut line, rest));
            }
        }
        lines.push(line);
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
            tables
                .as_ref()
                .and_then(|(glyphs, metrics)| metrics.advance_width(glyphs.map(character)?))
                .unwrap_or(self.size * 1.15)
        }
    }
}
