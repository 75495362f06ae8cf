use async_trait::async_trait;
use tapete_domain::{PlayerId, Timestamp};
use tapete_protocol::Player;

use crate::kernel::{StoreResult, TokenHash};

/// What is personal, and so lives outside the log, where it can be changed and erased.
#[async_trait]
pub trait PlayerStore: Send + Sync {
    /// A guest, with a first log-in.
    async fn add_player(&self, player: &Player, token: &TokenHash, at: Timestamp) -> StoreResult<()>;

    /// Those that exist and are neither deleted nor banned, in any order.
    async fn players(&self, ids: &[PlayerId]) -> StoreResult<Vec<Player>>;

    /// Those that are programs, in any order. The answer outlives a ban and a deletion.
    async fn programs_among(&self, ids: &[PlayerId]) -> StoreResult<Vec<PlayerId>>;

    /// A deleted player stays nameless.
    async fn rename_player(&self, player: &Player) -> StoreResult<()>;
}
