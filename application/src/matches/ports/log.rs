use async_trait::async_trait;
use futures_util::stream::BoxStream;
use tapete_domain::MatchId;
use tapete_domain::matches::Commit;

use crate::kernel::{StoreError, StoreResult};

/// The commits of every match: the one source of truth.
#[async_trait]
pub trait MatchLog: Send + Sync {
    /// Stores a commit under the unique key (match, version). Appends that overlap share one flush.
    async fn append(&self, id: MatchId, commit: &Commit) -> Result<(), AppendError>;

    /// The first so many commits that follow a version, in order. Every acknowledged append can be read.
    async fn commits_page(&self, id: MatchId, version: u32, limit: usize) -> StoreResult<Vec<Commit>>;

    async fn commits_after(&self, id: MatchId, version: u32) -> StoreResult<Vec<Commit>> {
        self.commits_page(id, version, i32::MAX as usize).await
    }

    /// Comes before a refusal. A store whose reads can lag just after a failover returns once they do not.
    async fn confirm_current(&self) -> StoreResult<()> {
        Ok(())
    }

    /// Whatever a failure leaves of one lacks its first commit.
    async fn delete_logs(&self, ids: &[MatchId]) -> StoreResult<()>;

    /// Every match that has a commit, in any order.
    async fn all_matches(&self) -> StoreResult<Vec<MatchId>>;

    /// The matches that have not been [settled](MatchLog::settle).
    async fn unsettled(&self) -> StoreResult<Vec<MatchId>>;

    /// Notes that these matches are over and projected, so that no restart need look at them again.
    async fn settle(&self, ids: &[MatchId]) -> StoreResult<()>;

    /// Every node's appends from now on. `None` if no other node can write.
    async fn changes(&self) -> StoreResult<Option<BoxStream<'static, Change>>>;

    async fn ping(&self) -> StoreResult<()>;
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AppendError {
    /// By a rival's commit, or by this very one if an earlier attempt got through.
    #[error("that version is stored already")]
    Taken,
    #[error(transparent)]
    Store(#[from] StoreError),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Appended(MatchId, Commit),
    /// Some appends could not be reported.
    Gap,
}
