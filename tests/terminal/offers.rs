//! Quick matches and rematches last while someone waits for them, and nobody misses a match of theirs.

use serde_json::json;

use crate::finding::QUICK_MATCH;
use crate::harness::{Computer, code, guest, play_out, two_at_a_table};
use crate::relay::{Faults, Relay};
use crate::support::Server;
use crate::support::client::Client;

#[test]
fn a_rematch_is_declined_or_withdrawn_beside_the_chat_and_can_be_offered_again() {
    let server = Server::start();
    let (mut ana, mut beto, _) = two_at_a_table(&server.url);
    play_out(&mut ana, &mut beto);
    ana.enter("revancha");
    beto.wait_for("Ana offers a rematch.");
    beto.enter("chat not today");
    assert!(ana.wait_for("<Beto> not today").contains("Waiting for Beto to accept…"));
    beto.enter("decline");
    assert!(!ana.wait_for("The rematch was declined.").contains("to accept"));
    beto.wait_for("Play again");

    beto.enter("rematch");
    ana.wait_for("Beto offers a rematch.");
    beto.pick("Withdraw the offer");
    assert!(!ana.wait_for("The rematch is no longer on offer.").contains("Accept"));

    // Going away withdraws it too.
    ana.enter("rematch");
    beto.wait_for("Ana offers a rematch.");
    ana.wait_for("to accept…");
    ana.enter("home");
    beto.wait_until("no offer", |screen| {
        !screen.contains("offers a rematch") && screen.contains("Play again")
    });
    assert!(!ana.wait_for("? Main menu").contains("Resume a match"));
}

#[tokio::test]
async fn a_script_waits_for_its_rematch_and_plays_it() {
    let server = Server::start();
    let [ana, beto] = [Client::guest(&server, "Ana").await, Client::guest(&server, "Beto").await];
    let terms = json!({"setup": {"game": "tictactoe"}, "seats": [{"kind": "open"}, {"kind": "me"}], "turn_seconds": 0});
    let path = ana.create(terms).await;
    beto.post(&format!("{path}/join"), json!({})).await;
    beto.post(&format!("{path}/leave"), json!({})).await;
    let (computer, script) =
        (Computer::of(&ana, "Ana", &server.url), format!("join {}\nrematch\nb2\n/quit\n", code(&path)));
    let script = std::thread::spawn(move || crate::line_mode::transcript_at(&computer, &[], &script));
    beto.await_reply(&format!("{path}/rematch"), |it| it["rematch"].is_object()).await;
    beto.post(&format!("{path}/rematch"), json!({})).await;
    let said = script.join().unwrap();
    assert!(said.contains("Ana marks b2."), "{said}");
}

#[tokio::test]
async fn the_main_menu_and_the_line_mode_say_when_a_match_starts_or_awaits_with_no_key_pressed() {
    let server = Server::start();
    let [ana, beto] = [Client::guest(&server, "Ana").await, Client::guest(&server, "Beto").await];
    let computer = Computer::of(&ana, "Ana", &server.url);
    let (mut menu, mut lines) = (computer.launch(&[]), computer.launch(&["--plain"]));
    assert!(!menu.wait_for("? Main menu").contains("Resume"));
    lines.wait_for("commands");

    let terms = json!({"setup": {"game": "tictactoe"}, "seats": [{"kind": "open"}, {"kind": "me"}], "turn_seconds": 0});
    let path = ana.create(terms).await;
    menu.wait_for("Resume a match");
    beto.post(&format!("{path}/join"), json!({})).await;
    assert!(menu.wait_for("Your match of Tic-tac-toe has started.").contains("> New PVP game"));
    beto.act(&path, json!({"type": "mark", "cell": "b2"})).await;
    menu.wait_for("It's your turn at Tic-tac-toe.");
    lines.wait_for(&format!("It's your turn at Tic-tac-toe. Type \"join {}\"", code(&path)));
    assert!(menu.bells() > 0);
    menu.choose("Go to it");
    menu.wait_for("Beto marks b2.");
}

#[tokio::test]
async fn a_wait_that_a_lost_link_has_ended_asks_again() {
    let server = Server::start();
    let (ana, relay) = (Client::guest(&server, "Ana").await, Relay::to(&server, Faults::default()));
    let mut hers = Computer::of(&ana, "Ana", &relay.url).launch(&[]);
    hers.follow(&QUICK_MATCH);
    hers.wait_for("Looking for a rival…");
    let waiting = ana.await_reply("/me/matches?status=waiting", |it| it["items"][0].is_object()).await;
    let path = format!("/matches/{}", waiting["items"][0]["id"].as_str().unwrap());
    hers.enter("chat anyone?");
    hers.wait_for("<Ana> anyone?");
    relay.silence(true);
    relay.cut();
    ana.await_reply(&path, |it| it["status"] == "abandoned").await;
    relay.silence(false);

    let mut beto = guest("Beto", &server.url);
    beto.follow(&QUICK_MATCH);
    hers.wait_until("the match", |screen| screen.contains("Beto") && screen.contains("Connect Four"));
}

#[test]
fn a_wait_ends_when_another_of_the_players_requests_starts() {
    let server = Server::start();
    let mut ana = guest("Ana", &server.url);
    ana.follow(&["New PVP game", "Quick match", "Wordle", "People only"]);
    ana.wait_for("Looking for a rival…");
    let mut again = ana.computer.launch(&["--server", &server.url]);
    again.follow(&["Main menu"]);
    again.follow(&QUICK_MATCH);
    again.wait_for("Looking for a rival…");
    let mut beto = guest("Beto", &server.url);
    beto.follow(&QUICK_MATCH);
    again.wait_for("Your turn");
    assert!(ana.wait_for("The offer was withdrawn.").contains("Look again"));
}
