//! What a host can ask for.

use reqwest::Method;
use serde_json::{Value, json};

use super::{Evening, entrants, list, match_path, request, row};
use crate::site::{Site, on_both_stores};
use crate::support::client::{Client, answer};
use crate::{code, mark};

on_both_stores!(
    only_the_host_pauses_removes_and_finishes_and_every_table_obeys,
    with_nobody_there_at_its_time_it_is_abandoned
);

fn reason(outcome: Result<Value, Value>) -> String {
    let problem = outcome.unwrap_err();
    problem["reason"].as_str().or(problem["code"].as_str()).unwrap().into()
}

async fn only_the_host_pauses_removes_and_finishes_and_every_table_obeys(site: &Site) {
    let evening = Evening::started(site, json!({"rounds": 3}), 4).await;
    let (tables, path) = (evening.tables(1).await, &evening.path);
    let (starter, table) = (&evening.players[entrants(&tables[0])[0]], match_path(&tables[0]));
    for verb in ["start", "pause", "resume", "finish"] {
        assert_eq!(code(starter.try_post(&format!("{path}/{verb}"), json!({})).await), "forbidden", "{verb}");
    }
    for player in [starter, &evening.host] {
        assert!(player.try_post(&format!("{table}/pause"), json!({})).await.is_err());
    }
    let first_move = starter.move_for(&table, mark("a1")).await;
    assert_eq!(evening.order("pause").await["paused"], true);
    assert!(starter.try_post(&format!("{table}/moves"), first_move).await.is_err());
    assert!(starter.try_post(&format!("{table}/resume"), json!({})).await.is_err());
    evening.order("resume").await;
    evening.play(&tables[0]).await;

    let [removed, opponent] = entrants(&tables[1])[..] else { panic!("{tables:?}") };
    let remove = |by: &Client| answer(by.request(Method::DELETE, &format!("{path}/entrants/{removed}")));
    assert_eq!(code(remove(starter).await), "forbidden");
    remove(&evening.host).await.unwrap();
    let table = match_path(&evening.tables(2).await[0]);
    assert!(evening.players[removed].try_post(&format!("{path}/join"), json!({})).await.is_err());
    evening.order("pause").await;
    let last = evening.order("finish").await;
    assert_eq!([&last["status"], &last["ending"]], ["finished", "host"]);
    assert_eq!(row(&last, opponent)["results"][0], 1.0);
    starter.await_reply(&table, |seen| seen["status"] == "playing" && seen["paused"].is_null()).await;
}

async fn with_nobody_there_at_its_time_it_is_abandoned(site: &Site) {
    let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_millis() as u64;
    let evening = Evening::gathered(site, json!({"starts_at": now + 1_000}), 0).await;
    assert_eq!(evening.when(|seen| seen["status"] == "abandoned").await["ending"], "too_few");
}

#[tokio::test]
async fn bad_input_is_refused_with_its_cause() {
    let site = Site::sqlite();
    let evening = Evening::gathered(&site, json!({"rounds": 4, "programs": false}), 1).await;
    let (host, path) = (&evening.host, &evening.path);
    for (terms, cause) in [
        (json!({"turn_seconds": 0}), "needs a clock"),
        (json!({"rounds": 51}), "rounds"),
        (json!({"setups": []}), "setups"),
        (json!({"name": " "}), "name"),
        (json!({"format": "league"}), "format"),
        (json!({"starts_at": 1}), "starts_at"),
        (json!({"setups": [{"game": "script", "options": {"key": "chess"}}]}), "chess"),
    ] {
        let problem = host.try_post("/tournaments", request(terms)).await.unwrap_err();
        assert!(problem["status"] == 400 && problem["detail"].as_str().unwrap().contains(cause), "{problem}");
    }
    let start = async |body| host.try_post(&format!("{path}/start"), body).await;
    assert_eq!(reason(start(json!({})).await), "too_few_entrants");
    let program = host.post("/players", json!({"name": "Robot", "program": true})).await;
    let program = host.clone().with_token(program["token"].as_str().unwrap());
    assert_eq!(code(program.try_post(&format!("{path}/join"), json!({})).await), "forbidden");
    host.post(&format!("{path}/join"), json!({})).await;
    assert_eq!(reason(start(json!({})).await), "too_many_rounds");
    assert_eq!(start(json!({"rounds": 1})).await.unwrap()["rounds"], 1);
    assert_eq!(reason(host.try_get("/tournaments/0000000000").await), "no_such_tournament");

    assert_eq!(host.get("/tournaments").await["items"], json!([]));
    for _ in 1..5 {
        host.post("/tournaments", request(json!({}))).await;
    }
    assert_eq!(reason(host.try_post("/tournaments", request(json!({}))).await), "too_many_tournaments");
}

#[tokio::test]
async fn names_stay_text_in_the_sheet() {
    let site = Site::sqlite();
    let mut evening = Evening::gathered(&site, json!({}), 0).await;
    for name in ["=SUM(A1), \"B\"", "007"] {
        evening.enter(&site, name).await;
    }
    evening.order("start").await;
    evening.play_round(1).await;
    evening.ended().await;
    let sheet = evening.host.request(Method::GET, &format!("{}/standings.csv", evening.path));
    assert_eq!(
        Vec::from_iter(
            sheet.send().await.unwrap().text().await.unwrap().trim_start_matches('\u{feff}').lines()
        ),
        [
            r#""rank","name","points","Buchholz","Sonneborn-Berger","wins","withdrawn","opponent 1","points 1""#,
            r#"1,"'=SUM(A1), ""B""",1,0,0,1,"","'007",1"#,
            r#"2,"'007",0,1,0,0,"","'=SUM(A1), ""B""",0"#,
        ]
    );
}

#[tokio::test]
async fn a_contest_swaps_sides_and_meets_no_quota_of_the_hosts() {
    let server = crate::support::Server::with_settings("limits.unfinished_matches = 1");
    let site = Site::of(server);
    let terms = json!({"format": "round_robin", "legs": 2, "forfeit_on_timeout": true});
    let evening = Evening::started(&site, terms, 4).await;
    for played in 0..12 {
        let path = format!("{}/pairings", evening.path);
        let is_open = |it: &&Value| it["points"].is_null();
        let has_more = |all: &Value| {
            let (open, over): (Vec<_>, Vec<_>) = list(&all["items"]).iter().partition(is_open);
            over.len() == played && !open.is_empty()
        };
        evening
            .play(
                list(&evening.host.await_reply(&path, has_more).await["items"]).iter().find(is_open).unwrap(),
            )
            .await;
    }
    for row in list(&evening.ended().await["standings"]) {
        assert_eq!([&row["rank"], &row["results"]], [&json!(1), &json!([1.0, 1.0, 1.0])]);
    }
    assert_eq!(evening.host.get("/me/matches").await["items"], json!([]));
}

#[tokio::test]
async fn games_for_one_or_for_many_and_scripts_are_played_as_duels() {
    let site = Site::sqlite();
    let play = async |setup: Value| {
        let evening = Evening::gathered(&site, json!({"setups": [setup], "best_of": 1}), 0).await;
        for level in ["easy", "hard"] {
            evening.host.post(&format!("{}/bots", evening.path), json!({"level": level})).await;
        }
        evening.order("start").await;
        let mut events = evening.host.events(&format!("{}/stream", evening.path)).await;
        while events.next().await.unwrap()["status"] != "finished" {}
        let pairing = evening.pairings().await.remove(0);
        let seen = evening.host.get(&match_path(&pairing)).await;
        let points = list(&seen["result"]["seats"]).iter().map(|it| match it["outcome"].as_str().unwrap() {
            "won" => 1.0,
            "lost" => 0.0,
            _ => 0.5,
        });
        assert_eq!((&seen["setup"]["game"], &pairing["points"]), (&setup["game"], &Value::from_iter(points)));
    };
    crate::scripts::add(&site, &crate::scripts::sticks());
    Client::spectator(site.near()).await_reply("/scripts", |all| all.to_string().contains("sticks")).await;
    futures_util::future::join_all(
        [
            json!({"game": "wordle", "options": {"attempts": 4}}),
            json!({"game": "minesweeper", "options": {"board": "custom", "rows": 5, "columns": 5, "mines": 3}}),
            json!({"game": "trivia", "options": {"questions": 3}}),
            json!({"game": "blackjack", "options": {"hands": 2}}),
            json!({"game": "script", "options": {"key": "sticks"}}),
        ]
        .map(play),
    )
    .await;
}
