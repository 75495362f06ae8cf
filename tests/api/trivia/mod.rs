//! Trivia and its imported banks, on the real binary.

mod banks;
mod editing;
mod hosting;
mod operator;
mod quizzes;

use crate::support::client::{Client, answer};
use reqwest::Method;
use serde_json::{Value, json};

/// Sums, as a Spanish spreadsheet saves them: Windows-1252, semicolons and a title.
fn sums(count: usize) -> Vec<u8> {
    let mut sheet = b"Repaso de sumas;;;\r\n\r\nPregunta;Respuesta;Incorrecta 1;Categor\xEDa\r\n".to_vec();
    (0..count).for_each(|n| sheet.extend(format!("{n} + 1;{};={n}*9;Sumas\r\n", n + 1).bytes()));
    sheet
}

async fn upload(client: &Client, query: &str, file: Vec<u8>) -> Result<Value, Value> {
    answer(client.request(Method::POST, &format!("/banks?{query}")).body(file)).await
}

async fn own_bank(client: &Client, size: usize) -> String {
    upload(client, "", sums(size)).await.unwrap()["bank"]["id"].as_str().unwrap().to_owned()
}

/// No clock, and no reading pauses.
fn practice(options: Value, seats: Value) -> Value {
    let setup = json!({"game": "trivia", "options": options});
    json!({"setup": setup, "seats": seats, "turn_seconds": 0, "practice": true, "bot_delay_ms": 0})
}

fn at_question(number: usize) -> impl Fn(&Value) -> bool {
    move |seen| seen["table"]["view"]["number"] == number
}

/// The move that answers one of the sums, rightly or not.
fn solve(seen: &Value, rightly: bool) -> Value {
    let options = seen["table"]["view"]["question"]["options"].as_array().unwrap();
    let option = options.iter().position(|text| text.as_str().unwrap().starts_with('=') != rightly).unwrap();
    json!({"prompt": seen["prompt"]["id"], "move": seen["prompt"]["choices"][option]})
}

async fn answer_sum(client: &Client, path: &str, number: usize, rightly: bool) -> Value {
    let seen = client.await_reply(path, at_question(number)).await;
    client.post(&format!("{path}/moves"), solve(&seen, rightly)).await
}

async fn download(client: &Client, path: &str) -> String {
    let response = client.request(Method::GET, path).send().await.unwrap();
    assert_eq!(response.headers()["content-type"], "text/csv; charset=utf-8");
    String::from_utf8(response.bytes().await.unwrap().into()).unwrap()
}
