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

    /// The commits that follow a version, in order. Every acknowledged append is among them.
    async fn commits_after(&self, id: MatchId, version: u32) -> StoreResult<Vec<Commit>>;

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
