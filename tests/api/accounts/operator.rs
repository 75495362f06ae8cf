use serde_json::{Value, json};

use super::{Listening, PASSWORD, Site, account, holding, log_in, on_both_stores, put, refusal};
use crate::support::client::Client;
use crate::{duel, pair, play_out};

on_both_stores!(
    a_ban_takes_hold_everywhere_and_can_be_lifted,
    a_reset_gives_a_password_and_revokes_every_token
);

async fn a_ban_takes_hold_everywhere_and_can_be_lifted(site: &Site) {
    let (ana, ben, old) = pair(site.near(), json!({})).await;
    play_out(&ana, &ben, &old).await;
    put(&ana, "/me/account", json!({"login": "troll", "password": PASSWORD})).await.unwrap();
    let running = ben.create(duel(json!({"turn_seconds": 0}))).await;
    ana.post(&format!("{running}/join"), json!({})).await;
    let names_ana = |reply: &Value| reply.to_string().contains("Ana");
    ben.await_reply("/records", names_ana).await;
    let listening = [Listening::open(&ana).await, Listening::open(&ana.at(site.far())).await];

    assert_eq!(site.players(&["ban", "Troll"]), Ok(format!("Banned {} (Ana).\n", ana.id)));
    for on_a_node in listening {
        assert_eq!(on_a_node.ended().await, "401 banned");
    }
    assert_eq!(refusal(ana.try_get("/me").await), "401 banned");
    assert_eq!(refusal(log_in(site.far(), "troll", PASSWORD).await), "401 banned");
    assert_eq!(refusal(log_in(site.far(), "troll", "a wrong guess").await), "401 wrong_login");
    ben.await_reply(&running, |it| {
        it["result"]["winners"] == json!([0]) && it["seats"][1]["removed"] == true
    })
    .await;
    ben.await_reply("/records", |reply| !names_ana(reply)).await;
    let listed =
        format!("ID             KIND     STANDING  LOGIN  NAME\n{}  account  banned    troll  Ana\n", ana.id);
    assert_eq!(site.players(&["list", "--banned"]), Ok(listed));

    site.players(&["unban", &ana.id]).unwrap();
    ben.await_reply(&running, names_ana).await;
    ben.await_reply("/records", names_ana).await;
    assert_eq!(ana.get("/me").await["name"], "Ana");
}

async fn a_reset_gives_a_password_and_revokes_every_token(site: &Site) {
    let (ana, ben) = (account(site.near(), "Ana", "ana").await, Client::guest(site.near(), "Benito").await);
    let script = holding(site.far(), &ana.post("/me/tokens", json!({"name": "script"})).await);
    let listening = Listening::open(&script).await;
    let last_word =
        |said: Result<String, String>| said.unwrap().split_whitespace().last().unwrap().to_owned();

    let password = last_word(site.players(&["reset-password", "ana"]));
    assert_eq!(listening.ended().await, "401");
    assert_eq!(refusal(ana.try_get("/me").await), "401");
    assert_eq!(refusal(log_in(site.far(), "ana", PASSWORD).await), "401 wrong_login");
    assert_eq!(log_in(site.far(), "ana", &password).await.unwrap().id, ana.id);

    let found = site.players(&["list", "BENITO"]).unwrap();
    assert!(found.ends_with(&format!("NAME\n{}  guest    active    -      Benito\n", ben.id)), "{found}");
    for (arguments, says) in [
        (["reset-password", &ben.id].as_slice(), "--login"),
        (&["reset-password", &ben.id, "--login", "ana"], "someone else has the login ana"),
        (&["ban", "Benito"], "tapete players list"),
    ] {
        let error = site.players(arguments).unwrap_err();
        assert!(error.contains(says), "{error}");
    }
    let password = last_word(site.players(&["reset-password", &ben.id, "--login", "ben"]));
    assert_eq!(log_in(site.far(), "ben", &password).await.unwrap().id, ben.id);
}

#[tokio::test]
async fn a_ban_while_no_server_runs_frees_the_table_at_the_next_start() {
    let mut site = Site::sqlite();
    let (ana, ben, path) = pair(site.near(), json!({"turn_seconds": 0})).await;
    site.nodes[0].kill();
    site.players(&["ban", &ana.id]).unwrap();
    site.nodes[0].restart();
    ben.await_reply(&path, |seen| seen["result"]["winners"] == json!([1])).await;
}
