//! A seeded simulation of the application: several nodes and their players, on a fake clock, over a store that
//! fails, stalls and reports doubtful writes. All of it runs on one thread, so a seed repeats exactly.

mod chance;
mod checks;
mod cluster;
mod link;
mod players;
mod tournaments;
mod weather;

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use chance::Chance;
use checks::{Breach, Journal};
use cluster::Cluster;
use futures_util::future::join;
use link::Health;
pub(crate) use link::Link;
use tapete_protocol::ProblemCode;

const QUICK_SEEDS: Range<u64> = 0..12;
/// Matches begin and faults strike for this long.
const BUSY_FOR: Duration = Duration::from_secs(90);
/// Then the matches have this long to end. It is less than it takes a routine sweep to hide a mistake.
const CALM_FOR: Duration = Duration::from_mins(8);
/// Then the nodes have this long to project, and to let go of what they hold.
const IDLE_FOR: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, Default)]
struct Scenario {
    seed: u64,
    /// No faults, and only games in which seats take turns.
    is_plain: bool,
    /// The body of an SQL trigger that breaks the store's contract, to show that the checks notice.
    flaw: Option<&'static str>,
}

impl Scenario {
    fn of(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }

    /// Gives the logs of its matches.
    fn run(self) -> Result<String, Breach> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().start_paused(true).build();
        runtime.unwrap().block_on(async {
            let (chance, journal) = (Arc::new(Chance::new(self.seed)), Arc::new(Journal::default()));
            let cluster = Cluster::start(chance, journal).await;
            if let Some(flaw) = self.flaw {
                cluster.database.execute(&format!("CREATE TRIGGER flaw {flaw}"));
            }
            let faults = async {
                if !self.is_plain {
                    weather::strike(&cluster).await;
                }
            };
            let play = tokio::time::timeout(BUSY_FOR + CALM_FOR, players::play(&cluster, self.is_plain));
            let has_ended = join(faults, play).await.1.is_ok();
            tokio::time::sleep(IDLE_FOR).await;
            cluster.database.execute("DROP TRIGGER IF EXISTS flaw");
            if self.is_plain {
                checks::each_bot_thought_once(&cluster)?;
            }
            checks::examine(&cluster, has_ended).await
        })
    }
}

/// `TAPETE_SEEDS` is one seed, or a range such as `0..5000`.
fn chosen_seeds() -> Range<u64> {
    let Ok(text) = std::env::var("TAPETE_SEEDS") else { return QUICK_SEEDS };
    let number = |text: &str| text.parse::<u64>().expect("TAPETE_SEEDS must be like 7 or 0..5000");
    match text.split_once("..") {
        Some((start, end)) => number(start)..number(end),
        None => number(&text)..number(&text) + 1,
    }
}

#[test]
fn no_seed_breaks_an_invariant() {
    let seeds = chosen_seeds();
    assert!(!seeds.is_empty(), "TAPETE_SEEDS names no seed");
    let mut commits = 0;
    for seed in seeds.clone() {
        let repeat = format!("repeat it with TAPETE_SEEDS={seed} cargo test --lib no_seed_breaks");
        match std::panic::catch_unwind(|| Scenario::of(seed).run()) {
            Ok(Ok(logs)) => commits += logs.lines().count(),
            Ok(Err(breach)) => panic!("seed {seed}: {breach:?}\n{repeat}"),
            Err(_) => panic!("seed {seed} panicked\n{repeat}"),
        }
    }
    println!("seeds {seeds:?}: {commits} commits, and no invariant broken");
}

#[test]
fn a_seed_repeats_exactly() {
    let [first, again, other] = [1, 1, 2].map(|seed| Scenario::of(seed).run().unwrap());
    assert!(first == again, "something in the application does not follow from the seed");
    assert!(first != other);
}

#[test]
fn without_faults_one_node_thinks_for_each_bot() {
    Scenario { is_plain: true, ..Scenario::of(0) }.run().unwrap();
}

fn assert_caught(flaw: &'static str, is_expected: fn(&Breach) -> bool) {
    let mut others = Vec::new();
    for seed in QUICK_SEEDS {
        match (Scenario { flaw: Some(flaw), ..Scenario::of(seed) }).run() {
            Err(breach) if is_expected(&breach) => return,
            outcome => others.extend(outcome.err()),
        }
    }
    panic!("the flaw was missed; the seeds found only {others:#?}");
}

#[test]
fn it_catches_a_store_that_loses_an_acknowledged_write() {
    let flaw =
        "AFTER INSERT ON commits WHEN new.version = 5 BEGIN DELETE FROM commits WHERE rowid = new.rowid; END";
    assert_caught(flaw, |breach| matches!(breach, Breach::MoveLost(_)));
}

#[test]
fn it_catches_a_retry_that_counts_twice() {
    let flaw = "BEFORE INSERT ON idempotency_keys BEGIN DELETE FROM idempotency_keys; END";
    assert_caught(flaw, |breach| matches!(breach, Breach::MatchDoubled(_)));
}

#[test]
fn it_catches_a_dead_node_that_seems_alive() {
    let flaw = "AFTER INSERT ON nodes BEGIN UPDATE nodes SET beat_at = new.beat_at; END";
    assert_caught(flaw, |breach| matches!(breach, Breach::TurnLost(_)));
}

#[test]
fn it_catches_a_match_that_no_node_takes_over() {
    let flaw = "AFTER INSERT ON matches BEGIN UPDATE matches SET settled = TRUE; END";
    assert_caught(flaw, |breach| matches!(breach, Breach::NeverEnded(_)));
}

#[test]
fn it_catches_a_read_model_that_drifts() {
    let flaw = "BEFORE INSERT ON records WHEN new.game = 'tictactoe' BEGIN SELECT RAISE(IGNORE); END";
    assert_caught(flaw, |breach| matches!(breach, Breach::ReadModelDiffers(_)));
}

#[tokio::test(start_paused = true)]
async fn a_failed_read_keeps_no_match_in_memory() {
    let cluster = Cluster::start(Arc::new(Chance::new(0)), Arc::default()).await;
    let (id, caller) = players::abandon_a_match(&cluster).await;
    let node = &cluster.nodes()[0];
    node.app.matches.see_match(&caller, id, None).await.unwrap();
    node.link.set(Health::Down);
    let fault = node.app.matches.see_match(&caller, id, None).await.unwrap_err();
    assert_eq!((fault.code, node.app.vitals().matches.in_memory), (ProblemCode::Unavailable, 1));
    node.link.set(Health::Sound);
    tokio::time::sleep(IDLE_FOR).await;
    assert_eq!(node.app.vitals().matches.in_memory, 0);
}
