//! Two nodes on one MongoDB.

use futures_util::future::join_all;
use serde_json::json;

use crate::operations::await_metric;
use crate::support::Server;
use crate::support::client::Client;
use crate::support::mongod::Mongod;
use crate::{await_tally, code, duel, id_in, mark};

/// Returns once each knows of the other.
async fn two_nodes(url: &str, settings: &str) -> [Server; 2] {
    let nodes = [(); 2].map(|()| Server::configured(settings, &["--store", url]));
    for node in &nodes {
        await_metric(&Client::spectator(node), "tapete_nodes 2").await;
    }
    nodes
}

#[tokio::test]
#[ignore = "needs mongod; scripts/test runs it"]
async fn mongodb_lets_any_node_serve_any_request() {
    let mongod = Mongod::replica_set().await;
    let nodes = two_nodes(&mongod.fresh_url(), "").await;
    let ana = Client::guest(&nodes[0], "Ana").await;
    let mut elsewhere = ana.at(&nodes[1]).events("/me/stream").await;
    let path = ana.create(duel(json!({"turn_seconds": 0}))).await;
    assert_eq!(elsewhere.next().await.unwrap()["status"], "waiting");

    let rivals = join_all((0..8).map(|number| Client::guest(&nodes[number % 2], "Ben"))).await;
    let join = format!("{path}/join");
    let outcomes = join_all(rivals.iter().map(|rival| rival.try_post(&join, json!({})))).await;
    let ben = &rivals[outcomes.iter().position(Result::is_ok).unwrap()];
    assert_eq!(outcomes.into_iter().filter(Result::is_err).map(code).collect::<Vec<_>>(), ["match_full"; 7]);
    assert_eq!(elsewhere.next().await.unwrap()["seats"][1]["name"], "Ben");

    for (number, cell) in ["a1", "b1", "a2", "b2", "a3"].into_iter().enumerate() {
        let on_both = nodes.each_ref().map(|node| [&ana, ben][number % 2].at(node));
        let (moves, body) = (format!("{path}/moves"), on_both[number % 2].move_for(&path, mark(cell)).await);
        for reply in join_all(on_both.iter().map(|client| client.post(&moves, body.clone()))).await {
            assert_eq!(reply["version"], 3 + number);
        }
        assert_eq!(elsewhere.next().await.unwrap()["version"], 3 + number);
    }
    await_tally(&ana, json!({"won": 1, "lost": 0, "drawn": 0})).await;
}

#[tokio::test]
#[ignore = "needs mongod; scripts/test runs it"]
async fn mongodb_keeps_a_waiting_match_that_is_watched_on_another_node() {
    let mongod = Mongod::replica_set().await;
    let nodes = two_nodes(&mongod.fresh_url(), "limits.waiting_time = 5s").await;
    let ana = Client::guest(&nodes[0], "Ana").await;
    let watched = ana.create(duel(json!({}))).await;
    let stream = ana.at(&nodes[1]).events(&format!("{watched}/stream")).await;
    // The second falls due well after the first.
    for _ in 0..2 {
        let unwatched = ana.create(duel(json!({}))).await;
        ana.await_reply(&unwatched, |seen| seen["status"] == "abandoned").await;
    }
    assert_eq!(ana.get(&watched).await["status"], "waiting");
    drop(stream);
    ana.await_reply(&watched, |seen| seen["status"] == "abandoned").await;
}

async fn assert_the_other_takes_over(doomed: usize) {
    let mongod = Mongod::replica_set().await;
    let mut nodes = two_nodes(&mongod.fresh_url(), "").await;
    let (ana, ben) =
        (Client::guest(&nodes[doomed], "Ana").await, Client::guest(&nodes[1 - doomed], "Ben").await);
    let bot = json!({"kind": "bot", "level": "easy"});
    let bots = ana.create(json!({"setup": {"game": "tictactoe"}, "seats": [bot, bot]})).await;
    let seats = json!([{"kind": "me"}, bot]);
    let timed = ana.create(json!({"setup": {"game": "tictactoe"}, "seats": seats, "turn_seconds": 3})).await;
    let mut events = ben.events(&format!("{timed}/stream")).await;
    let duel = ana.create(duel(json!({"turn_seconds": 0}))).await;
    ben.post(&format!("{duel}/join"), json!({})).await;
    ana.post(&format!("{duel}/chat"), json!({"text": "Hola"})).await;
    nodes[doomed].kill();

    let ana = ana.at(&nodes[1 - doomed]);
    crate::play_out(&ana, &ben, &duel).await;
    assert_eq!(ben.get(&format!("{duel}/chat")).await["items"][0]["text"], "Hola");
    await_tally(&ana, json!({"won": 1, "lost": 0, "drawn": 0})).await;
    // A list wakes no match, so only a takeover can end this one.
    ana.await_reply("/me/matches?status=finished", |list| list.to_string().contains(id_in(&bots))).await;
    // The clock moves for Ana, and the bot answers.
    while events.next().await.unwrap()["version"].as_u64() < Some(3) {}
    await_metric(&ben, "tapete_nodes 1").await;
}

#[tokio::test]
#[ignore = "needs mongod; scripts/test runs it"]
async fn mongodb_goes_on_with_the_timers_and_bots_of_whichever_node_dies() {
    tokio::join!(assert_the_other_takes_over(0), assert_the_other_takes_over(1));
}
