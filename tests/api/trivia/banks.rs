use reqwest::Method;
use serde_json::{Value, json};

use super::{answer_sum, download, own_bank, practice, sums, upload};
use crate::support::Server;
use crate::support::client::{Client, answer};

async fn sizes(client: &Client, query: &str) -> (Vec<Value>, Value) {
    let page = client.get(&format!("/banks?{query}")).await;
    (
        page["items"].as_array().unwrap().iter().map(|bank| bank["size"].clone()).collect(),
        page["next"].clone(),
    )
}

#[tokio::test]
async fn an_upload_is_previewed_stored_once_and_listed() {
    let server = Server::start();
    let ana = Client::guest(&server, "Ana").await;
    let preview = upload(&ana, "dry_run=true", sums(25)).await.unwrap();
    assert_eq!((&preview["added"], preview["preview"].as_array().unwrap().len()), (&json!(25), 25));
    assert_eq!(preview["bank"]["categories"], json!([{"name": "Sumas", "size": 25}]));
    assert_eq!(sizes(&ana, "").await, (vec![], Value::Null));

    for (status, added) in [(201, 25), (200, 0)] {
        let reply = ana
            .request(Method::POST, &format!("/banks?name=Try+{status}"))
            .body(sums(25))
            .send()
            .await
            .unwrap();
        assert_eq!(reply.status(), status);
        let import: Value = reply.json().await.unwrap();
        assert_eq!((&import["added"], &import["bank"]["name"]), (&json!(added), &json!("Try 201")));
    }
    own_bank(&ana, 2).await;
    let (newest, next) = sizes(&ana, "limit=1").await;
    assert_eq!(newest, [2]);
    assert_eq!(
        sizes(&ana, &format!("after={}", next.as_str().unwrap())).await,
        (vec![json!(25)], Value::Null)
    );
}

#[tokio::test]
async fn a_bad_upload_is_refused_whole_with_its_cause() {
    let server = Server::start();
    let ana = Client::guest(&server, "Ana").await;
    let problem = upload(&ana, "", [sums(2), b"2 + 2;;5".to_vec()].concat()).await.unwrap_err();
    assert_eq!((&problem["status"], &problem["reason"]), (&json!(400), &json!("no_right_answer")));
    assert_eq!(problem["detail"], "row 6: the right answer is missing");
    assert_eq!(upload(&ana, "", vec![b'\n'; (1 << 20) + 1]).await.unwrap_err()["code"], "too_large");
    assert_eq!(upload(&ana, "name=a%1Bb", sums(2)).await.unwrap_err()["code"], "invalid_request");
    assert_eq!(upload(&Client::spectator(&server), "", sums(2)).await.unwrap_err()["code"], "unauthorized");
    assert_eq!(sizes(&ana, "").await, (vec![], Value::Null));
}

#[tokio::test]
async fn a_strange_sheet_is_mapped_and_its_doubtful_rows_come_first() {
    let server = Server::start();
    let ana = Client::guest(&server, "Ana").await;
    let rows = String::from_iter((2..25).map(|row| format!("Row {row}?,a,b,c,d\n")));
    let sheet = format!("Frage,Ja,Nein,Nein,Nein\n{rows}Metres in a kilometre?,1,000,100,10\nWhy?,,b,c,d\n");
    assert_eq!(upload(&ana, "", sheet.clone().into()).await.unwrap_err()["reason"], "no_header");
    let layout = answer(ana.request(Method::POST, "/banks/layout").body(sheet.clone())).await.unwrap();
    assert_eq!(layout["columns"][1], json!({"heading": "Ja", "role": "skip", "samples": ["a", "a", "a"]}));

    let query = "dry_run=true&skip_mistakes=true&header_row=1&columns=question,answer,wrong,wrong,wrong";
    let read = upload(&ana, query, sheet.clone().into()).await.unwrap();
    let (doubt, left_out) = (&read["doubts"][0], &read["left_out"][0]);
    assert_eq!([&doubt["number"], &doubt["place"], &left_out["number"]], [25, 0, 26]);
    assert_eq!(
        [&read["preview"][0]["text"], &read["preview"][23]["text"]],
        ["Metres in a kilometre?", "Row 24?"]
    );
    let unseen = query.replace("dry_run=true&skip_mistakes=true&", "");
    assert_eq!(upload(&ana, &unseen, sheet.clone().into()).await.unwrap_err()["reason"], "split_number");
    let refusal = upload(&ana, "columns=question,anser", sheet.into()).await.unwrap_err();
    assert!(refusal["detail"].as_str().unwrap().starts_with("columns: it must be one of"));
}

#[tokio::test]
async fn a_player_has_at_most_fifty_banks() {
    let server = Server::start();
    let ana = Client::guest(&server, "Ana").await;
    for size in 1..=50 {
        own_bank(&ana, size).await;
    }
    assert_eq!(upload(&ana, "", sums(51)).await.unwrap_err()["code"], "rate_limited");
    assert_eq!(upload(&ana, "", sums(50)).await.unwrap()["added"], 0);
}

#[tokio::test]
async fn the_template_imports_as_it_is() {
    let server = Server::start();
    let ana = Client::guest(&server, "Ana").await;
    for (language, river) in [("en", "The Nile"), ("es", "El Ebro")] {
        let template =
            download(&Client::spectator(&server), &format!("/banks/template?language={language}")).await;
        let import = upload(&ana, "", template.into()).await.unwrap();
        assert_eq!((&import["added"], &import["ignored_columns"]), (&json!(2), &json!([])));
        assert_eq!(import["preview"][0]["options"][0], river);
    }
}

#[tokio::test]
async fn only_its_owner_hosts_with_a_bank_reads_its_replays_or_removes_it() {
    let server = Server::start();
    let (teacher, pupil) = (Client::guest(&server, "Teacher").await, Client::guest(&server, "Pupil").await);
    let bank = own_bank(&teacher, 3).await;
    let request = |seat| practice(json!({"bank": bank, "questions": 1}), json!([{"kind": seat}]));
    let remove =
        async |client: &Client| answer(client.request(Method::DELETE, &format!("/banks/{bank}"))).await;
    assert_eq!(pupil.try_post("/matches", request("me")).await.unwrap_err()["code"], "forbidden");
    assert_eq!(remove(&pupil).await.unwrap_err()["code"], "forbidden");
    assert_eq!(sizes(&pupil, "").await, (vec![], Value::Null));

    let mut quiz = request("open");
    let refusal = async |quiz: &Value| {
        teacher.try_post("/matches", quiz.clone()).await.unwrap_err()["detail"].to_string()
    };
    assert!(refusal(&quiz).await.contains("no open seats"));
    quiz = json!({"setup": quiz["setup"], "seats": quiz["seats"], "turn_seconds": 0, "visibility": "public"});
    assert!(refusal(&quiz).await.contains("must be private"));
    quiz["visibility"] = "private".into();
    let path = teacher.create(quiz).await;
    pupil.post(&format!("{path}/join"), json!({})).await;
    answer_sum(&pupil, &path, 1, false).await;
    let replay = format!("{path}/replay");
    assert_eq!(pupil.try_get(&replay).await.unwrap_err()["code"], "forbidden");
    assert_eq!(teacher.get(&replay).await["steps"][0]["table"]["view"]["secrets"]["source"]["size"], 3);

    remove(&teacher).await.unwrap();
    assert_eq!(remove(&teacher).await.unwrap_err()["code"], "not_found");
    assert_eq!(teacher.try_post("/matches", request("me")).await.unwrap_err()["code"], "invalid_request");
}
