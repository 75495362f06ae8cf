//! What scripted matches cost, with the workers that run them. Only the long form judges the memory.

use std::fs::read_to_string;
use std::process::Stdio;
use std::time::Duration;

use crate::memory::gauge;
use crate::support::client::Client;
use crate::support::tapete;
use crate::{server, sized};

/// Linux counts a process's time in hundredths of a second.
const TICK: Duration = Duration::from_millis(10);

/// The CPU time and the resident MB of these processes together. Pages that they share count once.
pub(crate) fn usage(processes: &[u32]) -> (Duration, f64) {
    let one = |process| {
        let stat = read_to_string(format!("/proc/{process}/stat")).unwrap();
        let fields = Vec::from_iter(stat.rsplit(") ").next().unwrap().split(' '));
        let [user, system] = [11, 12].map(|place| fields[place].parse::<u32>().unwrap());
        let pages = read_to_string(format!("/proc/{process}/smaps_rollup")).unwrap();
        let kib = pages.split_once("Pss:").unwrap().1.split_whitespace().next().unwrap();
        (TICK * (user + system), kib.parse::<f64>().unwrap() * 1024.0 / 1e6)
    };
    processes.iter().map(one).fold(Default::default(), |all, it| (all.0 + it.0, all.1 + it.1))
}

/// The CPU time of a move, with the matches' set-up, and the most MB.
async fn cost(game: &str, tables: &str, seconds: &str) -> (Duration, f64) {
    let server = server(&[]);
    let mut bench = tapete(server.folder.path());
    bench.args([
        "bench",
        "--counted",
        "--server",
        &server.url,
        "--games",
        game,
        "--tables",
        tables,
        "--seconds",
        seconds,
    ]);
    let (mut bench, mut peak) = (bench.stdout(Stdio::null()).spawn().unwrap(), 0.0_f64);
    let processes = || [vec![server.process.id()], server.workers()].concat();
    while bench.try_wait().unwrap().is_none() {
        peak = peak.max(usage(&processes()).1);
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
    assert!(bench.wait().unwrap().success() && !server.workers().is_empty());
    let made = r#"tapete_command_seconds_count{command="move",status="200"}"#;
    let moves = gauge(&Client::spectator(&server), made).await;
    (usage(&processes()).0 / moves as u32, peak)
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "scripts/faults runs it"]
async fn five_hundred_matches_at_once() {
    let (all, mut most) = (["reversi", "draughts", "morris", "dominoes", "brisca", "parchis"], 0.0_f64);
    let ((few, many), seconds) = (sized(("2", "4"), ("100", "500")), sized("1", "10"));
    for game in sized(&all[..1], &all) {
        let ((each, _), (crowded, peak)) = (cost(game, few, seconds).await, cost(game, many, seconds).await);
        println!(
            "{game}: {each:.2?} of CPU a move at {few} tables; {crowded:.2?} and {peak:.0} MB at {many}"
        );
        most = most.max(peak);
    }
    assert!(sized(true, most < 300.0));
}
