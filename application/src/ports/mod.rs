//! What the application needs from the world. `infrastructure` has the adapters, and the contract they pass.

mod accounts;
mod banks;
mod bests;
mod chat;
mod log;
mod nodes;
mod players;
mod records;
mod rendezvous;
mod signals;
mod summaries;

pub use accounts::{
    AccountStore, Bearer, Departure, HashingFailed, Keys, KeysSaved, PasswordHash, PasswordHasher, Profile,
    StoredToken, TokenHash,
};
pub use banks::{BankStore, QuestionReader, Shelf};
pub use bests::{BestStore, ScoreRow};
pub use chat::{ChatStore, NumberedSaying, Saying};
pub use log::{AppendError, Change, MatchLog};
pub use nodes::{Heartbeat, NodeId, NodeStore, Outage};
pub use players::{KeyClaim, PlayerStore};
pub use records::{Checkpoint, Fold, LedgerEntry, RecordRow, RecordStore, Standing, StandingChange};
pub use rendezvous::{Rendezvous, RendezvousStore};
pub use signals::{Heard, SignalStore};
pub use summaries::{Position, Scope, SummaryFilter, SummaryStore};
use tapete_domain::Timestamp;

macro_rules! store_of {
    ($($Part:ident,)+) => {
        /// Everything that is stored. A write has reached the disk when it returns.
        pub trait Store: $($Part +)+ {}

        impl<T: $($Part +)+> Store for T {}
    };
}

store_of! {
    AccountStore,
    BankStore,
    BestStore,
    ChatStore,
    MatchLog,
    NodeStore,
    PlayerStore,
    RecordStore,
    RendezvousStore,
    SignalStore,
    SummaryStore,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    /// A write that ends so may or may not have happened.
    #[error("the store failed: {0}")]
    Failed(String),
    /// Asking again will not help.
    #[error("the store holds something unreadable: {0}")]
    Unreadable(String),
}

pub type StoreResult<T> = Result<T, StoreError>;

pub trait Clock: Send + Sync {
    fn now(&self) -> Timestamp;
}

/// Randomness that nobody can predict.
pub trait Entropy: Send + Sync {
    /// For seeds and tokens.
    fn secret(&self) -> [u8; 32];

    /// For ids, and for bots' own randomness.
    fn number(&self) -> u64;
}
