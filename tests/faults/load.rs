//! Pairs of people who play Connect Four through every fault, and check each reply against what they were told.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::SeqCst};
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use reqwest::{Method, StatusCode};
use serde_json::{Value, json};
use tokio::task::JoinHandle;

use crate::support::Server;
use crate::support::client::Client;
use crate::{PATIENCE, until};

/// The columns of a game that fills the board and is drawn. A move lost, doubled or made by the clock spoils it.
const DRAW: &[u8; 42] = b"121212212121343434434343565656656565777777";
const RETRY_DELAY: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, Default)]
pub(crate) struct Plan {
    pub tables: usize,
    pub turn_seconds: u32,
    /// How long a player takes to find another node when a connection breaks.
    pub reconnects_in: Duration,
    /// Whether a table starts another match when one ends.
    pub goes_on: bool,
}

#[derive(Default)]
pub(crate) struct Progress {
    pub think_ms: AtomicU64,
    pub acknowledged: AtomicUsize,
    /// Requests that were answered with 503.
    pub refused: AtomicUsize,
    /// Requests that got no answer.
    pub cut_off: AtomicUsize,
    pub longest_wait_ms: AtomicU64,
    is_closing: AtomicBool,
}

pub(crate) struct Load {
    pub progress: Arc<Progress>,
    tables: Vec<(Arc<Duel>, JoinHandle<()>)>,
}

struct Duel {
    plan: Plan,
    players: [Person; 2],
    moves: AtomicUsize,
    paths: std::sync::Mutex<Vec<String>>,
}

struct Person {
    /// The same player at each node.
    clients: Vec<Client>,
    node: AtomicUsize,
    progress: Arc<Progress>,
}

impl Load {
    /// The two players of a table begin on different nodes, if there are several.
    pub(crate) async fn start(nodes: &[&Server], plan: Plan, think: Duration) -> Self {
        let progress =
            Arc::new(Progress { think_ms: (think.as_millis() as u64).into(), ..Progress::default() });
        let person = async |node: usize| {
            let client = Client::guest(nodes[0], "Ana").await.keeping_connections();
            let clients = nodes.iter().map(|node| client.at(node)).collect();
            Person { clients, node: node.into(), progress: progress.clone() }
        };
        let table = async |number: usize| {
            let players = [person(number).await, person(number + 1).await];
            let table = Arc::new(Duel { plan, players, moves: 0.into(), paths: Vec::new().into() });
            (table.clone(), tokio::spawn(async move { table.play().await }))
        };
        let tables = join_all((0..plan.tables).map(table)).await;
        Self { progress, tables }
    }

    pub(crate) fn paths(&self) -> Vec<String> {
        self.tables.iter().flat_map(|(table, _)| table.paths.lock().unwrap().clone()).collect()
    }

    pub(crate) async fn await_moves(&self, count: usize) {
        let goal = self.progress.acknowledged.load(SeqCst) + count;
        self.until("more moves", || self.progress.acknowledged.load(SeqCst) >= goal).await;
    }

    pub(crate) async fn await_moves_at_each_table(&self, count: usize) {
        let moves = || self.tables.iter().map(|(table, _)| table.moves.load(SeqCst));
        let before: Vec<_> = moves().collect();
        self.until("moves at each table", || moves().zip(&before).all(|(now, then)| now >= then + count))
            .await;
    }

    /// Fails at once if a table has stopped.
    pub(crate) async fn until(&self, what: &str, is_so: impl Fn() -> bool) {
        until(what, async || {
            assert!(!self.tables.iter().any(|(_, task)| task.is_finished()), "a table stopped before {what}");
            is_so()
        })
        .await;
    }

    /// Plays the matches under way to their ends, quickly.
    pub(crate) async fn finish(&mut self) {
        self.progress.is_closing.store(true, SeqCst);
        self.progress.think_ms.store(0, SeqCst);
        for (_, task) in &mut self.tables {
            task.await.unwrap();
        }
    }

    /// Reads every match and every record back, and gives the figures.
    pub(crate) async fn audit(&self, node: &Server) -> String {
        let (reader, paths) = (Client::spectator(node).keeping_connections(), self.paths());
        for path in &paths {
            let seen = reader.get(path).await;
            assert_eq!((&seen["status"], columns(&seen)), (&json!("finished"), DRAW.to_vec()), "{path}");
            assert_eq!(seen["version"], 2 + DRAW.len(), "{path}");
        }
        for (table, _) in &self.tables {
            let tally = json!({"won": 0, "lost": 0, "drawn": table.paths.lock().unwrap().len()});
            let is_counted = |game: &Value| game["game"] == "connect_four" && game["pvp"] == tally;
            let records = format!("/players/{}/records", table.players[0].clients[0].id);
            reader.await_reply(&records, |it| it["games"].as_array().unwrap().iter().any(is_counted)).await;
        }
        let Progress { acknowledged, refused, cut_off, longest_wait_ms, .. } = &*self.progress;
        assert_eq!(acknowledged.load(SeqCst), paths.len() * DRAW.len());
        format!(
            "{acknowledged:?} acknowledged moves in {} matches, all stored once, readable and in the records; \
             {cut_off:?} requests cut off, {refused:?} answered 503; longest wait {longest_wait_ms:?} ms",
            paths.len()
        )
    }
}

/// The column of each move so far, as a digit.
fn columns(seen: &Value) -> Vec<u8> {
    let cells = seen["table"]["view"]["moves"].as_array().unwrap();
    cells.iter().map(|cell| cell.as_str().unwrap().as_bytes()[1]).collect()
}

impl Duel {
    async fn play(&self) {
        let request = json!({
            "setup": {"game": "connect_four"},
            "seats": [{"kind": "me"}, {"kind": "open"}],
            "turn_seconds": self.plan.turn_seconds,
        });
        for number in 0.. {
            let created = self.ask(0, Method::POST, "/matches", &request, Some(number)).await;
            let path = format!("/matches/{}", created["id"].as_str().unwrap());
            self.paths.lock().unwrap().push(path.clone());
            self.ask(1, Method::POST, &format!("{path}/join"), &json!({}), None).await;
            for made in 0..DRAW.len() {
                self.make_move(&path, made).await;
            }
            if !self.plan.goes_on || self.players[0].progress.is_closing.load(SeqCst) {
                return;
            }
        }
    }

    async fn make_move(&self, path: &str, made: usize) {
        let (seat, progress) = (made % 2, &self.players[0].progress);
        let seen = self.ask(seat, Method::GET, path, &Value::Null, None).await;
        assert_eq!(columns(&seen), DRAW[..made], "{path} has lost a move, or a turn");
        tokio::time::sleep(Duration::from_millis(progress.think_ms.load(SeqCst))).await;
        let action = json!({"type": "drop", "column": DRAW[made] - b'0'});
        let body =
            json!({"prompt": seen["prompt"]["id"], "move": {"game": "connect_four", "action": action}});
        let reply = self.ask(seat, Method::POST, &format!("{path}/moves"), &body, None).await;
        assert_eq!(columns(&reply), DRAW[..=made], "{path}");
        self.moves.fetch_add(1, SeqCst);
        progress.acknowledged.fetch_add(1, SeqCst);
    }

    /// Sends a request until it is answered. Any refusal but 503 fails the run.
    async fn ask(&self, seat: usize, method: Method, path: &str, body: &Value, key: Option<u32>) -> Value {
        let (Person { clients, node, progress }, started) = (&self.players[seat], Instant::now());
        while started.elapsed() < PATIENCE {
            let request = clients[node.load(SeqCst) % clients.len()].request(method.clone(), path);
            let request = key.iter().fold(request, |request, key| request.header("Idempotency-Key", *key));
            let request = if body.is_null() { request } else { request.json(body) };
            let answer = async {
                let response = request.send().await?;
                reqwest::Result::Ok((response.status(), response.json::<Value>().await?))
            };
            match answer.await {
                Ok((StatusCode::SERVICE_UNAVAILABLE, problem)) => {
                    assert_eq!(problem["code"], "unavailable");
                    progress.refused.fetch_add(1, SeqCst);
                }
                Ok((status, reply)) => {
                    assert!(status.is_success(), "{method} {path}: {reply}");
                    progress.longest_wait_ms.fetch_max(started.elapsed().as_millis() as u64, SeqCst);
                    return reply;
                }
                Err(_) => {
                    progress.cut_off.fetch_add(1, SeqCst);
                    node.fetch_add(1, SeqCst);
                    tokio::time::sleep(self.plan.reconnects_in).await;
                }
            }
            tokio::time::sleep(RETRY_DELAY).await;
        }
        panic!("{method} {path} is never answered");
    }
}
