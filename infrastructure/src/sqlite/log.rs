use async_trait::async_trait;
use futures_util::stream::BoxStream;
use rusqlite::{Connection, Row};
use tapete_application::ports::{AppendError, Change, MatchLog, StoreResult, readable};
use tapete_domain::MatchId;
use tapete_domain::matches::Commit;

use super::{SqliteStore, execute, lossy};
use crate::codec::{decode_commit, encode, encode_commit, parse};

/// Those behind [`EVERY_COMMIT`].
#[cfg(test)]
pub(crate) const LOG_TABLES: [&str; 2] = ["matches", "commits"];

/// The match, version and body of every commit, with each match's in order.
pub(super) const EVERY_COMMIT: &str =
    "SELECT id, version, body FROM commits CROSS JOIN matches ON key = match_key ORDER BY position";

pub(super) fn insert_match(db: &Connection, id: &str) -> rusqlite::Result<usize> {
    execute(db, "INSERT INTO matches (id) VALUES (?) ON CONFLICT DO NOTHING", [id])
}

/// Gives 1, or 0 if the version is taken.
pub(super) fn insert_commit(db: &Connection, id: &str, version: u32, body: &str) -> rusqlite::Result<usize> {
    if version == 1 {
        insert_match(db, id)?;
    }
    execute(
        db,
        "INSERT INTO commits (match_key, version, body)
         VALUES ((SELECT key FROM matches WHERE id = ?), ?, ?) ON CONFLICT DO NOTHING",
        (id, version, body),
    )
}

#[async_trait]
impl MatchLog for SqliteStore {
    async fn append(&self, id: MatchId, commit: &Commit) -> Result<(), AppendError> {
        let (id, version, body) = (id.to_string(), commit.version(), encode_commit(commit)?);
        let insert = move |db: &Connection| insert_commit(db, &id, version, &body);
        if self.writer.write(insert).await? == 1 { Ok(()) } else { Err(AppendError::Taken) }
    }

    async fn commits_page(&self, id: MatchId, version: u32, limit: usize) -> StoreResult<Vec<Commit>> {
        let sql = "SELECT body FROM commits
                   WHERE match_key = (SELECT key FROM matches WHERE id = ?) AND version > ? ORDER BY version LIMIT ?";
        // A log can be long, so it is decoded on the reader's thread too.
        let decode = |row: &Row| Ok(decode_commit(&lossy(row, 0)?));
        self.read(move |db| {
            db.prepare_cached(sql)?.query_map((id.to_string(), version, limit as i64), decode)?.collect()
        })
        .await?
    }

    async fn delete_logs(&self, ids: &[MatchId]) -> StoreResult<()> {
        let steps = [
            "DELETE FROM commits WHERE match_key IN (SELECT matches.key FROM json_each(?) CROSS JOIN matches ON matches.id = value)",
            "DELETE FROM matches WHERE id IN (SELECT value FROM json_each(?))",
        ];
        let ids = encode(ids)?;
        self.writer.write(move |db| steps.iter().try_for_each(|sql| execute(db, sql, [&ids]).map(drop))).await
    }

    async fn all_matches(&self) -> StoreResult<Vec<MatchId>> {
        Ok(readable(self.read_texts("SELECT id FROM matches ORDER BY key", (), |[id]| Ok(parse(&id))).await?))
    }

    async fn unsettled(&self) -> StoreResult<Vec<MatchId>> {
        Ok(readable(
            self.read_texts("SELECT id FROM matches WHERE NOT settled", (), |[id]| Ok(parse(&id))).await?,
        ))
    }

    async fn settle(&self, ids: &[MatchId]) -> StoreResult<()> {
        let (sql, ids) =
            ("UPDATE matches SET settled = TRUE WHERE id IN (SELECT value FROM json_each(?))", encode(ids)?);
        self.writer.write(move |db| execute(db, sql, [ids]).map(drop)).await
    }

    async fn changes(&self) -> StoreResult<Option<BoxStream<'static, Change>>> {
        #[cfg(test)]
        if let Some(link) = &self.readers.link {
            return Ok(Some(link.changes()));
        }
        Ok(None)
    }

    async fn ping(&self) -> StoreResult<()> {
        self.writer.write(|_| Ok(())).await
    }
}
