//! One guest, who has ten times the usual of everything, floods each route of the spec in turn while another plays.

use std::cell::Cell;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::greed::{MB_IN_A_MIB, endless_blackjack, wait_for_a_bot};
use crate::memory::{among_bots, resident_mib};
use crate::support::Server;
use crate::support::client::{Client, answer};
use crate::{sized, until};

/// They would end the flood, or the guest.
const LEFT_OUT: [&str; 4] = ["/me/delete", "/me/session", "/socket", "/matches/{id}/leave"];

struct Hoard {
    guest: Client,
    long_match: String,
    running: String,
    quiz: String,
    tournament: String,
}

fn sheet(questions: usize) -> String {
    let rows = (0..questions).map(|number| format!("What follows {number}?,{},0,None\n", number + 1));
    ["question,answer,wrong 1,wrong 2\n".to_owned()].into_iter().chain(rows).collect()
}

async fn hoard(server: &Server) -> Hoard {
    let guest = Client::guest(server, "Hoarder").await.keeping_connections();
    let mut request = endless_blackjack();
    request["setup"]["options"]["hands"] = json!(sized(5, 500));
    let long_match = guest.create(request).await;
    for _ in 0..sized(10, 1_000) {
        guest.create(among_bots(json!({"game": "tictactoe"}), 2, 0)).await;
        let other = guest.post("/players", json!({"name": "Muted"})).await["player"]["id"].take();
        answer(guest.request(Method::PUT, &format!("/me/mutes/{}", other.as_str().unwrap()))).await.unwrap();
    }
    for bank in 0..sized(2, 50) {
        answer(guest.request(Method::POST, &format!("/banks?name={bank}")).body(sheet(500 + bank)))
            .await
            .unwrap();
    }
    let mut request =
        among_bots(json!({"game": "trivia", "options": {"questions": sized(2, 50)}}), sized(2, 40), 0);
    request["visibility"] = json!("public");
    let quiz = guest.create(request).await;
    let seats = json!([{"kind": "me"}, {"kind": "bot", "level": "hard"}]);
    let running = guest
        .create(json!({"setup": {"game": "battleship"}, "seats": seats, "practice": true, "turn_seconds": 0}))
        .await;
    for _ in 0..sized(10, 1_000) {
        guest.post(&format!("{running}/chat"), json!({"text": "ñ".repeat(500)})).await;
    }
    for path in [&long_match, &quiz] {
        until("a match", async || guest.get(path).await["status"] == "finished").await;
    }
    let request =
        json!({"name": "Open", "format": "swiss", "setups": [{"game": "tictactoe"}], "visibility": "public"});
    let tournament =
        format!("/tournaments/{}", guest.post("/tournaments", request).await["id"].as_str().unwrap());
    for number in 0..sized(4, 499) {
        let made = guest.post("/players", json!({"name": format!("Entrant {number}")})).await;
        guest
            .clone()
            .with_token(made["token"].as_str().unwrap())
            .post(&format!("{tournament}/join"), json!({}))
            .await;
    }
    Hoard { guest, long_match, running, quiz, tournament }
}

impl Hoard {
    /// The costliest request that we know for the route. Any other has no body, and is refused.
    fn request(&self, method: &Method, route: &str) -> reqwest::RequestBuilder {
        let (this_match, body) = match route.rsplit('/').next().unwrap() {
            "replay" => (&self.long_match, Value::Null),
            "answers" | "report" | "report.xlsx" => (&self.quiz, Value::Null),
            "chat" => (&self.running, json!({"text": "ñ".repeat(500)})),
            "players" | "me" | "tokens" => (&self.running, json!({"name": "Hoarder"})),
            "sessions" | "account" => {
                (&self.running, json!({"login": "hoarder", "password": "correct horse battery"}))
            }
            "matches" => (
                &self.running,
                among_bots(json!({"game": "minesweeper", "options": {"board": "expert"}}), 2, 0),
            ),
            "quick-matches" => (&self.running, json!({"setup": {"game": "tictactoe"}})),
            "tournaments" => (
                &self.running,
                json!({"name": "Open", "format": "swiss", "setups": vec![json!({"game": "script", "options": {"key": "parchis"}}); 20]}),
            ),
            _ => (&self.running, json!({})),
        };
        let path =
            route.replace("/tournaments/{id}", &self.tournament).replace("/scripts/{id}", "/scripts/parchis");
        let path = path
            .replace("{entrant}", "1")
            .replace("/matches/{id}", this_match)
            .replace("{id}", &self.guest.id)
            .replace("{seat}", "1");
        let request = self.guest.request(method.clone(), &path);
        match (method.as_str(), route) {
            ("GET", "/matches" | "/me/matches" | "/banks" | "/matches/{id}/chat") => {
                self.guest.request(Method::GET, &format!("{path}?limit=200"))
            }
            ("GET", _) => request,
            ("POST", "/banks") => request.body(sheet(sized(100, 28_000))),
            _ => request.json(&body),
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "scripts/faults runs it"]
async fn no_route_stalls_another_players_match() {
    let mut server = Server::with_settings("limits.rate = off\nlog.level = error");
    let mut hoard = hoard(&server).await;
    std::fs::write(server.folder.path().join("server.properties"), "log.level = error").unwrap();
    let spec: Value = serde_saphyr::from_str(include_str!("../../openapi.yaml")).unwrap();
    let routes =
        spec["paths"].as_object().unwrap().iter().filter(|(route, _)| !LEFT_OUT.contains(&route.as_str()));
    let operations = routes.flat_map(|(route, methods)| {
        methods
            .as_object()
            .unwrap()
            .keys()
            .map(move |method| (method.to_uppercase().parse::<Method>().unwrap(), route))
    });

    let mut costs = Vec::new();
    for (method, route) in operations {
        // So that each flood has its whole allowance.
        if costs.is_empty() || sized(false, true) {
            server.restart();
            hoard.guest = hoard.guest.keeping_connections();
        }
        let (bystander, at_start) = (Client::guest(&server, "Ana").await, resident_mib(&server));
        let answered = Cell::new(0);
        let flood = join_all((0..sized(3, 50)).map(async |_| {
            loop {
                let reply = hoard.request(&method, route).send().await.unwrap();
                assert!(!reply.status().is_server_error(), "{method} {route}: {reply:?}");
                if !route.ends_with("stream") {
                    reply.bytes().await.unwrap();
                }
                answered.set(answered.get() + 1);
            }
        }));
        let play = async {
            let (started, mut slowest, mut peak) = (Instant::now(), Duration::ZERO, at_start);
            while answered.get() == 0 || started.elapsed().as_millis() < sized(0, 1_000) {
                slowest = slowest.max(wait_for_a_bot(&bystander).await);
                peak = peak.max(resident_mib(&server));
            }
            (slowest, (peak - at_start) * MB_IN_A_MIB)
        };
        tokio::select! {
            (slowest, memory) = play => costs.push((slowest, memory, format!("{method} {route}"))),
            _ = flood => {}
        }
    }
    costs.sort_by_key(|cost| std::cmp::Reverse(cost.0));
    println!("{} routes flooded. The longest waits for a move and a bot's answer:", costs.len());
    for (slowest, memory, route) in &costs[..6] {
        println!("  {slowest:.0?}, with {memory:.0} MB more memory: {route}");
    }
    let (_, memory, route) = costs.iter().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
    println!("The most memory: {memory:.0} MB, by {route}");
    assert!(sized(true, *memory <= 150.0));
}
