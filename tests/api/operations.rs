//! Probes, figures, logs and stopping.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::support::client::Client;
use crate::support::{Server, tapete};
use crate::{mark, pair};

const PATIENCE: Duration = Duration::from_mins(1);

pub(crate) async fn metrics(client: &Client) -> String {
    client.page("/metrics").send().await.unwrap().text().await.unwrap()
}

async fn await_page(client: &Client, path: &str, line: &str) {
    let started = Instant::now();
    loop {
        let text = client.page(path).send().await.unwrap().text().await.unwrap();
        if text.lines().any(|it| it == line) {
            return;
        }
        assert!(started.elapsed() < PATIENCE, "{path} lacks {line}:\n{text}");
        tokio::time::sleep(Duration::from_millis(25)).await;
    }
}

pub(crate) async fn await_metric(client: &Client, line: &str) {
    await_page(client, "/metrics", line).await;
}

/// While it is held, the server's writes wait.
fn stall_store(server: &Server) -> rusqlite::Connection {
    let db = rusqlite::Connection::open(server.folder.path().join("tapete.sqlite")).unwrap();
    db.busy_timeout(PATIENCE).unwrap();
    db.execute_batch("BEGIN IMMEDIATE").unwrap();
    db
}

pub(crate) fn terminate(process: &Child) {
    assert!(
        Command::new("sh").args(["-c", &format!("kill -TERM {}", process.id())]).status().unwrap().success()
    );
}

#[tokio::test]
async fn readiness_follows_the_store_and_health_does_not() {
    let server = Server::start();
    let client = Client::spectator(&server);
    let status = async |path| client.page(path).send().await.unwrap().status().as_u16();
    await_page(&client, "/readyz", "ok").await;
    let stall = stall_store(&server);
    assert_eq!((status("/readyz").await, status("/healthz").await), (503, 200));
    drop(stall);
    await_page(&client, "/readyz", "ok").await;
}

#[tokio::test]
async fn metrics_count_and_time_commands_and_requests() {
    let server = Server::start();
    let (ana, ben, path) = pair(&server, json!({"turn_seconds": 0})).await;
    let _stream = ana.events(&format!("{path}/stream")).await;
    ana.act(&path, mark("a1")).await;
    ben.try_post(&format!("{path}/moves"), ben.move_for(&path, mark("a1")).await).await.unwrap_err();
    let text = metrics(&ana).await;
    for line in [
        "tapete_clients 1",
        "tapete_store_up 1",
        r#"tapete_task_failures_total{task="timers"} 0"#,
        "tapete_matches_in_memory 1",
        "# TYPE tapete_command_seconds histogram",
        r#"tapete_command_seconds_count{command="register_guest",status="200"} 2"#,
        r#"tapete_command_seconds_bucket{le="+Inf",command="move",status="422"} 1"#,
        r#"tapete_request_seconds_count{operation="make_move",status="200"} 1"#,
        r#"tapete_request_seconds_count{operation="make_move",status="422"} 1"#,
    ] {
        assert!(text.lines().any(|it| it == line), "{line} is not in\n{text}");
    }
}

#[test]
fn an_address_for_others_comes_with_its_qr_code() {
    let (folder, url) = (tempfile::tempdir().unwrap(), "https://games.example.org");
    let mut command = tapete(folder.path());
    let mut process =
        command.args(["--port", "0", "--public-url", url]).stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(process.stdout.take().unwrap()).lines().map(Result::unwrap);
    let greeting: Vec<_> = lines.take_while(|line| !line.contains("Ctrl-C")).collect();
    process.kill().unwrap();
    process.wait().unwrap();
    assert_eq!(greeting[1], format!("Others join at {url}"));
    assert_eq!(greeting[2..], tapete_terminal::qr_code(url).unwrap());
}

#[cfg(unix)]
#[test]
fn logs_can_be_json_and_tell_of_too_few_open_files() {
    let folder = tempfile::tempdir().unwrap();
    let mut process = Command::new("sh")
        .args([
            "-c",
            r#"ulimit -n 1000 && ulimit -Sn 100 && exec "$0" --port 0 --data-dir . --log-format json"#,
        ])
        .arg(crate::support::BINARY)
        .current_dir(&folder)
        .env_clear()
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    terminate(&process);
    let log = String::from_utf8(process.wait_with_output().unwrap().stderr).unwrap();
    let entries: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let says = |level: &str, words: &str| {
        entries.iter().any(|it| it["level"] == level && it["message"].as_str().unwrap().contains(words))
    };
    assert!(says("WARN", "max.clients is lowered from 10000 to 744") && says("INFO", "stopping"), "{log}");
}

#[cfg(unix)]
#[tokio::test]
async fn sigterm_ends_streams_and_the_process_while_the_store_stalls_and_bots_think() {
    let mut server = Server::start();
    let (ana, _, path) = pair(&server, json!({"turn_seconds": 0})).await;
    let mut events = ana.events(&format!("{path}/stream")).await;
    events.next().await.unwrap();
    let (bots, setup) = (vec![json!({"kind": "bot", "level": "hard"}); 2], json!({"game": "connect_four"}));
    ana.create(json!({"setup": setup, "seats": bots, "best_of": 7, "practice": true, "bot_delay_ms": 0}))
        .await;

    // It is never released, so the process can only end by leaving the write behind.
    let _stall = stall_store(&server);
    let stuck = ana.request(reqwest::Method::POST, &format!("{path}/moves"));
    let stuck = tokio::spawn(stuck.json(&ana.move_for(&path, mark("a1")).await).send());
    assert_eq!(ana.page("/readyz").send().await.unwrap().status(), 503);

    terminate(&server.process);
    assert_eq!(events.next().await, None);
    assert!(server.process.wait().unwrap().success());
    assert!(stuck.await.unwrap().is_err(), "the server waited for the store");
}
