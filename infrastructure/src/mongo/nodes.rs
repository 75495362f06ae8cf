use async_trait::async_trait;
use mongodb::bson::{Document, doc};
use tapete_application::ports::{Heartbeat, NodeId, NodeStore, StoreResult};
use tapete_domain::Timestamp;

use super::connect::InTime;
use super::{MongoStore, collect, number};

fn heartbeat(document: &Document) -> StoreResult<Heartbeat> {
    Ok(Heartbeat {
        node: NodeId(number(document, "_id")? as u32),
        at: Timestamp::from_unix_ms(number(document, "beat_at")? as i64),
        troubles: number(document, "troubles")? as u32,
    })
}

fn key(node: NodeId) -> Document {
    doc! {"_id": i64::from(node.0)}
}

#[async_trait]
impl NodeStore for MongoStore {
    async fn beat(&self, own: Heartbeat) -> StoreResult<Vec<Heartbeat>> {
        self.appender.await_earlier().await;
        let nodes = self.collection("nodes");
        let document = doc! {"beat_at": own.at.unix_ms(), "troubles": i64::from(own.troubles)};
        nodes.replace_one(key(own.node), document).upsert(true).in_time().await?;
        collect(nodes.find(doc! {}).sort(doc! {"_id": 1}), heartbeat).await
    }

    async fn forget_node(&self, node: NodeId) -> StoreResult<()> {
        self.collection("nodes").delete_one(key(node)).in_time().await.map(drop)
    }

    async fn last_beat(&self) -> StoreResult<Option<Timestamp>> {
        let heartbeats = collect(self.collection("nodes").find(doc! {}), heartbeat).await?;
        Ok(heartbeats.iter().map(|heartbeat| heartbeat.at).max())
    }
}
