use std::ops::Deref;

use super::text::tidy;

use serde::{Deserialize, Serialize};

/// A player's post: tidy lines, up to the longest that Discord allows.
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
        match text.chars().count() {
            0 => Err("it has no text".to_owned()),
            length if length > Self::MAX => Err(format!("it has {length} characters, and the limit is {}", Self::MAX)),
            _ => Ok(Self(text)),
        }
    }
}

impl Deref for Prose {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}
