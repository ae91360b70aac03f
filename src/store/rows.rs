//! Changes to a game's journal entries and to its sites set aside.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::error::StoreError;
use super::saved::JournalId;
use super::statement::{Statement, sql, to_json};
use super::upgrade::FORMAT;
use crate::rules::{JournalEntry, Site};
use crate::values::Id;

/// Some of a game's rows, as they were or as they are to be. `None` is a row that is not there.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rows {
    pub sites: BTreeMap<Id, Option<Site>>,
    pub journal: BTreeMap<Id, Option<JournalEntry>>,
}

impl Rows {
    pub fn of(sites: Vec<Site>, journal: Vec<JournalEntry>) -> Self {
        Self {
            sites: sites.into_iter().map(|site| (site.id, Some(site))).collect(),
            journal: journal.into_iter().map(|entry| (entry.id, Some(entry))).collect(),
        }
    }

    /// The same ids, each with `None`.
    pub fn emptied(&self) -> Self {
        Self {
            sites: self.sites.keys().map(|&id| (id, None)).collect(),
            journal: self.journal.keys().map(|&id| (id, None)).collect(),
        }
    }

    pub fn overlaid(mut self, other: Self) -> Self {
        self.sites.extend(other.sites);
        self.journal.extend(other.journal);
        self
    }

    /// One statement for each table, however many rows there are.
    pub(super) fn statements(&self, journal: JournalId) -> Result<Vec<Statement>, StoreError> {
        let mut statements = Vec::new();
        if !self.sites.is_empty() {
            statements.push(sql!(
                "DELETE FROM sites WHERE book = $1 AND id IN (SELECT CAST(key AS INTEGER) FROM json_each($3));
                 INSERT INTO sites (book, id, format, state)
                     SELECT $1, CAST(key AS INTEGER), $2, value FROM json_each($3) WHERE value IS NOT NULL",
                journal.0,
                FORMAT,
                to_json(&self.sites)?,
            ));
        }
        if !self.journal.is_empty() {
            statements.push(sql!(
                "DELETE FROM journal WHERE book = $1 AND id IN (SELECT CAST(key AS INTEGER) FROM json_each($3));
                 INSERT INTO journal (book, id, site, format, entry)
                     SELECT $1, CAST(key AS INTEGER), value ->> 'site', $2, value FROM json_each($3) WHERE value IS NOT NULL",
                journal.0,
                FORMAT,
                to_json(&self.journal)?,
            ));
        }
        Ok(statements)
    }
}
