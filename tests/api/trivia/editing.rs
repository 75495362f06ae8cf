//! Changing a bank, and its pictures.

use reqwest::Method;
use serde_json::{Value, json};

use super::{own_bank, practice, sums, upload};
use crate::support::Server;
use crate::support::client::{Client, answer};
use crate::support::mongod::Mongod;

async fn add_picture(client: &Client) -> Result<Value, Value> {
    let added = answer(client.request(Method::POST, "/pictures").body(&include_bytes!("red.png")[..])).await;
    added.map(|mut picture| picture["id"].take())
}

async fn is_served(server: &Server, id: &Value) -> bool {
    let path = format!("/pictures/{}", id.as_str().unwrap());
    let reply = Client::spectator(server).request(Method::GET, &path).send().await.unwrap();
    assert!(reply.status() == 404 || reply.headers()["content-type"] == "image/png");
    reply.status() == 200
}

fn written(text: &str, picture: &Value) -> Value {
    json!({"id": "1", "category": "general", "difficulty": null, "text": text, "options": ["A. x", "B. &amp;", "z"],
        "right": 0, "explanation": null, "also_right": [2], "seconds": 45, "picture": {"id": picture, "description": "Red"}})
}

async fn save(client: &Client, query: &str, question: &Value) -> Result<Value, Value> {
    upload(client, query, json!({"questions": [question]}).to_string().into()).await
}

async fn a_bank_changes_and_its_pictures_follow_it(near: &Server, far: &Server) {
    let (ana, ben) = (Client::guest(near, "Ana").await, Client::guest(near, "Ben").await);
    let id = own_bank(&ana, 1).await;
    let asked = async || {
        let ana = ana.at(far);
        let path = ana.create(practice(json!({"bank": id, "questions": 1}), json!([{"kind": "me"}]))).await;
        ana.get(&path).await["table"]["view"]["question"]["text"].take()
    };
    assert_eq!(asked().await, "0 + 1");
    let (path, picture) = (format!("/banks/{id}"), add_picture(&ana).await.unwrap());
    assert_eq!(add_picture(&ana).await.unwrap(), picture);
    let opened = ana.get(&format!("{path}/questions")).await;
    let query = format!("replaces={id}&revision={}", opened["revision"].as_str().unwrap());

    // Saving twice is safe; saving over what another has saved is not.
    let question = written("Which colour?", &picture);
    for added in [1, 0] {
        assert_eq!(save(&ana, &query, &question).await.unwrap()["added"], added);
    }
    assert_eq!(save(&ana, &query, &written("Late?", &picture)).await.unwrap_err()["reason"], "bank_changed");
    assert_eq!(ana.at(far).get(&format!("{path}/questions")).await["questions"], json!([question]));
    assert_eq!(asked().await, "Which colour?");
    assert_ne!(own_bank(&ana, 1).await, id);

    let rename = async |who: &Client| {
        answer(who.request(Method::PATCH, &path).json(&json!({"name": "Colours"}))).await
    };
    assert_eq!(rename(&ana).await.unwrap()["name"], "Colours");
    for refused in [
        rename(&ben).await,
        save(&ben, &format!("replaces={id}"), &question).await,
        ben.try_get(&format!("{path}/questions")).await,
        ben.try_get(&format!("{path}/export")).await,
    ] {
        assert_eq!(refused.unwrap_err()["code"], "forbidden");
    }
    assert_eq!(save(&ben, "", &question).await.unwrap_err()["reason"], "no_such_picture");

    let export = ana.get(&format!("{path}/export")).await.to_string();
    assert_eq!(upload(&ana, "", export.clone().into()).await.unwrap()["added"], 0);
    let copy = upload(&ben, "", export.into()).await.unwrap()["preview"][0]["picture"]["id"].take();
    assert!(copy != picture && is_served(far, &copy).await);
    ben.post("/me/delete", json!({})).await;
    assert!(!is_served(far, &copy).await);

    let second = save(&ana, "", &written("And now?", &picture)).await.unwrap()["bank"]["id"].take();
    answer(ana.request(Method::DELETE, &path)).await.unwrap();
    assert!(is_served(far, &picture).await);
    upload(&ana, &format!("replaces={}", second.as_str().unwrap()), sums(2)).await.unwrap();
    assert!(!is_served(far, &picture).await);
}

#[tokio::test]
async fn a_bank_is_edited() {
    let server = Server::start();
    a_bank_changes_and_its_pictures_follow_it(&server, &server).await;
}

#[tokio::test]
#[ignore = "needs mongod; scripts/test runs it"]
async fn a_bank_is_edited_for_every_node() {
    let mongod = Mongod::replica_set().await;
    let store = ["--store", &mongod.fresh_url()];
    a_bank_changes_and_its_pictures_follow_it(&Server::with_flags(&store), &Server::with_flags(&store)).await;
}

#[tokio::test]
async fn what_would_pass_a_quota_is_refused_and_nothing_is_lost() {
    let server = Server::with_settings("limits.picture_bytes = 10B\nlimits.bank_bytes = 1KiB");
    let ana = Client::guest(&server, "Ana").await;
    assert_eq!(add_picture(&ana).await.unwrap_err()["reason"], "too_many_picture_bytes");
    let id = own_bank(&ana, 2).await;
    assert_eq!(
        upload(&ana, &format!("replaces={id}"), sums(500)).await.unwrap_err()["reason"],
        "too_many_bank_bytes"
    );
    assert_eq!(ana.get(&format!("/banks/{id}/questions")).await["questions"][1]["text"], "1 + 1");
}
