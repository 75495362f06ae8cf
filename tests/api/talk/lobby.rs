use reqwest::Method;
use serde_json::{Value, json};

use super::{Site, assert_quiet, await_frame, call, on_both_stores};
use crate::support::client::Client;
use crate::{duel, id_in};

on_both_stores!(the_lobby_follows_public_matches, each_player_online_counts_once);

fn ids(matches: &Value) -> Vec<&str> {
    matches.as_array().unwrap().iter().map(|listed| listed["id"].as_str().unwrap()).collect()
}

async fn the_lobby_follows_public_matches(site: &Site) {
    let (ana, ben, _private) = site.pair().await;
    let stranger = Client::spectator(site.far());
    let (mut socket, mut stream) = (stranger.socket().await, stranger.events("/lobby/stream").await);
    let empty = json!({"waiting": [], "playing": [], "online": 0});
    assert_eq!(stream.next_named().await.unwrap(), ("lobby".into(), empty.clone()));
    socket.send(json!({"type": "watch_lobby"})).await;
    assert_eq!(socket.next().await, json!({"type": "lobby", "waiting": [], "playing": [], "online": 0}));

    let path = ana.create(duel(json!({"visibility": "public", "turn_seconds": 0}))).await;
    assert_eq!(ids(&socket.next().await["waiting"]), [id_in(&path)]);
    assert_eq!(stream.next().await.unwrap(), stranger.get("/lobby").await);
    call(&ana, Method::PATCH, "/me", json!({"name": "Anita"})).await.unwrap();
    assert_eq!(socket.next().await["waiting"][0]["seats"][0]["name"], "Anita");

    ben.post(&format!("{path}/join"), json!({})).await;
    let started = await_frame(&mut socket, |lobby| lobby["waiting"] == json!([])).await;
    assert_eq!(ids(&started["playing"]), [id_in(&path)]);

    socket.send(json!({"type": "unwatch_lobby"})).await;
    assert_quiet(&mut socket).await;
    ben.post(&format!("{path}/leave"), json!({})).await;
    while stream.next().await.unwrap() != empty {}
    assert_quiet(&mut socket).await;
}

async fn each_player_online_counts_once(site: &Site) {
    let (ana, ben, _) = site.pair().await;
    let mut anas = ana.socket().await;
    anas.send(json!({"type": "watch_lobby"})).await;
    assert_eq!(anas.next().await["online"], 1);

    let mut second = ana.at(site.far()).socket().await;
    assert_quiet(&mut second).await;
    let bens = ben.events("/me/stream").await;
    assert_eq!(anas.next().await["online"], 2);
    drop(bens);
    assert_eq!(anas.next().await["online"], 1);
}
