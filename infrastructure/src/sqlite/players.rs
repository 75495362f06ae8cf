use async_trait::async_trait;
use rusqlite::Connection;
use tapete_application::ports::{PlayerStore, StoreResult, TokenHash, readable};
use tapete_domain::{PlayerId, Timestamp};
use tapete_protocol::Player;

use super::{SqliteStore, execute};
use crate::codec::{self, encode};

fn player([id, name, program]: [String; 3]) -> StoreResult<Player> {
    codec::player(&id, &name, program == "1")
}

#[async_trait]
impl PlayerStore for SqliteStore {
    async fn add_player(&self, player: &Player, token: &TokenHash, at: Timestamp) -> StoreResult<()> {
        let (id, name, hash) = (player.id.to_string(), player.name.to_string(), token.to_string());
        let program = player.program;
        let insert = move |db: &Connection| {
            execute(
                db,
                "INSERT INTO players VALUES (?, ?, ?, 'active', NULL, NULL, FALSE, ?)",
                (&id, name, program, at.unix_ms()),
            )?;
            execute(db, "INSERT INTO tokens VALUES (?, ?, 'login', NULL, ?)", (hash, id, at.unix_ms()))
                .map(drop)
        };
        self.writer.write(insert).await
    }

    async fn players(&self, ids: &[PlayerId]) -> StoreResult<Vec<Player>> {
        let sql = "SELECT id, name, CAST(program AS TEXT) FROM players
                   WHERE standing = 'active' AND id IN (SELECT value FROM json_each(?))";
        Ok(readable(self.read_texts(sql, [encode(ids)?], |row| Ok(player(row))).await?))
    }

    async fn programs_among(&self, ids: &[PlayerId]) -> StoreResult<Vec<PlayerId>> {
        let sql = "SELECT id FROM players WHERE program AND id IN (SELECT value FROM json_each(?))";
        self.read_texts(sql, [encode(ids)?], |[id]| codec::parse(&id)).await
    }

    async fn rename_player(&self, player: &Player) -> StoreResult<()> {
        let params = (player.name.to_string(), player.id.to_string());
        let sql = "UPDATE players SET name = ? WHERE id = ? AND standing <> 'deleted'";
        self.writer.write(move |db| execute(db, sql, params).map(drop)).await
    }
}
