use reqwest::Method;
use serde_json::{Value, json};

use super::{Listening, PASSWORD, Site, account, log_in, on_both_stores, put, refusal};
use crate::support::Server;
use crate::support::client::{Client, answer};
use crate::{duel, play_out};

on_both_stores!(deleting_erases_the_player_and_leaves_the_matches, a_deleted_hosts_pause_is_lifted);

/// In everything that the player writes.
const MARK: &str = "zqxw";

/// The data folder's files, end to end.
pub(super) fn files_of(server: &Server) -> String {
    let files = std::fs::read_dir(server.folder.path()).unwrap();
    let bytes: Vec<u8> =
        files.flat_map(|file| std::fs::read(file.unwrap().path()).unwrap_or_default()).collect();
    String::from_utf8_lossy(&bytes).into_owned()
}

async fn joined(host: &Client, guest: &Client) -> String {
    let path = host.create(duel(json!({"turn_seconds": 3600, "visibility": "public"}))).await;
    guest.post(&format!("{path}/join"), json!({})).await;
    path
}

async fn deleting_erases_the_player_and_leaves_the_matches(site: &Site) {
    let ana = account(site.near(), &format!("Ana {MARK}"), &format!("ana.{MARK}")).await;
    let ben = Client::guest(site.far(), "Ben").await;
    let (old, running) = (joined(&ana, &ben).await, joined(&ben, &ana).await);
    play_out(&ana, &ben, &old).await;
    let (waiting, chat) = (ana.create(duel(json!({}))).await, format!("{running}/chat"));
    let seats = json!([{"kind": "me"}, {"kind": "local", "name": format!("Eva {MARK}")}]);
    let shared = ana.create(json!({"setup": {"game": "tictactoe"}, "seats": seats})).await;
    ana.post(&chat, json!({"text": format!("Hello {MARK}")})).await;
    ben.post(&chat, json!({"text": "Good luck"})).await;
    ana.post("/me/tokens", json!({"name": MARK})).await;
    let sheet = format!("question,answer,wrong1\nWho is {MARK}?,Me,You\n");
    answer(ana.request(Method::POST, &format!("/banks?name={MARK}")).body(sheet)).await.unwrap();
    let has_mark = |reply: &Value| reply.to_string().contains(MARK);
    ben.await_reply("/records", has_mark).await;
    let paths = [&old, &running, &waiting, &shared, &chat, &format!("{old}/replay"), "/matches", "/records"];
    for path in paths {
        ben.await_reply(path, has_mark).await;
    }
    put(&ben, &format!("/me/mutes/{}", ana.id), json!({})).await.unwrap();
    let listening = Listening::open(&ana.at(site.far())).await;

    assert_eq!(refusal(ana.try_post("/me/delete", json!({})).await), "400");
    assert_eq!(
        refusal(ana.try_post("/me/delete", json!({"password": "not it"})).await),
        "403 wrong_password"
    );
    ana.post("/me/delete", json!({"password": PASSWORD})).await;

    assert_eq!(refusal(ana.at(site.far()).try_get("/me").await), "401");
    assert_eq!(listening.ended().await, "401");
    assert_eq!(ben.get(&running).await["result"]["winners"], json!([0]));
    assert_eq!([&ben.get(&waiting).await["status"], &ben.get(&shared).await["status"]], ["abandoned"; 2]);
    for path in paths {
        ben.await_reply(path, |reply| !has_mark(reply)).await;
    }
    let seat = &ben.get(&format!("{old}/replay")).await["seats"][0];
    assert_eq!((&seat["name"], &seat["removed"]), (&json!("?"), &json!(true)));
    assert_eq!(ben.get(&chat).await["items"][0]["text"], "Good luck");
    assert_eq!(ben.get("/me/mutes").await["items"], json!([]));
    assert_eq!(refusal(ben.try_get(&format!("/players/{}/records", ana.id)).await), "404");
    assert_eq!(refusal(log_in(site.far(), &format!("ana.{MARK}"), PASSWORD).await), "401 wrong_login");
    if site.store == "sqlite" {
        ben.await_reply("/me", |_| !files_of(site.near()).contains(MARK)).await;
        assert!(files_of(site.near()).contains("Good luck"));
    }
    account(site.far(), "Another", &format!("ana.{MARK}")).await;
}

async fn a_deleted_hosts_pause_is_lifted(site: &Site) {
    let host = Client::guest(site.near(), "Host").await;
    let seats = json!([{"kind": "open"}, {"kind": "bot", "level": "easy"}]);
    let path = host.create(json!({"setup": {"game": "tictactoe"}, "seats": seats, "turn_seconds": 0})).await;
    let ben = Client::guest(site.far(), "Ben").await;
    ben.post(&format!("{path}/join"), json!({})).await;
    assert_eq!(host.post(&format!("{path}/pause"), json!({})).await["paused"], "creator");
    host.post("/me/delete", json!({})).await;
    let seen = ben.get(&path).await;
    assert_eq!((&seen["status"], &seen["paused"]), (&json!("playing"), &json!(null)));
}
