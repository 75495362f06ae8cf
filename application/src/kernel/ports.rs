//! What every room needs from the world.

use std::time::Duration;

use async_trait::async_trait;
use futures_util::stream::BoxStream;
use tapete_domain::Timestamp;
use tapete_protocol::{Problem, ProblemCode};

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

impl From<StoreError> for Problem {
    fn from(error: StoreError) -> Self {
        if let StoreError::Unreadable(_) = error {
            return Self::internal(error);
        }
        tracing::warn!("{error}");
        ProblemCode::Unavailable
            .because("the store did not answer; send the request again")
            .retry_in(Duration::ZERO)
    }
}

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

/// Carries short-lived texts between the processes that use one store.
#[async_trait]
pub trait SignalStore: Send + Sync {
    async fn send_signal(&self, text: String) -> StoreResult<()>;

    /// What any process sends from now on, this one included, in order and within about a second.
    async fn signals(&self) -> StoreResult<BoxStream<'static, Heard>>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Heard {
    Signal(String),
    /// Some could not be reported.
    Gap,
}
