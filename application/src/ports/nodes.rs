use async_trait::async_trait;
use serde::{Deserialize, Serialize};
use tapete_domain::Timestamp;

use super::StoreResult;

/// How the servers that share a store know of each other.
#[async_trait]
pub trait NodeStore: Send + Sync {
    /// Replaces this node's heartbeat, and returns every node's, by id. It waits behind the appends that this
    /// process has begun, so that a node whose moves are stuck does not look well.
    async fn beat(&self, heartbeat: Heartbeat) -> StoreResult<Vec<Heartbeat>>;

    async fn forget_node(&self, node: NodeId) -> StoreResult<()>;

    /// When any node was last known to run.
    async fn last_beat(&self) -> StoreResult<Option<Timestamp>>;

    /// In any order. They may overlap.
    async fn outages(&self) -> StoreResult<Vec<Outage>>;

    /// Adds one, and forgets those that ended before `forget_before`.
    async fn add_outage(&self, outage: Outage, forget_before: Timestamp) -> StoreResult<()>;
}

/// One run of one server. It is random, so a server that restarts is another node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct NodeId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heartbeat {
    pub node: NodeId,
    pub at: Timestamp,
    /// It changes whenever the store fails this node, and when it serves it again.
    pub troubles: u32,
}

/// A time in which no node could take a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Outage {
    pub began_at: Timestamp,
    pub ended_at: Timestamp,
}
