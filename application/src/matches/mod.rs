//! Matches in memory, with their timers, bots and feeds; the lists of them, and the ledger.

mod commands;
mod damage;
mod form;
mod ledger;
mod names;
mod ports;
mod presence;
mod projection;
mod pruning;
mod queries;
mod renaming;
mod runtime;

pub use commands::Oversee;
pub(crate) use commands::Renewal;
pub use commands::{Act, Action, CreateMatch, FoundMatch, RetryMove, UnseenMove};
pub(crate) use damage::read_match;
pub(crate) use ledger::{LedgerCheckpoint, LedgerSubscription, summaries_in_ledger};
pub(crate) use names::{LocalNames, SeatName};
pub use ports::{
    AppendError, BestStore, Change, Heartbeat, LedgerEntry, LedgerStore, MatchLog, MatchesStore, NodeStore,
    Position, Scope, ScoreRow, SummaryFilter, SummaryStore,
};
pub(crate) use projection::{WRITTEN_AT_ONCE, raise_bests, score_rows};
pub use pruning::{MatchKind, Prune, Pruned, PrunedResult};
pub use queries::MatchQuery;
pub use renaming::RenameSeat;
pub use runtime::{Feed, Part, Showing, Update, WatchTerms};
pub(crate) use runtime::{LiveMatch, MAX_UNREAD_CHAT, Mailbox, Notice, Outage};

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use futures_util::stream::BoxStream;
use parking_lot::Mutex;
use tapete_domain::matches::{Abandonment, CommitId, Limits, Match, Origin, Summons, Surroundings};
use tapete_domain::{Content, MatchId, PlayerId};

use crate::content::Catalogue;
use crate::kernel::limits::Rate;
use crate::kernel::{Caller, Kernel, PlayerLocks, Room, SignalsMissed, StoreResult, Subscribers, Timers};
use crate::players::{Departure, PlayerRenamed, Players, StandingChanged, TokensRevoked};
use commands::UnseatPlayer;
use damage::SetAside;
use form::Form;
use presence::{Peers, Register, Report, keep_register, report_attendance};
use projection::{Projector, keep_lists};
use queries::{Replays, Reviews};
use runtime::{
    Connections, Downtime, Followers, Grace, Memory, Nodes, Pulse, audit_connections, follow_other_nodes,
    run_sweeper, run_timers,
};

const UPKEEP_EVERY: Duration = Duration::from_secs(5);

pub struct Matches {
    kernel: Arc<Kernel>,
    store: Arc<dyn MatchesStore>,
    players: Arc<Players>,
    catalogue: Arc<Catalogue>,
    limits: Limits,
    memory: Memory,
    timers: Timers<MatchId>,
    nodes: Nodes,
    grace: Grace,
    downtime: Downtime,
    connections: Connections,
    followers: Followers,
    presence: Register,
    peers: Mutex<Peers>,
    projector: Projector,
    replays: Replays,
    reviews: Reviews,
    set_aside: SetAside,
    quota_locks: PlayerLocks,
    pairing_locks: PlayerLocks,
    challenges: Rate<PlayerId>,
    /// It is called at nearly every move, under the match's lock, so it cannot be a subscriber that waits.
    pub(crate) on_summons: OnceLock<SummonsListener>,
    /// Told by the node whose commit did it.
    pub(crate) waits_ended: Subscribers<WaitEnded>,
    /// Told of matches that are about to be deleted.
    pub(crate) pruned: Subscribers<Arc<[MatchId]>>,
}

type SummonsListener = Box<dyn Fn(&Match, PlayerId, Summons) + Send + Sync>;

/// A match with an origin has started, or never will.
#[derive(Clone, Copy)]
pub(crate) struct WaitEnded {
    pub id: MatchId,
    pub origin: Origin,
    pub abandoned: Option<Abandonment>,
}

pub struct MatchesHealth {
    pub clients: usize,
    pub in_memory: usize,
    pub set_aside: usize,
    /// The live ones, this one included.
    pub nodes: usize,
    pub is_store_up: bool,
}

impl Room for Matches {
    fn kernel(&self) -> &Kernel {
        &self.kernel
    }
}

impl Matches {
    pub async fn new(
        kernel: Arc<Kernel>,
        store: Arc<dyn MatchesStore>,
        players: Arc<Players>,
        catalogue: Arc<Catalogue>,
    ) -> StoreResult<Arc<Self>> {
        let matches = Arc::new(Self {
            limits: kernel.config.limits.of_a_match(),
            memory: Memory::default(),
            timers: Timers::default(),
            nodes: Nodes::new(kernel.node),
            grace: Grace::starting(kernel.clock.now()),
            downtime: Downtime::read(&*store, &kernel.documents).await?,
            connections: Connections::new(&kernel.config),
            followers: Followers::default(),
            presence: Register::default(),
            peers: Mutex::default(),
            projector: Projector::default(),
            replays: Replays::new(&kernel.config),
            reviews: Reviews::default(),
            set_aside: SetAside::default(),
            pruned: Subscribers::default(),
            quota_locks: PlayerLocks::default(),
            pairing_locks: PlayerLocks::default(),
            challenges: Rate::new(
                "challenges by one player",
                kernel.config.limits.challenges,
                &kernel.config,
            ),
            on_summons: OnceLock::new(),
            waits_ended: Subscribers::default(),
            kernel,
            store,
            players,
            catalogue,
        });
        matches.subscribe();
        Ok(matches)
    }

    fn subscribe(self: &Arc<Self>) {
        let signals = &self.kernel.signals;
        signals.on(self, async |room, PlayerRenamed { player }| room.refresh_names_of(player).await);
        signals.on(self, async |room, TokensRevoked { player }| room.recheck_feeds(Some(player)).await);
        signals.on(self, async |room, StandingChanged { player }| {
            room.recheck_feeds(Some(player)).await;
            room.refresh_names_of(player).await;
        });
        signals.on(self, async |room, report: Report| room.hear_report(&report));
        signals.on(self, async |room, SignalsMissed| {
            room.peers.lock().doubt();
            room.refresh_all_names();
            room.recheck_feeds(None).await;
        });
        self.players.departures.add(self, |room, Departure { player, .. }| {
            room.dispatch(&Caller::SERVER, UnseatPlayer { player })
        });
    }

    /// Starts the timers and projections, and in the background picks up every match left unfinished.
    /// `changes` must have been opened before any match was read.
    pub async fn start(self: &Arc<Self>, changes: Option<BoxStream<'static, Change>>) -> StoreResult<()> {
        let (tasks, mut pulse) = (&self.kernel.tasks, Some(Pulse::start(self).await?));
        tasks.supervise("heartbeat", self, move |room| {
            pulse.take().unwrap_or_else(|| Pulse::new(&room)).run(room)
        });
        tasks.supervise("timers", self, run_timers);
        tasks.supervise("sweeper", self, run_sweeper);
        tasks.repeat("upkeep", self, UPKEEP_EVERY, async |room| {
            room.memory.evict(room.kernel.clock.now());
            room.followers.forget_closed();
            room.connections.players().into_iter().for_each(|player| room.players.note_seen(player));
            room.in_memory_where(|live| live.lock().game.needs_audience())
                .iter()
                .for_each(|live| room.wake_if_resting(live));
            Ok(())
        });
        tasks.supervise("lists", self, keep_lists);
        tasks.supervise("presence", self, keep_register);
        if self.kernel.shares_store {
            let mut first = changes;
            tasks.supervise("peers", self, report_attendance);
            tasks.supervise("token_audit", self, audit_connections);
            tasks.supervise("other_nodes", self, move |room| follow_other_nodes(room, first.take()));
        }
        Ok(())
    }

    pub(crate) fn end_all_feeds(&self) {
        self.connections.end_all();
    }

    pub(crate) fn health(&self) -> MatchesHealth {
        MatchesHealth {
            clients: self.kernel.config.max_clients - self.connections.free_slots(),
            in_memory: self.memory.all().len(),
            set_aside: self.set_aside.count(),
            nodes: self.nodes.watch().borrow().len(),
            is_store_up: !self.grace.is_in_outage(),
        }
    }

    fn surroundings<'a>(&self, content: &'a Content, form: Form, game: Option<&Match>) -> Surroundings<'a> {
        let now = self.kernel.clock.now();
        Surroundings {
            now,
            commit_id: CommitId::new(self.kernel.node.0, self.kernel.entropy.number() as u32),
            bot_seed: self.kernel.entropy.number(),
            content,
            bests: form.bests,
            is_busy: form.is_busy,
            downtime: game.map(|game| self.downtime.between(game.changed_at(), now)).unwrap_or_default(),
            limits: self.limits,
        }
    }
}
