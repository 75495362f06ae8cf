//! Each player's records and the leaderboards, which follow the ledger.

mod check;
mod counting;
mod file;
mod leaderboards;
mod ports;
mod rebuild;

pub use check::check;
pub use file::{RecordsFile, write_records};
pub use ports::{Checkpoint, Fold, RecordRow, RecordStore, RecordsStore, Standing, StandingChange};
pub use rebuild::{RebuildProgress, RebuildStage, Rebuilt, rebuild};

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tapete_domain::PlayerId;
use tapete_domain::games::GameKey;
use tapete_domain::records::Record;
use tapete_protocol::{GameRecord, PlayerRecords, Problem, ProblemCode, ServerRecords};

use crate::kernel::{Kernel, SignalsMissed, StoreError};
use crate::matches::{LedgerSubscription, Matches};
use crate::players::{PlayerRenamed, StandingChanged};
use counting::keep_counting;
use leaderboards::Leaderboards;

pub struct RecordBook {
    kernel: Arc<Kernel>,
    store: Arc<dyn RecordsStore>,
    ledger: Arc<LedgerSubscription>,
    leaderboards: Leaderboards,
    /// What a query has found, for the counting to mend.
    damage: Mutex<Option<StoreError>>,
}

impl RecordBook {
    pub fn new(kernel: Arc<Kernel>, store: Arc<dyn RecordsStore>, matches: &Matches) -> Arc<Self> {
        let ledger = matches.subscribe_to_ledger();
        let book = Arc::new(Self {
            kernel,
            store,
            ledger,
            leaderboards: Leaderboards::default(),
            damage: Mutex::default(),
        });
        let signals = &book.kernel.signals;
        signals.on(&book, async |room, _: PlayerRenamed| room.leaderboards.forget());
        signals.on(&book, async |room, _: StandingChanged| room.leaderboards.forget());
        signals.on(&book, async |room, SignalsMissed| room.leaderboards.forget());
        book
    }

    pub fn start(self: &Arc<Self>) {
        self.kernel.tasks.supervise("records", self, keep_counting);
    }

    pub async fn player_records(&self, id: PlayerId) -> Result<PlayerRecords, Problem> {
        let player = self.store.players(&[id]).await?.pop().ok_or_else(Problem::no_such_player)?;
        let rows = self
            .store
            .records(&Vec::from_iter(GameKey::ALL.iter().map(|&game| (id, game))))
            .await
            .map_err(|error| self.note_damage(error))?;
        let blank = Record::default();
        let record_at = |&game| {
            let record = rows.iter().find(|row| row.game == game).map_or(&blank, |row| &row.record);
            let Record { pvp, pve, streak, .. } = *record;
            GameRecord { game, pvp, pve, streak, rating: record.rating(), report: record.report(game) }
        };
        Ok(PlayerRecords { player, games: GameKey::ALL.iter().map(record_at).collect() })
    }

    fn note_damage(&self, error: StoreError) -> Problem {
        let StoreError::Unreadable(_) = error else { return error.into() };
        *self.damage.lock() = Some(error);
        ProblemCode::Unavailable
            .because("these records are being counted again")
            .retry_in(Duration::from_secs(3))
    }

    /// Of every game, or of one.
    pub async fn server_records(&self, game: Option<GameKey>) -> Result<Arc<ServerRecords>, Problem> {
        let all = self.leaderboards.current(&*self.store).await.map_err(|error| self.note_damage(error))?;
        let only =
            |game| ServerRecords { games: all.games.iter().filter(|it| it.game == game).cloned().collect() };
        Ok(game.map(only).map_or(all, Arc::new))
    }
}
