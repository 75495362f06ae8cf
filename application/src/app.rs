//! The application, put together.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use tapete_domain::Content;
use tapete_domain::matches::{CommitId, Limits, Match, Surroundings};
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;

use crate::accounts::{self, Accounts};
use crate::banks::Library;
use crate::bus::Bus;
use crate::commands::PlayerLocks;
use crate::limits::{self, Occupancy, Rate};
use crate::ports::{Clock, Entropy, NodeId, PasswordHasher, QuestionReader, Store, StoreResult};
use crate::projections::{self, Leaderboards, Projector};
use crate::queries::Form;
use crate::runtime::{
    self, Connections, Downtime, Followers, Grace, Nodes, Pulse, Tables, ThinkingPool, Timers,
};
use crate::signals;
use crate::talk::{self, Talk};

/// How long background work waits after the store has failed it.
pub(crate) const RETRY_DELAY: Duration = Duration::from_secs(1);

pub struct Ports {
    pub store: Arc<dyn Store>,
    pub clock: Arc<dyn Clock>,
    pub entropy: Arc<dyn Entropy>,
    pub hasher: Arc<dyn PasswordHasher>,
    pub content: Arc<Content>,
    pub read_questions: QuestionReader,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Config {
    /// Live streams and sockets.
    pub max_clients: usize,
    /// Whether rates and quotas apply.
    pub rate_limits: bool,
    /// How many bots may think at once.
    pub bot_threads: usize,
    /// Slow work takes no thread of its own, so that a simulation repeats exactly.
    pub works_inline: bool,
    pub limits: limits::Limits,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            max_clients: 10_000,
            rate_limits: true,
            bot_threads: 1,
            works_inline: false,
            limits: limits::Limits::default(),
        }
    }
}

/// Takes commands through [`App::dispatch`], and answers queries.
pub struct App {
    pub(crate) store: Arc<dyn Store>,
    pub(crate) clock: Arc<dyn Clock>,
    pub(crate) entropy: Arc<dyn Entropy>,
    /// What is shipped. [`App::content_for`] adds what is stored.
    pub(crate) content: Arc<Content>,
    pub(crate) library: Library,
    pub(crate) read_questions: QuestionReader,
    pub(crate) config: Config,
    pub(crate) limits: Limits,
    /// Other nodes write to the store too, so what is in memory may be behind it.
    pub(crate) shares_store: bool,
    pub(crate) nodes: Nodes,
    pub(crate) accounts: Accounts,
    pub(crate) bus: Bus,
    pub(crate) tables: Tables,
    pub(crate) timers: Timers,
    pub(crate) grace: Grace,
    pub(crate) downtime: Downtime,
    pub(crate) thinkers: ThinkingPool,
    pub(crate) followers: Followers,
    pub(crate) connections: Connections,
    pub(crate) talk: Talk,
    pub(crate) projector: Projector,
    pub(crate) leaderboards: Leaderboards,
    pub(crate) client_slots: Arc<Semaphore>,
    pub(crate) address_clients: Arc<Occupancy>,
    pub(crate) address_requests: Rate<IpAddr>,
    pub(crate) quota_locks: PlayerLocks,
    pub(crate) pairing_locks: PlayerLocks,
    pub(crate) stopping: CancellationToken,
}

impl App {
    /// Starts the timers and projections, and in the background picks up every match left unfinished.
    pub async fn start(ports: Ports, config: Config) -> StoreResult<Arc<Self>> {
        let Ports { store, clock, entropy, hasher, content, read_questions } = ports;
        let changes = store.changes().await?;
        let heard = store.signals().await?;
        let app = Arc::new(Self {
            limits: config.limits.of_a_match(),
            shares_store: changes.is_some(),
            nodes: Nodes::new(NodeId(entropy.number() as u32)),
            accounts: Accounts::new(hasher, &config, changes.is_some()),
            bus: Bus::new(&config),
            tables: Tables::default(),
            timers: Timers::default(),
            grace: Grace::starting(clock.now()),
            downtime: Downtime::read(&*store).await?,
            thinkers: ThinkingPool::new(config.bot_threads),
            followers: Followers::default(),
            connections: Connections::default(),
            talk: Talk::new(&config),
            projector: Projector::default(),
            leaderboards: Leaderboards::default(),
            library: Library::default(),
            client_slots: Arc::new(Semaphore::new(config.max_clients.min(Semaphore::MAX_PERMITS))),
            address_clients: Occupancy::new("streams and sockets", config.limits.address_clients, &config),
            address_requests: Rate::new("requests from one address", config.limits.address_requests, &config),
            quota_locks: PlayerLocks::default(),
            pairing_locks: PlayerLocks::default(),
            stopping: CancellationToken::new(),
            store,
            clock,
            entropy,
            content,
            read_questions,
            config,
        });
        app.in_background(Pulse::start(&app).await?.run(app.clone()));
        app.in_background(runtime::run_timers(app.clone()));
        app.in_background(runtime::run_sweeper(app.clone()));
        app.in_background(runtime::tidy(app.clone()));
        app.in_background(projections::run(app.clone()));
        app.in_background(signals::listen(app.clone(), heard));
        talk::start(&app);
        app.in_background(accounts::settle_departures(app.clone()));
        if let Some(changes) = changes {
            app.in_background(accounts::audit_connections(app.clone()));
            app.in_background(runtime::follow_other_nodes(app.clone(), changes));
        }
        Ok(app)
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    /// Ends every feed and all background work. Whatever is cut short is picked up at the next start.
    pub fn stop(&self) {
        self.stopping.cancel();
        self.connections.end_all();
    }

    pub(crate) fn in_background(&self, work: impl Future<Output = ()> + Send + 'static) {
        tokio::spawn(self.stopping.clone().run_until_cancelled_owned(work));
    }

    pub(crate) fn surroundings<'a>(
        &self,
        content: &'a Content,
        form: Form,
        game: Option<&Match>,
    ) -> Surroundings<'a> {
        let now = self.clock.now();
        Surroundings {
            now,
            commit_id: CommitId::new(self.nodes.me.0, self.entropy.number() as u32),
            whim_seed: self.entropy.number(),
            content,
            bests: form.bests,
            is_busy: form.is_busy,
            downtime: game.map(|game| self.downtime.between(game.changed_at(), now)).unwrap_or_default(),
            limits: self.limits,
        }
    }
}
