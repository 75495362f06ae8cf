use futures_util::future::join_all;
use serde_json::{Value, json};

use super::{Site, delete, holding, on_both_stores, put, refusal};
use crate::support::Server;
use crate::support::client::Client;

on_both_stores!(a_code_takes_a_guest_to_one_other_device, a_code_ends_with_the_next_one_and_with_its_token);

async fn offer(client: &Client) -> Value {
    json!({"code": put(client, "/me/transfer", json!({})).await.unwrap()["code"], "device": "Laptop"})
}

async fn take(server: &Server, body: &Value) -> Result<Client, Value> {
    Ok(holding(server, &Client::spectator(server).try_post("/sessions/transfer", body.clone()).await?))
}

async fn a_code_takes_a_guest_to_one_other_device(site: &Site) {
    let phone = Client::guest(site.near(), "Ana").await;
    let body = offer(&phone).await;
    assert_eq!(
        Client::spectator(site.far()).post("/sessions/transfer/preview", body.clone()).await["name"],
        "Ana"
    );
    let mut outcomes =
        join_all((0..6).map(|number| take(&site.nodes[number % site.nodes.len()], &body))).await;
    outcomes.sort_by_key(Result::is_ok);
    let laptop = outcomes.pop().unwrap().unwrap();
    assert_eq!(Vec::from_iter(outcomes.into_iter().map(refusal)), ["403 bad_transfer"; 5]);

    assert_eq!(laptop.get("/me").await["id"], phone.id);
    assert!(phone.get("/me/tokens").await.to_string().contains("Laptop"));
    delete(&laptop, "/me/session").await.unwrap();
    assert_eq!(phone.get("/me").await["name"], "Ana");
}

async fn a_code_ends_with_the_next_one_and_with_its_token(site: &Site) {
    let ana = Client::guest(site.near(), "Ana").await;
    let script = holding(site.near(), &ana.post("/me/tokens", json!({"name": "script"})).await);
    assert_eq!(refusal(put(&script, "/me/transfer", json!({})).await), "403 named_token");
    let (first, second) = (offer(&ana).await, offer(&ana).await);
    assert_eq!(refusal(take(site.far(), &first).await), "403 bad_transfer");
    delete(&ana, "/me/session").await.unwrap();
    assert_eq!(refusal(take(site.far(), &second).await), "403 bad_transfer");
}
