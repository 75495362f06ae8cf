//! Stores many finished matches, and times the real server's start and its lists over HTTP.
//!
//! `cargo bench -p tapete --bench stored_matches -- [MATCHES] [URL of an empty MongoDB database]`
#![cfg(test)]

#[path = "../tests/support/mod.rs"]
mod support;

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::json;
use support::Server;
use support::client::Client;
use tapete_application::ports::{Clock, Entropy, Store};
use tapete_domain::matches::{Command, Commit, CommitId, Match, Nameless, NewMatch, Onlooker, Surroundings};
use tapete_domain::{Content, MatchId, PlayerId, Seed, Timestamp};
use tapete_infrastructure::{MongoStore, SqliteStore, SystemClock, SystemEntropy};

const PLAYERS: usize = 1_000;
const WAITING: usize = 200;
const STORED_AT_ONCE: usize = 1_000;
const REQUESTS: usize = 200;

#[tokio::main]
async fn main() {
    let mut arguments = std::env::args().skip(1).filter(|argument| !argument.starts_with("--"));
    let count = arguments.next().map_or(100_000, |count| count.parse().expect("MATCHES must be a number"));
    let url = arguments.next();
    let flags: Vec<&str> = url.iter().flat_map(|url| ["--store", url]).collect();

    let mut server = Server::with_flags(&flags);
    let players = gather(&server).await;
    server.kill();
    let store: Arc<dyn Store> = match &url {
        Some(url) => Arc::new(MongoStore::open(url).await.unwrap()),
        None => Arc::new(SqliteStore::open(server.folder.path()).unwrap()),
    };
    fill(&*store, count, &Vec::from_iter(players.iter().map(|player| player.id.parse().unwrap()))).await;
    let started = Instant::now();
    let rebuilt = tapete_application::records::rebuild(store.clone(), &|_| {}).await.unwrap();
    assert_eq!(rebuilt.finished, count as u64, "the store was not empty");
    println!("{count} finished matches on {}", if url.is_some() { "MongoDB" } else { "SQLite" });
    println!("{:32}{:8.2} s", "rebuild", started.elapsed().as_secs_f64());
    drop(store);

    let (busiest, started) = (&players[0], Instant::now());
    server.restart();
    busiest.get("/matches?status=waiting").await;
    println!("{:32}{:8.2} s", "start, to the first answer", started.elapsed().as_secs_f64());
    println!("{:32}{:>11}{:>11}{:>11}", "", "first", "median", "p99");
    for (what, path, rows) in [
        ("lobby", "/matches?status=waiting", "/items/49"),
        ("history", "/me/matches?status=finished", "/items/0"),
        ("history of one game", "/me/matches?status=finished&game=crazy_eights", "/items/0"),
        ("a player's records", &format!("/players/{}/records", busiest.id), "/games/3/rating/value"),
        ("one game's leaderboards", "/records?game=tictactoe", "/games/0/tables/0/people/99"),
        ("every leaderboard", "/records", "/games/3/tables/0/people/99"),
    ] {
        let mut times = Vec::new();
        for _ in 0..REQUESTS {
            let started = Instant::now();
            let reply =
                busiest.request(reqwest::Method::GET, path).send().await.unwrap().bytes().await.unwrap();
            times.push(started.elapsed());
            let reply: serde_json::Value = serde_json::from_slice(&reply).unwrap();
            assert!(reply.pointer(rows).is_some(), "{path} has nothing at {rows}; store more matches");
        }
        let first = times[0];
        times.sort_unstable();
        let [first, median, p99] =
            [first, times[REQUESTS / 2], times[REQUESTS * 99 / 100]].map(|it| it.as_secs_f64() * 1e3);
        println!("{what:32}{first:8.2} ms{median:8.2} ms{p99:8.2} ms");
    }
}

/// Registers the players, and has some of them wait in the lobby.
async fn gather(server: &Server) -> Vec<Client> {
    let mut players = Vec::new();
    for number in 0..PLAYERS {
        let player = Client::guest(server, &format!("Player {number}")).await;
        if number < WAITING {
            player.create(public_duel("tictactoe")).await;
        }
        players.push(player);
    }
    players
}

fn public_duel(game: &str) -> serde_json::Value {
    json!({"setup": {"game": game}, "seats": [{"kind": "me"}, {"kind": "open"}], "visibility": "public"})
}

/// One match a minute up to now. The first player sits in a tenth of them.
async fn fill(store: &dyn Store, count: usize, players: &[PlayerId]) {
    let now = SystemClock.now();
    let log_of = |number: usize| {
        let game = match number % 100 {
            0 => "crazy_eights",
            1 => "pucherin",
            2..10 => "connect_four",
            _ => "tictactoe",
        };
        let first = if number.is_multiple_of(10) { 0 } else { below(PLAYERS) };
        let pair = [players[first], players[(first + 1 + below(PLAYERS - 1)) % PLAYERS]];
        play(game, pair, now - Duration::from_mins((count - number) as u64))
    };
    for start in (0..count).step_by(STORED_AT_ONCE) {
        let append = async |(id, log): (MatchId, Vec<Commit>)| {
            for commit in &log {
                store.append(id, commit).await.unwrap();
            }
        };
        join_all((start..count.min(start + STORED_AT_ONCE)).map(log_of).map(append)).await;
    }
}

fn below(bound: usize) -> usize {
    SystemEntropy.number() as usize % bound
}

/// A whole match of random moves.
fn play(game: &str, players: [PlayerId; 2], now: Timestamp) -> (MatchId, Vec<Commit>) {
    let (id, content) = (MatchId::from_random(SystemEntropy.number()), Content::default());
    let world = || Surroundings::plain(now, CommitId::from_random(SystemEntropy.number()), &content);
    let request: NewMatch = serde_json::from_value(public_duel(game)).unwrap();
    let mut log =
        vec![request.first_commit(players[0], Seed::from_random(SystemEntropy.secret()), world()).unwrap()];
    let mut played = Match::open(id, &log[0]).unwrap();
    let mut next = Some(Command::Join { player: players[1], entropy: None });
    while let Some(command) = next {
        let commit = played.decide(&command, world()).unwrap().unwrap();
        played.apply(&commit).unwrap();
        log.push(commit);
        next = players.into_iter().find_map(|player| {
            let seen = played
                .view(Onlooker { player: Some(player), seat: None }, &Nameless, Default::default())
                .unwrap();
            let mut prompt = seen.prompt?;
            let chosen = prompt.choices.swap_remove(below(prompt.choices.len()));
            Some(Command::Move { player, prompt: prompt.id, chosen })
        });
    }
    (id, log)
}
