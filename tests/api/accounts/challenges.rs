use serde_json::{Value, json};

use super::{Listening, Site, challenge_to, on_both_stores, put, refusal};
use crate::support::Server;
use crate::support::client::Client;
use crate::{id_in, play_out};

on_both_stores!(
    a_challenge_is_told_and_then_accepted_or_declined,
    a_mute_hides_a_challenge_and_tells_nobody,
    a_player_can_stay_off_the_list_of_who_is_here
);

const WEEK: u32 = 7 * 86_400;

async fn two(site: &Site) -> (Client, Client) {
    (Client::guest(site.near(), "Ana").await, Client::guest(site.far(), "Ben").await)
}

async fn a_challenge_is_told_and_then_accepted_or_declined(site: &Site) {
    let (ana, ben) = two(site).await;
    let mut told = ben.events("/me/stream").await;
    let first = ana.create(challenge_to(&ben, 30)).await;
    assert_eq!(told.next().await.unwrap()["id"], id_in(&first));
    let listed = ben.await_reply("/me/matches", |list| list["items"][0]["challenges_you"] == true).await;
    assert_eq!(listed["items"][0]["seats"][1]["name"], "Ben");
    assert_eq!(ana.get("/me/matches").await["items"][0]["challenges_you"], Value::Null);
    assert_eq!(ben.events("/me/stream").await.next().await.unwrap()["id"], id_in(&first));

    ben.post(&format!("{first}/withdraw"), json!({})).await;
    assert_eq!(told.next().await.unwrap()["abandoned"], "declined");
    assert_eq!(ana.get(&first).await["abandoned"], "declined");
    ben.await_reply("/me/matches?status=waiting", |list| list["items"] == json!([])).await;

    assert_eq!(refusal(ana.try_post("/matches", challenge_to(&ben, WEEK + 1)).await), "400");
    let second = ana.create(challenge_to(&ben, WEEK)).await;
    let started = ben.post(&format!("{second}/join"), json!({})).await;
    assert!(started["remaining_ms"].as_u64() > Some(u64::from(WEEK - 600) * 1000), "{started}");
    play_out(&ana, &ben, &second).await;

    let results = |records: &Value, who: &Client| {
        let players = records["players"].as_array().unwrap();
        let game = &players.iter().find(|it| it["player"]["id"] == who.id)?["games"][0];
        Some(json!([game["game"], game["pvp"]["won"], game["pvp"]["lost"], game["streak"]["longest"]]))
    };
    let third = ben.create(challenge_to(&ana, 30)).await;
    ana.post(&format!("{third}/join"), json!({})).await;
    play_out(&ben, &ana, &third).await;
    let even = Some(json!(["tictactoe", 1, 1, 1]));
    let file = site.near().folder.path().join("records.json");
    crate::until(async || {
        let records =
            std::fs::read(&file).ok().and_then(|bytes| serde_json::from_slice::<Value>(&bytes).ok());
        records.is_some_and(|records| results(&records, &ana) == even && results(&records, &ben) == even)
    })
    .await;
}

async fn a_mute_hides_a_challenge_and_tells_nobody(site: &Site) {
    let ((ana, ben), eva) = (two(site).await, Client::guest(site.near(), "Eva").await);
    put(&ben, &format!("/me/mutes/{}", ana.id), json!({})).await.unwrap();
    let mut told = ben.events("/me/stream").await;
    let (hidden, shown) =
        (ana.create(challenge_to(&ben, 30)).await, eva.create(challenge_to(&ben, 30)).await);
    assert_eq!(told.next().await.unwrap()["id"], id_in(&shown));
    let listed = ben.await_reply("/me/matches", |list| list["items"] != json!([])).await;
    assert!(!listed.to_string().contains(id_in(&hidden)));
    assert_eq!(ana.get(&hidden).await["seats"][1], eva.get(&shown).await["seats"][1]);
    put(&ben, &format!("/me/mutes/{}", eva.id), json!({})).await.unwrap();
    assert_eq!(eva.get(&shown).await["abandoned"], "declined");
}

async fn a_player_can_stay_off_the_list_of_who_is_here(site: &Site) {
    let (ana, ben) = two(site).await;
    let _here = (Listening::open(&ana).await, Listening::open(&ben).await);
    ana.await_reply("/people", |people| people["items"][0]["name"] == "Ben" && people["items"][1].is_null())
        .await;
    assert_eq!(put(&ben, "/me/listing", json!({"listed": false})).await.unwrap()["listed"], false);
    assert_eq!(ana.get("/people").await, json!({"items": [], "listed": true}));
    put(&ben, "/me/listing", json!({"listed": true})).await.unwrap();
    assert_eq!(ana.get("/people").await["items"][0]["id"], ben.id);
}

#[tokio::test]
async fn challenges_are_rate_limited_and_a_slow_one_outlasts_the_waiting_time() {
    let server = Server::with_settings("limits.challenges = 2/1h\nlimits.waiting_time = 1s");
    let (ana, ben) = (Client::guest(&server, "Ana").await, Client::guest(&server, "Ben").await);
    let (slow, quick) =
        (ana.create(challenge_to(&ben, 86_400)).await, ana.create(challenge_to(&ben, 30)).await);
    assert_eq!(refusal(ana.try_post("/matches", challenge_to(&ben, 30)).await), "429 too_many_challenges");
    ana.await_reply("/me/matches?status=abandoned", |list| list["items"][0]["id"] == id_in(&quick)).await;
    assert_eq!(ben.get(&slow).await["status"], "waiting");
}

#[tokio::test]
async fn a_challenge_waits_for_nobody_who_cannot_come() {
    let server = Server::start();
    let guest = |name| Client::guest(&server, name);
    let (ana, ben, eva) = tokio::join!(guest("Ana"), guest("Ben"), guest("Eva"));
    let invited = |who: &Client| json!({"kind": "invited", "player_id": who.id});
    let seats = json!([{"kind": "me"}, invited(&ben), invited(&eva)]);
    let table = ana.create(json!({"setup": {"game": "pucherin"}, "seats": seats})).await;
    for verb in ["join", "leave"] {
        ben.post(&format!("{table}/{verb}"), json!({})).await;
    }
    assert_eq!(eva.post(&format!("{table}/join"), json!({})).await["status"], "playing");
    ben.post("/me/delete", json!({})).await;
    assert_eq!(refusal(ana.try_post("/matches", challenge_to(&ben, 30)).await), "400 no_such_player");
}

#[tokio::test]
async fn accepting_once_its_sender_has_gone_moves_no_rating() {
    let server = Server::start();
    let (ana, ben) = (Client::guest(&server, "Ana").await, Client::guest(&server, "Ben").await);
    let mut terms = challenge_to(&ben, 3);
    (terms["setup"]["game"], terms["forfeit_on_timeout"]) = ("crazy_eights".into(), true.into());
    ben.post(&format!("{}/join", ana.create(terms).await), json!({})).await;
    for player in [&ana, &ben] {
        let record = |all: &Value| {
            all["games"].as_array().unwrap().iter().find(|it| it["game"] == "crazy_eights").unwrap().clone()
        };
        let is_counted = |all: &Value| record(all)["pvp"] != json!({"won": 0, "lost": 0, "drawn": 0});
        let records = player.await_reply(&format!("/players/{}/records", player.id), is_counted).await;
        assert_eq!(record(&records)["rating"], Value::Null);
    }
}
