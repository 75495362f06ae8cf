use async_trait::async_trait;
use tapete_domain::Timestamp;

use crate::kernel::{NodeId, StoreResult};

/// How the servers that share a store know of each other.
#[async_trait]
pub trait NodeStore: Send + Sync {
    /// Replaces this node's heartbeat, and returns every node's, by id. It waits behind the appends that this
    /// process has begun, so that a node whose moves are stuck does not look well.
    async fn beat(&self, heartbeat: Heartbeat) -> StoreResult<Vec<Heartbeat>>;

    async fn forget_node(&self, node: NodeId) -> StoreResult<()>;

    /// When any node was last known to run.
    async fn last_beat(&self) -> StoreResult<Option<Timestamp>>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heartbeat {
    pub node: NodeId,
    pub at: Timestamp,
    /// It changes whenever the store fails this node, and when it serves it again.
    pub troubles: u32,
}
