//! Quick matches, rematches, the creator's say over seats, and the list of one's own matches.

use std::collections::BTreeMap;

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::Server;
use crate::support::client::{Client, answer};
use crate::support::mongod::Mongod;
use crate::{code, duel, mark, pair, path_of, play_out};

fn names(seen: &Value) -> Vec<&str> {
    seen["seats"].as_array().unwrap().iter().map(|seat| seat["name"].as_str().unwrap_or("-")).collect()
}

async fn ask(client: &Client, programs: bool) -> Value {
    client.post("/quick-matches", json!({"setup": {"game": "connect_four"}, "programs": programs})).await
}

async fn put_seat(client: &Client, path: &str, seat: u8, change: Value) -> Result<Value, Value> {
    answer(client.request(Method::PUT, &format!("{path}/seats/{seat}")).json(&change)).await
}

async fn everyone_who_asks_at_once_is_paired(nodes: &[Server]) {
    let people = join_all((0..20).map(|number| Client::guest(&nodes[number % nodes.len()], "Ana"))).await;
    let mut tables = BTreeMap::<String, usize>::new();
    for seen in join_all(people.iter().zip([true, false].repeat(10)).map(|(who, open)| ask(who, open))).await
    {
        assert!(seen["you"].is_u64());
        *tables.entry(path_of(&seen)).or_default() += 1;
    }
    assert_eq!(tables.values().collect::<Vec<_>>(), [&2; 10]);
    for path in tables.keys() {
        assert_eq!(people[0].get(path).await["status"], "playing");
    }
}

async fn both_who_ask_at_once_get_one_rematch(nodes: &[Server]) {
    let (ana, ben, path) = pair(&nodes[0], json!({"turn_seconds": 45})).await;
    let first = play_out(&ana, &ben, &path).await;
    let (ben, rematch) = (ben.at(&nodes[nodes.len() - 1]), format!("{path}/rematch"));
    let mut socket = ben.socket().await;
    socket.send(json!({"type": "watch", "match": first["id"]})).await;
    socket.next().await;
    let (by_ana, by_ben) = tokio::join!(ana.post(&rematch, json!({})), ben.post(&rematch, json!({})));
    assert_eq!(by_ana["id"], by_ben["id"]);
    let news = socket.next().await;
    assert_eq!((&news["type"], &news["rematch"]), (&json!("rematch"), &by_ana["id"]));
    let second = ben.get(&rematch).await["rematch"].take();
    assert_eq!((names(&second), &second["waiting_for"]), (vec!["Ben", "Ana"], &json!([0])));
    assert_eq!(second["turn_seconds"], 45);
    assert_ne!(second["fairness"]["commitment"], first["fairness"]["commitment"]);
}

#[tokio::test]
async fn those_who_ask_at_once_meet() {
    let nodes = [Server::start()];
    everyone_who_asks_at_once_is_paired(&nodes).await;
    both_who_ask_at_once_get_one_rematch(&nodes).await;
}

#[tokio::test]
#[ignore = "needs mongod; scripts/test runs it"]
async fn mongodb_lets_those_who_ask_at_once_meet_across_nodes() {
    let mongod = Mongod::replica_set().await;
    let url = mongod.fresh_url();
    let nodes = [(); 2].map(|()| Server::with_flags(&["--store", &url]));
    everyone_who_asks_at_once_is_paired(&nodes).await;
    both_who_ask_at_once_get_one_rematch(&nodes).await;
}

#[tokio::test]
async fn one_who_waits_keeps_the_table_until_leaving_or_taking_a_bot() {
    let server = Server::start();
    let (ana, ben) = (Client::guest(&server, "Ana").await, Client::guest(&server, "Ben").await);
    let waiting = ask(&ana, false).await;
    assert_eq!((&waiting["status"], &ask(&ana, false).await["id"]), (&json!("waiting"), &waiting["id"]));
    let other_game = ben.post("/quick-matches", json!({"setup": {"game": "tictactoe"}})).await;
    assert_eq!(other_game["status"], "waiting");

    ana.post(&format!("{}/leave", path_of(&waiting)), json!({})).await;
    let path = path_of(&ask(&ben, false).await);
    for _ in 0..2 {
        let filled = put_seat(&ben, &path, 1, json!({"kind": "bot", "level": "easy"})).await.unwrap();
        assert_eq!((names(&filled), &filled["contest"]), (vec!["Ben", "Bot"], &json!("pve")));
    }
    assert_eq!(names(&ask(&ana, false).await), ["Ana", "-"]);
}

#[tokio::test]
async fn programs_meet_only_the_people_who_ask_for_them() {
    let server = Server::start();
    let (ana, ben) = (Client::guest(&server, "Ana").await, Client::guest(&server, "Ben").await);
    let mut program = Client::spectator(&server);
    let made = program.post("/players", json!({"name": "Robot", "program": true})).await;
    program.token = made["token"].as_str().map(Into::into);

    let path = path_of(&ask(&ana, false).await);
    assert_eq!(names(&ask(&program, true).await), ["Robot", "-"]);
    assert_eq!(code(program.try_post(&format!("{path}/join"), json!({})).await), "forbidden");
    assert_eq!(names(&ask(&ben, true).await), ["Ana", "Ben"]);
    assert_eq!(names(&ask(&ben, true).await), ["Robot", "Ben"]);
    assert_eq!(names(&ask(&ana, true).await), ["Ana", "-"]);
    assert_eq!(names(&ask(&program, false).await), ["Ana", "Robot"]);
}

#[tokio::test]
async fn a_quick_match_asked_for_again_under_its_key_is_the_same() {
    let server = Server::start();
    let (ana, ben) = (Client::guest(&server, "Ana").await, Client::guest(&server, "Ben").await);
    let waiting = ask(&ana, false).await;
    for _ in 0..2 {
        let request = ben.request(Method::POST, "/quick-matches").header("Idempotency-Key", "once");
        let seen = answer(request.json(&json!({"setup": {"game": "connect_four"}}))).await.unwrap();
        assert_eq!((&seen["id"], &seen["status"]), (&waiting["id"], &json!("playing")));
    }
}

#[tokio::test]
async fn a_rematch_keeps_the_seats_for_those_who_played() {
    let server = Server::start();
    let (ana, ben, path) = pair(&server, json!({"visibility": "public"})).await;
    let (eva, rematch) = (Client::guest(&server, "Eva").await, format!("{path}/rematch"));
    assert_eq!(code(ana.try_post(&rematch, json!({})).await), "wrong_status");
    play_out(&ana, &ben, &path).await;
    assert_eq!(code(eva.try_post(&rematch, json!({})).await), "forbidden");
    assert_eq!(ben.get(&rematch).await, json!({"rematch": null}));

    let offer = ana.post(&rematch, json!({})).await;
    assert_eq!(offer["seats"][0]["reserved_for"], ben.id.as_str());
    assert_eq!(code(eva.try_post(&format!("{}/join", path_of(&offer)), json!({})).await), "match_full");
    assert_eq!(ana.get("/me/matches?status=waiting").await["items"][0]["id"], offer["id"]);
    assert_eq!(eva.get("/matches?status=waiting").await["items"], json!([]));

    ana.post(&format!("{}/leave", path_of(&offer)), json!({})).await;
    assert_eq!(ben.get(&rematch).await, json!({"rematch": null}));
    assert_eq!(names(&ben.post(&rematch, json!({})).await), ["Ben", "Ana"]);
    let accepted = ana.post(&rematch, json!({"entropy": "otra"})).await;
    assert_eq!(
        (&accepted["status"], &accepted["fairness"]["entropy"]),
        (&json!("playing"), &json!(["otra"]))
    );
}

#[tokio::test]
async fn a_rematch_at_one_device_or_against_bots_starts_at_once() {
    let server = Server::start();
    let ana = Client::guest(&server, "Ana").await;
    let seats = json!([{"kind": "me"}, {"kind": "local", "name": "Abuela"}]);
    let path = ana.create(json!({"setup": {"game": "tictactoe"}, "seats": seats})).await;
    play_out(&ana, &ana, &path).await;
    let again = ana.post(&format!("{path}/rematch"), json!({})).await;
    assert_eq!((names(&again), &again["status"]), (vec!["Abuela", "Ana"], &json!("playing")));
}

#[tokio::test]
async fn the_creator_removes_someone_for_good_and_seats_bots() {
    let server = Server::start();
    let (ana, ben) = (Client::guest(&server, "Ana").await, Client::guest(&server, "Ben").await);
    let seats = json!([{"kind": "me"}, {"kind": "open"}, {"kind": "open"}]);
    let path = ana.create(json!({"setup": {"game": "crazy_eights"}, "seats": seats})).await;
    let (join, open, bot) =
        (format!("{path}/join"), json!({"kind": "open"}), json!({"kind": "bot", "level": "hard"}));
    ben.post(&join, json!({"entropy": "mine"})).await;
    for (who, seat, change, refusal) in [
        (&ben, 2, &bot, "forbidden"),
        (&ana, 0, &open, "forbidden"),
        (&ana, 1, &bot, "match_full"),
        (&ana, 3, &bot, "invalid_request"),
    ] {
        assert_eq!(code(put_seat(who, &path, seat, change.clone()).await), refusal);
    }
    let emptied = put_seat(&ana, &path, 1, open.clone()).await.unwrap();
    assert_eq!((names(&emptied), &emptied["fairness"]["entropy"]), (vec!["Ana", "-", "-"], &json!([])));
    for (route, body) in [("join", json!({})), ("chat", json!({"text": "Let me in"}))] {
        let problem = ben.try_post(&format!("{path}/{route}"), body).await.unwrap_err();
        assert_eq!((&problem["code"], &problem["reason"]), (&json!("forbidden"), &json!("removed")));
    }
    assert_eq!(ben.get(&path).await["you_were_removed"], true);
    assert_eq!(put_seat(&ana, &path, 1, bot.clone()).await.unwrap()["status"], "waiting");
    assert_eq!(put_seat(&ana, &path, 2, bot).await.unwrap()["status"], "playing");
    assert_eq!(code(put_seat(&ana, &path, 2, open).await), "wrong_status");
}

#[tokio::test]
async fn my_running_matches_start_with_those_that_await_me() {
    let server = Server::start();
    let (ana, ben, older) = pair(&server, json!({})).await;
    let newer = ana.create(duel(json!({}))).await;
    ben.post(&format!("{newer}/join"), json!({})).await;
    ana.act(&newer, mark("a1")).await;
    for (player, order) in [(&ana, [&older, &newer]), (&ben, [&newer, &older])] {
        let list = player.get("/me/matches?status=playing").await;
        let items = list["items"].as_array().unwrap().iter();
        let found: Vec<_> = items.map(|item| (path_of(item), item["awaits_you"] == true)).collect();
        assert_eq!(found, [(order[0].clone(), true), (order[1].clone(), false)]);
    }
}
