//! What scripted matches cost, with the workers that run them. It measures, and sets no bound.

use std::fs::read_to_string;
use std::process::Stdio;
use std::time::Duration;

use crate::greed::MB_IN_A_MIB;
use crate::memory::gauge;
use crate::support::client::Client;
use crate::support::tapete;
use crate::{server, sized};

/// Linux counts a process's time in hundredths of a second.
const TICK: Duration = Duration::from_millis(10);

/// The CPU time and the resident MB of these processes together.
fn usage(processes: &[u32]) -> (Duration, f64) {
    let one = |process| {
        let stat = read_to_string(format!("/proc/{process}/stat")).unwrap();
        let fields = Vec::from_iter(stat.rsplit(") ").next().unwrap().split(' '));
        let [user, system, pages] = [11, 12, 21].map(|place| fields[place].parse::<u32>().unwrap());
        (TICK * (user + system), f64::from(pages) / 256.0 * MB_IN_A_MIB)
    };
    processes.iter().map(one).fold(Default::default(), |all, it| (all.0 + it.0, all.1 + it.1))
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "scripts/faults runs it"]
async fn five_hundred_matches_at_once() {
    let all = ["reversi", "draughts", "morris", "dominoes", "brisca", "parchis"];
    let (tables, seconds) = sized(("4", "1"), ("500", "15"));
    for game in sized(&all[..1], &all) {
        let server = server(&[]);
        let mut bench = tapete(server.folder.path());
        bench.args([
            "bench",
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
            tokio::time::sleep(Duration::from_millis(200)).await;
        }
        assert!(bench.wait().unwrap().success() && !server.workers().is_empty());
        let made = r#"tapete_command_seconds_count{command="move",status="200"}"#;
        let moves = gauge(&Client::spectator(&server), made).await;
        let each = usage(&processes()).0 / moves as u32;
        println!("{tables} tables of {game}: {moves} moves, of {each:.2?} of CPU each; {peak:.0} MB at most");
    }
}
