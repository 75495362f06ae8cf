use async_trait::async_trait;
use rusqlite::types::Value;
use rusqlite::{Connection, params_from_iter};
use tapete_application::ports::{Scope, StoreResult, SummaryFilter, SummaryStore, readable};
use tapete_domain::MatchId;
use tapete_domain::games::GameId;
use tapete_domain::matches::{Summary, Visibility};

use super::{SqliteStore, execute};
use crate::codec::{decode, encode, first_readable, parse};

#[async_trait]
impl SummaryStore for SqliteStore {
    async fn save_summaries(&self, summaries: &[Summary]) -> StoreResult<()> {
        let rows = summaries.iter().map(|summary| Ok((summary.clone(), encode(summary)?)));
        let rows: Vec<_> = rows.collect::<StoreResult<_>>()?;
        self.writer.write(move |db| rows.iter().try_for_each(|(summary, body)| save(db, summary, body))).await
    }

    async fn summaries(&self, ids: &[MatchId]) -> StoreResult<Vec<Summary>> {
        let sql = "SELECT body FROM summaries WHERE id IN (SELECT value FROM json_each(?))";
        Ok(readable(self.read_texts(sql, [encode(ids)?], |[body]| Ok(decode(&body))).await?))
    }

    async fn summarised_matches(&self) -> StoreResult<Vec<MatchId>> {
        Ok(readable(self.read_texts("SELECT id FROM summaries", (), |[id]| Ok(parse(&id))).await?))
    }

    async fn delete_summaries(&self, summaries: &[Summary]) -> StoreResult<()> {
        let keys = Vec::from_iter(summaries.iter().map(|it| (it.created_at.unix_ms(), it.id.to_string())));
        let delete = |db: &Connection, (created_at, id): (i64, String)| {
            execute(
                db,
                "DELETE FROM summary_players WHERE created_at = ? AND match_id = ?",
                (created_at, &id),
            )?;
            execute(db, "DELETE FROM summaries WHERE id = ?", [id]).map(drop)
        };
        self.writer.write(move |db| keys.into_iter().try_for_each(|key| delete(db, key))).await
    }

    async fn list_summaries(&self, filter: SummaryFilter, limit: usize) -> StoreResult<Vec<Summary>> {
        let mut params: Vec<Value> = Vec::new();
        let (mut sql, time, id) = match filter.scope {
            Scope::Public => ("SELECT body FROM summaries WHERE is_public".to_owned(), "created_at", "id"),
            Scope::Player(player) => {
                params.push(player.to_string().into());
                let unfinished = filter.status.is_some_and(|status| !status.is_over());
                (players_matches(unfinished), "own.created_at", "own.match_id")
            }
        };
        if let Some(status) = filter.status {
            sql += " AND status = ?";
            params.push(status.as_str().to_owned().into());
        }
        match filter.game.map(GameId::bounds) {
            Some([only, last]) if only == last => {
                sql += " AND game = ?";
                params.push(only.into());
            }
            Some(bounds) => {
                sql += " AND game BETWEEN ? AND ?";
                params.extend(bounds.map(Value::from));
            }
            None => {}
        }
        if let Some(before) = filter.before {
            sql += &format!(" AND ({time}, {id}) < (?, ?)");
            params.extend([before.created_at.unix_ms().into(), before.id.to_string().into()]);
        }
        sql += &format!(" ORDER BY {time} DESC, {id} DESC LIMIT ?");
        let read = |count: usize| {
            let params = [&params[..], &[(count as i64).into()]].concat();
            self.read_texts(sql.clone(), params_from_iter(params), |[body]| Ok(decode(&body)))
        };
        first_readable(limit, read).await
    }
}

/// Its one parameter is the player. `CROSS JOIN` makes SQLite start from that player's index.
fn players_matches(only_unfinished: bool) -> String {
    let (index, condition) =
        if only_unfinished { ("unfinished", " AND NOT own.is_over") } else { ("all", "") };
    format!(
        "SELECT body FROM summary_players AS own INDEXED BY summary_players_{index}
         CROSS JOIN summaries ON id = own.match_id WHERE own.player_id = ?{condition}"
    )
}

fn save(db: &Connection, summary: &Summary, body: &str) -> rusqlite::Result<()> {
    let (id, created_at) = (summary.id.to_string(), summary.created_at.unix_ms());
    let (status, game) = (summary.status.as_str(), summary.setup.id().to_string());
    let is_public = summary.visibility == Visibility::Public;
    let is_over = summary.status.is_over();
    let changed = execute(
        db,
        "INSERT INTO summaries VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT DO UPDATE
         SET version = excluded.version, status = excluded.status, body = excluded.body
         WHERE excluded.version >= version OR ?9",
        (
            &id,
            summary.version,
            status,
            game,
            is_public,
            summary.creator.to_string(),
            created_at,
            body,
            is_over,
        ),
    )?;
    if changed > 0 {
        execute(db, "DELETE FROM summary_players WHERE created_at = ? AND match_id = ?", (created_at, &id))?;
        for player in summary.players() {
            let row = (&id, player.to_string(), created_at, is_over);
            execute(db, "INSERT INTO summary_players VALUES (?, ?, ?, ?)", row)?;
        }
    }
    Ok(())
}
