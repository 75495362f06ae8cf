use serde_json::{Value, json};

use crate::support::Server;
use crate::support::client::Client;

#[tokio::test]
async fn the_word_lists_hold_a_replays_answer_and_its_hash() {
    let server = Server::start();
    let ana = Client::guest(&server, "Ana").await;
    let lists = ana.get("/games/wordle/words?language=en&length=6").await;
    let rare = &lists["answers"][2];

    let options = json!({"language": "en", "length": 6, "difficulty": "hard", "attempts": 3});
    let path =
        ana.create(json!({"setup": {"game": "wordle", "options": options}, "seats": [{"kind": "me"}]})).await;
    let is_wrong = |word: &&Value| !rare["words"].as_array().unwrap().contains(word);
    for word in lists["guesses"].as_array().unwrap().iter().filter(is_wrong).take(3) {
        ana.act(&path, json!({"type": "guess", "word": word})).await;
    }
    let replay = ana.get(&format!("{path}/replay")).await;
    let secrets: &Value = &replay["steps"][0]["table"]["view"]["secrets"];
    assert_eq!((&rare["difficulty"], &secrets["answers_hash"]), (&json!("hard"), &rare["hash"]));
    assert!(rare["words"].as_array().unwrap().contains(&secrets["answer"]));

    for (query, name) in [("length=8", "length"), ("length=-1", "length"), ("language=fr", "language")] {
        let problem = ana.try_get(&format!("/games/wordle/words?{query}")).await.unwrap_err();
        assert_eq!(problem["code"], "invalid_request");
        assert!(problem["detail"].as_str().unwrap().starts_with(name), "{problem}");
    }
}

#[tokio::test]
async fn everyday_words_are_taken_as_guesses() {
    let server = Server::start();
    let ana = Client::guest(&server, "Ana").await;
    for (language, words) in [("es", ["gatito", "casita", "pizzas"]), ("en", ["admin", "donut", "maths"])] {
        let options = json!({"language": language, "length": words[0].len()});
        let request = json!({"setup": {"game": "wordle", "options": options}, "seats": [{"kind": "me"}]});
        let path = ana.create(request).await;
        for (row, word) in words.into_iter().enumerate() {
            let reply = ana.act(&path, json!({"type": "guess", "word": word})).await;
            assert_eq!(reply["table"]["view"]["guesses"][row]["word"], word);
        }
    }
}

#[tokio::test]
async fn a_word_found_sets_the_record_that_the_next_player_races() {
    let server = Server::start();
    let (ana, ben) = (Client::guest(&server, "Ana").await, Client::guest(&server, "Ben").await);
    let request =
        json!({"setup": {"game": "wordle", "options": {"attempts": 10}}, "seats": [{"kind": "me"}]});
    let answers = ana.get("/games/wordle/words").await["answers"][0]["words"].take();

    let path = ana.create(request.clone()).await;
    let mut possible: Vec<&str> = answers.as_array().unwrap().iter().filter_map(Value::as_str).collect();
    let mut view = ana.get(&path).await["table"]["view"].take();
    assert_eq!(view["record_ms"], Value::Null);
    while view["ending"].is_null() {
        let tried = possible.remove(0);
        view = ana.act(&path, json!({"type": "guess", "word": tried})).await["table"]["view"].take();
        let marks = view["guesses"].as_array().unwrap().last().unwrap()["marks"].as_array().unwrap();
        possible.retain(|word| fits(word, tried, marks));
    }

    let found_ms = &view["ending"]["boards"][0]["found_ms"];
    assert!(found_ms.is_u64(), "{view}");
    ana.await_reply(&format!("/players/{}/records", ana.id), |records| {
        records["games"].as_array().unwrap().iter().any(|game| game["pve"]["won"] == 1)
    })
    .await;
    assert_eq!(&ben.get(&ben.create(request).await).await["table"]["view"]["record_ms"], found_ms);
}

/// Enough of the rules to find any answer in ten attempts.
fn fits(word: &str, tried: &str, marks: &[Value]) -> bool {
    word.chars().zip(tried.chars()).zip(marks).all(|((letter, guessed), mark)| {
        let is_in_word = word.contains(guessed);
        (letter == guessed) == (mark == "correct")
            && (mark == "absent" || is_in_word)
            && (mark != "absent" || !is_in_word || tried.matches(guessed).count() > 1)
    })
}
