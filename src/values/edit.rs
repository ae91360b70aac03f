use serde::{Deserialize, Serialize};

/// A change to something that may be absent.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edit<T> {
    #[default]
    Keep,
    Remove,
    Set(T),
}

impl<T> Edit<T> {
    /// ```
    /// # use delvebot::values::Edit;
    /// assert_eq!(Edit::Keep.applied(Some(1)), Some(1));
    /// assert_eq!(Edit::Remove.applied(Some(1)), None);
    /// assert_eq!(Edit::Set(2).applied(None), Some(2));
    /// ```
    pub fn applied(self, before: Option<T>) -> Option<T> {
        match self {
            Self::Keep => before,
            Self::Remove => None,
            Self::Set(value) => Some(value),
        }
    }
}
