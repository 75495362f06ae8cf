//! One guest, within the limits, takes only a share. `scripts/faults greed` measures it at full size.

use std::fmt::Write;

use reqwest::Method;
use serde_json::{Value, json};

use crate::slow_clients::sending;
use crate::support::Server;
use crate::support::client::{Client, answer};
use crate::{duel, id_in, mark, pair, play_out, until};

fn among_bots(setup: Value, seats: usize) -> Value {
    let seats = vec![json!({"kind": "bot", "level": "easy"}); seats];
    json!({"setup": setup, "seats": seats, "practice": true, "bot_delay_ms": 0})
}

fn steps(page: &Value) -> &[Value] {
    page["steps"].as_array().unwrap()
}

#[tokio::test]
async fn a_long_replay_comes_in_bounded_pages_that_add_up_and_deaf_readers_hold_up_no_match() {
    let mut server = Server::start();
    let host = Client::guest(&server, "Ana").await;
    let mut request = among_bots(json!({"game": "battleship"}), 2);
    request["best_of"] = json!(5);
    let path = host.create(request).await;
    let last = host.await_reply(&path, |seen| seen["status"] == "finished").await["version"].take();
    let read_all = async |limit: usize| {
        let (mut all, mut pages, mut after) = (Vec::new(), 0, json!("0"));
        while let Some(version) = after.as_str() {
            let page = host.get(&format!("{path}/replay?limit={limit}&after={version}")).await;
            assert!(page.to_string().len() < 2_200_000);
            all.extend_from_slice(steps(&page));
            (pages, after) = (pages + 1, page["next"].clone());
        }
        (all, pages)
    };
    let (all, pages) = read_all(2_000).await;
    assert!(pages > 1 && all.len() < 2_000 && all.last().unwrap()["version"] == last);
    assert!(read_all(97).await.0 == all);
    // Out of turn, with nothing kept from earlier pages.
    server.restart();
    let middle = host.get(&format!("{path}/replay?limit=3&after={}", all[300]["version"])).await;
    assert!(*steps(&middle) == all[301..304]);

    let request = format!("GET /api/v1{path}/replay HTTP/1.1\r\nHost: localhost\r\n\r\n").repeat(9);
    let _deaf = futures_util::future::join_all((0..12).map(|_| sending(&server, &request))).await;
    let (ana, ben, other) = pair(&server, json!({})).await;
    assert_eq!(play_out(&ana, &ben, &other).await["status"], "finished");
    assert!(ana.get("/me/matches").await.to_string().contains(id_in(&other)));
    assert!(!steps(&ana.get(&format!("{other}/replay")).await).is_empty());
}

#[tokio::test]
async fn a_spent_budget_stops_that_players_practice_and_not_a_match_that_counts() {
    let server = Server::with_settings("limits.player_storage = 80KiB");
    let (ana, ben, counted) = pair(&server, json!({"turn_seconds": 0})).await;
    let practice = ana.create(duel(json!({"practice": true, "turn_seconds": 0}))).await;
    ben.post(&format!("{practice}/join"), json!({})).await;
    let mut long = among_bots(json!({"game": "battleship"}), 2);
    long["best_of"] = json!(5);
    let bots = ana.create(long).await;
    let chat = async || ana.try_post(&format!("{counted}/chat"), json!({"text": "Hola"})).await;
    // She sits there already, so asking costs nothing.
    let join = async || ana.try_post(&format!("{counted}/join"), json!({})).await;
    until(async || join().await.is_err_and(|problem| problem["reason"] == "storage_budget")).await;

    assert_eq!(play_out(&ana, &ben, &counted).await["status"], "finished");
    let first = ana.move_for(&practice, mark("b2")).await;
    for outcome in [
        chat().await,
        ana.try_post(&format!("{practice}/moves"), first).await,
        ana.try_post("/matches", duel(json!({}))).await,
    ] {
        assert_eq!(outcome.unwrap_err()["reason"], "storage_budget");
    }
    let bens = ben.create(among_bots(json!({"game": "tictactoe"}), 2)).await;
    ben.await_reply(&bens, |seen| seen["status"] == "finished").await;
    assert!(ana.get(&bots).await["version"].as_u64() < Some(300));
}

#[tokio::test]
async fn new_guests_share_their_addresss_budget() {
    let server = Server::with_settings("limits.address_storage = 10KiB");
    let mut outcomes = Vec::new();
    for _ in 0..9 {
        outcomes.push(Client::guest(&server, "Ana").await.try_post("/matches", duel(json!({}))).await);
    }
    assert!(outcomes[3].is_ok());
    assert_eq!(outcomes.pop().unwrap().unwrap_err()["reason"], "storage_budget");
}

#[tokio::test]
async fn banks_take_little_more_than_their_files_and_have_a_quota_in_bytes() {
    let server = Server::with_settings("limits.bank_bytes = 150KiB");
    let ana = Client::guest(&server, "Ana").await;
    let file = |seed: u64| {
        (0..5_000).fold("question,answer,wrong 1\n".to_owned(), |mut file, n: u64| {
            writeln!(file, "{:x},a,b", (seed << 32 | n).wrapping_mul(0x9e37_79b9_7f4a_7c15)).unwrap();
            file
        })
    };
    let upload =
        async |seed| answer(ana.request(Method::POST, &format!("/banks?name={seed}")).body(file(seed))).await;
    let first = upload(1).await.unwrap();
    let db = rusqlite::Connection::open(server.folder.path().join("tapete.sqlite")).unwrap();
    let stored =
        || db.query_one("SELECT sum(length(json)) FROM bank_parts", (), |row| row.get::<_, u32>(0)).unwrap();
    let after_one = stored();
    assert!((after_one as usize) < 2 * file(1).len());
    assert_eq!(upload(2).await.unwrap_err()["reason"], "too_many_bank_bytes");
    assert_eq!(stored(), after_one);
    let bank = format!("/banks/{}", first["bank"]["id"].as_str().unwrap());
    ana.request(Method::DELETE, &bank).send().await.unwrap();
    upload(2).await.unwrap();
}

#[tokio::test]
async fn a_flood_of_tables_takes_three_places_each_in_the_lobby() {
    let server = Server::start();
    let public = || duel(json!({"visibility": "public"}));
    let real = Client::guest(&server, "Ana").await.create(public()).await;
    for _ in 0..6 {
        let guest = Client::guest(&server, "Flood").await;
        for _ in 0..20 {
            guest.create(public()).await;
        }
    }
    let is_whole = |lobby: &Value| lobby["waiting"].as_array().unwrap().len() == 6 * 3 + 1;
    assert_eq!(
        Client::spectator(&server).await_reply("/lobby", is_whole).await["waiting"][18]["id"],
        id_in(&real)
    );
}

#[tokio::test]
async fn moves_that_count_and_keys_that_create_nothing_come_out_of_the_budget_too() {
    let server = Server::with_settings("limits.player_storage = 30KiB\nlimits.unfinished_matches = 1");
    let (ana, ben) = (Client::guest(&server, "Ana").await, Client::guest(&server, "Ben").await);
    let path = ana
        .create(json!({"setup": {"game": "minesweeper"}, "seats": [{"kind": "me"}], "turn_seconds": 0}))
        .await;
    let create = async |number: usize| {
        let request =
            ben.request(Method::POST, "/matches").header("idempotency-key", format!("{number:0250}"));
        answer(request.json(&duel(json!({})))).await
    };
    let (first, mut refusals) = (create(0).await.unwrap(), Vec::new());
    for number in 1..=100 {
        let flag = ana.move_for(&path, json!({"type": "flag", "cell": "a1"})).await;
        refusals = vec![ana.try_post(&format!("{path}/moves"), flag).await, create(number).await];
    }
    for refusal in refusals {
        assert_eq!(refusal.unwrap_err()["reason"], "storage_budget");
    }
    let db = rusqlite::Connection::open(server.folder.path().join("tapete.sqlite")).unwrap();
    assert!(
        db.query_one("SELECT count(*) FROM idempotency_keys", (), |row| row.get::<_, u32>(0)).unwrap() < 25
    );
    assert_eq!(create(0).await.unwrap()["id"], first["id"]);
    ana.post(&format!("{path}/leave"), json!({})).await;
}
