//! Tournaments through the API. On MongoDB the entrants are spread over two nodes.

mod cases;
mod hosting;

use serde_json::{Value, json};

use crate::play_out;
use crate::site::Site;
use crate::support::client::Client;

const NAMES: [&str; 6] = ["Ana", "Ben", "Cai", "Dan", "Eva", "Flo"];

/// Player N is entrant N.
struct Evening {
    host: Client,
    players: Vec<Client>,
    path: String,
}

fn request(terms: Value) -> Value {
    let mut request = json!({
        "name": "Friday", "format": "swiss", "setups": [{"game": "tictactoe"}], "turn_seconds": 600, "break_seconds": 0,
    });
    request.as_object_mut().unwrap().extend(terms.as_object().unwrap().clone());
    request
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn row(seen: &Value, entrant: usize) -> &Value {
    list(&seen["standings"]).iter().find(|row| row["entrant"] == entrant).unwrap()
}

fn match_path(of: &Value) -> String {
    format!("/matches/{}", of["match"].as_str().unwrap())
}

fn entrants(table: &Value) -> Vec<usize> {
    serde_json::from_value(table["entrants"].clone()).unwrap()
}

impl Evening {
    async fn gathered(site: &Site, terms: Value, entrants: usize) -> Self {
        let host = Client::guest(site.near(), "Host").await;
        let id = host.post("/tournaments", request(terms)).await["id"].take();
        let mut evening =
            Self { host, players: Vec::new(), path: format!("/tournaments/{}", id.as_str().unwrap()) };
        for name in &NAMES[..entrants] {
            evening.enter(site, name).await;
        }
        evening
    }

    async fn started(site: &Site, terms: Value, entrants: usize) -> Self {
        let evening = Self::gathered(site, terms, entrants).await;
        evening.order("start").await;
        evening
    }

    async fn enter(&mut self, site: &Site, name: &str) -> Value {
        self.players.push(Client::guest(&site.nodes[self.players.len() % site.nodes.len()], name).await);
        self.send(self.players.len() - 1, "join").await
    }

    async fn send(&self, entrant: usize, verb: &str) -> Value {
        self.players[entrant].post(&format!("{}/{verb}", self.path), json!({})).await
    }

    async fn order(&self, verb: &str) -> Value {
        self.host.post(&format!("{}/{verb}", self.path), json!({})).await
    }

    async fn when(&self, test: impl Fn(&Value) -> bool) -> Value {
        self.host.await_reply(&self.path, test).await
    }

    async fn ended(&self) -> Value {
        self.when(|seen| seen["status"] == "finished").await
    }

    async fn pairings(&self) -> Vec<Value> {
        list(&self.host.get(&format!("{}/pairings", self.path)).await["items"]).to_vec()
    }

    /// The round's tables for two, once each has its match.
    async fn tables(&self, round: u16) -> Vec<Value> {
        let of_two = |seen: &Value| {
            let tables = list(&seen["tables"]).iter();
            Vec::from_iter(tables.filter(|it| it["round"] == round && entrants(it).len() == 2).cloned())
        };
        let is_seated = |table: &Value| table["match"].is_string() || table["over"] == true;
        of_two(&self.when(|seen| seen["round"] == round && of_two(seen).iter().all(is_seated)).await)
    }

    /// At tic-tac-toe, whoever starts wins.
    async fn play(&self, table: &Value) {
        let seats = entrants(table);
        play_out(&self.players[seats[0]], &self.players[seats[1]], &match_path(table)).await;
    }

    /// All of its tables at once.
    async fn play_round(&self, round: u16) -> Vec<Value> {
        let tables = self.tables(round).await;
        futures_util::future::join_all(tables.iter().map(|table| self.play(table))).await;
        tables
    }
}
