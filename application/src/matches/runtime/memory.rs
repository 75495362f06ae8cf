//! The matches held in memory.

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::time::Duration;

use parking_lot::{Mutex, MutexGuard};
use tapete_domain::matches::{Match, PromptId};
use tapete_domain::{MatchId, Timestamp};
use tapete_protocol::Problem;
use tokio::sync::OnceCell;

use super::edition::Edition;
use super::gathering::Gathering;
use super::mailbox::Mailbox;
use crate::matches::Matches;
use crate::matches::names::NameBook;

const KEEP_UNFINISHED: Duration = Duration::from_mins(2);
const KEEP_FINISHED: Duration = Duration::from_secs(5);

/// A match in memory. It stays there for as long as anything holds it.
pub(crate) struct LiveMatch {
    pub id: MatchId,
    /// Held from judging a command until its commit is applied, so commands run one at a time.
    pub gate: tokio::sync::Mutex<()>,
    loaded: Mutex<Loaded>,
}

pub(crate) struct Loaded {
    /// Only ever holds what is durable.
    pub game: Match,
    pub names: NameBook,
    /// A write failed, so the store may hold a commit that `game` lacks.
    pub(super) is_in_doubt: bool,
    pub(super) watchers: Vec<Weak<Mailbox>>,
    pub(super) edition: Edition,
    pub(super) gathering: Gathering,
    /// The prompts that bots are at work on.
    pub(super) thinking: Vec<PromptId>,
    pub(super) used_at: Timestamp,
    /// When someone last asked this node for it.
    pub(super) looked_at: Timestamp,
}

impl LiveMatch {
    pub(super) fn new(game: Match, names: NameBook, now: Timestamp) -> Arc<Self> {
        let (id, looked_at) = (game.id(), game.created_at());
        let loaded = Loaded {
            game,
            names,
            is_in_doubt: false,
            watchers: Vec::new(),
            edition: Edition::default(),
            gathering: Gathering::Off,
            thinking: Vec::new(),
            used_at: now,
            looked_at,
        };
        Arc::new(Self { id, gate: tokio::sync::Mutex::new(()), loaded: Mutex::new(loaded) })
    }

    pub(crate) fn lock(&self) -> MutexGuard<'_, Loaded> {
        self.loaded.lock()
    }
}

impl Loaded {
    /// Gives the names that it had.
    pub(crate) fn rename(&mut self, names: NameBook) -> NameBook {
        self.edition = Edition::default();
        std::mem::replace(&mut self.names, names)
    }

    pub(super) fn forget_watcher(&mut self, mailbox: &Arc<Mailbox>) {
        self.watchers.retain(|watcher| watcher.as_ptr() != Arc::as_ptr(mailbox));
        if self.watchers.is_empty() {
            self.edition = Edition::default();
        }
    }

    pub(crate) fn is_watched(&self) -> bool {
        self.watchers.iter().any(|mailbox| mailbox.strong_count() > 0)
    }

    fn is_idle(&self, now: Timestamp) -> bool {
        let keep = if self.game.status().is_over() { KEEP_FINISHED } else { KEEP_UNFINISHED };
        // Only catching up in memory would project a commit that is in doubt.
        !self.is_in_doubt && now.since(self.used_at) > keep
    }
}

/// A slot is claimed before its match is read, so that no match is ever in memory twice.
type Slot = Arc<OnceCell<Arc<LiveMatch>>>;

#[derive(Default)]
pub(crate) struct Memory(Mutex<HashMap<MatchId, Slot>>);

impl Memory {
    pub(crate) fn get(&self, id: MatchId) -> Option<Arc<LiveMatch>> {
        self.0.lock().get(&id)?.get().cloned()
    }

    /// Whether the match is in memory or on its way there.
    pub(super) fn holds(&self, id: MatchId) -> bool {
        self.0.lock().contains_key(&id)
    }

    pub(super) async fn get_or_load(
        &self,
        id: MatchId,
        load: impl Future<Output = Result<Arc<LiveMatch>, Problem>>,
    ) -> Result<Arc<LiveMatch>, Problem> {
        let slot = self.0.lock().entry(id).or_default().clone();
        slot.get_or_try_init(|| load).await.cloned()
    }

    pub(crate) fn all(&self) -> Vec<Arc<LiveMatch>> {
        self.0.lock().values().filter_map(|slot| slot.get().cloned()).collect()
    }

    /// Drops the idle matches that nothing holds, and the slots of ids that named no match.
    pub(crate) fn evict(&self, now: Timestamp) {
        let is_needed = |live: &Arc<LiveMatch>| Arc::strong_count(live) > 1 || !live.lock().is_idle(now);
        self.0.lock().retain(|_, slot| Arc::strong_count(slot) > 1 || slot.get().is_some_and(is_needed));
    }
}

impl Matches {
    pub(crate) fn in_memory(&self, id: MatchId) -> Option<Arc<LiveMatch>> {
        self.memory.get(id)
    }

    /// Always in the same order, so that a simulated run repeats.
    pub(crate) fn in_memory_where(&self, test: impl Fn(&LiveMatch) -> bool) -> Vec<Arc<LiveMatch>> {
        let mut found = self.memory.all();
        found.retain(|live| test(live));
        found.sort_unstable_by_key(|live| live.id);
        found
    }
}
