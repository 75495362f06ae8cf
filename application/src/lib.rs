//! Tapete's use cases: one room for each feature, around a kernel. `docs/architecture.md` says who may know whom.

mod app;
pub mod content;
pub mod daily;
pub mod kernel;
pub mod matches;
pub mod matchmaking;
pub mod moderation;
pub mod notices;
pub mod players;
pub mod quizzes;
pub mod records;
pub mod talk;
pub mod tournaments;

pub use app::{App, COLLECTIONS, OperatorRooms, Ports, Vitals};

/// What the rooms need from the world. `infrastructure` has the adapters, and the contract that they pass.
pub mod ports {
    pub use crate::app::Store;
    pub use crate::kernel::{
        Bearer, Clock, Collection, DocumentStore, Entropy, Entry, Expected, Filter, Heard, NodeId,
        SignalStore, StoreError, StoreResult, TokenHash, readable,
    };
    pub use crate::matches::{
        AppendError, BestStore, Change, Heartbeat, LedgerEntry, LedgerStore, MatchLog, NodeStore, Position,
        Scope, ScoreRow, SummaryFilter, SummaryStore,
    };
    pub use crate::notices::{Delivery, PushMessage, PushService, Wording};
    pub use crate::players::{
        AccountStore, Departure, HashingFailed, Keys, KeysSaved, PasswordHash, PasswordHasher, PlayerStore,
        Profile, StoredToken,
    };
    pub use crate::records::{
        Checkpoint, Fold, RecordRow, RecordStore, RecordsFile, Standing, StandingChange,
    };
    pub use crate::talk::{ChatStore, NumberedSaying, Saying};
}
