//! What every room stands on: the bus, the clock, documents, background tasks, timers, signals and limits.

mod bus;
mod caller;
mod config;
mod documents;
mod identity;
pub mod limits;
mod locks;
mod paging;
mod ports;
mod signals;
mod subscribers;
mod tasks;
mod timers;
mod timings;

pub(crate) use bus::Sender;
pub use bus::{Admitted, Command, Label, Room, dispatch_here};
pub use caller::{Bearer, Caller, TokenHash};
pub use config::Config;
pub use documents::{
    Collection, DamagedRow, Document, DocumentStore, Documents, Entry, Expected, Filter, Stored,
};
pub(crate) use identity::StoreIdentity;
pub(crate) use locks::PlayerLocks;
pub use paging::PageRequest;
pub(crate) use paging::{cursor, newest_first};
pub use ports::{Clock, Entropy, Heard, SignalStore, StoreError, StoreResult, readable};
pub(crate) use signals::{Signal, SignalsMissed};
pub(crate) use subscribers::Subscribers;
pub(crate) use tasks::retry;
pub use tasks::{TaskHealth, in_own_task, on_own_thread};
pub use timers::Timers;
pub use timings::Timings;

use std::sync::Arc;
use std::time::Duration;

use futures_util::stream::BoxStream;
use serde::{Deserialize, Serialize};
use tapete_domain::PlayerId;
use tapete_protocol::Problem;

use bus::Bus;
use limits::{StorageBudget, Turns};
use signals::Signals;
use tasks::Tasks;

/// How long background work waits after the store has failed it.
pub(crate) const RETRY_DELAY: Duration = Duration::from_secs(1);

const EXPIRE_EVERY: Duration = Duration::from_hours(1);

/// All that the kernel needs from a store.
pub trait KernelStore: SignalStore + DocumentStore {}

impl<T: SignalStore + DocumentStore> KernelStore for T {}

/// One run of one server. It is random, so a server that restarts is another node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct NodeId(pub u32);

/// Who else uses this process's store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Company {
    /// Only an operator's commands.
    Nobody,
    /// Other servers may write to it, so what is in memory may be behind it.
    OtherServers,
}

pub struct Kernel {
    pub(crate) config: Config,
    pub(crate) clock: Arc<dyn Clock>,
    pub(crate) entropy: Arc<dyn Entropy>,
    pub(crate) node: NodeId,
    pub(crate) shares_store: bool,
    pub(crate) documents: Documents,
    pub(crate) storage: StorageBudget,
    pub(crate) bus: Bus,
    pub(crate) tasks: Tasks,
    pub(crate) signals: Signals,
    /// Bounds how much heavy work goes on at once. When it is full, only bots, hints and files wait.
    thinking_pool: Turns<Option<PlayerId>>,
    requests: Turns<PlayerId>,
}

impl Kernel {
    pub fn new(
        config: Config,
        clock: Arc<dyn Clock>,
        entropy: Arc<dyn Entropy>,
        store: Arc<dyn KernelStore>,
        company: Company,
    ) -> Arc<Self> {
        let threads = config.bot_threads.max(1);
        Arc::new(Self {
            node: NodeId(entropy.number() as u32),
            shares_store: company == Company::OtherServers,
            bus: Bus::new(&config),
            tasks: Tasks::default(),
            documents: Documents::new(store.clone()),
            signals: Signals::new(store),
            thinking_pool: Turns::new(threads, threads),
            requests: Turns::new(1, threads),
            storage: StorageBudget::new(&config),
            config,
            clock,
            entropy,
        })
    }

    /// `heard` must have been opened before anything was read from the store.
    pub(crate) fn start(self: &Arc<Self>, heard: BoxStream<'static, Heard>) {
        self.listen(heard);
        self.tasks.repeat("expiry", self, EXPIRE_EVERY, async |kernel| {
            Ok(kernel.documents.delete_expired(kernel.clock.now()).await?)
        });
    }

    /// Runs slow work off the threads that serve requests.
    pub(crate) async fn blocking<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        if self.config.works_inline {
            return Ok(work());
        }
        on_own_thread(work).await
    }

    /// For a bot's search. The bots of each match's creator take turns with everyone else's.
    pub(crate) async fn think_for_bot<T: Send + 'static>(
        &self,
        creator: PlayerId,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let turn = self.thinking_pool.take(Some(creator)).await;
        // Held by the thread, which goes on even if whoever asked has hung up.
        self.blocking(move || (work(), turn).0).await
    }

    /// For heavy work that a player asks for. Players take turns, and all of them together count as one creator, so a
    /// bot waits for one piece at most. What has not begun is dropped with the future.
    pub(crate) async fn think_for_player<T: Send + 'static>(
        &self,
        player: PlayerId,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let turns = (self.requests.take(player).await, self.thinking_pool.take(None).await);
        self.blocking(move || (work(), turns).0).await
    }
}
