use async_trait::async_trait;
use rusqlite::{Connection, Row};
use tapete_application::ports::{Heartbeat, NodeId, NodeStore, StoreResult};
use tapete_domain::Timestamp;

use super::{SqliteStore, execute};

fn heartbeat(row: &Row) -> rusqlite::Result<Heartbeat> {
    let (node, at, troubles) = row.try_into()?;
    Ok(Heartbeat { node: NodeId(node), at: Timestamp::from_unix_ms(at), troubles })
}

#[async_trait]
impl NodeStore for SqliteStore {
    async fn beat(&self, own: Heartbeat) -> StoreResult<Vec<Heartbeat>> {
        let beat = move |db: &Connection| {
            execute(db, "REPLACE INTO nodes VALUES (?, ?, ?)", (own.node.0, own.at.unix_ms(), own.troubles))?;
            db.prepare_cached("SELECT id, beat_at, troubles FROM nodes ORDER BY id")?
                .query_map((), heartbeat)?
                .collect()
        };
        self.writer.write(beat).await
    }

    async fn forget_node(&self, node: NodeId) -> StoreResult<()> {
        self.writer.write(move |db| execute(db, "DELETE FROM nodes WHERE id = ?", [node.0]).map(drop)).await
    }

    async fn last_beat(&self) -> StoreResult<Option<Timestamp>> {
        let newest = |db: &Connection| db.query_one("SELECT max(beat_at) FROM nodes", (), |row| row.get(0));
        Ok(Option::map(self.read(newest).await?, Timestamp::from_unix_ms))
    }
}
