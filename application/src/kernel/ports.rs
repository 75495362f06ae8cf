//! What every room needs from the world.

use std::time::{Duration, Instant};

use async_trait::async_trait;
use futures_util::stream::BoxStream;
use parking_lot::Mutex;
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
    /// It is whole, but of a format or a game that this release does not know.
    #[error("the store holds {0}; upgrade Tapete")]
    Newer(String),
}

pub type StoreResult<T> = Result<T, StoreError>;

impl From<StoreError> for Problem {
    fn from(error: StoreError) -> Self {
        if let StoreError::Unreadable(_) | StoreError::Newer(_) = error {
            return Self::internal(error);
        }
        tracing::warn!("{error}");
        ProblemCode::Unavailable
            .because("the store did not answer; send the request again")
            .retry_in(Duration::ZERO)
    }
}

/// The rows that can be read, so that a damaged one costs only itself. The log tells of one each minute at most.
pub fn readable<T>(rows: impl IntoIterator<Item = StoreResult<T>>) -> Vec<T> {
    static TOLD_AT: Mutex<Option<Instant>> = Mutex::new(None);
    let tell = |error: StoreError| {
        let mut told_at = TOLD_AT.lock();
        if told_at.is_none_or(|time| time.elapsed() > Duration::from_mins(1)) {
            *told_at = Some(Instant::now());
            tracing::error!("a row is left out, and `tapete check` names it: {error}");
        }
    };
    rows.into_iter().filter_map(|row| row.map_err(tell).ok()).collect()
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

    /// For a secret that is short enough to be typed.
    fn short_secret(&self) -> u64 {
        self.secret().iter().fold(0, |bits, &byte| bits << 8 | u64::from(byte))
    }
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
