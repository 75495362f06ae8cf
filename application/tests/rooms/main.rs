//! Each room's handlers, with only that room and those below it built, on a real store.
#![cfg(test)]

mod daily;
mod imports;
mod matches;
mod matchmaking;
mod players;
mod quizzes;
mod records;
mod talk;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::time::Duration;

use async_trait::async_trait;
use serde_json::{Value, json};
use tapete_application::content::{Catalogue, Scripts, StoredContent};
use tapete_application::kernel::{Caller, Clock, Company, Config, Kernel, Room};
use tapete_application::matches::{Act, Action, CreateMatch, Matches};
use tapete_application::players::{Players, RegisterGuest};
use tapete_domain::matches::{MatchView, NewMatch};
use tapete_domain::{Content, MatchId, Need, PlayerId, Timestamp};
use tapete_infrastructure::{Argon2Hasher, SqliteStore, SystemClock, SystemEntropy, WorkerPool};
use tapete_protocol::Problem;
use tempfile::TempDir;

/// The system's, so many seconds ahead.
#[derive(Default)]
struct FastClock(AtomicU64);

impl Clock for FastClock {
    fn now(&self) -> Timestamp {
        SystemClock.now() + Duration::from_secs(self.0.load(SeqCst))
    }
}

/// For games that draw on no stored content.
struct NothingStored;

#[async_trait]
impl StoredContent for NothingStored {
    async fn fetch(&self, _: Need) -> Result<Arc<Content>, Problem> {
        Ok(Arc::default())
    }

    async fn check_may_host(&self, _: Need, _: &NewMatch, _: PlayerId) -> Result<(), Problem> {
        Ok(())
    }

    async fn check_may_replay(&self, _: Need, _: PlayerId, _: Option<PlayerId>) -> Result<(), Problem> {
        Ok(())
    }
}

/// The kernel, and the one room that every other needs.
struct Ground {
    store: Arc<SqliteStore>,
    clock: Arc<FastClock>,
    kernel: Arc<Kernel>,
    players: Arc<Players>,
    _folder: TempDir,
}

impl Ground {
    fn new(configure: impl FnOnce(&mut Config)) -> Self {
        let (folder, mut config, clock) =
            (TempDir::new().unwrap(), Config::default(), Arc::<FastClock>::default());
        configure(&mut config);
        let store = Arc::new(SqliteStore::open(folder.path()).unwrap());
        let kernel =
            Kernel::new(config, clock.clone(), Arc::new(SystemEntropy), store.clone(), Company::Nobody);
        let players = Players::new(kernel.clone(), store.clone(), Arc::new(Argon2Hasher));
        Self { store, clock, kernel, players, _folder: folder }
    }

    async fn token_of_guest(&self, name: &str) -> String {
        let visitor = self.players.identify(None, None).await.unwrap();
        let guest = RegisterGuest { name: name.parse().unwrap(), program: false, invitation: None };
        self.players.dispatch(&visitor, guest).await.unwrap().token
    }

    async fn guest(&self, name: &str) -> Caller {
        self.players.identify(Some(&self.token_of_guest(name).await), None).await.unwrap()
    }

    /// With none shipped, so no worker is started.
    fn scripts(&self) -> Arc<Scripts> {
        Scripts::new(self.kernel.clone(), Arc::new(WorkerPool::new("tapete".into())), &[])
    }

    async fn unstarted_matches(&self) -> Arc<Matches> {
        let catalogue = Catalogue::new(Arc::default(), Arc::new(NothingStored), self.scripts());
        Matches::new(self.kernel.clone(), self.store.clone(), self.players.clone(), catalogue).await.unwrap()
    }

    async fn matches(&self) -> Arc<Matches> {
        let matches = self.unstarted_matches().await;
        matches.start(None).await.unwrap();
        matches
    }
}

fn id_of(caller: &Caller) -> PlayerId {
    caller.player().unwrap().id
}

fn tictactoe(seats: Value) -> NewMatch {
    serde_json::from_value(json!({"setup": {"game": "tictactoe"}, "seats": seats})).unwrap()
}

async fn open_table(matches: &Arc<Matches>, creator: &Caller) -> Result<MatchId, Problem> {
    let request = tictactoe(json!([{"kind": "me"}, {"kind": "open"}]));
    Ok(matches.dispatch(creator, CreateMatch { request, idempotency_key: None }).await?.id)
}

async fn act(
    matches: &Arc<Matches>,
    caller: &Caller,
    id: MatchId,
    action: Action,
) -> Result<MatchView, Problem> {
    matches.dispatch(caller, Act { id, action }).await
}

/// A duel that the second joins, and leaves.
async fn forfeited(matches: &Arc<Matches>, winner: &Caller, loser: &Caller) -> MatchId {
    let id = open_table(matches, winner).await.unwrap();
    for action in [Action::Join { entropy: None }, Action::Leave] {
        act(matches, loser, id, action).await.unwrap();
    }
    id
}

async fn eventually(is_so: impl AsyncFn() -> bool) {
    for _ in 0..6_000 {
        if is_so().await {
            return;
        }
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    panic!("it never came to be");
}

fn successes<T>(outcomes: &[Result<T, Problem>]) -> usize {
    outcomes.iter().filter(|outcome| outcome.is_ok()).count()
}
