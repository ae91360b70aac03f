//! The journal's rows, and the file that waits to replace a game.

use std::collections::BTreeMap;

use super::{Db, StoreError, from_json, signed, to_json};
use crate::commands::Cursor;
use crate::rules::Entry;
use crate::values::{Id, PlayerId};

/// Entries as they are stored. A long journal is parsed away from the async threads.
pub struct Unparsed(Vec<String>);

impl Unparsed {
    pub fn parse(self) -> Result<Vec<Entry>, StoreError> {
        self.0.into_iter().map(|text| from_json(&text)).collect()
    }
}

impl Db<'_> {
    /// Up to `count` entries, nearest to the cursor first.
    pub async fn journal_page(&mut self, game: u64, cursor: Cursor, count: u32) -> Result<Vec<Entry>, StoreError> {
        let (sql, id) = match cursor {
            Cursor::From(id) => ("SELECT entry FROM journal WHERE game = ? AND id >= ? ORDER BY id LIMIT ?", id),
            Cursor::Before(id) => ("SELECT entry FROM journal WHERE game = ? AND id < ? ORDER BY id DESC LIMIT ?", id),
        };
        Unparsed(
            sqlx::query_scalar(sql).bind(signed(game)).bind(id).bind(count).fetch_all(self.reading().await?).await?,
        )
        .parse()
    }

    /// The whole journal, or one site's part of it, oldest first.
    pub async fn journal(&mut self, game: u64, site: Option<Id>) -> Result<Unparsed, StoreError> {
        let query =
            sqlx::query_scalar("SELECT entry FROM journal WHERE game = $1 AND ($2 IS NULL OR site = $2) ORDER BY id");
        Ok(Unparsed(query.bind(signed(game)).bind(site).fetch_all(self.reading().await?).await?))
    }

    pub(super) async fn entries_naming(&mut self, game: u64, player: PlayerId) -> Result<Vec<Entry>, StoreError> {
        let query =
            sqlx::query_scalar("SELECT entry FROM journal WHERE game = ? AND instr(entry, ?)").bind(signed(game));
        Unparsed(query.bind(format!("\"{player}\"")).fetch_all(self.reading().await?).await?).parse()
    }

    /// In two statements, however many rows there are.
    pub(super) async fn put_entries(
        &mut self,
        game: u64,
        entries: &BTreeMap<Id, Option<Entry>>,
    ) -> Result<(), StoreError> {
        if entries.is_empty() {
            return Ok(());
        }
        sqlx::query(
            "DELETE FROM journal WHERE game = $1 AND id IN (SELECT value FROM json_each($2));
             INSERT INTO journal (game, id, site, entry) SELECT $1, value ->> 'id', value ->> 'site', value FROM json_each($3)",
        )
        .bind(signed(game))
        .bind(to_json(&entries.keys().collect::<Vec<_>>())?)
        .bind(to_json(&entries.values().flatten().collect::<Vec<_>>())?)
        .execute(self.writing().await?)
        .await?;
        Ok(())
    }

    /// A game keeps only the newest.
    pub async fn stage(
        &mut self,
        game: u64,
        id: Id,
        player: PlayerId,
        now: i64,
        file: &[u8],
    ) -> Result<(), StoreError> {
        let query =
            sqlx::query("INSERT OR REPLACE INTO staged (game, id, player, staged_at, file) VALUES (?, ?, ?, ?, ?)");
        query
            .bind(signed(game))
            .bind(id)
            .bind(signed(player.0))
            .bind(now)
            .bind(file)
            .execute(self.writing().await?)
            .await?;
        Ok(())
    }

    pub async fn staged(&mut self, game: u64, id: Id) -> Result<Option<Vec<u8>>, StoreError> {
        let query = sqlx::query_scalar("SELECT file FROM staged WHERE game = ? AND id = ?");
        Ok(query.bind(signed(game)).bind(id).fetch_optional(self.reading().await?).await?)
    }

    /// Says whether it was still there.
    pub async fn unstage(&mut self, game: u64, id: Id) -> Result<bool, StoreError> {
        let query = sqlx::query("DELETE FROM staged WHERE game = ? AND id = ?");
        Ok(query.bind(signed(game)).bind(id).execute(self.writing().await?).await?.rows_affected() > 0)
    }
}
