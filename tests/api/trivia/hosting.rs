//! A quiz that a teacher runs, and its report.

use reqwest::Method;
use serde_json::{Value, json};

use super::{answer_sum, download, own_bank};
use crate::support::Server;
use crate::support::client::{Client, answer};

struct Class {
    teacher: Client,
    pupils: Vec<Client>,
    path: String,
}

impl Class {
    /// Waiting, with no clock, and with a seat to spare.
    async fn of(server: &Server, names: &[&str], mut terms: Value) -> Self {
        let teacher = Client::guest(server, "Teacher").await;
        let options = json!({"bank": own_bank(&teacher, 5).await, "questions": 5, "in_order": true});
        terms["setup"] = json!({"game": "trivia", "options": options});
        terms["seats"] = vec![json!({"kind": "open"}); names.len() + 1].into();
        terms["turn_seconds"] = 0.into();
        let mut class = Self { path: teacher.create(terms).await, teacher, pupils: Vec::new() };
        for name in names {
            class.admit(server, name).await.unwrap();
        }
        class
    }

    async fn admit(&mut self, server: &Server, name: &str) -> Result<Value, Value> {
        let pupil = Client::guest(server, name).await;
        let seen = pupil.try_post(&self.at("join"), json!({})).await?;
        self.pupils.push(pupil);
        Ok(seen)
    }

    fn at(&self, part: &str) -> String {
        format!("{}/{part}", self.path)
    }

    async fn order(&self, verb: &str) -> Value {
        self.teacher.post(&self.at(verb), json!({})).await
    }

    async fn put(&self, by: &Client, part: &str, body: Value) -> Result<Value, Value> {
        answer(by.request(Method::PUT, &self.at(part)).json(&body)).await
    }

    async fn reported(&self, list: &str, fields: &[&str]) -> Value {
        columns(&self.teacher.get(&self.at("report")).await[list], fields)
    }
}

fn columns(rows: &Value, fields: &[&str]) -> Value {
    let cells = |row: &Value| Value::from_iter(fields.iter().map(|&field| row[field].clone()));
    rows.as_array().unwrap().iter().map(cells).collect()
}

async fn rename(player: &Client, name: &str) {
    answer(player.request(Method::PATCH, "/me").json(&json!({"name": name}))).await.unwrap();
}

#[tokio::test]
async fn the_report_agrees_with_a_quiz_that_people_came_to_late_left_and_were_removed_from() {
    let mut server = Server::start();
    let terms = json!({"late_joins": true, "host_paced": true});
    let mut class = Class::of(&server, &["Ana", "Ben", "Troll", "Eva"], terms).await;
    class.order("start").await;
    let late = class.admit(&server, "Leo").await.unwrap();
    assert_eq!((&late["you"], &late["prompt"]), (&json!(4), &Value::Null));
    let [ana, ben, troll, eva, leo] = &class.pupils[..] else { panic!("five are in") };
    for (pupil, rightly) in [(ana, true), (ben, true), (eva, false)] {
        answer_sum(pupil, &class.path, 1, rightly).await;
    }
    assert_eq!(class.reported("questions", &[]).await, json!([]), "an open question is not in it");
    assert_eq!(ana.try_post(&class.at("close"), json!({})).await.unwrap_err()["code"], "forbidden");
    assert_eq!(class.order("close").await["can_host"], json!(["next", "end"]));
    eva.post(&class.at("leave"), json!({})).await;
    class.put(&class.teacher, "seats/2", json!({"kind": "open"})).await.unwrap();
    assert_eq!(troll.try_post(&class.at("join"), json!({})).await.unwrap_err()["reason"], "removed");

    server.restart();
    class.order("next").await;
    for (pupil, rightly) in [(ana, false), (leo, true)] {
        answer_sum(pupil, &class.path, 2, rightly).await;
    }
    assert_eq!(class.order("end").await["status"], "finished");
    assert_eq!(
        class
            .reported("players", &["name", "correct", "answered", "asked", "note"])
            .await
            .as_array()
            .unwrap()[3..],
        [json!(["Eva", 0, 1, 1, "left"]), json!(["Troll", 0, 0, 1, "dismissed"])]
    );
    let players = class.teacher.get(&class.at("report")).await["players"].take();
    let end = class.teacher.get(&class.path).await;
    for player in players.as_array().unwrap() {
        let seat = player["seat"].as_u64().unwrap() as usize;
        assert_eq!(player["rank"], end["result"]["seats"][seat]["rank"]);
        assert_eq!(player["points"], end["table"]["view"]["scores"][seat]["points"]);
    }
    assert_eq!(
        class.reported("questions", &["number", "correct", "answered", "asked", "share"]).await,
        json!([[2, 1, 2, 3, 1.0 / 3.0], [1, 2, 3, 4, 0.5]])
    );
    let sheet = download(&class.teacher, &class.at("answers")).await;
    for name in ["Leo", "Eva", "Troll"] {
        assert_eq!(sheet.lines().filter(|row| row.contains(name)).count(), 1, "{sheet}");
    }
    for part in ["report", "report.xlsx"] {
        assert_eq!(ana.try_get(&class.at(part)).await.unwrap_err()["code"], "forbidden");
    }
}

#[tokio::test]
async fn a_quiz_keeps_the_names_that_it_was_played_under_but_for_a_deleted_players() {
    let mut server = Server::start();
    let mut class = Class::of(&server, &["Anna", "Ana", "Rude", "Gone"], json!({})).await;
    rename(&class.pupils[0], "Ana").await;
    assert_eq!(
        class.put(&class.pupils[0], "seats/2/name", json!({"name": "X"})).await.unwrap_err()["code"],
        "forbidden"
    );
    let renamed = class.put(&class.teacher, "seats/2/name", json!({"name": "Ruth"})).await.unwrap();
    assert_eq!(renamed["seats"][2]["name"], "Ruth");
    class.order("start").await;
    let refusal = class.admit(&server, "Late").await.unwrap_err();
    assert_eq!((&refusal["code"], &refusal["reason"]), (&json!("match_full"), &json!("started")));

    rename(&class.pupils[2], "Ruder").await;
    rename(&class.pupils[1], "Zed").await;
    let names = json!([["Ana", 1], ["Ana", 2], ["Ruth", null], ["Gone", null]]);
    assert_eq!(columns(&class.teacher.get(&class.path).await["seats"], &["name", "tag"]), names);
    class.order("close").await;
    class.order("end").await;
    rename(&class.pupils[0], "Yolanda").await;
    class.pupils[3].post("/me/delete", json!({})).await;
    server.restart();
    assert_eq!(
        class.reported("players", &["name", "note"]).await,
        json!([["Ana #1", null], ["Ana #2", null], ["Ruth", null], ["?", "deleted"]])
    );
    assert_eq!(class.teacher.get(&class.at("replay")).await["seats"][2]["name"], "Ruth");
    assert_eq!(class.pupils[2].get("/me").await["name"], "Ruder", "the host names a seat, and not a player");
}

#[tokio::test]
async fn a_pupil_who_is_away_is_back_by_coming_to_the_table() {
    let server = Server::start();
    let class = Class::of(&server, &["Ana", "Ben"], json!({"host_paced": true})).await;
    class.order("start").await;
    for number in 1..=3 {
        answer_sum(&class.pupils[0], &class.path, number, true).await;
        class.order("close").await;
        class.order("next").await;
    }
    assert_eq!(class.teacher.get(&class.path).await["seats"][1]["away"], true);
    let _stream = class.pupils[1].events(&class.at("stream")).await;
    class.teacher.await_reply(&class.path, |seen| seen["seats"][1]["away"].is_null()).await;
    assert_eq!(answer_sum(&class.pupils[0], &class.path, 4, true).await["waiting_for"], json!([1]));
    assert_eq!(
        answer_sum(&class.pupils[1], &class.path, 4, true).await["table"]["view"]["scores"][1]["correct"],
        1
    );
}

#[tokio::test]
async fn a_quiz_at_the_pace_of_a_host_who_is_deleted_ends() {
    let server = Server::start();
    let class = Class::of(&server, &["Ana", "Ben"], json!({"host_paced": true})).await;
    class.order("start").await;
    class.teacher.post("/me/delete", json!({})).await;
    class.pupils[0].await_reply(&class.path, |seen| seen["status"] == "finished").await;
}
