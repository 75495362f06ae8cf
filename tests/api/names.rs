//! Names that show nothing, and names that look alike.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::Server;
use crate::support::client::{Client, answer};

#[tokio::test]
async fn a_name_that_shows_nothing_is_refused_wherever_it_is_chosen() {
    let server = Server::start();
    let ana = Client::guest(&server, "\u{202a}Ana\u{202c}\u{200e}").await;
    assert_eq!(ana.get("/me").await["name"], "Ana");
    let table = |name| json!({"setup": {"game": "tictactoe"}, "seats": [{"kind": "me"}, {"kind": "local", "name": name}]});
    let seat = format!("{}/seats/1/name", ana.create(table("Leo")).await);
    for name in ["\u{200b}", "\u{3164}", "\u{2800}", "\u{200d} \u{fe0f}"] {
        for (method, path, body) in [
            (Method::POST, "/players", json!({"name": name})),
            (Method::PATCH, "/me", json!({"name": name})),
            (Method::POST, "/matches", table(name)),
            (Method::PUT, &seat, json!({"name": name})),
        ] {
            let problem = answer(ana.request(method, path).json(&body)).await.unwrap_err();
            assert_eq!(problem["reason"], "name_blank", "{path} {name:?}");
        }
    }
}

#[tokio::test]
async fn one_that_was_stored_still_opens_and_gets_a_tag() {
    let mut server = Server::start();
    let ana = Client::guest(&server, "Ana").await;
    server.kill();
    let db = rusqlite::Connection::open(server.folder.path().join("tapete.sqlite")).unwrap();
    db.execute("UPDATE players SET name = ?", ["\u{3164}"]).unwrap();
    server.restart();
    let seat = ana.post("/matches", crate::duel(json!({}))).await["seats"][0].take();
    assert_eq!((&seat["name"], &seat["tag"]), (&json!("\u{3164}"), &json!(1)));
}

#[tokio::test]
async fn seats_whose_names_look_alike_are_told_apart() {
    let server = Server::start();
    let (ana, twin) = (Client::guest(&server, "Ana").await, Client::guest(&server, "\u{410}NA").await);
    let local = |name| json!({"kind": "local", "name": name});
    let seats = json!([{"kind": "me"}, local("Bot"), {"kind": "open"}, {"kind": "bot", "level": "easy"}, local("Anna")]);
    let path = ana.create(json!({"setup": {"game": "pucherin"}, "seats": seats})).await;
    let field = |seen: &Value, name| {
        Value::from_iter(seen["seats"].as_array().unwrap().iter().map(|it| it[name].clone()))
    };
    let seen = twin.post(&format!("{path}/join"), json!({})).await;
    for seen in [&seen, &ana.get("/me/matches").await["items"][0]] {
        assert_eq!(field(seen, "tag"), json!([1, null, 3, null, null]));
        assert_eq!(field(seen, "named_like_bot"), json!([null, true, null, null, null]));
    }
    answer(twin.request(Method::PATCH, "/me").json(&json!({"name": "Eva"}))).await.unwrap();
    assert_eq!(field(&ana.get(&path).await, "tag"), json!([null, null, null, null, null]));
}
