//! Short pages, a busy server, and refusals that waiting does not mend.

use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::{Value, json};

use crate::accounts::block_on;
use crate::front::{Front, reply};
use crate::harness::{Computer, guest};
use crate::line_mode::transcript_at;
use crate::support::client::Client;
use crate::support::{Server, printed};

/// The code of one that two bots have played.
pub(crate) fn finished_match(server: &Server) -> String {
    block_on(async {
        let (host, bot) = (Client::guest(server, "Host").await, json!({"kind": "bot", "level": "easy"}));
        let terms =
            json!({"setup": {"game": "tictactoe"}, "seats": [bot, bot], "practice": true, "bot_delay_ms": 0});
        let path = host.create(terms).await;
        host.await_reply(&path, |seen| seen["status"] == "finished").await;
        crate::harness::code(&path).to_owned()
    })
}

fn problem(status: u16, reason: Option<&str>) -> String {
    let code = if status == 429 { "rate_limited" } else { "internal" };
    let problem = json!({"status": status, "title": "", "detail": "", "code": code, "reason": reason, "retry_after": 1});
    reply(status, &problem)
}

/// How the catalogue's message for the reason starts.
fn wording(reason: &str) -> String {
    let mut lines = include_str!("../../clients/messages/en/refusals.ftl").lines();
    let message = lines.find_map(|line| line.strip_prefix(&format!("refused-{reason} = "))).unwrap();
    let start: String = message.chars().take_while(|&c| c != '{').take(50).collect();
    assert!(start.len() > 10, "{message}");
    start.trim().to_owned()
}

#[test]
fn every_reader_of_a_replay_follows_short_pages_and_waits_for_a_busy_server() {
    let (server, computer) = (Server::start(), Computer::new());
    let (front, id, was_busy) = (Front::http(&server), finished_match(&server), AtomicBool::new(false));
    let whole = block_on(Client::spectator(&server).get(&format!("/matches/{id}/replay")));
    let steps = whole["steps"].as_array().unwrap().len();
    front.rule(move |head| {
        *head = head.replace("limit=50", "").replace("/replay?", "/replay?limit=2&");
        (head.contains("after=") && !was_busy.swap(true, Ordering::SeqCst)).then(|| problem(429, None))
    });

    let address = format!("{}/api/v1/matches/{id}/replay?limit=50", front.url);
    printed(&mut computer.subcommand("verify", &[&address])).unwrap();
    assert!(front.count("/replay?") > steps.div_ceil(2));

    let link = format!("{}/m/{id}", front.url);
    assert!(transcript_at(&computer, &[&link], "replay\n").contains(&format!("Step {steps} of {steps}")));
    let saved = std::fs::read_to_string(computer.home().join(format!("tapete-{id}.json"))).unwrap();
    assert_eq!(saved.parse::<Value>().unwrap(), whole);

    let mut ana = computer.launch_as("Ana", &[&link]);
    ana.wait_for("To check it");
    ana.enter("/replay");
    ana.wait_for(&format!("Step 1 of {steps}"));
}

#[test]
fn a_move_that_is_refused_for_good_is_explained_and_not_sent_again() {
    let server = Server::start();
    let front = Front::http(&server);
    let mut ana = guest("Ana", &front.url);
    ana.follow(&["New PVE game", "Tic-tac-toe", "Against bots", "Clock", "No clock", "Start"]);
    for (status, reason) in [(429, "storage_budget"), (500, "damaged")] {
        ana.wait_for("Your turn");
        front.rule(move |head| head.contains("/moves ").then(|| problem(status, Some(reason))));
        ana.enter("a1");
        ana.wait_for_sentence(&wording(reason));
        assert_eq!(front.count("/moves "), 1);
    }
}

#[test]
fn a_damaged_match_sends_its_player_home_with_the_reason() {
    let mut server = Server::start();
    let front = Front::http(&server);
    let mut ana = guest("Ana", &front.url);
    ana.follow(&["New PVE game", "Tic-tac-toe", "Against bots", "Clock", "No clock", "Start"]);
    ana.wait_for("Your turn");
    ana.enter("a1");
    ana.wait_for("Bot marks");
    // The menu needs the server, so the news waits until that is back.
    front.rule(|head| head.contains("/api/v1/matches/").then(|| problem(429, None)));
    server.restart();
    front.rule(|head| head.contains("/api/v1/matches/").then(|| problem(500, Some("damaged"))));
    ana.wait_for("Main menu");
    ana.wait_for_sentence(&wording("damaged"));
    assert_eq!(front.count("/stream?presence"), 1);
}

#[test]
fn the_quotas_are_explained_in_the_line_mode() {
    let (server, computer) = (Server::start(), Computer::new());
    let front = Front::http(&server);
    front.rule(|head| match head.split(['?', ' ']).take(2).collect::<Vec<_>>()[..] {
        ["POST", "/api/v1/matches"] => Some(problem(429, Some("storage_budget"))),
        ["POST", "/api/v1/banks"] => Some(problem(429, Some("too_many_bank_bytes"))),
        _ => None,
    });
    std::fs::write(computer.home().join("quiz.csv"), "question,answer\n").unwrap();
    let said = transcript_at(
        &computer,
        &["--server", &front.url],
        "game tictactoe\nautomode 2\nquestions quiz.csv\n",
    );
    for reason in ["storage_budget", "too_many_bank_bytes"] {
        assert!(said.contains(&wording(reason)), "{said}");
    }
}
