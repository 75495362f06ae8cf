use futures_util::future::join_all;
use serde_json::{Value, json};

use super::{answer_sum, at_question, download, own_bank, practice, solve};
use crate::support::Server;
use crate::support::client::Client;

const PUPILS: usize = 199;

/// A teacher with no seat opens 200, and starts once the class is in. All come from one address.
async fn class(server: &Server, mut options: Value) -> (Client, Vec<Client>, String) {
    let teacher = Client::guest(server, "Teacher").await;
    options["bank"] = own_bank(&teacher, 5).await.into();
    let setup = json!({"game": "trivia", "options": options});
    let path = teacher
        .create(json!({"setup": setup, "seats": vec![json!({"kind": "open"}); 200], "turn_seconds": 600}))
        .await;
    let mut pupils = Vec::new();
    for seat in 0..PUPILS {
        pupils.push(Client::guest(server, &format!("@Pupil {seat}")).await);
        pupils[seat].post(&format!("{path}/join"), json!({})).await;
    }
    teacher.post(&format!("{path}/start"), json!({})).await;
    (teacher, pupils, path)
}

/// Everyone reads the question first, so that all the answers leave together.
async fn answer_at_once(
    pupils: &[Client],
    path: &str,
    number: usize,
    rightly: impl Fn(usize) -> bool,
) -> Vec<Result<Value, Value>> {
    pupils[0].await_reply(path, at_question(number)).await;
    let (seen, moves) = (join_all(pupils.iter().map(|pupil| pupil.get(path))).await, format!("{path}/moves"));
    join_all((0..pupils.len()).map(|seat| pupils[seat].try_post(&moves, solve(&seen[seat], rightly(seat)))))
        .await
}

fn right_answers(seen: &Value) -> Vec<u64> {
    let scores = seen["table"]["view"]["scores"].as_array().unwrap();
    scores.iter().map(|score| score["correct"].as_u64().unwrap()).collect()
}

#[tokio::test]
async fn a_full_hall_plays_an_uploaded_sheet_and_every_answer_counts() {
    let server = Server::start();
    let (teacher, pupils, path) = class(&server, json!({"questions": 2, "in_order": true})).await;
    let answers = format!("{path}/answers");
    assert_eq!(download(&teacher, &answers).await.lines().count(), 1, "an open question is not in it");
    for number in 1..=2 {
        let replies = answer_at_once(&pupils, &path, number, |seat| seat % 3 >= number).await;
        assert!(replies.iter().all(Result::is_ok), "{replies:?}");
    }
    let seen = teacher.get(&path).await;
    assert_eq!((&seen["status"], &seen["you"]), (&json!("finished"), &Value::Null));
    assert_eq!(right_answers(&seen), (0..PUPILS as u64).map(|seat| seat % 3).collect::<Vec<_>>());

    let sheet = download(&teacher, &answers).await;
    let rows: Vec<_> = sheet.lines().collect();
    assert_eq!(rows.len(), 1 + 2 * PUPILS);
    assert!(rows[3].starts_with(r#"1,"'@Pupil 1",1,1,"Sumas","0 + 1",1,1,1,"#), "{}", rows[3]);
    assert!(rows[4].starts_with(r#"1,"'@Pupil 1",1,2,"Sumas","1 + 1",2,"'=1*9",0,"#), "{}", rows[4]);
    assert_eq!(pupils[0].try_get(&answers).await.unwrap_err()["code"], "forbidden");
}

#[tokio::test]
async fn of_a_halls_right_answers_at_the_buzzer_exactly_one_scores() {
    let server = Server::start();
    let (teacher, pupils, path) = class(&server, json!({"questions": 1, "mode": "buzzer"})).await;
    let replies = answer_at_once(&pupils, &path, 1, |_| true).await;
    let accepted: Vec<_> = replies.iter().map(|reply| u64::from(reply.is_ok())).collect();
    assert_eq!(accepted.iter().sum::<u64>(), 1);
    assert!(
        replies
            .iter()
            .filter_map(|reply| reply.as_ref().err())
            .all(|problem| problem["code"] == "stale_prompt")
    );
    assert_eq!(right_answers(&teacher.get(&path).await), accepted);
}

#[tokio::test]
async fn a_running_quiz_outlives_its_bank_and_a_restart() {
    let mut server = Server::start();
    let ana = Client::guest(&server, "Ana").await;
    let bank = own_bank(&ana, 3).await;
    let seats = json!([{"kind": "me"}, {"kind": "bot", "level": "hard"}]);
    let path = ana.create(practice(json!({"bank": bank, "questions": 3}), seats)).await;
    answer_sum(&ana, &path, 1, true).await;
    super::answer(ana.request(reqwest::Method::DELETE, &format!("/banks/{bank}"))).await.unwrap();
    server.restart();
    for number in 2..=3 {
        answer_sum(&ana, &path, number, true).await;
    }
    assert_eq!(right_answers(&ana.await_reply(&path, |seen| seen["status"] == "finished").await)[0], 3);
    assert!(ana.try_get(&format!("{path}/replay")).await.is_ok());
    assert_eq!(
        Client::spectator(&server).try_get(&format!("{path}/replay")).await.unwrap_err()["code"],
        "forbidden"
    );
}

#[tokio::test]
async fn the_next_match_under_the_same_options_has_the_best_to_beat() {
    let server = Server::start();
    let (ana, beto) = (Client::guest(&server, "Ana").await, Client::guest(&server, "Beto").await);
    let bank = own_bank(&ana, 2).await;
    let create = async |questions: u8, seat: &str| {
        let setup = json!({"game": "trivia", "options": {"bank": bank, "questions": questions}});
        ana.create(json!({"setup": setup, "seats": [{"kind": seat}], "turn_seconds": 0})).await
    };
    let bests =
        |seen: &Value| json!([seen["table"]["view"]["own_best"], seen["table"]["view"]["server_best"]]);
    let first = answer_sum(&ana, &create(1, "me").await, 1, true).await;
    let points = &first["table"]["view"]["scores"][0]["points"];
    assert_eq!((bests(&first), &first["result"]["reason"]), (json!([null, null]), &json!("personal_best")));

    assert_eq!(bests(&ana.get(&create(1, "me").await).await), json!([points, points]));
    assert_eq!(bests(&ana.get(&create(2, "me").await).await), json!([null, null]));
    let hosted = beto.post(&format!("{}/join", create(1, "open").await), json!({})).await;
    assert_eq!(bests(&hosted), json!([null, points]));

    let end = answer_sum(&beto, &format!("/matches/{}", hosted["id"].as_str().unwrap()), 1, true).await;
    let again = beto.post(&format!("{}/join", create(1, "open").await), json!({})).await;
    assert_eq!(bests(&again)[0], end["table"]["view"]["scores"][0]["points"]);
}
