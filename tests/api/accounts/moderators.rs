use reqwest::Method;
use serde_json::{Value, json};

use super::{Listening, Site, delete, holding, log_in, on_both_stores, operations, put, refusal};
use crate::support::client::{Client, answer};
use crate::{id_in, pair};

on_both_stores!(a_report_leads_to_each_act_and_each_act_to_the_log, a_moderator_cannot_turn_on_another);

async fn moderator(site: &Site, name: &str) -> Client {
    let client = Client::guest(site.far(), name).await;
    site.players(&["promote", &client.id]).unwrap();
    client
}

/// A new route under `/moderation` is tried here as soon as it is in the spec.
#[tokio::test]
async fn every_route_checks_the_role() {
    let site = Site::sqlite();
    let (marta, former) = (moderator(&site, "Marta").await, moderator(&site, "Ana").await);
    former.get("/moderation/log").await;
    site.players(&["demote", &former.id]).unwrap();
    let script = holding(site.near(), &marta.post("/me/tokens", json!({"name": "script"})).await);
    let callers = [
        (Client::spectator(site.near()), "401"),
        (Client::guest(site.near(), "Ben").await, "403 not_moderator"),
        (former, "403 not_moderator"),
        (script, "403 named_token"),
    ];
    let routes =
        Vec::from_iter(operations().into_iter().filter(|(_, path)| path.starts_with("/moderation/")));
    assert!(routes.len() >= 13);
    for (method, path) in routes {
        for (caller, expected) in &callers {
            let outcome = answer(caller.request(method.clone(), &path).json(&json!({}))).await;
            assert_eq!(refusal(outcome), *expected, "{method} {path}");
        }
    }
    assert_eq!(marta.get("/me/account").await["moderator"], true);
}

async fn a_report_leads_to_each_act_and_each_act_to_the_log(site: &Site) {
    let marta = moderator(site, "Marta").await;
    let code = marta.post("/moderation/invitations", json!({"uses": 2})).await["code"].clone();
    let made =
        Client::spectator(site.near()).post("/players", json!({"name": "Rude", "invitation": code})).await;
    let (rude, (ana, _, other)) =
        (holding(site.near(), &made), pair(site.near(), json!({"turn_seconds": 0})).await);
    assert_eq!(marta.get("/moderation/invitations").await["items"][0]["used"], 1);
    let table = ana.create(crate::duel(json!({"turn_seconds": 0}))).await;
    rude.post(&format!("{table}/join"), json!({})).await;
    let (chat, listening) = (format!("{table}/chat"), Listening::open(&rude).await);
    rude.post(&chat, json!({"text": "<b>Loser</b>"})).await;
    ana.post(&chat, json!({"text": "Hm"})).await;

    let report = |number: u32| json!({"player_id": rude.id, "match": id_in(&table), "message": number, "text": "Again"});
    assert_eq!(refusal(ana.try_post("/reports", report(2)).await), "400");
    assert_eq!(ana.post("/reports", report(1)).await, ana.post("/reports", report(1)).await);
    let reports = marta.get("/moderation/reports").await["items"].clone();
    assert_eq!(
        (&reports[0]["quote"], &reports[0]["reporter"]["name"], &reports[1]),
        (&json!("<b>Loser</b>"), &json!("Ana"), &Value::Null)
    );

    let is_seen = |found: &Value| {
        found["items"][0]["online"] == true && found["items"][0]["matches"][0]["id"] == id_in(&table)
    };
    let found = marta.await_reply("/moderation/players?search=RUD", is_seen).await["items"].clone();
    assert_eq!(
        (&found[0]["invited_by"]["name"], &found[0]["invitation"], &found[1]),
        (&json!("Marta"), &code, &Value::Null)
    );
    assert!(found[0]["last_seen_at"].as_u64() >= found[0]["created_at"].as_u64());

    let mut watching = ana.events(&format!("{table}/stream")).await;
    delete(&marta, &format!("/moderation{chat}/1")).await.unwrap();
    while watching.next_named().await.unwrap().0 != "chat_changed" {}
    assert_eq!(ana.get(&chat).await["items"].as_array().unwrap().len(), 1);
    assert_eq!(refusal(delete(&marta, &format!("/moderation{chat}/1")).await), "404 no_such_message");

    let member = format!("/moderation/players/{}", rude.id);
    answer(marta.request(Method::PATCH, &member).json(&json!({"name": "Polite"}))).await.unwrap();
    ana.await_reply(&table, |seen| seen["seats"][1]["name"] == "Polite").await;
    delete(&marta, &format!("/moderation{other}")).await.unwrap();
    let ended = ana.get(&other).await;
    assert_eq!((&ended["abandoned"], &ended["result"]), (&json!("moderated"), &Value::Null));
    assert_eq!(refusal(delete(&marta, &format!("/moderation{other}")).await), "409");

    put(&marta, &format!("{member}/ban"), json!({})).await.unwrap();
    assert_eq!(listening.ended().await, "401 banned");
    assert_eq!(marta.get("/moderation/invitations").await["items"], json!([]));
    delete(&marta, &format!("{member}/ban")).await.unwrap();
    assert_eq!(refusal(marta.try_post(&format!("{member}/password"), json!({})).await), "400 login_needed");
    let reset = marta.post(&format!("{member}/password"), json!({"login": "polite"})).await;
    assert_eq!(log_in(site.near(), "polite", reset["password"].as_str().unwrap()).await.unwrap().id, rude.id);
    assert_eq!(refusal(rude.try_get("/me").await), "401");

    let code = marta.post("/moderation/invitations", json!({})).await["code"].clone();
    delete(&marta, &format!("/moderation/invitations/{}", code.as_str().unwrap())).await.unwrap();
    delete(&marta, &format!("/moderation/reports/{}", reports[0]["id"].as_str().unwrap())).await.unwrap();
    assert_eq!(marta.get("/moderation/reports").await["items"], json!([]));

    let log = marta.get("/moderation/log").await;
    let line = |it: &Value| {
        format!("{} {}", it["moderator"]["name"].as_str().unwrap_or("operator"), it["act"].as_str().unwrap())
    };
    let mut logged = Vec::from_iter(log["items"].as_array().unwrap().iter().map(line));
    logged.sort();
    let acts = "ban close_report end_match erase_message invite invite rename reset_password revoke_invitation unban";
    let expected = acts.split(' ').map(|act| format!("Marta {act}")).chain(["operator promote".into()]);
    assert_eq!(logged, Vec::from_iter(expected));
    assert!(!log.to_string().contains(reset["password"].as_str().unwrap()));
}

async fn a_moderator_cannot_turn_on_another(site: &Site) {
    let (marta, pablo) = (moderator(site, "Marta").await, moderator(site, "Pablo").await);
    let member = format!("/moderation/players/{}", pablo.id);
    assert_eq!(refusal(put(&marta, &format!("{member}/ban"), json!({})).await), "403 is_moderator");
    assert_eq!(
        refusal(marta.try_post(&format!("{member}/password"), json!({"login": "mine"})).await),
        "403 is_moderator"
    );
    site.players(&["ban", &pablo.id]).unwrap();
    crate::until(async || pablo.try_get("/me").await.is_err()).await;
    assert_eq!(refusal(pablo.try_get("/moderation/log").await), "401 banned");
}
