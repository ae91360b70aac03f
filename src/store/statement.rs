//! An SQL statement with its parameters, kept as plain data so that the writer can run it again after a failed batch.

use std::collections::BTreeSet;

use sqlx::SqliteConnection;

use super::StoreError;
use crate::values::{Id, PlayerId};

pub(super) struct Statement {
    pub sql: &'static str,
    pub parameters: Vec<Parameter>,
}

/// Makes a [`Statement`]: `sql!("DELETE FROM seats WHERE game = ?", game)`.
macro_rules! sql {
    ($sql:expr $(, $value:expr)* $(,)?) => {
        $crate::store::statement::Statement { sql: $sql, parameters: vec![$($value.into()),*] }
    };
}
pub(super) use sql;

impl Statement {
    /// Returns the number of rows changed.
    pub(super) async fn execute(&self, connection: &mut SqliteConnection) -> Result<u64, StoreError> {
        let query = self.parameters.iter().fold(sqlx::query(self.sql), |query, parameter| match parameter {
            Parameter::Null => query.bind(None::<i64>),
            Parameter::Integer(number) => query.bind(*number),
            Parameter::Text(text) => query.bind(text.as_str()),
            Parameter::Bytes(bytes) => query.bind(bytes.as_slice()),
        });
        Ok(query.execute(connection).await?.rows_affected())
    }

    /// The total length of its text and blob parameters.
    pub(super) fn bytes(&self) -> usize {
        let size = |parameter: &Parameter| match parameter {
            Parameter::Null | Parameter::Integer(_) => 0,
            Parameter::Text(text) => text.len(),
            Parameter::Bytes(bytes) => bytes.len(),
        };
        self.parameters.iter().map(size).sum()
    }
}

pub(super) enum Parameter {
    Null,
    Integer(i64),
    Text(String),
    Bytes(Vec<u8>),
}

impl_from!(Parameter: Integer(i64), Text(String));

/// SQLite has only signed integers, and Discord's ids are unsigned.
impl From<u64> for Parameter {
    fn from(id: u64) -> Self {
        Self::Integer(id.cast_signed())
    }
}

impl From<Id> for Parameter {
    fn from(id: Id) -> Self {
        id.get().into()
    }
}

impl From<PlayerId> for Parameter {
    fn from(player: PlayerId) -> Self {
        player.0.into()
    }
}

impl<T: Into<Self>> From<Option<T>> for Parameter {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

pub(super) fn to_json(value: &impl serde::Serialize) -> Result<String, StoreError> {
    serde_json::to_string(value).map_err(StoreError::from)
}

/// The players' ids as a JSON list of signed integers, for `json_each`.
pub(super) fn id_list(people: &BTreeSet<PlayerId>) -> Result<String, StoreError> {
    to_json(&people.iter().map(|player| player.0.cast_signed()).collect::<Vec<i64>>())
}

pub(super) fn stored_id(number: i64) -> Result<Id, StoreError> {
    Id::try_from(number).map_err(StoreError::Other)
}
