//! `tapete bench`. Its figures are checked for being there, never for their size.

use serde_json::Value;

use crate::support::client::Client;
use crate::support::{Server, printed, tapete};

fn bench(arguments: &[&str]) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    let report = printed(tapete(folder.path()).arg("bench").args(arguments));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0, "it used the data folder");
    report
}

fn count(report: &str, what: &str) -> u64 {
    let line = report.lines().find(|line| line.starts_with(what)).unwrap();
    line.split(['(', ' ']).rev().nth(2).unwrap().parse().unwrap()
}

#[test]
fn it_plays_every_game_on_a_server_of_its_own() {
    let report = bench(&["--games", "all", "--tables", "9", "--seconds", "3"]).unwrap();
    assert!(count(&report, "Moves") > 0 && report.contains("p99"), "{report}");
}

#[tokio::test]
async fn it_loads_the_server_that_it_is_given() {
    let server = Server::start();
    let report =
        bench(&["--server", &server.url, "--tables=1", "--bot-tables=1", "--seconds=2", "--counted"])
            .unwrap();
    assert!(count(&report, "Matches") > 0 && count(&report, "Bots' moves") > 0, "{report}");
    let has_player = |records: &Value| records.to_string().contains("Bench");
    Client::spectator(&server).await_reply("/records", has_player).await;
}

#[test]
fn it_says_why_it_cannot_go_on() {
    assert!(bench(&["--games", "tictactoe,chess"]).unwrap_err().contains(r#"not \"chess\""#));
    let server = Server::with_flags(&["--max-clients", "1"]);
    assert!(bench(&["--server", &server.url]).unwrap_err().contains("max.clients"));
}
