//! The errors of reading and writing an open database.

/// Why a read or a write did not happen. No variant holds a player's text, so all are safe to log.
#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the database is busy")]
    Busy,
    #[error("the game changed after it was loaded")]
    Conflict,
    #[error("the disk is full")]
    Full,
    #[error("the disk failed: {0}")]
    Disk(String),
    #[error("the database is read-only")]
    ReadOnly,
    #[error("a stored document cannot be read (at column {0}); it has been left as it is")]
    Unreadable(usize),
    #[error("a game is stored in format {0}, which is newer than this version reads")]
    Newer(i64),
    #[error("a handler panicked")]
    Panicked,
    #[error("{0}")]
    Other(String),
}

impl StoreError {
    pub(super) fn unreadable(error: &serde_json::Error) -> Self {
        Self::Unreadable(error.column())
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        let code = error.as_database_error().and_then(|error| error.code()?.parse::<i32>().ok());
        // SQLite's primary result code is the low byte.
        match (code.map(|code| code & 0xff), error) {
            (Some(5 | 6), _) | (_, sqlx::Error::PoolTimedOut | sqlx::Error::PoolClosed) => Self::Busy,
            (Some(8), _) => Self::ReadOnly,
            (Some(10), error) => Self::Disk(error.to_string()),
            (Some(13), _) => Self::Full,
            (_, error) => Self::Other(error.to_string()),
        }
    }
}
