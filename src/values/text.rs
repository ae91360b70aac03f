use std::borrow::Cow;
use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::i18n::{Printable, t};

/// One line of 1 to `MAX` characters, cleaned by [`tidy`].
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Text<const MAX: usize>(String);

impl<const MAX: usize> Text<MAX> {
    pub const MAX: usize = MAX;

    /// Cuts `text` to fit. Only for text that no player can be asked to shorten, such as a rolled name.
    pub fn clipped(text: &str) -> Self {
        let text = tidy(text);
        Self(match text.chars().count() {
            0 => "?".to_owned(),
            length if length <= MAX => text,
            _ => text.chars().take(MAX - 1).chain(['…']).collect(),
        })
    }

    /// The first of `text`, `text 2`, `text 3` and so on that is not taken.
    ///
    /// ```
    /// # use delvebot::values::Name;
    /// assert_eq!(&*Name::unique("Wolf", |name| name == "Wolf"), "Wolf 2");
    /// ```
    pub fn unique(text: &str, is_taken: impl Fn(&str) -> bool) -> Self {
        let (whole, stem) = (Self::clipped(text), text.chars().take(MAX - 4).collect::<String>());
        let numbered = (2..1000).map(|number| Self::clipped(&format!("{stem} {number}")));
        std::iter::once(whole.clone()).chain(numbered).find(|name| !is_taken(name)).unwrap_or(whole)
    }
}

impl<const MAX: usize> TryFrom<String> for Text<MAX> {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        check_length(tidy(&text), MAX).map(Self)
    }
}

fn check_length(text: String, limit: usize) -> Result<String, String> {
    match text.chars().count() {
        0 => Err(t!(value_empty)),
        length if length > limit => Err(t!(value_too_long, length, limit)),
        _ => Ok(text),
    }
}

impl<const MAX: usize> Deref for Text<MAX> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl<const MAX: usize> Printable for Text<MAX> {
    fn value(&self) -> fluent_bundle::FluentValue<'_> {
        self.0.value()
    }
}

impl<const MAX: usize> fmt::Display for Text<MAX> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// A player's post. It may have several lines, each cleaned by [`tidy`], and be as long as Discord allows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Prose(String);

impl Prose {
    pub const MAX: usize = 4000;
}

impl TryFrom<String> for Prose {
    type Error = String;

    /// ```
    /// # use delvebot::values::Prose;
    /// assert_eq!(&*Prose::try_from(" One\r\n\r\n  two ".to_owned()).unwrap(), "One\n\ntwo");
    /// ```
    fn try_from(text: String) -> Result<Self, String> {
        let text = text.lines().map(tidy).collect::<Vec<String>>().join("\n").trim().to_owned();
        check_length(text, Self::MAX).map(Self)
    }
}

impl Deref for Prose {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

/// Collapses whitespace, and removes control characters, bidirectional overrides and invisible characters.
pub fn tidy(text: &str) -> String {
    // Most text is plain ASCII that needs no change.
    if text.split(' ').all(|word| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_graphic())) {
        return text.to_owned();
    }
    let is_unwanted = |c: char| {
        c.is_control()
            || matches!(c, '\u{200b}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
    };
    let words = text.split_whitespace().map(|word| word.replace(is_unwanted, ""));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Normalises a name for comparison, so that case, spaces and the kind of apostrophe do not matter.
pub fn fold(text: &str) -> String {
    let letters = text.chars().filter(|c| !c.is_whitespace());
    letters.map(|c| if c == '’' { '\'' } else { c }).flat_map(char::to_lowercase).collect()
}

/// The text as it would be typed on an English keyboard.
///
/// ```
/// assert_eq!(delvebot::values::unaccented("Élan, Cœur, Größe, が"), "Elan, Coeur, Grosse, が");
/// ```
pub fn unaccented(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let letters: String = text.nfd().filter(|c| !('\u{300}'..='\u{36f}').contains(c)).nfc().collect();
    letters.replace('ß', "ss").replace('œ', "oe").replace('Œ', "Oe").into()
}

/// `Frozen Cavern` as `frozen_cavern`.
pub fn slug(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect::<Vec<_>>().join("_")
}

/// `frozen_cavern` as `Frozen Cavern`, and `pay_the_price` as `Pay the Price`.
pub fn title_case(key: &str) -> String {
    let capital =
        |word: &str| word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect::<String>();
    let word = |word: &str| if ["a", "an", "the", "of"].contains(&word) { word.to_owned() } else { capital(word) };
    key.split('_').map(word).collect::<Vec<_>>().join(" ")
}

/// Replaces each span from `open` to `close` with what `with` makes of the text between them.
pub fn replace_between(mut text: &str, open: &str, close: &str, mut with: impl FnMut(&str) -> String) -> String {
    let mut replaced = String::new();
    while let Some((before, rest)) = text.split_once(open)
        && let Some((inside, after)) = rest.split_once(close)
    {
        replaced.extend([before, &with(inside)]);
        text = after;
    }
    replaced + text
}
