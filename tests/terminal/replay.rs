//! Stepping through a finished match.

use serde_json::{Value, json};

use crate::harness::{Computer, ESC, LEFT, RIGHT, Terminal};
use crate::support::Server;
use crate::support::client::Client;

const HOME: &str = "\x1b[H";
const END: &str = "\x1b[F";

/// Ana at the first step of a match that two bots have played, and its replay as the API gives it.
async fn watching(server: &Server, computer: &Computer, game: &str) -> (Terminal, Value) {
    let (host, bot) = (Client::guest(server, "Host").await, json!({"kind": "bot", "level": "easy"}));
    let terms = json!({"setup": {"game": game}, "seats": [bot, bot], "practice": true, "bot_delay_ms": 0});
    let path = host.create(terms).await;
    host.await_reply(&path, |seen| seen["status"] == "finished").await;
    let link = format!("{}{}", server.url, path.replace("matches", "m"));
    let mut ana = computer.launch_as("Ana", &[&link, "--ascii"]);
    assert!(ana.wait_for(&format!("To check it: tapete verify {link}")).contains("Replay"));
    ana.enter("/replay");
    ana.wait_for("Step 1 of");
    (ana, host.get(&format!("{path}/replay")).await)
}

#[tokio::test]
async fn the_keys_step_jump_play_and_save() {
    let (server, computer) = (Server::start(), Computer::new());
    let (mut ana, replay) = watching(&server, &computer, "tictactoe").await;
    let steps = replay["steps"].as_array().unwrap();
    let step = |number: usize| format!("Step {number} of {}", steps.len());
    ana.press(RIGHT);
    let first = steps[1]["move"]["action"]["cell"].as_str().unwrap();
    assert!(ana.wait_for(&step(2)).contains(&format!("Bot 1 marks {first}.")));
    for (keys, number) in [(HOME, 1), (END, steps.len()), (LEFT, steps.len() - 1), (" ", steps.len())] {
        ana.press(keys);
        ana.wait_for(&step(number));
    }

    let file = format!("tapete-{}.json", replay["id"].as_str().unwrap());
    ana.press("s");
    ana.wait_for(&format!("Saved as {file}"));
    assert_eq!(
        std::fs::read_to_string(computer.home().join(file)).unwrap().parse::<Value>().unwrap(),
        replay
    );
    ana.press(ESC);
    ana.wait_until("the result", |screen| screen.contains("To check it") && !screen.contains("Step "));
}

#[tokio::test]
async fn hands_words_and_mines_are_on_show() {
    let server = Server::start();
    let secrets = async |game| {
        let (ana, mut replay) = watching(&server, &Computer::new(), game).await;
        (ana, replay["steps"][0]["table"]["view"]["secrets"].take())
    };

    let (mut ana, cards) = secrets("crazy_eights").await;
    for hand in cards["hands"].as_array().unwrap() {
        ana.wait_for(
            &hand.as_array().unwrap().iter().filter_map(Value::as_str).collect::<Vec<_>>().join(" "),
        );
    }

    let (mut ana, word) = secrets("wordle").await;
    ana.wait_for(&word["answer"].as_str().unwrap().to_uppercase().replace('Ñ', "~"));

    let (mut ana, field) = secrets("minesweeper").await;
    assert_eq!(ana.wait_for("Bot 1's board").matches('X').count(), field["mines"].as_array().unwrap().len());
    ana.press("\t");
    ana.wait_for("Bot 2's board");
}
