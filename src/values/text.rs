use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

/// One tidy line of 1 to `MAX` characters.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Text<const MAX: usize>(String);

impl<const MAX: usize> Text<MAX> {
    pub const MAX: usize = MAX;

    /// For text that no player can be asked to shorten, such as a rolled name.
    pub fn clipped(text: &str) -> Self {
        let text = tidy(text);
        Self(match text.chars().count() {
            0 => "?".to_owned(),
            length if length <= MAX => text,
            _ => text.chars().take(MAX - 1).chain(['…']).collect(),
        })
    }

    /// `text`, or else `text 2`, `text 3` and so on.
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
        let text = if is_tidy(&text) { text } else { tidy(&text) };
        match text.chars().count() {
            0 => Err("it is empty".to_owned()),
            length if length > MAX => Err(format!("it has {length} characters, and the limit is {MAX}")),
            _ => Ok(Self(text)),
        }
    }
}

impl<const MAX: usize> Deref for Text<MAX> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl<const MAX: usize> fmt::Display for Text<MAX> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// Single spaces, and nothing that could steer a terminal, reverse the text around it or hide in a name.
pub fn tidy(text: &str) -> String {
    if is_tidy(text) {
        return text.to_owned();
    }
    let steers = |c: char| {
        c.is_control()
            || matches!(c, '\u{200b}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
    };
    let words = text.split_whitespace().map(|word| word.replace(steers, ""));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Spares most text from being rebuilt.
fn is_tidy(text: &str) -> bool {
    text.split(' ').all(|word| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_graphic()))
}

/// What two spellings of one name share, whatever their case, spacing or apostrophes.
pub fn fold(text: &str) -> String {
    let letters = text.chars().filter(|c| !c.is_whitespace());
    letters.map(|c| if c == '’' { '\'' } else { c }).flat_map(char::to_lowercase).collect()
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
    key.split('_')
        .map(|word| if ["a", "an", "the", "of"].contains(&word) { word.to_owned() } else { capital(word) })
        .collect::<Vec<_>>()
        .join(" ")
}
