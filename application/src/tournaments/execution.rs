//! The path of a command through a tournament: judge it, store the commit, and only then apply it and tell anyone.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tapete_domain::tournaments::{Command, Commit, MatchResult, Surroundings, Tournament};
use tapete_domain::{PlayerId, Timestamp, TournamentId};
use tapete_protocol::{Problem, ProblemCode};
use tokio::sync::Notify;

use super::queries::Shown;
use super::watching::Watcher;
use super::{TournamentChanged, Tournaments};
use crate::kernel::limits::json_bytes;
use crate::kernel::{Collection, Document, Filter, RETRY_DELAY};

const KEEP_IDLE: Duration = Duration::from_mins(2);
/// A rival's write takes a moment to reach a majority of MongoDB's members, and so to be read.
const UNTIL_READABLE: Duration = Duration::from_millis(20);
/// What a commit takes in the store besides its JSON, with its entry and its head.
const BYTES_AROUND_A_COMMIT: usize = 400;

/// The unique key decides between two nodes: the loser catches up, and judges again.
#[derive(Serialize, Deserialize)]
pub(crate) struct StoredCommit {
    tournament: TournamentId,
    #[serde(flatten)]
    commit: Commit,
}

impl Document for StoredCommit {
    const COLLECTION: &Collection =
        &Collection::of::<Self>("tournament_commits", &["tournament", "version"]).indexed_by(&["tournament"]);
}

/// A tournament in memory.
pub(super) struct Live {
    pub id: TournamentId,
    /// Held from judging a command until its commit is applied.
    gate: tokio::sync::Mutex<()>,
    /// Held by the director while it works on the tournament's matches.
    pub directing: tokio::sync::Mutex<()>,
    pub held: Mutex<Held>,
    pub shown: tokio::sync::Mutex<Option<Shown>>,
    /// For the task that tells the watchers.
    pub news: Notify,
}

pub(super) struct Held {
    /// Only ever holds what is durable.
    pub tournament: Arc<Tournament>,
    /// The store may hold a commit that it lacks.
    pub is_in_doubt: bool,
    /// Heard from the ledger, and not yet in the log.
    pub results: Vec<MatchResult>,
    /// The director has to ask after every match, and not only wait to be told.
    pub wants_audit: bool,
    pub watchers: Vec<Watcher>,
    pub has_herald: bool,
    pub used_at: Timestamp,
}

impl Live {
    pub(super) fn tournament(&self) -> Arc<Tournament> {
        self.held.lock().tournament.clone()
    }
}

fn damaged(id: TournamentId, cause: impl std::fmt::Display) -> Problem {
    tracing::error!("tournament {id} cannot be read: {cause}");
    ProblemCode::Internal.because(format!("tournament {id} is damaged")).for_reason("damaged")
}

impl Tournaments {
    /// From memory, or else from its log. Another node may have taken it further.
    pub(super) async fn open(&self, id: TournamentId) -> Result<Arc<Live>, Problem> {
        if let Some(live) = self.memory.lock().get(&id) {
            return Ok(live.clone());
        }
        let read = || self.kernel.documents.find_every::<StoredCommit>(Filter::is("tournament", id));
        let mut log = read().await?;
        if log.is_empty() && self.kernel.shares_store {
            self.matches.confirm_store_is_current().await?;
            log = read().await?;
        }
        let (first, rest) = log.split_first().ok_or_else(Problem::no_such_tournament)?;
        let mut tournament = Tournament::open(id, &first.commit).map_err(|broken| damaged(id, broken))?;
        rest.iter()
            .try_for_each(|stored| tournament.apply(&stored.commit))
            .map_err(|broken| damaged(id, broken))?;
        let held = Held {
            tournament: Arc::new(tournament),
            // A command may have ended, and its tournament have left memory, while the log was read.
            is_in_doubt: true,
            results: Vec::new(),
            wants_audit: true,
            watchers: Vec::new(),
            has_herald: false,
            used_at: self.kernel.clock.now(),
        };
        let (gate, directing, shown, news) = Default::default();
        let live = Live { id, gate, directing, held: Mutex::new(held), shown, news };
        Ok(self.memory.lock().entry(id).or_insert_with(|| Arc::new(live)).clone())
    }

    /// As the store has it.
    pub(super) async fn current(&self, id: TournamentId) -> Result<Arc<Live>, Problem> {
        let live = self.open(id).await?;
        if self.kernel.shares_store || live.held.lock().is_in_doubt {
            self.catch_up(&live).await?;
        }
        live.held.lock().used_at = self.kernel.clock.now();
        Ok(live)
    }

    /// Says whether the store had more. It needs no gate, so a reader does not wait for a round to be paired.
    async fn catch_up(&self, live: &Live) -> Result<bool, Problem> {
        let (was_in_doubt, start) = {
            let mut held = live.held.lock();
            (std::mem::take(&mut held.is_in_doubt), held.tournament.version())
        };
        loop {
            let version = live.tournament().version();
            let next =
                self.kernel.documents.get::<StoredCommit>(format!("{}:{:020}", live.id, version + 1)).await;
            match next.inspect_err(|_| live.held.lock().is_in_doubt |= was_in_doubt)? {
                Some(stored) => self.advance(live, &stored.commit)?,
                None => return Ok(version > start),
            }
        }
    }

    fn advance(&self, live: &Live, commit: &Commit) -> Result<(), Problem> {
        let mut held = live.held.lock();
        if commit.version > held.tournament.version() {
            let mut next = Tournament::clone(&held.tournament);
            next.apply(commit).map_err(|broken| damaged(live.id, broken))?;
            held.tournament = Arc::new(next);
            live.news.notify_one();
        }
        Ok(())
    }

    /// A sender pays for the commit.
    pub(super) async fn execute(
        self: &Arc<Self>,
        live: &Live,
        command: Command,
        sender: Option<PlayerId>,
    ) -> Result<(), Problem> {
        let _gate = live.gate.lock().await;
        if live.held.lock().is_in_doubt {
            self.catch_up(live).await?;
        }
        loop {
            let tournament = live.tournament();
            let commit = match self.judge(tournament.clone(), command.clone()).await? {
                Ok(Some(commit)) => commit,
                // A stored commit proves that the tournament was current. Any other answer has to check.
                _ if self.kernel.shares_store
                    && (self.catch_up(live).await? || live.tournament().version() > tournament.version()) =>
                {
                    continue;
                }
                Ok(None) => return Ok(()),
                Err(refusal) => return Err(refusal),
            };
            if self.append(live.id, &commit).await.inspect_err(|_| self.doubt(live))? {
                sender.inspect(|&it| {
                    self.kernel.storage.charge(it, || json_bytes(&commit) + BYTES_AROUND_A_COMMIT)
                });
                self.advance(live, &commit)?;
                self.timers.arm(live.id, self.kernel.clock.now());
                self.tell_other_nodes(live.id);
                return Ok(());
            }
            if !self.catch_up(live).await? {
                tokio::time::sleep(UNTIL_READABLE).await;
            }
        }
    }

    /// Says whether its version was free.
    pub(super) async fn append(&self, tournament: TournamentId, commit: &Commit) -> Result<bool, Problem> {
        Ok(self.kernel.documents.swap(None, &StoredCommit { tournament, commit: commit.clone() }).await?)
    }

    fn doubt(&self, live: &Live) {
        live.held.lock().is_in_doubt = true;
        self.timers.arm(live.id, self.kernel.clock.now() + RETRY_DELAY);
    }

    fn tell_other_nodes(self: &Arc<Self>, id: TournamentId) {
        if self.kernel.shares_store {
            let kernel = self.kernel.clone();
            self.kernel.tasks.spawn(async move { kernel.spread(TournamentChanged { id }).await });
        }
    }

    async fn judge(
        &self,
        tournament: Arc<Tournament>,
        command: Command,
    ) -> Result<Result<Option<Commit>, Problem>, Problem> {
        let ratings = self.records.mean_ratings(&tournament.to_rate(&command), &tournament.games()).await?;
        let (clock, idle) = (self.kernel.clock.clone(), self.kernel.config.limits.idle_time.value);
        let (host, is_laborious) = (tournament.host(), tournament.is_laborious(&command));
        let decide =
            move || Ok(tournament.decide(&command, &Surroundings { now: clock.now(), ratings, idle })?);
        if !is_laborious {
            return Ok(decide());
        }
        // Apart from the thinking pool, so that no bot waits for a pairing.
        let turn = self.pairings.take(host).await;
        self.kernel.blocking(move || (decide(), turn).0).await
    }

    pub(super) fn evict(&self) {
        let now = self.kernel.clock.now();
        self.memory.lock().retain(|_, live| {
            let held = live.held.lock();
            Arc::strong_count(live) > 1 || !held.results.is_empty() || now.since(held.used_at) < KEEP_IDLE
        });
    }
}
