//! Patches in place of whole matches, applied by another library.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::Server;
use crate::support::client::{Client, Events, answer};
use crate::support::wire::Wire;
use crate::{duel, id_in, mark, pair};

fn apply(seen: &mut Value, event: &Value) {
    let patch: json_patch::Patch = serde_json::from_value(event["patch"].clone()).unwrap();
    json_patch::patch(seen, &patch).unwrap();
    assert_eq!((&seen["id"], &seen["version"]), (&event["match"], &event["version"]));
}

/// Whether each clock runs, and not what it reads.
fn timeless(mut seen: Value) -> Value {
    for clock in ["elapsed_ms", "remaining_ms", "resumes_in_ms", "idle_deadline"] {
        seen[clock] = seen[clock].is_null().into();
    }
    seen
}

struct Reader {
    client: Client,
    events: Events,
    seen: Value,
}

impl Reader {
    async fn of(client: &Client, stream: &str) -> Self {
        let mut events = client.events(&format!("{stream}?patches=true")).await;
        let (name, seen) = events.next_named().await.unwrap();
        assert_eq!(name, "match");
        Self { client: client.clone(), events, seen }
    }

    async fn read(&mut self) {
        let (name, event) = self.events.next_named().await.unwrap();
        assert_eq!(name, "patch");
        apply(&mut self.seen, &event);
    }

    /// Reads until it holds what a request gives.
    async fn agree(&mut self, path: &str) {
        loop {
            let whole = self.client.get(path).await;
            while self.seen["version"].as_u64() < whole["version"].as_u64() {
                self.read().await;
            }
            if self.seen["version"] == whole["version"] {
                return assert_eq!(timeless(self.seen.clone()), timeless(whole));
            }
        }
    }
}

#[tokio::test]
async fn in_every_game_the_patches_give_each_viewer_their_view() {
    let (server, mut rng) = (Server::with_settings("limits.rate = off"), ChaCha8Rng::seed_from_u64(0));
    let (ana, ben) = (Client::guest(&server, "Ana").await, Client::guest(&server, "Ben").await);
    let games = ana.get("/games").await;
    for game in games["items"].as_array().unwrap() {
        let options = if game["game"] == "script" { json!({"key": game["script"]}) } else { json!({}) };
        let path = ana
            .create(json!({
                "setup": {"game": game["game"], "options": options}, "seats": [{"kind": "me"}, {"kind": "open"}],
                "practice": true, "bot_delay_ms": 0, "turn_seconds": 600,
            }))
            .await;
        let mut readers = Vec::new();
        for client in [&ana, &ben, &Client::spectator(&server)] {
            readers.push(Reader::of(client, &format!("{path}/stream")).await);
        }
        ben.post(&format!("{path}/join"), json!({})).await;
        for _ in 0..12 {
            for reader in &mut readers {
                reader.agree(&path).await;
            }
            let awaited = Vec::from_iter(readers.iter().filter(|it| it.seen["prompt"].is_object()));
            let Some(Reader { client, seen, .. }) = awaited.choose(&mut rng) else { continue };
            let chosen = match seen["prompt"]["choices"].as_array().unwrap().choose(&mut rng) {
                Some(choice) => choice.clone(),
                None => client.get(&format!("{path}/hint")).await["move"].take(),
            };
            client
                .post(&format!("{path}/moves"), json!({"prompt": seen["prompt"]["id"], "move": chosen}))
                .await;
            if rng.random_ratio(1, 6) {
                _ = client.try_post(&format!("{path}/undo"), json!({})).await;
            }
        }
        _ = ben.try_post(&format!("{path}/leave"), json!({})).await;
        for reader in &mut readers {
            reader.agree(&path).await;
        }
    }
}

#[tokio::test]
async fn a_new_name_is_a_patch_of_the_same_version() {
    let server = Server::start();
    let (ana, ben, path) = pair(&server, json!({})).await;
    let mut readers =
        [Reader::of(&ben, &format!("{path}/stream")).await, Reader::of(&ben, "/me/stream").await];
    answer(ana.request(Method::PATCH, "/me").json(&json!({"name": "Ben"}))).await.unwrap();
    for reader in &mut readers {
        reader.read().await;
        assert_eq!((&reader.seen["version"], &reader.seen["seats"][1]["tag"]), (&json!(2), &json!(2)));
        reader.agree(&path).await;
    }
}

#[tokio::test]
async fn each_watch_begins_with_the_whole_match() {
    let server = Server::start();
    let (ana, ben, path) = pair(&server, json!({})).await;
    let (mut socket, id) = (ben.socket().await, id_in(&path));
    for frame in [
        json!({"type": "watch_mine", "patches": true}),
        json!({"type": "watch", "match": id, "patches": true}),
    ] {
        socket.send(frame).await;
        assert_eq!(socket.next().await["match"]["version"], 2);
    }
    ana.act(&path, mark("a1")).await;
    let patch = socket.next().await;
    assert_eq!(
        (&patch["type"], &patch["match"], &patch["version"]),
        (&json!("patch"), &json!(id), &json!(3))
    );

    // The client may have dropped its copy.
    socket.send(json!({"type": "unwatch", "match": id, "ref": 1})).await;
    assert_eq!(socket.next().await["type"], "done");
    ben.act(&path, mark("b1")).await;
    assert_eq!(socket.next().await["match"]["version"], 4);
    ana.act(&path, mark("a2")).await;
    assert_eq!(socket.next().await["type"], "patch");
    let other = ben.create(duel(json!({}))).await;
    assert_eq!(socket.next().await["match"]["id"], id_in(&other));
}

#[tokio::test]
async fn a_crowd_misses_versions_but_not_the_newest_nor_a_prompt() {
    let server = Server::with_settings("limits.rate = off");
    let (host, seats) = (Client::guest(&server, "Host").await, vec![json!({"kind": "open"}); 20]);
    let path = host.create(json!({"setup": {"game": "trivia"}, "seats": seats, "turn_seconds": 0})).await;
    let mut pupils = Vec::new();
    for number in 0..20 {
        let client = Client::guest(&server, &format!("Pupil {number}")).await;
        pupils.push(Reader::of(&client, &format!("{path}/stream")).await);
        client.post(&format!("{path}/join"), json!({})).await;
    }
    let mut whole = Wire::open(&server, &[]).await;
    whole.say(json!({"type": "watch", "match": id_in(&path)})).await;
    let mut versions = vec![whole.next_json().await["match"]["version"].as_u64().unwrap()];
    let mut moves = Vec::new();
    for (pupil, option) in pupils.iter_mut().zip([0, 1].into_iter().cycle()).skip(1) {
        pupil.agree(&path).await;
        let (client, prompt) = (pupil.client.clone(), &pupil.seen["prompt"]);
        moves.push((client, json!({"prompt": prompt["id"], "move": prompt["choices"][option]})));
    }
    let url = format!("{path}/moves");
    futures_util::future::join_all(moves.iter().map(|(client, body)| client.post(&url, body.clone()))).await;

    // Seats that share a table's text still each see their own pick.
    for (pupil, pick) in
        pupils.iter_mut().zip([Value::Null].into_iter().chain([1, 0].map(Value::from).into_iter().cycle()))
    {
        pupil.agree(&path).await;
        assert_eq!(pupil.seen["table"]["view"]["pick"], pick);
    }
    while versions.last() != Some(&(versions[0] + 19)) {
        let frame = whole.next_json().await;
        assert_eq!(frame["match"]["table"]["view"]["pick"], Value::Null);
        versions.push(frame["match"]["version"].as_u64().unwrap());
    }
    assert!(versions.is_sorted_by(|a, b| a < b) && versions.len() < 20, "{versions:?}");
}
