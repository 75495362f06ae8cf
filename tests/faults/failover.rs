//! A node is killed, and then the MongoDB primary, amid matches whose turns are shorter than either outage.

use std::cell::Cell;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use mongodb::bson::doc;
use serde_json::json;

use crate::load::{Load, Plan};
use crate::support::client::{Client, Events};
use crate::support::mongod::Mongod;
use crate::{PATIENCE, server, sized, until};

#[tokio::test(flavor = "multi_thread")]
#[ignore = "scripts/faults runs it"]
async fn every_match_finishes_and_nobody_loses_a_turn() {
    let mut members = Mongod::trio().await;
    let url = Mongod::url(&members, "tapete");
    let [mut doomed, survivor] = [(); 2].map(|()| server(&["--store", &url]));
    let plan = Plan {
        tables: sized(8, 100),
        turn_seconds: 5,
        reconnects_in: Duration::from_secs(6),
        goes_on: false,
    };
    let mut load = Load::start(&[&doomed, &survivor], plan, Duration::from_secs(1)).await;
    load.await_moves_at_each_table(2).await;

    // Nobody will ask after these, so only a takeover can end them.
    let (host, bot) = (Client::guest(&doomed, "Host").await, json!({"kind": "bot", "level": "easy"}));
    let unattended = [
        json!({"setup": {"game": "tictactoe"}, "seats": [bot, bot]}),
        json!({"setup": {"game": "tictactoe"}, "seats": [{"kind": "me"}, bot], "turn_seconds": 3, "visibility": "public"}),
    ];
    let orphans =
        join_all(unattended.iter().cycle().take(sized(4, 20)).map(|it| host.create(it.clone()))).await;
    doomed.kill();
    let killed_at = Instant::now();
    load.await_moves_at_each_table(3).await;
    let node_outage = killed_at.elapsed();

    // The players are on the survivor now, so every move reaches these watchers by the change stream.
    doomed.restart();
    let (spectator, paths) = (Client::spectator(&doomed), load.paths());
    let watch =
        async |path: &String| tokio::spawn(see_the_end(spectator.events(&format!("{path}/stream")).await));
    let watchers = join_all(paths.iter().map(watch)).await;

    let primary = Mongod::primary_among(&members).await;
    drop(members.remove(primary));
    let killed_at = Instant::now();
    load.await_moves_at_each_table(2).await;
    let store_outage = killed_at.elapsed();

    load.finish().await;
    for watcher in watchers {
        tokio::time::timeout(PATIENCE, watcher).await.unwrap().unwrap();
    }
    let figures = load.audit(&doomed).await;
    let have_ended = |list: &serde_json::Value| list["items"].as_array().unwrap().len() == orphans.len();
    host.await_reply("/me/matches?status=finished", have_ended).await;
    println!(
        "A node and then the primary killed, with {} s turns: no turn lost; {figures}; every table had played on \
         {node_outage:.1?} after the node and {store_outage:.1?} after the primary; {} unattended matches finished",
        plan.turn_seconds,
        orphans.len()
    );
}

async fn see_the_end(mut events: Events) {
    while events.next().await.expect("a stream ended early")["status"] != "finished" {}
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "scripts/faults runs it"]
async fn what_is_acknowledged_is_found_across_an_election() {
    let members = Mongod::trio().await;
    let nodes = [(); 2].map(|()| server(&["--store", &Mongod::url(&members, "tapete")]));
    let (elections, is_over, pairs) = (sized(2, 20), Cell::new(false), Cell::new(0));
    // A write may get 503 meanwhile. No read may deny one that was acknowledged.
    let write_and_read = async |_| {
        let (near, far) = (
            Client::spectator(&nodes[0]).keeping_connections(),
            Client::spectator(&nodes[1]).keeping_connections(),
        );
        let table = json!({"setup": {"game": "tictactoe"}, "seats": [{"kind": "me"}, {"kind": "open"}]});
        let pair = async || {
            let token = near.try_post("/players", json!({"name": "Ana"})).await?["token"].take();
            let made =
                far.clone().with_token(token.as_str().unwrap()).try_post("/matches", table.clone()).await?;
            near.try_get(&format!("/matches/{}", made["id"].as_str().unwrap())).await
        };
        while !is_over.get() {
            match pair().await {
                Ok(_) => pairs.set(pairs.get() + 1),
                Err(problem) => assert_eq!(problem["status"], 503, "{problem}"),
            }
        }
    };
    let elect = async {
        for _ in 0..elections {
            let goal = pairs.get() + 50;
            until("guests", async || pairs.get() > goal).await;
            let next = members[(Mongod::primary_among(&members).await + 1) % 3].admin().await;
            until("an election", async || next.run_command(doc! {"replSetStepUp": 1}).await.is_ok()).await;
        }
        let goal = pairs.get() + 50;
        until("guests", async || pairs.get() > goal).await;
        is_over.set(true);
    };
    tokio::join!(join_all((0..8).map(write_and_read)), elect);
    println!(
        "{} new tokens and matches were each found at once by the other node, over {elections} elections",
        pairs.get()
    );
}
