//! Short pages, a busy server, and refusals that waiting does not mend.

use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::{Value, json};

use crate::accounts::block_on;
use crate::front::{Front, reply};
use crate::harness::Computer;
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
