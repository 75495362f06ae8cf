use async_trait::async_trait;
use rusqlite::{Connection, Row};
use tapete_application::ports::{Heartbeat, NodeId, NodeStore, Outage, StoreResult};
use tapete_domain::Timestamp;

use super::{SqliteStore, execute};

fn heartbeat(row: &Row) -> rusqlite::Result<Heartbeat> {
    let (node, at, troubles) = row.try_into()?;
    Ok(Heartbeat { node: NodeId(node), at: Timestamp::from_unix_ms(at), troubles })
}

fn outage(row: &Row) -> rusqlite::Result<Outage> {
    let [began_at, ended_at] = [row.get(0)?, row.get(1)?].map(Timestamp::from_unix_ms);
    Ok(Outage { began_at, ended_at })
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

    async fn outages(&self) -> StoreResult<Vec<Outage>> {
        self.read(|db| db.prepare("SELECT began_at, ended_at FROM outages")?.query_map((), outage)?.collect())
            .await
    }

    async fn add_outage(&self, outage: Outage, forget_before: Timestamp) -> StoreResult<()> {
        let add = move |db: &Connection| {
            execute(db, "DELETE FROM outages WHERE ended_at < ?", [forget_before.unix_ms()])?;
            let times = [outage.began_at, outage.ended_at].map(Timestamp::unix_ms);
            execute(db, "INSERT INTO outages VALUES (?, ?)", times).map(drop)
        };
        self.writer.write(add).await
    }
}
