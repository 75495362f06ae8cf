//! Tournaments: their logs, and the process manager that founds their matches and hears how those end.

mod commands;
mod director;
mod execution;
mod lists;
mod queries;
mod watching;

pub use commands::{CreateTournament, TournamentAct, TournamentAction};
pub(crate) use execution::StoredCommit;
pub(crate) use lists::{Entry, Head};

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tapete_domain::{PlayerId, TournamentId};

use crate::content::Catalogue;
use crate::kernel::limits::Turns;
use crate::kernel::{Kernel, PlayerLocks, Room, Signal, SignalsMissed, Timers};
use crate::matches::Matches;
use crate::players::{Departure, PlayerRenamed, Players, StandingChanged};
use crate::records::RecordBook;
use execution::Live;

pub struct Tournaments {
    kernel: Arc<Kernel>,
    players: Arc<Players>,
    catalogue: Arc<Catalogue>,
    matches: Arc<Matches>,
    records: Arc<RecordBook>,
    memory: Mutex<BTreeMap<TournamentId, Arc<Live>>>,
    timers: Timers<TournamentId>,
    /// Counts the changes to players' names.
    roster: AtomicU64,
    quota_locks: PlayerLocks,
    /// Hosts take turns at having rounds paired.
    pairings: Turns<PlayerId>,
}

/// Another node has added to the log.
#[derive(Serialize, Deserialize)]
struct TournamentChanged {
    id: TournamentId,
}

impl Signal for TournamentChanged {
    const NAME: &str = "tournament_changed";
}

impl Room for Tournaments {
    fn kernel(&self) -> &Kernel {
        &self.kernel
    }
}

impl Tournaments {
    pub fn new(
        kernel: Arc<Kernel>,
        players: Arc<Players>,
        catalogue: Arc<Catalogue>,
        matches: Arc<Matches>,
        records: Arc<RecordBook>,
    ) -> Arc<Self> {
        let (memory, timers, roster, quota_locks) = Default::default();
        let pairings = Turns::new(1, kernel.config.bot_threads.max(1) + 1);
        let room = Arc::new(Self {
            pairings,
            kernel,
            players,
            catalogue,
            matches,
            records,
            memory,
            timers,
            roster,
            quota_locks,
        });
        let signals = &room.kernel.signals;
        signals.on(&room, async |room, TournamentChanged { id }| room.note_change_elsewhere(id));
        signals.on(&room, async |room, _: PlayerRenamed| room.forget_names());
        signals.on(&room, async |room, _: StandingChanged| room.forget_names());
        signals.on(&room, async |room, SignalsMissed| room.forget_names());
        room.players
            .departures
            .add(&room, async |room, Departure { player, .. }| room.withdraw_everywhere(player).await);
        room
    }

    fn forget_names(&self) {
        self.roster.fetch_add(1, Ordering::SeqCst);
        self.memory.lock().values().for_each(|live| live.news.notify_one());
    }
}
