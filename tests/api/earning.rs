//! No result without play. The rules' own tests are the domain's; these follow them through the routes.

use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};

use crate::site::{Site, on_both_stores};
use crate::support::Server;
use crate::support::client::{Client, answer};
use crate::{await_tally, code, duel, mark, pair};

on_both_stores!(
    closing_the_last_connection_pauses_a_match_with_no_other_person,
    a_match_begun_beside_another_is_in_no_run
);

async fn record(client: &Client, game: &str, test: impl Fn(&Value) -> bool) -> Value {
    let of_game =
        |all: &Value| all["games"].as_array().unwrap().iter().find(|it| it["game"] == game).unwrap().clone();
    of_game(&client.await_reply(&format!("/players/{}/records", client.id), |all| test(&of_game(all))).await)
}

async fn ask(client: &Client, path: &str, route: &str) -> Value {
    client.post(&format!("{path}/{route}"), json!({})).await
}

#[tokio::test]
async fn a_seat_that_never_moves_wins_nothing_and_in_a_contest_forfeits() {
    let server = Server::start();
    let (ana, ben, path) = pair(&server, json!({"turn_seconds": 3})).await;
    ben.await_reply(&path, |seen| seen["leaving_costs"] == "nothing").await;
    let seats = ask(&ben, &path, "leave").await["seats"].take();
    assert_eq!([&seats[0]["absent"], &seats[0]["uncounted"], &seats[1]["uncounted"]], [true; 3]);

    let contest = ana.create(duel(json!({"turn_seconds": 3, "forfeit_on_timeout": true}))).await;
    ask(&ben, &contest, "join").await;
    let end = ana.await_reply(&contest, |seen| seen["status"] == "finished").await;
    assert_eq!((&end["result"]["winners"], &end["table"]["view"]["moves"]), (&json!([1]), &json!([])));
    // The ledger is in order, so the first match has been counted by now.
    await_tally(&ana, json!({"won": 0, "lost": 1, "drawn": 0})).await;
    await_tally(&ben, json!({"won": 1, "lost": 0, "drawn": 0})).await;
}

#[tokio::test]
async fn a_rival_ends_a_pause_or_leaves_it_for_nothing() {
    let server = Server::start();
    let (ana, ben, path) = pair(&server, json!({})).await;
    ask(&ana, &path, "pause").await;
    assert_eq!(ask(&ben, &path, "resume").await["paused"], Value::Null);
    assert_eq!(code(ana.try_post(&format!("{path}/pause"), json!({})).await), "wrong_status");
    ana.act(&path, mark("a1")).await;
    ask(&ana, &path, "pause").await;
    assert_eq!(ask(&ben, &path, "leave").await["abandoned"], "left_in_pause");
}

#[tokio::test]
async fn people_agree_a_draw_and_with_no_clock_it_is_not_rated() {
    let server = Server::start();
    let (ana, ben, path) = pair(&server, json!({"turn_seconds": 0})).await;
    ana.act(&path, mark("a1")).await;
    assert!(ben.act(&path, mark("b2")).await["idle_deadline"].is_u64());
    let proposal = format!("{path}/proposal");
    assert_eq!(
        ana.post(&proposal, json!({"to": "call_off"})).await["proposal"],
        json!({"to": "call_off", "agreed": [0]})
    );
    assert_eq!(answer(ben.request(Method::DELETE, &proposal)).await.unwrap()["proposal"], Value::Null);
    ben.post(&proposal, json!({"to": "draw"})).await;
    assert_eq!(ana.post(&proposal, json!({"to": "draw"})).await["result"]["reason"], "agreed");
    assert_eq!(record(&ana, "tictactoe", |it| it["pvp"]["drawn"] == 1).await["rating"], Value::Null);
}

#[tokio::test]
async fn guests_who_see_their_hand_and_leave_lose_rating_and_give_1700_at_most() {
    let server = Server::start();
    let ana = Client::guest(&server, "Ana").await;
    for _ in 0..8 {
        let guest = Client::guest(&server, "Guest").await;
        let path = ana
            .create(json!({"setup": {"game": "crazy_eights"}, "seats": [{"kind": "me"}, {"kind": "open"}]}))
            .await;
        ask(&guest, &path, "join").await;
        ask(&guest, &path, "leave").await;
        assert!(
            record(&guest, "crazy_eights", |it| it["pvp"]["lost"] == 1).await["rating"]["value"]
                .as_u64()
                .unwrap()
                < 1500
        );
    }
    assert_eq!(record(&ana, "crazy_eights", |it| it["pvp"]["won"] == 8).await["rating"]["value"], 1700);
}

async fn closing_the_last_connection_pauses_a_match_with_no_other_person(site: &Site) {
    let ana = Client::guest(site.near(), "Ana").await;
    let solo = || ana.create(json!({"setup": {"game": "wordle"}, "seats": [{"kind": "me"}]}));
    let (by_a_program, reloaded, closed) = (solo().await, solo().await, solo().await);
    let _other_tab = ana.at(site.far()).events(&format!("{reloaded}/stream?attend=true")).await;
    for (path, attends) in [(&by_a_program, false), (&reloaded, true), (&closed, true)] {
        ana.events(&format!("{path}/stream?attend={attends}")).await.next().await;
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
    ana.await_reply(&closed, |seen| seen["paused"] == "alone").await;
    let list = ana.get("/me/matches?status=playing").await;
    let paused = Value::from_iter(list["items"].as_array().unwrap().iter().map(|it| it["paused"].clone()));
    assert_eq!(paused, json!(["alone", null, null]));
    assert!(ask(&ana, &closed, "resume").await["prompt"].is_object());
}

async fn a_match_begun_beside_another_is_in_no_run(site: &Site) {
    let ana = Client::guest(site.near(), "Ana").await;
    let answers = ana.get("/games/wordle/words").await["answers"][0]["words"].take();
    let solo = || ana.create(json!({"setup": {"game": "wordle"}, "seats": [{"kind": "me"}]}));
    let find_five_in_a_row = async || {
        let mut in_a_row = 0;
        while in_a_row < 5 {
            let path = solo().await;
            let mut seen = ana.get(&path).await;
            while seen["status"] == "playing" {
                let word = crate::records::possible_words(&answers, &seen).next();
                seen = ana.act(&path, json!({"type": "guess", "word": word})).await;
            }
            in_a_row = if seen["result"]["winners"] == json!([0]) { in_a_row + 1 } else { 0 };
        }
    };
    let ranked = |all: &Value| all["games"][0]["tables"][2]["people"].as_array().unwrap().len();

    let unlucky = solo().await;
    find_five_in_a_row().await;
    ask(&ana, &unlucky, "leave").await;
    record(&ana, "wordle", |it| it["pve"]["won"].as_u64() >= Some(5) && it["streak"]["current"] == 0).await;
    let tables = ana.get("/records?game=wordle").await;
    assert_eq!((ranked(&tables), &tables["games"][0]["tables"][2]["mean_of"]), (0, &json!(5)));
    find_five_in_a_row().await;
    ana.await_reply("/records?game=wordle", |all| ranked(all) == 1).await;
}

#[tokio::test]
async fn only_the_clock_of_the_seat_with_the_device_runs() {
    let server = Server::start();
    let (ana, ben) = (Client::guest(&server, "Ana").await, Client::guest(&server, "Ben").await);
    let path = ana
        .create(
            json!({"setup": {"game": "wordle"}, "seats": [{"kind": "me"}, {"kind": "local", "name": "Leo"}]}),
        )
        .await;
    let pass = |who: &Client, seat| {
        answer(who.request(Method::PUT, &format!("{path}/device")).json(&json!({"seat": seat})))
    };
    assert_eq!(pass(&ana, None).await.unwrap()["remaining_ms"], Value::Null);
    assert_eq!(code(pass(&ben, Some(1)).await), "forbidden");
    let seen = pass(&ana, Some(1)).await.unwrap();
    assert!(seen["you"] == 1 && seen["device"] == 1 && seen["remaining_ms"].is_u64(), "{seen}");
}
