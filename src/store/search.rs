//! Searches a journal for a word. One search reads a bounded part of it, so its cost does not grow with the game.

use super::journal::EntryRow;
use super::statement::stored_id;
use super::upgrade::Document;
use super::{JournalId, StoreError, StoreReader};
use crate::rules::JournalEntry;
use crate::values::Id;

/// One search ends at whichever of these it reaches first.
const MOST_SEARCHED: i64 = 5000;
const MOST_BYTES: i64 = 2 << 20;
const MOST_FOUND: usize = 24;

#[derive(Default)]
pub struct JournalSearch {
    /// Newest first. The word may be in any part of an entry's JSON, so the caller must check each.
    pub entries: Vec<JournalEntry>,
    /// The oldest entry that was searched, if there are older ones.
    pub stopped_at: Option<Id>,
}

impl StoreReader {
    /// Searches back from the entry before `before`. `word` has only letters and digits, and is found in any case.
    pub async fn search_journal(
        &mut self,
        journal: JournalId,
        word: &str,
        before: Id,
    ) -> Result<JournalSearch, StoreError> {
        let oldest = sqlx::query_scalar(
            "SELECT min(id) FROM (
                 SELECT id, sum(size) OVER (ORDER BY id DESC) - size AS newer FROM (
                     SELECT id, octet_length(entry) AS size FROM journal WHERE book = ? AND id < ? ORDER BY id DESC LIMIT ?
                 )
             ) WHERE newer < ?",
        );
        let oldest = oldest.bind(journal.0).bind(before.get()).bind(MOST_SEARCHED).bind(MOST_BYTES);
        let oldest: Option<i64> = oldest.fetch_one(&mut *self.0).await?;
        let Some(oldest) = oldest.filter(|_| !word.is_empty()) else { return Ok(JournalSearch::default()) };

        let matching = sqlx::query_as(
            "SELECT id, format, entry FROM journal WHERE book = ? AND id >= ? AND id < ? AND entry GLOB ?
             ORDER BY id DESC LIMIT ?",
        );
        let matching = matching.bind(journal.0).bind(oldest).bind(before.get()).bind(pattern(word));
        let rows: Vec<EntryRow> = matching.bind(MOST_FOUND as i64).fetch_all(&mut *self.0).await?;
        let last = rows.get(MOST_FOUND - 1).map_or(oldest, |(id, ..)| *id);

        let has_older = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM journal WHERE book = ? AND id < ?)");
        let has_older: bool = has_older.bind(journal.0).bind(last).fetch_one(&mut *self.0).await?;
        // As on a page of the journal, an entry that cannot be read is passed over.
        let entries = rows.iter().filter_map(|(_, format, text)| Document::Entry.read(*format, text).ok()).collect();
        Ok(JournalSearch { entries, stopped_at: has_older.then_some(stored_id(last)?) })
    }
}

/// A GLOB pattern for the word in any case, since LIKE knows the cases of ASCII letters only. No small letter may
/// come before or after the word, except the `n` of an escaped line break.
fn pattern(word: &str) -> String {
    let any_case = |letter: char| format!("[{letter}{}{}]", letter.to_lowercase(), letter.to_uppercase());
    format!("*[^a-mo-z]{}[^a-z]*", word.chars().map(any_case).collect::<String>())
}
