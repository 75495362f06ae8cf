//! The daily puzzles, within one day. The rooms' tests turn the day.

use futures_util::future::join_all;
use serde_json::{Value, json};
use tapete_domain::games::Table;

use crate::support::client::Client;
use crate::support::mongod::Mongod;
use crate::support::{Server, printed, tapete};
use crate::{code, id_in, path_of};

/// One in which it is about noon, so that the day does not turn during a test.
fn zone() -> String {
    let hour = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() / 3600 % 24;
    format!("daily.time_zone = Etc/GMT{:+}\nlimits.rate = off", hour as i64 - 12)
}

async fn open(player: &Client, key: &str) -> Value {
    player.post(&format!("/daily/{key}"), json!({})).await
}

/// As the easy bot would.
async fn play_out(player: &Client, path: &str) -> Value {
    let content = tapete_infrastructure::shipped_content();
    for seed in 0.. {
        let seen =
            player.await_reply(path, |seen| !seen["prompt"].is_null() || !seen["result"].is_null()).await;
        if seen["prompt"].is_null() {
            return seen;
        }
        let table: Table = serde_json::from_value(seen["table"].clone()).unwrap();
        let made = json!({"prompt": seen["prompt"]["id"], "move": table.easy_move(&content, seed)});
        player.post(&format!("{path}/moves"), made).await;
    }
    unreachable!()
}

async fn everyone_gets_the_same_puzzle_once(nodes: [&Server; 2]) {
    let (ana, ben) = (Client::guest(nodes[0], "Ana").await, Client::guest(nodes[1], "Ben").await);
    let today = Client::spectator(nodes[1]).get("/daily").await;
    assert_eq!(today["items"].as_array().unwrap().len(), 6);
    for puzzle in today["items"].as_array().unwrap() {
        let key = puzzle["key"].as_str().unwrap();
        let devices = [0, 1, 0, 1].map(|node| ana.at(nodes[node]));
        let path = format!("/daily/{key}");
        let taps = join_all(devices.iter().map(|it| it.try_post(&path, json!({})))).await;
        let (own, other) = (open(&ana, key).await, open(&ben, key).await);
        assert!(taps.iter().all(|tap| {
            tap.as_ref().map_or_else(|it| it["code"] == "unavailable", |it| it["id"] == own["id"])
        }));
        assert!(own["id"] != other["id"] && own["table"] == other["table"], "{key}");
        assert_eq!([&own, &other].map(|it| &it["fairness"]["commitment"]), [&puzzle["commitment"]; 2]);
    }
    let path = path_of(&open(&ana, "wordle_en").await);
    let answer = play_out(&ana, &path).await["table"]["view"]["answer"].clone();
    ben.act(&path_of(&open(&ben, "wordle_en").await), json!({"type": "guess", "word": answer})).await;
    let standings = ben.await_reply("/daily/wordle_en/standings", |it| it["players"] == 2).await;
    assert_eq!(
        (&standings["you"]["rank"], &standings["items"][0]["player"]["name"]),
        (&json!(1), &json!("Ben"))
    );
    assert!(!standings.to_string().contains(id_in(&path)) && !standings.to_string().contains("marks"));
    let own = &ben.at(nodes[0]).get("/daily").await["items"][1];
    assert_eq!(
        [&own["status"], &own["streak"], &own["result"]["count"]],
        [&json!("finished"), &json!(1), &json!(1)]
    );
}

#[tokio::test]
async fn everyone_gets_the_same_puzzle_once_and_a_restart_changes_nothing() {
    let mut server = Server::with_settings(&zone());
    everyone_gets_the_same_puzzle_once([&server; 2]).await;
    let read = async |server: &Server| {
        let stranger = Client::spectator(server);
        (stranger.get("/daily").await, stranger.get("/daily/wordle_en/standings").await)
    };
    let before = read(&server).await;
    server.restart();
    assert_eq!(read(&server).await, before);

    let stranger = Client::spectator(&server);
    assert_eq!(stranger.get("/daily/wordle_en/standings?date=2020-02-29").await["players"], 0);
    assert_eq!(code(stranger.try_get("/daily/wordle_en/standings?date=2021-02-29").await), "invalid_request");
    assert_eq!(code(stranger.try_get("/daily/chess/standings").await), "not_found");
    assert_eq!(code(stranger.try_post("/daily/wordle_en", json!({})).await), "unauthorized");
}

#[tokio::test]
#[ignore = "needs mongod; scripts/test runs it"]
async fn mongodb_gives_the_same_puzzle_on_every_node() {
    let mongod = Mongod::replica_set().await;
    let url = mongod.fresh_url();
    let nodes = [(); 2].map(|()| Server::configured(&zone(), &["--store", &url]));
    everyone_gets_the_same_puzzle_once(nodes.each_ref()).await;
}

#[tokio::test]
async fn no_route_shows_another_person_anything_of_it() {
    let server = Server::with_settings(&zone());
    let (ana, ben) = (Client::guest(&server, "Ana").await, Client::guest(&server, "Ben").await);
    let mut operations = crate::accounts::operations();
    operations.retain(|(_, route)| route.starts_with("/matches/"));
    assert!(operations.len() > 20);
    for key in ["wordle_es", "minesweeper", "trivia_en", "connect_four"] {
        let path = path_of(&open(&ana, key).await);
        for is_over in [false, true] {
            if is_over {
                ana.post(&format!("{path}/leave"), json!({})).await;
            }
            for (method, route) in &operations {
                let url = format!("{path}{}", &route[path.len()..]);
                let reply = ben.request(method.clone(), &url).json(&json!({})).send().await.unwrap();
                assert!(!route.ends_with("stream") || reply.status() == 403);
                let text = reply.text().await.unwrap();
                assert!(
                    !text.contains(r#""table""#) && !text.contains(r#""moves""#),
                    "{method} {url}: {text}"
                );
            }
            for route in ["", "/chat", "/report", "/replay", "/review"] {
                assert_eq!(ben.try_get(&format!("{path}{route}")).await.unwrap_err()["reason"], "sealed");
            }
            let mut socket = ben.socket().await;
            socket.send(json!({"type": "watch", "match": id_in(&path)})).await;
            assert!(socket.next().await.to_string().contains("sealed"));
        }
        assert_eq!(ana.try_get(&format!("{path}/report")).await.is_ok(), key == "trivia_en");
        let replay = ana.get(&format!("{path}/replay")).await;
        assert_eq!(
            [&replay["fairness"]["seed"], &ana.get(&path).await["fairness"]["seed"]],
            [&Value::Null; 2]
        );
        assert_eq!(code(ana.try_post(&format!("{path}/rematch"), json!({})).await), "forbidden");
        let link = format!("{}/m/{}", server.url, id_in(&path));
        let said =
            printed(tapete(server.folder.path()).env("LANG", "en").args(["verify", &link])).unwrap_err();
        assert!(said.contains("once its day is over"), "{said}");
    }
    assert_eq!(ana.get("/daily/minesweeper/standings").await["you"]["result"]["solved"], false);
}
