//! Notices leave in their order, so one that should not have been sent shows as the next to come.

use serde_json::{Value, json};

use super::push_service::PushService;
use super::{Site, challenge_to, delete, put, refusal};
use crate::backups::{export, import};
use crate::support::Server;
use crate::support::client::{Client, Socket};
use crate::{id_in, mark, until};

const DAY: u32 = 86_400;

fn allowing(service: &PushService) -> String {
    format!("push.services = {}", service.url)
}

/// Gives the server's key.
async fn subscribe(client: &Client, target: Value) -> Value {
    put(client, "/me/push", target).await.unwrap()["key"].clone()
}

async fn page(client: &Client, is_hidden: bool) -> Socket {
    let mut socket = client.socket().await;
    socket.send(json!({"type": "visibility", "hidden": is_hidden, "ref": 1})).await;
    assert_eq!(socket.next().await["type"], "done");
    socket
}

async fn each_call_comes_once_and_only_to_who_is_not_looking(site: &Site, service: &mut PushService) {
    let guest = |name| Client::guest(site.near(), name);
    let (ana, ben, eva) = tokio::join!(guest("Ana"), guest("Ben"), guest("Eva"));
    let key = subscribe(&ben.at(site.far()), service.target("/201/ben", "es")).await;
    assert_eq!(subscribe(&eva, service.target("/201/eva", "en")).await, key);
    let mut hidden = page(&ben.at(site.far()), true).await;

    let table = ana.create(challenge_to(&ben, DAY)).await;
    let (post, said) = service.next(&key).await;
    let text = "Ana te reta a Tres en raya.";
    assert_eq!(said, json!({"kind": "challenge", "match": id_in(&table), "language": "es", "text": text}));
    assert_eq!((&*post.path, &*post.headers["ttl"]), ("/201/ben", "86400"));
    assert!(!format!("{:?}", post.headers).contains(id_in(&table)));

    ben.post(&format!("{table}/join"), json!({})).await;
    ana.act(&table, mark("a1")).await;
    assert_eq!(service.next(&key).await.1["text"], "Te toca en Tres en raya.");

    // Neither pauses or a proposal during that turn, nor a turn that he watches come.
    for verb in ["pause", "resume", "pause", "resume"] {
        ana.post(&format!("{table}/{verb}"), json!({})).await;
    }
    ana.create(challenge_to(&eva, DAY)).await;
    assert_eq!(service.next(&key).await.0.path, "/201/eva");
    ana.post(&format!("{table}/proposal"), json!({"to": "draw"})).await;
    ben.act(&table, mark("b1")).await;
    hidden.send(json!({"type": "visibility", "hidden": false, "ref": 2})).await;
    while hidden.next().await["ref"] != 2 {}
    ana.act(&table, mark("a2")).await;
    // Nor a challenge that is taken back at once, or is from someone muted.
    put(&eva, &format!("/me/mutes/{}", ben.id), json!({})).await.unwrap();
    ben.create(challenge_to(&eva, DAY)).await;
    let withdrawn = ana.create(challenge_to(&eva, DAY)).await;
    ana.post(&format!("{withdrawn}/withdraw"), json!({})).await;

    let terms = json!({"name": "Friday", "format": "swiss", "setups": [{"game": "script", "options": {"key": "reversi"}}], "turn_seconds": DAY});
    let tournament =
        format!("/tournaments/{}", ana.post("/tournaments", terms).await["id"].as_str().unwrap());
    for (player, verb) in [(&ana, "join"), (&eva, "join"), (&ana, "start")] {
        player.post(&format!("{tournament}/{verb}"), json!({})).await;
    }
    let (post, said) = service.next(&key).await;
    assert_eq!(
        (&*post.path, &said["text"]),
        ("/201/eva", &json!("Your next tournament match, of Reversi, is ready."))
    );
    ana.create(challenge_to(&eva, DAY)).await;
    assert_eq!(service.next(&key).await.1["kind"], "challenge");
}

#[tokio::test]
async fn sqlite_calls_once_and_only_who_is_not_looking() {
    let mut service = PushService::start().await;
    each_call_comes_once_and_only_to_who_is_not_looking(
        &Site::sqlite_with(&allowing(&service)),
        &mut service,
    )
    .await;
}

#[tokio::test]
#[ignore = "needs mongod; scripts/test runs it"]
async fn mongodb_calls_once_and_only_who_is_not_looking_at_any_node() {
    let mut service = PushService::start().await;
    let site = Site::mongodb_with(&allowing(&service)).await;
    crate::operations::await_metric(&Client::spectator(site.near()), "tapete_nodes 2").await;
    each_call_comes_once_and_only_to_who_is_not_looking(&site, &mut service).await;
}

#[tokio::test]
async fn a_service_that_refuses_redirects_or_hangs_costs_only_its_own_notice() {
    let mut service = PushService::start().await;
    let server = Server::with_settings(&allowing(&service));
    let (ana, mut others, mut key) = (Client::guest(&server, "Ana").await, Vec::new(), Value::Null);
    for path in ["/404/", "/410/", "/307/", "/500/", "/hang/"] {
        let other = Client::guest(&server, "Ben").await;
        key = subscribe(&other, service.target(path, "en")).await;
        others.push((other, path));
    }
    // The subscriptions and the key move with the store.
    let folder = tempfile::TempDir::new().unwrap();
    assert!(import(folder.path(), "sqlite", &export(server.folder.path(), "sqlite")).status.success());
    std::fs::write(folder.path().join("server.properties"), allowing(&service)).unwrap();
    let server = Server::in_folder(folder, &[]);
    let (ana, others) =
        (ana.at(&server), Vec::from_iter(others.iter().map(|(it, path)| (it.at(&server), *path))));
    let mut table = String::new();
    for (other, path) in &others {
        table = ana.create(challenge_to(other, DAY)).await;
        assert_eq!(service.next(&key).await.0.path, *path);
    }
    let hanging = &others[4].0;
    hanging.post(&format!("{table}/join"), json!({})).await;
    crate::play_out(&ana, hanging, &table).await;
    for (other, path) in &others {
        let is_kept = !path.starts_with("/4");
        until(async || other.get("/me/push").await["subscribed"] == is_kept).await;
    }

    // Nor does one who has said no, or has logged out, get any.
    delete(&others[2].0, "/me/push").await.unwrap();
    delete(&others[3].0, "/me/session").await.unwrap();
    for (other, _) in &others[2..] {
        ana.create(challenge_to(other, DAY)).await;
    }
    assert_eq!(service.next(&key).await.0.path, "/hang/");
}

#[tokio::test]
async fn only_a_listed_service_is_taken() {
    let service = PushService::start().await;
    for settings in ["", "push.services = off", "push.services = http://127.0.0.1:1"] {
        let server = Server::with_settings(settings);
        let ana = Client::guest(&server, "Ana").await;
        assert_eq!(
            refusal(put(&ana, "/me/push", service.target("/201/", "en")).await),
            "400 unknown_push_service"
        );
        assert_eq!(ana.get("/me/push").await["key"].is_null(), settings.ends_with("off"));
    }
}
