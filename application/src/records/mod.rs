//! Each player's records and the leaderboards, which follow the ledger.

mod check;
mod counting;
mod file;
mod leaderboards;
mod ports;
mod rebuild;
mod results;

pub use check::check;
pub use file::{RecordsFile, write_records};
pub use ports::{Checkpoint, Fold, RecordRow, RecordStore, RecordsStore, Standing, StandingChange};
pub use rebuild::{RebuildProgress, RebuildStage, Rebuilt, rebuild};

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tapete_domain::PlayerId;
use tapete_domain::games::{GameId, GameKey};
use tapete_domain::records::Record;
use tapete_protocol::{GameRecord, PlayerRecords, Problem, ProblemCode, ServerRecords};

use crate::content::Scripts;
use crate::kernel::{Kernel, SignalsMissed, StoreError};
use crate::matches::{LedgerSubscription, Matches};
use crate::players::{PlayerRenamed, StandingChanged};
use counting::keep_counting;
use leaderboards::Leaderboards;

pub struct RecordBook {
    kernel: Arc<Kernel>,
    store: Arc<dyn RecordsStore>,
    ledger: Arc<LedgerSubscription>,
    scripts: Arc<Scripts>,
    leaderboards: Leaderboards,
    /// What a query has found, for the counting to mend.
    damage: Mutex<Option<StoreError>>,
}

impl RecordBook {
    pub fn new(
        kernel: Arc<Kernel>,
        store: Arc<dyn RecordsStore>,
        matches: &Matches,
        scripts: Arc<Scripts>,
    ) -> Arc<Self> {
        let ledger = matches.subscribe_to_ledger();
        let book = Arc::new(Self {
            kernel,
            store,
            ledger,
            scripts,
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
        let scripts = self.scripts.games().await?;
        let compiled = GameKey::compiled().map(|game| (GameId::from(game), true));
        let games = Vec::from_iter(compiled.chain(scripts.iter().map(|it| (it.key.into(), it.is_offered))));
        let keys = Vec::from_iter(games.iter().map(|&(game, _)| (id, game)));
        let rows = self.store.records(&keys).await.map_err(|error| self.note_damage(error))?;
        let blank = Record::default();
        let record_at = |(id, is_offered): (GameId, bool)| {
            let record = rows
                .iter()
                .find(|row| row.game == id)
                .map(|row| &row.record)
                .or(is_offered.then_some(&blank))?;
            let (Record { pvp, pve, streak, .. }, GameId { game, script }) = (record, id);
            let (rating, report) = (record.rating(), record.report(game));
            Some(GameRecord { game, script, pvp: *pvp, pve: *pve, streak: *streak, rating, report })
        };
        Ok(PlayerRecords { player, games: games.into_iter().filter_map(record_at).collect() })
    }

    /// For seeding: the mean over these games, of each player who has a rating at any.
    pub(crate) async fn mean_ratings(
        &self,
        players: &[PlayerId],
        games: &[GameId],
    ) -> Result<BTreeMap<PlayerId, i64>, Problem> {
        let keys =
            Vec::from_iter(players.iter().flat_map(|&player| games.iter().map(move |&game| (player, game))));
        let rows = if keys.is_empty() { Ok(Vec::new()) } else { self.store.records(&keys).await };
        let mut ratings = BTreeMap::<_, Vec<i64>>::new();
        for row in rows.map_err(|error| self.note_damage(error))? {
            row.record
                .rating()
                .into_iter()
                .for_each(|rating| ratings.entry(row.player).or_default().push(rating.value));
        }
        Ok(ratings
            .into_iter()
            .map(|(player, all)| (player, all.iter().sum::<i64>() / all.len() as i64))
            .collect())
    }

    fn note_damage(&self, error: StoreError) -> Problem {
        let StoreError::Unreadable(_) = error else { return error.into() };
        *self.damage.lock() = Some(error);
        ProblemCode::Unavailable
            .because("these records are being counted again")
            .retry_in(Duration::from_secs(3))
    }

    /// Of every game, or of one.
    pub async fn server_records(&self, game: Option<GameId>) -> Result<Arc<ServerRecords>, Problem> {
        let scripts = self.scripts.games().await?;
        let all = self
            .leaderboards
            .current(&*self.store, &scripts)
            .await
            .map_err(|error| self.note_damage(error))?;
        let only = |game: GameId| {
            let games = Vec::from_iter(all.games.iter().filter(|it| game.includes(it.id())).cloned());
            ServerRecords { players: results::narrowed(&all.players, &games), games }
        };
        Ok(game.map(only).map_or(all, Arc::new))
    }
}
