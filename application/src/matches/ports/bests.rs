use async_trait::async_trait;
use tapete_domain::PlayerId;
use tapete_domain::records::Bests;

use crate::kernel::StoreResult;

/// The read model of best scores, for each player and for the server, under each
/// [`Setup::bests_key`](tapete_domain::games::Setup::bests_key).
#[async_trait]
pub trait BestStore: Send + Sync {
    /// Keeps the highest, so neither order nor repetition matters.
    async fn raise_bests(&self, scores: &[ScoreRow]) -> StoreResult<()>;

    /// Puts these in place of all that there are. No two may have the same key and player.
    async fn replace_bests(&self, scores: &[ScoreRow]) -> StoreResult<()>;

    async fn bests(&self, key: &str, player: PlayerId) -> StoreResult<Bests>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreRow {
    pub key: String,
    pub player: PlayerId,
    pub score: i64,
}
