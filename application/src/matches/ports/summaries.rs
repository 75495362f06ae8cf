use async_trait::async_trait;
use tapete_domain::games::GameId;
use tapete_domain::matches::{Status, Summary, Visibility};
use tapete_domain::{MatchId, PlayerId, Timestamp};

use crate::kernel::StoreResult;

/// The read model behind the lobby and each player's matches.
#[async_trait]
pub trait SummaryStore: Send + Sync {
    /// Keeps, for each match, the summary with the highest version. One that is over replaces any.
    async fn save_summaries(&self, summaries: &[Summary]) -> StoreResult<()>;

    /// Those that exist and can be read, in any order.
    async fn summaries(&self, ids: &[MatchId]) -> StoreResult<Vec<Summary>>;

    /// The matches that have one, in any order.
    async fn summarised_matches(&self) -> StoreResult<Vec<MatchId>>;

    async fn delete_summaries(&self, summaries: &[Summary]) -> StoreResult<()>;

    /// Those that can be read, by descending [`Position`].
    async fn list_summaries(&self, filter: SummaryFilter, limit: usize) -> StoreResult<Vec<Summary>>;
}

#[derive(Clone, Copy, Debug)]
pub struct SummaryFilter {
    pub scope: Scope,
    pub status: Option<Status>,
    pub game: Option<GameId>,
    /// Only matches before this one.
    pub before: Option<Position>,
}

impl SummaryFilter {
    pub(crate) fn admits(&self, summary: &Summary) -> bool {
        let position = Position { created_at: summary.created_at, id: summary.id };
        self.scope.holds(summary)
            && self.status.is_none_or(|status| status == summary.status)
            && self.game.is_none_or(|game| game.includes(summary.setup.id()))
            && self.before.is_none_or(|before| position < before)
    }
}

impl Scope {
    pub(crate) fn holds(self, summary: &Summary) -> bool {
        match self {
            Self::Public => summary.visibility == Visibility::Public,
            Self::Player(player) => summary.concerns(player),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Scope {
    Public,
    /// The matches that name this player among [`Summary::players`].
    Player(PlayerId),
}

/// A match's place in the order of creation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub created_at: Timestamp,
    pub id: MatchId,
}
