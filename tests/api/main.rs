//! The real binary, through its command line and its API.
#![cfg(test)]

mod access;
mod accounts;
mod backups;
mod bench;
mod command_line;
mod compatibility;
mod compression;
mod daily;
mod daily_backups;
mod damage;
mod earning;
mod faults;
mod finding;
mod guide;
mod limits;
mod matches;
mod mistakes;
mod names;
mod nodes;
mod offers;
mod operations;
mod pages;
mod patches;
mod problems;
mod pruning;
mod records;
mod replays;
mod restarts;
mod reviews;
mod scripts;
mod sharing;
mod site;
mod slow_clients;
mod sockets;
mod spec;
mod streams;
#[path = "../support/mod.rs"]
mod support;
mod talk;
mod tampering;
mod tournaments;
mod trivia;
mod words;

use serde_json::{Value, json};
use support::Server;
use support::client::Client;

/// Tic-tac-toe with an open seat, and any other terms.
fn duel(mut terms: Value) -> Value {
    terms["setup"] = json!({"game": "tictactoe"});
    terms["seats"] = json!([{"kind": "me"}, {"kind": "open"}]);
    terms
}

fn id_in(path: &str) -> &str {
    path.trim_start_matches("/matches/")
}

fn path_of(seen: &Value) -> String {
    format!("/matches/{}", seen["id"].as_str().unwrap())
}

fn mark(cell: &str) -> Value {
    json!({"type": "mark", "cell": cell})
}

/// Ana and Ben at a running duel, with its path.
async fn pair(server: &Server, terms: Value) -> (Client, Client, String) {
    let (ana, ben) = (Client::guest(server, "Ana").await, Client::guest(server, "Ben").await);
    let path = ana.create(duel(terms)).await;
    ben.post(&format!("{path}/join"), json!({})).await;
    (ana, ben, path)
}

/// The first of them wins.
async fn play_out(first: &Client, second: &Client, path: &str) -> Value {
    for (player, cell) in [(first, "a1"), (second, "b1"), (first, "a2"), (second, "b2")] {
        player.act(path, mark(cell)).await;
    }
    first.act(path, mark("a3")).await
}

/// Waits until a player's record at tic-tac-toe against people is this.
async fn await_tally(client: &Client, tally: Value) {
    let is_so = |games: &Value| {
        games.as_array().unwrap().iter().any(|it| it["game"] == "tictactoe" && it["pvp"] == tally)
    };
    client.await_reply(&format!("/players/{}/records", client.id), |records| is_so(&records["games"])).await;
}

/// A reply without what the passing of time changes.
fn timeless(mut reply: Value) -> Value {
    if let Some(fields) = reply.as_object_mut() {
        fields.retain(|name, _| !["elapsed_ms", "idle_deadline"].contains(&&**name));
    }
    reply
}

fn code(outcome: Result<Value, Value>) -> String {
    outcome.unwrap_err()["code"].as_str().unwrap().to_owned()
}

async fn until(is_so: impl AsyncFn() -> bool) {
    let started = std::time::Instant::now();
    while !is_so().await {
        assert!(started.elapsed().as_secs() < 60, "it never came to be");
        tokio::time::sleep(std::time::Duration::from_millis(25)).await;
    }
}
