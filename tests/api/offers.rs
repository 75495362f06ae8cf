//! Nobody is put into a match for which they no longer wait.

use std::time::Duration;

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::site::{Site, on_both_stores};
use crate::support::client::{Client, Events, answer};
use crate::{code, duel, pair, path_of, play_out};

on_both_stores!(
    a_wait_that_is_closed_is_not_paired_and_one_that_is_reloaded_is,
    a_request_lasts_a_minute_unless_it_is_kept,
    one_request_that_starts_ends_the_others,
    a_quick_match_takes_a_public_table_with_the_same_terms,
    a_rematch_is_declined_withdrawn_accepted_and_offered_again,
);

async fn ask(client: &Client, game: &str) -> Value {
    client.post("/quick-matches", json!({"setup": {"game": game}})).await
}

async fn follow(client: &Client, path: &str) -> Events {
    let mut events = client.events(&format!("{path}/stream?attend=true")).await;
    events.next().await.unwrap();
    events
}

async fn await_away(client: &Client, path: &str, is_away: bool) {
    client.await_reply(path, |seen| (seen["seats"][0]["away"] == true) == is_away).await;
}

async fn two_guests(site: &Site) -> (Client, Client) {
    (Client::guest(site.near(), "Ana").await, Client::guest(site.far(), "Ben").await)
}

async fn a_wait_that_is_closed_is_not_paired_and_one_that_is_reloaded_is(site: &Site) {
    let (ana, ben) = two_guests(site).await;
    let closed = path_of(&ask(&ana, "tictactoe").await);
    drop(follow(&ana, &closed).await);
    await_away(&ana, &closed, true).await;
    assert_eq!(ask(&ben, "tictactoe").await["status"], "waiting");
    assert_eq!(ana.get(&closed).await["abandoned"], "withdrawn");

    let reloaded = path_of(&ask(&ana, "connect_four").await);
    drop(follow(&ana, &reloaded).await);
    await_away(&ana, &reloaded, true).await;
    let _again = follow(&ana.at(site.far()), &reloaded).await;
    await_away(&ana, &reloaded, false).await;
    assert_eq!(path_of(&ask(&ben, "connect_four").await), reloaded);
    let too_late = ana.post(&format!("{reloaded}/withdraw"), json!({})).await;
    assert_eq!((&too_late["status"], &too_late["seats"][0]["left"]), (&json!("playing"), &Value::Null));
}

async fn a_request_lasts_a_minute_unless_it_is_kept(site: &Site) {
    let (ana, ben) = two_guests(site).await;
    let mut paths = Vec::new();
    for game in ["tictactoe", "connect_four", "battleship"] {
        paths.push(path_of(&ask(&ana, game).await));
    }
    let [followed, renewed, forgotten] = &paths[..] else { unreachable!() };
    // A spectator's stream keeps nothing.
    let _streams = (follow(&ana.at(site.far()), followed).await, follow(&ben, forgotten).await);
    tokio::time::sleep(Duration::from_secs(40)).await;
    ask(&ana, "connect_four").await;
    ana.await_reply(forgotten, |seen| seen["abandoned"] == "expired").await;
    assert_eq!(code(ben.try_post(&format!("{forgotten}/join"), json!({})).await), "wrong_status");
    assert_eq!(ana.get(renewed).await["status"], "waiting");
    assert_eq!(&path_of(&ask(&ben, "tictactoe").await), followed);
}

async fn one_request_that_starts_ends_the_others(site: &Site) {
    let (ana, ben) = two_guests(site).await;
    let games = ["tictactoe", "connect_four", "battleship", "pucherin"];
    let own_table = ana.create(duel(json!({}))).await;
    let mut paths = Vec::new();
    for game in games {
        paths.push(path_of(&ask(&ana, game).await));
    }
    let bens_own = path_of(&ask(&ben, "wordle").await);
    ben.await_reply("/matches?status=waiting", |list| list["items"].as_array().unwrap().len() == 5).await;
    assert_eq!(ask(&ben, games[0]).await["status"], "playing");
    for path in paths[1..].iter().chain([&bens_own]) {
        assert_eq!(ana.get(path).await["abandoned"], "withdrawn");
    }
    assert_eq!(ana.get(&own_table).await["status"], "waiting");

    let rivals = join_all(games.map(|_| Client::guest(site.near(), "Eva"))).await;
    join_all(games.map(|game| ask(&ana, game))).await;
    let replies = join_all(rivals.iter().zip(games).map(|(rival, game)| ask(rival, game))).await;
    assert_eq!(replies.iter().filter(|seen| seen["status"] == "playing").count(), 1);
}

async fn a_quick_match_takes_a_public_table_with_the_same_terms(site: &Site) {
    let (ana, ben) = two_guests(site).await;
    for mut terms in [
        json!({"turn_seconds": 45}),
        json!({"best_of": 3}),
        json!({"practice": true}),
        json!({"forfeit_on_timeout": true}),
    ] {
        terms["visibility"] = json!("public");
        ana.create(duel(terms)).await;
    }
    ana.create(duel(json!({}))).await;
    let deserted = ana.create(duel(json!({"visibility": "public"}))).await;
    drop(follow(&ana, &deserted).await);
    await_away(&ana, &deserted, true).await;
    let same = ana.create(duel(json!({"visibility": "public"}))).await;
    ben.await_reply("/matches?status=waiting", |list| path_of(&list["items"][0]) == same).await;
    assert_eq!(path_of(&ask(&ben, "tictactoe").await), same);
    assert_eq!(ask(&ben, "tictactoe").await["origin"], json!({"kind": "quick"}));
}

async fn a_rematch_is_declined_withdrawn_accepted_and_offered_again(site: &Site) {
    let (ana, ben, path) = pair(site.near(), json!({})).await;
    play_out(&ana, &ben, &path).await;
    let (ben, rematch) = (ben.at(site.far()), format!("{path}/rematch"));
    let mut news = follow(&ben, &path).await;
    let mut await_end = async |offer: &Value| loop {
        let (name, event) = news.next_named().await.unwrap();
        if name == "rematch_ended" {
            assert_eq!(event["rematch"], offer["id"]);
            return event["end"].as_str().unwrap().to_owned();
        }
    };
    for (who, end) in [(&ben, "declined"), (&ana, "withdrawn")] {
        let offer = ana.post(&rematch, json!({})).await;
        assert_eq!(answer(who.request(Method::DELETE, &rematch)).await, Ok(json!({"rematch": null})));
        assert_eq!(await_end(&offer).await, end);
    }
    let offer = ana.post(&rematch, json!({})).await;
    drop(follow(&ana, &path_of(&offer)).await);
    assert_eq!(await_end(&offer).await, "withdrawn");

    let offer = ben.post(&rematch, json!({})).await;
    assert_eq!(ana.post(&rematch, json!({})).await["status"], "playing");
    assert_eq!(await_end(&offer).await, "accepted");
    play_out(&ben, &ana, &path_of(&offer)).await;
    assert_eq!(ana.get(&rematch).await, json!({"rematch": null}));
    let third = ana.post(&rematch, json!({})).await;
    assert!(third["status"] == "waiting" && third["id"] != offer["id"], "{third}");
}
