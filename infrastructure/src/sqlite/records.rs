use async_trait::async_trait;
use rusqlite::Connection;
use tapete_application::ports::{
    Checkpoint, Fold, LedgerEntry, LedgerStore, RecordRow, RecordStore, Standing, StandingChange, StoreResult,
};
use tapete_domain::games::GameId;
use tapete_domain::{MatchId, PlayerId, Timestamp};

use super::{SqliteStore, execute, failed};
use crate::codec::{decode, encode, first_readable, parse, record_row};

#[async_trait]
impl LedgerStore for SqliteStore {
    async fn enter_in_ledger(&self, ids: &[MatchId]) -> StoreResult<()> {
        let (sql, ids) = (
            "INSERT OR IGNORE INTO ledger (match_id) SELECT value FROM json_each(?) ORDER BY key",
            encode(ids)?,
        );
        self.writer.write(move |db| execute(db, sql, [ids]).map(drop)).await
    }

    async fn ledger_after(&self, number: u64, limit: usize) -> StoreResult<Vec<LedgerEntry>> {
        let sql =
            "SELECT CAST(number AS TEXT), match_id FROM ledger WHERE number > ? ORDER BY number LIMIT ?";
        let entry = |[number, id]: [String; 2]| Ok(LedgerEntry { number: parse(&number)?, id: parse(&id)? });
        first_readable(limit, |count| {
            self.read_texts(sql, [number as i64, count as i64], move |row| Ok(entry(row)))
        })
        .await
    }
}

#[async_trait]
impl RecordStore for SqliteStore {
    async fn records_checkpoint(&self) -> StoreResult<Checkpoint> {
        let sql = "SELECT CAST(revision AS TEXT), CAST(number AS TEXT), tables FROM checkpoints WHERE name = 'records'";
        let checkpoint = |[revision, number, tables]: [String; 3]| {
            Ok(Checkpoint { revision: parse(&revision)?, number: parse(&number)?, tables: decode(&tables)? })
        };
        self.read_texts(sql, (), checkpoint)
            .await?
            .pop()
            .ok_or_else(|| failed("the records have no checkpoint"))
    }

    async fn save_records(&self, Fold { checkpoint, records, standings }: &Fold) -> StoreResult<bool> {
        let checkpoint = (checkpoint.revision as i64, checkpoint.number as i64, encode(&checkpoint.tables)?);
        let columns =
            |row: &RecordRow| Ok((row.player.to_string(), row.game.to_string(), encode(&row.record)?));
        let records: Vec<_> = records.iter().map(columns).collect::<StoreResult<_>>()?;
        let standings = standings.clone();
        let save = move |db: &Connection| {
            let sql = "UPDATE checkpoints SET revision = ?1, number = ?2, tables = ?3
                       WHERE name = 'records' AND revision = ?1 - 1";
            if execute(db, sql, checkpoint)? == 0 {
                return Ok(false);
            }
            let mut save = db.prepare_cached(
                "INSERT INTO records VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET body = excluded.body",
            )?;
            records.into_iter().try_for_each(|row| save.execute(row).map(drop))?;
            standings.iter().try_for_each(|change| move_standing(db, change))?;
            Ok(true)
        };
        self.writer.write(save).await
    }

    async fn clear_records(&self) -> StoreResult<()> {
        let sql = "DELETE FROM records; DELETE FROM standings;
                   INSERT INTO checkpoints VALUES ('records', 1, 0, '{}')
                   ON CONFLICT DO UPDATE SET revision = revision + 1, number = 0, tables = '{}'";
        self.writer.write(move |db| db.execute_batch(sql)).await
    }

    async fn records(&self, keys: &[(PlayerId, GameId)]) -> StoreResult<Vec<RecordRow>> {
        let sql = "SELECT player_id, game, body FROM json_each(?) AS wanted
                   CROSS JOIN records ON player_id = wanted.value ->> 0 AND game = wanted.value ->> 1";
        let keys = Vec::from_iter(keys.iter().map(|(player, game)| (player, game.to_string())));
        self.read_texts(sql, [encode(&keys)?], |[player, game, body]| record_row(&player, &game, &body)).await
    }

    async fn standings(&self, table: &str, skip: usize, limit: usize) -> StoreResult<Vec<Standing>> {
        let sql = "SELECT player_id, CAST(merit AS TEXT), CAST(reached_at AS TEXT) FROM standings
                   WHERE leaderboard = ? ORDER BY merit DESC, reached_at, player_id LIMIT ? OFFSET ?";
        let standing = |[player, merit, at]: [String; 3]| {
            Ok(Standing {
                player: parse(&player)?,
                merit: parse(&merit)?,
                at: Timestamp::from_unix_ms(parse(&at)?),
            })
        };
        self.read_texts(sql, (table.to_owned(), limit as i64, skip as i64), standing).await
    }
}

fn move_standing(
    db: &Connection,
    StandingChange { table, old, new }: &StandingChange,
) -> rusqlite::Result<()> {
    let columns = |row: &Standing| (table, row.merit, row.at.unix_ms(), row.player.to_string());
    if let Some(old) = old {
        let sql =
            "DELETE FROM standings WHERE leaderboard = ? AND merit = ? AND reached_at = ? AND player_id = ?";
        execute(db, sql, columns(old))?;
    }
    execute(db, "INSERT OR IGNORE INTO standings VALUES (?, ?, ?, ?)", columns(new)).map(drop)
}
