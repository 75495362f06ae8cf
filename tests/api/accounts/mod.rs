//! Accounts, tokens, programs, the door, moderators, and what players send each other.

mod challenges;
mod deleting;
mod door;
mod logins;
mod moderators;
mod notices;
mod operator;
mod push_service;
mod tokens;
mod transfers;

use reqwest::Method;
use serde_json::{Value, json};

use crate::site::{Site, on_both_stores};
use crate::support::client::{Client, Events, Socket, answer};
use crate::support::{Server, printed, tapete};

const PASSWORD: &str = "four green tables";

impl Site {
    /// What `tapete players` prints, or its error.
    fn players(&self, arguments: &[&str]) -> Result<String, String> {
        let mut command = tapete(self.near().folder.path());
        printed(command.arg("players").args(arguments).args(["--store", &self.store]))
    }
}

async fn put(client: &Client, path: &str, body: Value) -> Result<Value, Value> {
    answer(client.request(Method::PUT, path).json(&body)).await
}

async fn delete(client: &Client, path: &str) -> Result<Value, Value> {
    answer(client.request(Method::DELETE, path)).await
}

/// A guest who has added this login, and [`PASSWORD`].
async fn account(server: &Server, name: &str, login: &str) -> Client {
    let client = Client::guest(server, name).await;
    put(&client, "/me/account", json!({"login": login, "password": PASSWORD})).await.unwrap();
    client
}

fn holding(server: &Server, reply: &Value) -> Client {
    let mut client = Client::spectator(server);
    client.token = Some(reply["token"].as_str().unwrap().into());
    client.id = reply["player"]["id"].as_str().unwrap_or_default().into();
    client
}

async fn log_in(server: &Server, login: &str, password: &str) -> Result<Client, Value> {
    let body = json!({"login": login, "password": password});
    Ok(holding(server, &Client::spectator(server).try_post("/sessions", body).await?))
}

/// Each operation of the spec, with its examples for the path's parameters.
pub(crate) fn operations() -> Vec<(Method, String)> {
    let spec: Value = serde_saphyr::from_str(include_str!("../../../openapi.yaml")).unwrap();
    let mut all = Vec::new();
    for (path, methods) in spec["paths"].as_object().unwrap() {
        for (method, operation) in methods.as_object().unwrap() {
            let fill = |path: String, it: &Value| {
                let name = format!("{{{}}}", it["name"].as_str().unwrap());
                path.replace(&name, it["example"].to_string().trim_matches('"'))
            };
            let path = operation["parameters"].as_array().into_iter().flatten().fold(path.clone(), fill);
            all.push((method.to_uppercase().parse().unwrap(), path));
        }
    }
    all
}

/// Tic-tac-toe, with a seat kept for that player.
fn challenge_to(rival: &Client, turn_seconds: u32) -> Value {
    let seats = json!([{"kind": "me"}, {"kind": "invited", "player_id": rival.id}]);
    json!({"setup": {"game": "tictactoe"}, "seats": seats, "turn_seconds": turn_seconds})
}

/// The status, and the reason if there is one.
fn refusal<T>(outcome: Result<T, Value>) -> String {
    let problem = outcome.err().expect("it was not refused");
    format!("{} {}", problem["status"], problem["reason"].as_str().unwrap_or_default()).trim().into()
}

/// A stream and a socket that have signed in.
struct Listening(Events, Socket);

impl Listening {
    async fn open(client: &Client) -> Self {
        let mut both = Self(client.events("/me/stream").await, client.socket().await);
        both.assert_open().await;
        both
    }

    async fn assert_open(&mut self) {
        self.1.send(json!({"type": "watch_mine", "ref": 1})).await;
        while self.1.next().await["type"] != "done" {}
    }

    /// Waits for both to end, and gives the refusal that the socket was sent.
    async fn ended(mut self) -> String {
        while self.0.next().await.is_some() {}
        loop {
            let frame = self.1.next().await;
            if frame["type"] == "problem" {
                self.1.await_close().await;
                return refusal::<()>(Err(frame["problem"].clone()));
            }
        }
    }
}
