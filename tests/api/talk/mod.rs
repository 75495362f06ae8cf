//! Life around the table. Each story runs on one node with SQLite, and across two with MongoDB.

mod chat;
mod lobby;
mod presence;
mod renaming;

use reqwest::Method;
use serde_json::{Value, json};

use crate::site::{Site, on_both_stores};
use crate::support::client::{Client, Socket, answer};
use crate::{duel, id_in};

impl Site {
    /// Ana and Ben at a running duel with no clock, and its path.
    async fn pair(&self) -> (Client, Client, String) {
        let (ana, ben) = (Client::guest(self.near(), "Ana").await, Client::guest(self.far(), "Ben").await);
        let path = ana.create(duel(json!({"turn_seconds": 0}))).await;
        ben.post(&format!("{path}/join"), json!({})).await;
        (ana, ben, path)
    }
}

async fn call(client: &Client, method: Method, path: &str, body: Value) -> Result<Value, Value> {
    let request = client.request(method, path);
    answer(if body.is_null() { request } else { request.json(&body) }).await
}

/// A socket that has been sent the match.
async fn watching(client: &Client, path: &str, presence: bool) -> Socket {
    let mut socket = client.socket().await;
    socket.send(json!({"type": "watch", "match": id_in(path), "presence": presence})).await;
    assert_eq!(socket.next().await["type"], "match");
    socket
}

/// Fails if the server had anything else to send first.
async fn assert_quiet(socket: &mut Socket) {
    socket.send(json!({"type": "unwatch", "match": "0000000000", "ref": 1})).await;
    assert_eq!(socket.next().await, json!({"type": "done", "ref": 1}));
}

/// Skips frames until one passes the test.
async fn await_frame(socket: &mut Socket, test: impl Fn(&Value) -> bool) -> Value {
    loop {
        let frame = socket.next().await;
        if test(&frame) {
            return frame;
        }
    }
}
