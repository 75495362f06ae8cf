//! Scripted games on a running server, from the operator's command to the replay.

mod commands;
mod failures;

use std::path::Path;

use serde_json::{Value, json};

use crate::backups::{export, import};
use crate::site::{Site, on_both_stores};
use crate::support::Server;
use crate::support::client::Client;
use crate::{code, path_of};

on_both_stores!(
    a_game_is_added_replaced_and_removed_and_each_match_keeps_its_file,
    each_seat_sees_only_its_own_secrets_until_the_replay,
);

const SHIPPED: [&str; 6] = ["reversi", "draughts", "morris", "dominoes", "brisca", "parchis"];

/// The game that the manual shows.
pub(crate) fn sticks() -> String {
    let manual = include_str!("../../../docs/scripts.md");
    manual.split("```js\n").nth(1).unwrap().split("```").next().unwrap().into()
}

#[track_caller]
fn edited(script: &str, old: &str, new: &str) -> String {
    assert!(script.contains(old), "the script has no {old}");
    script.replacen(old, new, 1)
}

fn save(folder: &Path, script: impl AsRef<[u8]>) {
    std::fs::write(folder.join("game.js"), script).unwrap();
}

#[track_caller]
pub(crate) fn add(site: &Site, script: &str) -> String {
    save(site.near().folder.path(), script);
    let (is_added, said) = site.run("games add game.js");
    assert!(is_added, "{said}");
    said
}

fn setup(key: &str) -> Value {
    json!({"game": "script", "options": {"key": key}})
}

fn duel_at(key: &str) -> Value {
    json!({"setup": setup(key), "seats": [{"kind": "me"}, {"kind": "open"}], "turn_seconds": 600})
}

async fn seat(first: &Client, second: &Client, key: &str) -> String {
    let path = first.create(duel_at(key)).await;
    second.post(&format!("{path}/join"), json!({})).await;
    path
}

fn take(count: u8) -> Value {
    json!({"move": count.to_string()})
}

fn offered(list: &Value) -> Vec<&str> {
    list["items"].as_array().unwrap().iter().map(|game| game["key"].as_str().unwrap()).collect()
}

async fn a_game_is_added_replaced_and_removed_and_each_match_keeps_its_file(site: &mut Site) {
    let (ana, ben) = (Client::guest(site.near(), "Ana").await, Client::guest(site.far(), "Ben").await);
    assert_eq!(offered(&ben.get("/scripts").await), SHIPPED);
    assert_eq!(code(ana.try_post("/matches", duel_at("sticks")).await), "invalid_request");
    assert!(add(site, &sticks()).contains("Added sticks"));
    for player in [&ana, &ben] {
        player.await_reply("/scripts", |list| offered(list).ends_with(&["parchis", "sticks"])).await;
    }
    let (old, left) = (seat(&ana, &ben, "sticks").await, "/table/view/data/shared/left");
    assert_eq!(ana.act(&old, take(3)).await.pointer(left).unwrap(), 12);
    let four = ben.move_for(&old, take(4)).await;
    assert_eq!(code(ben.try_post(&format!("{old}/moves"), four).await), "illegal_move");

    let one_at_a_time = edited(&sticks(), "['1', '2', '3']", "['1']");
    assert!(add(site, &one_at_a_time).contains("Replaced sticks"));
    let first_hash = ana.get(&old).await["setup"]["options"]["hash"].take();
    ana.await_reply("/scripts/sticks", |game| game["hash"] != first_hash).await;
    let new = seat(&ana, &ben, "sticks").await;
    assert!(site.run("games remove sticks").0 && !site.run("games remove sticks").0);
    site.nodes.iter_mut().for_each(Server::restart);

    assert_eq!(offered(&ben.get("/scripts").await), SHIPPED);
    assert_eq!(code(ana.try_post("/matches", duel_at("sticks")).await), "invalid_request");
    assert_eq!(ana.get(&new).await["prompt"]["choices"], json!([{"game": "script", "action": take(1)}]));
    for player in [&ben, &ana, &ben] {
        player.act(&old, take(3)).await;
    }
    assert_eq!(ana.act(&old, take(3)).await["result"]["winners"], json!([0]));
    let has_won = |records: &Value| {
        let games = records["games"].as_array().unwrap();
        games.iter().any(|it| it["game"] == "script" && it["script"] == "sticks" && it["pvp"]["won"] == 1)
    };
    let records = format!("/players/{}/records", ana.id);
    let before = ana.await_reply(&records, has_won).await;
    ana.await_reply("/me/matches?script=sticks", |list| list["items"].as_array().unwrap().len() == 2).await;
    assert_eq!(ana.get("/me/matches?script=reversi").await["items"], json!([]));

    let (folder, elsewhere) = (site.near().folder.path().to_owned(), tempfile::tempdir().unwrap());
    assert!(import(elsewhere.path(), "sqlite", &export(&folder, &site.store)).status.success());
    let copy = Server::in_folder(elsewhere, &[]);
    assert_eq!(offered(&ana.at(&copy).get("/scripts").await), SHIPPED);
    assert_eq!(ana.at(&copy).act(&new, take(1)).await.pointer(left).unwrap(), 14);
    let replay = ana.at(&copy).get(&format!("{old}/replay")).await;
    assert_eq!(replay, ana.get(&format!("{old}/replay")).await);
    crate::replays::assert_verifies_but_not_with(&folder, replay, "/steps/2/table/view/data/shared/left");

    site.nodes.iter_mut().for_each(Server::kill);
    assert!(site.run("rebuild").0);
    site.nodes[0].restart();
    assert_eq!(ana.get(&records).await, before);
}

async fn each_seat_sees_only_its_own_secrets_until_the_replay(site: &Site) {
    let (ana, ben) = (Client::guest(site.near(), "Ana").await, Client::guest(site.far(), "Ben").await);
    let (path, spectator) = (seat(&ana, &ben, "brisca").await, Client::spectator(site.far()));
    loop {
        let views = [ana.get(&path).await, ben.get(&path).await, spectator.get(&path).await];
        if views[0]["status"] == "finished" {
            break;
        }
        let tables = views.each_ref().map(|seen| &seen["table"]["view"]);
        for (holder, table) in tables[..2].iter().enumerate() {
            // The card that names the trumps lies open, so everyone knows who drew it.
            let is_secret = |card: &&Value| !table["data"]["shared"].to_string().contains(&card.to_string());
            for card in table["data"]["own"].as_array().unwrap().iter().filter(is_secret) {
                let seen_by = (0..3).filter(|&it| views[it].to_string().contains(&card.to_string()));
                assert_eq!(Vec::from_iter(seen_by), [holder], "{card}");
            }
        }
        let awaited = usize::from(views[0]["prompt"].is_null());
        let choice = views[awaited]["prompt"]["choices"][0]["action"].clone();
        [&ana, &ben][awaited].act(&path, choice).await;
    }
    let replay = spectator.get(&format!("{path}/replay")).await;
    assert!(replay["steps"].as_array().unwrap().len() > 40);
    let card = "/steps/1/table/view/secrets/own/0/0";
    crate::replays::assert_verifies_but_not_with(site.near().folder.path(), replay, card);
}

#[tokio::test]
async fn every_shipped_game_gives_a_legal_hint_and_bots_play_it_to_its_end() {
    let server = Server::with_settings("limits.rate = off");
    let ana = Client::guest(&server, "Ana").await;
    let play = async |key| {
        let seats = json!([{"kind": "me"}, {"kind": "bot", "level": "easy"}]);
        let mut request = json!({"setup": setup(key), "seats": seats, "practice": true, "bot_delay_ms": 0});
        let path = path_of(&ana.post("/matches", request.clone()).await);
        let choices =
            ana.await_reply(&path, |seen| seen["prompt"].is_object()).await["prompt"]["choices"].take();
        let hint = ana.get(&format!("{path}/hint")).await;
        assert!(choices.as_array().unwrap().contains(&hint["move"]), "{key}: {hint}");

        request["seats"][0] = json!({"kind": "bot", "level": "easy"});
        let mut events = ana.events(&format!("{}/stream", ana.create(request).await)).await;
        while events.next().await.unwrap()["status"] != "finished" {}
    };
    for key in SHIPPED {
        play(key).await;
    }
}
