use std::collections::BTreeMap;

use async_trait::async_trait;
use tapete_domain::games::GameId;
use tapete_domain::records::Record;
use tapete_domain::{PlayerId, Timestamp};

use crate::kernel::{DocumentStore, StoreResult};
use crate::matches::MatchesStore;
use crate::players::PlayerStore;

/// The records folded from the ledger.
#[async_trait]
pub trait RecordStore: Send + Sync {
    /// The default one at first.
    async fn records_checkpoint(&self) -> StoreResult<Checkpoint>;

    /// Saves all of it if its checkpoint is the next revision, and otherwise nothing. Says which.
    async fn save_records(&self, fold: &Fold) -> StoreResult<bool>;

    /// Drops every record and standing, and leaves the checkpoint with nothing but a later revision. Once it has begun,
    /// nothing is saved until it is done.
    async fn clear_records(&self) -> StoreResult<()>;

    /// Those that exist, in any order.
    async fn records(&self, keys: &[(PlayerId, GameId)]) -> StoreResult<Vec<RecordRow>>;

    /// The highest merit first; among equals the earliest, and then by player.
    async fn standings(&self, table: &str, skip: usize, limit: usize) -> StoreResult<Vec<Standing>>;
}

/// How far the records have got.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Checkpoint {
    /// Counts the saves. Unlike `number`, it does not start again with a rebuild.
    pub revision: u64,
    /// That of the last ledger entry which they include.
    pub number: u64,
    /// The revision at which each table of standings last changed, and each game's records.
    pub tables: BTreeMap<String, u64>,
}

/// What a stretch of the ledger changes.
#[derive(Clone, Debug, Default)]
pub struct Fold {
    pub checkpoint: Checkpoint,
    pub records: Vec<RecordRow>,
    pub standings: Vec<StandingChange>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RecordRow {
    pub player: PlayerId,
    pub game: GameId,
    pub record: Record,
}

/// A player's row in a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub player: PlayerId,
    /// Higher is better.
    pub merit: i64,
    pub at: Timestamp,
}

#[derive(Clone, Debug)]
pub struct StandingChange {
    pub table: String,
    /// The row that it replaces. With this, a store needs no index by player.
    pub old: Option<Standing>,
    pub new: Standing,
}

/// All that this room stores or reads.
pub trait RecordsStore: RecordStore + MatchesStore + PlayerStore + DocumentStore {}

impl<T: RecordStore + MatchesStore + PlayerStore + DocumentStore> RecordsStore for T {}
