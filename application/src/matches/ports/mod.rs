//! What the matches' room needs from a store.

mod bests;
mod ledger;
mod log;
mod nodes;
mod summaries;

pub use bests::{BestStore, ScoreRow};
pub use ledger::{LedgerEntry, LedgerStore};
pub use log::{AppendError, Change, MatchLog};
pub use nodes::{Heartbeat, NodeStore};
pub use summaries::{Position, Scope, SummaryFilter, SummaryStore};

/// All that this room stores, besides documents.
pub trait MatchesStore: MatchLog + SummaryStore + LedgerStore + BestStore + NodeStore {}

impl<T: MatchLog + SummaryStore + LedgerStore + BestStore + NodeStore> MatchesStore for T {}
