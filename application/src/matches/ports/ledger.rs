use async_trait::async_trait;
use tapete_domain::MatchId;

use crate::kernel::StoreResult;

/// Gives the matches that have ended one permanent order.
#[async_trait]
pub trait LedgerStore: Send + Sync {
    /// Gives the next numbers, from 1, to those matches that have none.
    async fn enter_in_ledger(&self, ids: &[MatchId]) -> StoreResult<()>;

    async fn ledger_after(&self, number: u64, limit: usize) -> StoreResult<Vec<LedgerEntry>>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LedgerEntry {
    pub number: u64,
    pub id: MatchId,
}
