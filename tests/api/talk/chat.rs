use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use super::{Site, assert_quiet, await_frame, call, on_both_stores, watching};
use crate::support::client::{Client, answer};
use crate::{code, id_in, play_out};

on_both_stores!(
    a_message_reaches_every_watcher_as_text_and_is_no_version,
    messages_sent_at_once_reach_a_watcher_in_order,
    a_message_sent_again_under_its_key_is_said_once,
    a_muted_player_is_heard_by_the_others_alone,
    the_creator_turns_chat_off_and_on,
);

async fn say(client: &Client, path: &str, text: &str) -> Result<Value, Value> {
    client.try_post(&format!("{path}/chat"), json!({"text": text})).await
}

fn texts(page: &Value) -> Vec<&str> {
    page["items"].as_array().unwrap().iter().map(|message| message["text"].as_str().unwrap()).collect()
}

fn forbidden_for(outcome: Result<Value, Value>) -> Value {
    let problem = outcome.unwrap_err();
    assert_eq!(problem["code"], "forbidden");
    problem["reason"].clone()
}

async fn a_message_reaches_every_watcher_as_text_and_is_no_version(site: &Site) {
    let (ana, ben, path) = site.pair().await;
    let mut socket = watching(&ben, &path, false).await;
    let stranger = Client::spectator(site.far());
    let mut streams = [stranger.events(&format!("{path}/stream")).await, ben.events("/me/stream").await];
    for stream in &mut streams {
        stream.next().await.unwrap();
    }
    let awkward = ["<img src=x onerror=alert(1)>", "=HYPERLINK(\"x\")", "\\u001b[2J ^[[31m", "data: 👩‍👩‍👧 ¡ñ!"];
    for (number, text) in (1..).zip(awkward) {
        let mut said = say(&ana, &path, &format!(" {text} ")).await.unwrap();
        assert_eq!([&said["number"], &said["text"]], [&json!(number), &json!(text)]);
        assert_eq!([&said["match"], &said["player"]["name"]], [id_in(&path), "Ana"]);
        for stream in &mut streams {
            assert_eq!(stream.next_named().await.unwrap(), ("chat".into(), said.clone()));
        }
        assert_eq!(stranger.get(&format!("{path}/chat?limit=1")).await["items"], json!([said]));
        said["type"] = "chat".into();
        assert_eq!(socket.next().await, said);
    }
    assert_eq!(ben.get(&path).await["version"], 2);
}

async fn messages_sent_at_once_reach_a_watcher_in_order(site: &Site) {
    let (ana, ben, path) = site.pair().await;
    let mut socket = watching(&ben, &path, false).await;
    say(&ana, &path, "Ready?").await.unwrap();
    assert_eq!(socket.next().await["number"], 1);
    let sent = join_all((0..16).map(|turn| say([&ana, &ben][turn % 2], &path, "Go"))).await;
    assert!(sent.iter().all(Result::is_ok));
    for number in 2..=17 {
        assert_eq!(socket.next().await["number"], number);
    }
    assert_quiet(&mut socket).await;
}

async fn a_message_sent_again_under_its_key_is_said_once(site: &Site) {
    let (ana, ben, path) = site.pair().await;
    let (chat, mut socket) = (format!("{path}/chat"), watching(&ben, &path, false).await);
    let send = |client: &Client, text| {
        answer(
            client.request(Method::POST, &chat).header("Idempotency-Key", "k").json(&json!({"text": text})),
        )
    };
    let first = send(&ana, "Hi").await.unwrap();
    assert_eq!(send(&ana.at(site.far()), "Hi").await.unwrap(), first);
    assert_eq!(code(send(&ana, "Bye").await), "invalid_request");
    assert_eq!(send(&ben, "Hi").await.unwrap()["number"], 2);
    assert_eq!([&socket.next().await["number"], &socket.next().await["number"]], [1, 2]);
}

async fn a_muted_player_is_heard_by_the_others_alone(site: &Site) {
    let (ana, ben, path) = site.pair().await;
    let (chat, mute) = (format!("{path}/chat"), format!("/me/mutes/{}", ana.id));
    let mut bens = watching(&ben, &path, false).await;
    let mut others = watching(&Client::guest(site.far(), "Eva").await, &path, false).await;
    let muted = call(&ben.at(site.near()), Method::PUT, &mute, Value::Null).await.unwrap();
    assert_eq!(muted["items"][0]["name"], "Ana");
    assert_eq!(ben.get("/me/mutes").await, muted);

    say(&ana, &path, "Blah").await.unwrap();
    assert_eq!(others.next().await["text"], "Blah");
    say(&ben, &path, "Peace").await.unwrap();
    assert_eq!(bens.next().await["text"], "Peace");
    assert_eq!(texts(&ben.get(&chat).await), ["Peace"]);
    assert_eq!(texts(&ana.get(&chat).await), ["Peace", "Blah"]);

    assert_eq!(call(&ben, Method::DELETE, &mute, Value::Null).await.unwrap(), json!({"items": []}));
    say(&ana, &path, "Sorry").await.unwrap();
    assert_eq!(bens.next().await["text"], "Sorry");
    assert_eq!(texts(&ben.get(&chat).await), ["Sorry", "Peace", "Blah"]);

    assert_eq!(code(call(&ana, Method::PUT, &mute, Value::Null).await), "invalid_request");
    assert_eq!(code(call(&ana, Method::PUT, "/me/mutes/p000000000000", Value::Null).await), "not_found");
}

async fn the_creator_turns_chat_off_and_on(site: &Site) {
    let (ana, ben, path) = site.pair().await;
    let chat = format!("{path}/chat");
    say(&ben, &path, "Hi").await.unwrap();
    let mut socket = watching(&ben, &path, false).await;
    assert_eq!(code(call(&ben, Method::PATCH, &chat, json!({"enabled": false})).await), "forbidden");
    for enabled in [false, true] {
        let settings = json!({"enabled": enabled});
        assert_eq!(call(&ana, Method::PATCH, &chat, settings.clone()).await.unwrap(), settings);
        let notice = await_frame(&mut socket, |frame| frame["type"] != "chat").await;
        assert_eq!(notice, json!({"type": "chat_changed", "match": id_in(&path)}));
        let page = ben.get(&chat).await;
        assert_eq!((&page["enabled"], texts(&page)), (&json!(enabled), vec!["Hi"]));
        let refusal = say(&ben, &path, "And now?").await.err();
        assert_eq!(refusal.map(|problem| forbidden_for(Err(problem))), (!enabled).then(|| json!("chat_off")));
    }
}

#[tokio::test]
async fn spectators_write_before_and_after_a_match_but_not_during_it() {
    let site = Site::sqlite();
    let (ana, ben, path) = site.pair().await;
    let eva = Client::guest(site.near(), "Eva").await;
    assert_eq!(forbidden_for(say(&eva, &path, "Play b2").await), "spectator");
    assert_eq!(code(say(&Client::spectator(site.near()), &path, "Hi").await), "unauthorized");
    play_out(&ana, &ben, &path).await;
    say(&eva, &path, "Well played").await.unwrap();

    let seats = json!([{"kind": "open"}, {"kind": "open"}, {"kind": "bot", "level": "easy"}]);
    let hosted =
        eva.create(json!({"setup": {"game": "crazy_eights"}, "seats": seats, "turn_seconds": 0})).await;
    for player in [&ana, &ben] {
        say(player, &hosted, "May I?").await.unwrap();
        player.post(&format!("{hosted}/join"), json!({})).await;
    }
    say(&eva, &hosted, "Good luck").await.unwrap();
    assert_eq!(ben.post(&format!("{hosted}/leave"), json!({})).await["status"], "playing");
    assert_eq!(forbidden_for(say(&ben, &hosted, "I held two eights").await), "spectator");
}

#[tokio::test]
async fn history_is_paged_and_outlives_a_restart() {
    let mut site = Site::sqlite();
    let (ana, _, path) = site.pair().await;
    for text in ["1", "2", "3", "4"] {
        say(&ana, &path, text).await.unwrap();
    }
    site.nodes[0].restart();
    let newest = ana.get(&format!("{path}/chat?limit=2")).await;
    say(&ana, &path, "5").await.unwrap();
    let oldest = ana.get(&format!("{path}/chat?limit=2&after={}", newest["next"].as_str().unwrap())).await;
    assert_eq!([texts(&newest), texts(&oldest)], [["4", "3"], ["2", "1"]]);
    assert_eq!(oldest["next"], Value::Null);
    for query in ["after=x", "after=0", "limit=0", "limit=201"] {
        assert_eq!(code(ana.try_get(&format!("{path}/chat?{query}")).await), "invalid_request", "{query}");
    }
    assert_eq!(code(ana.try_get("/matches/0000000000/chat").await), "not_found");
}

#[tokio::test]
async fn a_message_cannot_steer_a_screen_or_flood_a_table() {
    let site = Site::sqlite();
    let (ana, ben, path) = site.pair().await;
    for (text, cause) in [
        (" ", "empty"),
        (&"ñ".repeat(501), "limits.chat_length"),
        ("a\u{1b}[2J", "U+001B"),
        ("a\u{9b}2J", "U+009B"),
        ("a\n\nevent: match", "U+000A"),
        ("a\u{202e}b", "U+202E"),
        ("a\0b", "U+0000"),
    ] {
        let problem = say(&ana, &path, text).await.unwrap_err();
        assert!(problem["status"] == 400 && problem["detail"].as_str().unwrap().contains(cause), "{problem}");
    }
    assert_eq!(say(&ana, &path, &"ñ".repeat(500)).await.unwrap()["number"], 1);

    let flood = join_all((0..100).map(|_| say(&ana, &path, "Spam"))).await;
    let problem = flood.into_iter().find_map(Result::err).unwrap();
    assert!(problem["status"] == 429 && problem["detail"].as_str().unwrap().contains("limits.chat_messages"));
    say(&ben, &path, "Stop").await.unwrap();
}
