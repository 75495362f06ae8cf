//! What survives SIGKILL, on each store.

use serde_json::json;

use crate::support::Server;
use crate::support::client::Client;
use crate::support::mongod::Mongod;
use crate::{await_tally, mark, pair, play_out};

async fn everything_goes_on_after_a_kill(mut server: Server) {
    let (ana, ben, timed) = pair(&server, json!({"turn_seconds": 600})).await;
    let first_move = ana.move_for(&timed, mark("b2")).await;
    ana.post(&format!("{timed}/moves"), first_move.clone()).await;

    let seats =
        json!([{"kind": "me"}, {"kind": "local", "name": "Abuela"}, {"kind": "bot", "level": "hard"}]);
    let cards =
        ana.create(json!({"setup": {"game": "crazy_eights"}, "seats": seats, "turn_seconds": 0})).await;
    let dealt = ana.get(&cards).await;

    let seats = json!([{"kind": "bot", "level": "easy"}, {"kind": "bot", "level": "easy"}]);
    let bots = ana.create(json!({"setup": {"game": "tictactoe"}, "seats": seats})).await;

    // Killed at once, so most likely between the last commit and its projection.
    let (cai, dan, finished) = pair(&server, json!({})).await;
    play_out(&cai, &dan, &finished).await;
    server.restart();

    let resent = ana.post(&format!("{timed}/moves"), first_move).await;
    assert_eq!((&resent["version"], &resent["table"]["view"]["moves"]), (&json!(3), &json!(["b2"])));
    assert!(ben.get(&timed).await["remaining_ms"].as_u64().unwrap() < 600_000);
    assert_eq!(crate::timeless(ana.get(&cards).await), crate::timeless(dealt));
    // Asked through a list, which does not wake the match up.
    let id = json!(bots.trim_start_matches("/matches/"));
    ana.await_reply("/me/matches?status=finished", |list| list["items"][0]["id"] == id).await;
    await_tally(&cai, json!({"won": 1, "lost": 0, "drawn": 0})).await;

    server.restart();
    let eva = Client::guest(&server, "Eva").await;
    let another = cai.create(crate::duel(json!({}))).await;
    eva.post(&format!("{another}/join"), json!({})).await;
    play_out(&cai, &eva, &another).await;
    await_tally(&cai, json!({"won": 2, "lost": 0, "drawn": 0})).await;
}

#[tokio::test]
async fn sqlite_goes_on_after_a_kill() {
    everything_goes_on_after_a_kill(Server::start()).await;
}

#[tokio::test]
#[ignore = "needs mongod; scripts/test runs it"]
async fn mongodb_goes_on_after_a_kill() {
    let mongod = Mongod::replica_set().await;
    everything_goes_on_after_a_kill(Server::with_flags(&["--store", &mongod.fresh_url()])).await;
}

#[tokio::test]
async fn nothing_expires_within_ten_seconds_of_a_restart() {
    let mut server = Server::start();
    let ana = Client::guest(&server, "Ana").await;
    let seats = json!([{"kind": "me"}, {"kind": "local", "name": "Ben"}]);
    let path =
        ana.create(json!({"setup": {"game": "crazy_eights"}, "seats": seats, "turn_seconds": 3})).await;
    server.kill();
    let down_since = std::time::Instant::now();
    server.restart();
    let version = ana.get(&path).await["version"].take();
    ana.await_reply(&path, |seen| seen["version"] != version).await;
    assert!(down_since.elapsed().as_secs() >= 10);
}

/// The second restart comes before any commit has taken the first outage in.
async fn time_with_no_server_counts_against_nobody(flags: &[&str]) {
    let mut server = Server::configured("limits.idle_time = 8s", flags);
    let (ana, _, untimed) = pair(&server, json!({"turn_seconds": 0})).await;
    let (cai, _, timed) = pair(&server, json!({"turn_seconds": 600})).await;
    let deadline = async || ana.get(&untimed).await["idle_deadline"].as_u64().unwrap();
    let (began, first_deadline) = (std::time::Instant::now(), deadline().await);
    server.kill();
    tokio::time::sleep(std::time::Duration::from_secs(14)).await;
    server.restart();
    tokio::time::sleep(std::time::Duration::from_secs(2)).await;
    server.restart();
    assert!(deadline().await >= first_deadline + 14_000);
    let seen = cai.get(&timed).await;
    let time_up_ms = began.elapsed().as_millis() as u64 - 14_000;
    assert!(seen["version"] == 2 && seen["elapsed_ms"].as_u64().unwrap() < time_up_ms + 3_000, "{seen}");
    assert_eq!(ana.act(&untimed, mark("b2")).await["status"], "playing");
    // The clock goes on from there.
    assert_eq!(
        ana.await_reply(&untimed, |seen| seen["status"] == "finished").await["result"]["winners"],
        json!([0])
    );
}

#[tokio::test]
async fn sqlite_leaves_downtime_out() {
    time_with_no_server_counts_against_nobody(&[]).await;
}

#[tokio::test]
#[ignore = "needs mongod; scripts/test runs it"]
async fn mongodb_leaves_downtime_out() {
    let mongod = Mongod::replica_set().await;
    time_with_no_server_counts_against_nobody(&["--store", &mongod.fresh_url()]).await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_server_on_one_core_plays_bots_and_keeps_its_moves() {
    // The server inherits this thread's one core.
    let status = std::fs::read_to_string("/proc/thread-self/status").unwrap();
    let field = |name| status.split_once(name).unwrap().1.split(['\n', '-', ',']).next().unwrap().trim();
    let pinning = ["-pc", field("Cpus_allowed_list:"), field("\nPid:")];
    assert!(std::process::Command::new("taskset").args(pinning).output().unwrap().status.success());
    assert_eq!(std::thread::available_parallelism().unwrap().get(), 1);

    let mut server = Server::start();
    let ana = Client::guest(&server, "Ana").await;
    let seats = json!([{"kind": "me"}, {"kind": "bot", "level": "hard"}]);
    let path = ana.create(json!({"setup": {"game": "tictactoe"}, "seats": seats})).await;
    let mut socket = ana.socket().await;
    socket.send(json!({"type": "watch", "match": crate::id_in(&path)})).await;
    ana.act(&path, mark("b2")).await;
    while socket.next().await["match"]["version"] != 3 {}
    server.restart();
    assert_eq!(ana.get(&path).await["version"], 3);
}
