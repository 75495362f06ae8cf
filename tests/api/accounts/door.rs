use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{PASSWORD, Site, account, holding, log_in, on_both_stores, operations, refusal};
use crate::duel;
use crate::support::client::Client;
use crate::support::{Server, printed, tapete};

const CLOSED: &str = "server.access = invitation";

on_both_stores!("server.access = invitation"; an_invitation_lets_in_just_so_many, a_banned_guest_cannot_come_back);

fn invitation(site: &Site, flags: &[&str]) -> String {
    site.players(&[&["invite"], flags].concat()).unwrap().lines().next().unwrap().to_owned()
}

async fn enter(server: &Server, code: &str) -> Result<Client, Value> {
    let body = json!({"name": "Leo", "invitation": code});
    Ok(holding(server, &Client::spectator(server).try_post("/players", body).await?))
}

/// A new route fails here until it is closed, or listed as a way in.
#[tokio::test]
async fn a_stranger_gets_nothing_of_the_whole_spec_but_the_ways_in() {
    let site = Site::sqlite_with(CLOSED);
    let (ana, stranger) =
        (enter(site.near(), &invitation(&site, &[])).await.unwrap(), Client::spectator(site.near()));
    let (all, mut let_through) = (operations(), Vec::new());
    for (method, path) in &all {
        let response = stranger.request(method.clone(), path).json(&json!({})).send().await.unwrap();
        if response.status() != 401 {
            let_through.push(format!("{method} {path}"));
        }
    }
    let_through.sort();
    let ways_in = "GET /server, GET /socket, POST /players, POST /sessions, POST /sessions/restore, \
        POST /sessions/transfer, POST /sessions/transfer/preview";
    assert_eq!((let_through.join(", "), all.len() > 100), (ways_in.into(), true));
    assert_eq!(stranger.get("/server").await["access"], "invitation");

    let path = ana.create(duel(json!({"visibility": "public"}))).await;
    let status = async |path: &str| stranger.page(path).send().await.unwrap().status();
    for path in ["/", "/join", "/m/7k3m9x2qfa", "/sw.js", "/app.webmanifest", "/healthz", "/readyz"] {
        assert_eq!(status(path).await, 200, "{path}");
    }
    let hidden = [
        "/metrics",
        "//metrics",
        "/metrics/",
        "/%6detrics",
        "/docs",
        "/openapi.yaml",
        "//api/v1/lobby",
        "/api/v1//lobby",
    ];
    for path in hidden.into_iter().chain([format!("/api/v1{path}").as_str()]) {
        assert_eq!(status(path).await, 401, "{path}");
    }
    assert_eq!(stranger.request(Method::HEAD, &path).send().await.unwrap().status(), 401);
    assert_eq!(
        ana.page("/metrics").bearer_auth(ana.token.as_ref().unwrap()).send().await.unwrap().status(),
        200
    );

    let frames = [
        json!({"type": "watch", "match": crate::id_in(&path)}),
        json!({"type": "watch_lobby"}),
        json!({"type": "ping", "ref": 1}),
        json!({"type": "hello", "token": "wrong"}),
    ];
    for frame in frames {
        let mut socket = stranger.socket().await;
        socket.send(&frame).await;
        assert_eq!(socket.next().await["problem"]["status"], 401, "{frame}");
        socket.await_close().await;
    }
    assert_eq!(stranger.socket().await.next_of_any_type().await["problem"]["status"], 401);
    let mut socket = ana.socket().await;
    socket.send(json!({"type": "watch_lobby"})).await;
    assert_eq!(socket.next().await["type"], "lobby");
}

async fn an_invitation_lets_in_just_so_many(site: &Site) {
    let stranger = Client::spectator(site.far());
    assert_eq!(refusal(stranger.try_post("/players", json!({"name": "Leo"})).await), "403 invitation_needed");
    let code = invitation(site, &["--uses", "3"]);
    let refused = stranger.try_post("/players", json!({"name": "\u{200b}", "invitation": code})).await;
    assert_eq!(refusal(refused), "400 name_blank");

    let typed = format!("{}-{}", &code[..6], &code[6..]).to_uppercase();
    let outcomes = join_all((0..8).map(|number| enter(&site.nodes[number % site.nodes.len()], &typed))).await;
    let refusals = Vec::from_iter(outcomes.into_iter().filter(Result::is_err).map(refusal));
    assert_eq!(refusals, ["403 bad_invitation"; 5]);

    let revoked = invitation(site, &[]);
    site.players(&["revoke", &revoked]).unwrap();
    assert_eq!(refusal(enter(site.far(), &revoked).await), "403 bad_invitation");
    let expired = invitation(site, &["--expires", "1s"]);
    tokio::time::sleep(std::time::Duration::from_secs(1)).await;
    assert_eq!(refusal(enter(site.far(), &expired).await), "403 bad_invitation");
    assert!(site.players(&["invite", "--uses", "0"]).unwrap_err().contains("the number of uses"));
}

async fn a_banned_guest_cannot_come_back(site: &Site) {
    let code = invitation(site, &["--uses", "30"]);
    let (ana, leo) = (enter(site.near(), &code).await.unwrap(), enter(site.far(), &code).await.unwrap());
    let transfer = super::put(&leo, "/me/transfer", json!({})).await.unwrap();
    site.players(&["ban", &leo.id]).unwrap();
    crate::until(async || leo.try_get("/lobby").await.is_err()).await;
    assert_eq!(refusal(enter(site.far(), &code).await), "403 bad_invitation");
    let moved =
        Client::spectator(site.far()).try_post("/sessions/transfer", json!({"code": transfer["code"]})).await;
    assert_eq!(refusal(moved), "403 bad_transfer");
    assert_eq!(ana.get("/me").await["id"], ana.id);
}

#[tokio::test]
async fn guessing_is_cut_short_and_a_class_that_knows_the_code_is_not() {
    let site = Site::sqlite_with(&format!("{CLOSED}\nlimits.wrong_codes = 3/1h"));
    let code = invitation(&site, &["--uses", "30"]);
    for _ in 0..5 {
        enter(site.near(), &code).await.unwrap();
    }
    for guess in ["0123456789ab", "short", "ba9876543210"] {
        assert_eq!(refusal(enter(site.near(), guess).await), "403 bad_invitation");
    }
    assert_eq!(refusal(enter(site.near(), &code).await), "429 too_many_codes");
    let preview = Client::spectator(site.near())
        .try_post("/sessions/transfer/preview", json!({"code": "0123456789a"}))
        .await;
    assert_eq!(refusal(preview), "429 too_many_codes");
}

#[tokio::test]
async fn players_from_before_the_door_stay_in() {
    let mut server = Server::start();
    let (ana, ben) = (account(&server, "Ana", "ana").await, Client::guest(&server, "Ben").await);
    std::fs::write(server.folder.path().join("server.properties"), CLOSED).unwrap();
    server.restart();
    assert_eq!(refusal(Client::spectator(&server).try_get("/games").await), "401");
    assert_eq!(ben.get("/me").await["name"], "Ben");
    assert_eq!(log_in(&server, "ana", PASSWORD).await.unwrap().id, ana.id);
}

#[tokio::test]
async fn the_first_invitation_can_be_printed_before_the_first_start() {
    let folder = TempDir::new().unwrap();
    let settings = format!("{CLOSED}\nserver.public_url = https://games.example.org");
    std::fs::write(folder.path().join("server.properties"), settings).unwrap();
    let said = printed(tapete(folder.path()).args(["players", "invite"])).unwrap();
    let lines = Vec::from_iter(said.lines());
    assert_eq!(lines[1], format!("https://games.example.org/join#{}", lines[0]));
    assert!(lines[2..].iter().filter(|line| line.contains('█')).count() > 10, "{said}");
    enter(&Server::in_folder(folder, &[]), lines[0]).await.unwrap();
}

#[tokio::test]
async fn deleting_oneself_is_no_way_past_a_report() {
    let site = Site::sqlite_with(CLOSED);
    let code = invitation(&site, &["--uses", "30"]);
    enter(site.near(), &code).await.unwrap().post("/me/delete", json!({})).await;
    let (ana, rude) = (enter(site.near(), &code).await.unwrap(), enter(site.near(), &code).await.unwrap());
    ana.post("/reports", json!({"player_id": rude.id})).await;
    rude.post("/me/delete", json!({})).await;
    assert_eq!(refusal(enter(site.near(), &code).await), "403 bad_invitation");
}
