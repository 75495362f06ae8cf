//! Pauses, agreements and leaving, and results that do not count.

use serde_json::json;

use crate::harness::{Computer, ESC, code, guest, two_at_a_table, two_with_clock};
use crate::support::client::Client;
use crate::support::{Server, printed, tapete};

#[test]
fn a_rival_ends_a_pause_or_leaves_during_it_with_no_result() {
    let server = Server::start();
    let (mut ana, mut beto, _) = two_at_a_table(&server.url);
    ana.wait_for("No clock, but you forfeit in 7 days if you don't move.");
    beto.wait_for("whoever doesn't move forfeits in 7 days.");
    ana.enter("pause");
    assert!(beto.wait_for("Ana has paused the match.").contains("it ends in 7 days"));
    beto.pick("Resume");
    beto.wait_for("Waiting for Ana…");
    ana.wait_for("Your turn");
    ana.enter("a1");
    ana.enter("pause");
    beto.wait_for("Ana has paused the match.");
    beto.enter("abandonar");
    beto.wait_for("Leave the match? No loss is recorded.");
    beto.enter("sí");
    ana.wait_for("Someone left during the pause, so there is no result.");
}

#[test]
fn a_draw_is_withdrawn_declined_agreed_and_verified_as_agreed() {
    let server = Server::start();
    let (mut ana, mut beto, link) = two_at_a_table(&server.url);
    ana.press(ESC);
    ana.pick("Offer a draw");
    beto.wait_for("Ana offers a draw. Type /accept or /decline.");
    ana.wait_for("You have offered a draw.");
    ana.enter("withdraw");
    assert!(!beto.wait_for("there was no agreement").contains("offers a draw"));

    beto.enter("calloff");
    ana.wait_for("Beto proposes calling the match off");
    ana.enter("rechazar");
    beto.wait_until("no proposal", |screen| {
        !screen.contains("You have proposed") && !screen.contains("Sending")
    });
    ana.wait_until("no proposal", |screen| !screen.contains("Beto proposes"));

    ana.enter("offerdraw");
    beto.wait_for("Ana offers a draw.");
    beto.press(ESC);
    beto.pick("Agree");
    ana.wait_for("It's a draw. Drawn by agreement.");
    let home = Computer::new();
    let mut verify = tapete(home.home());
    verify.args(["verify", &link]).env("TAPETE_CONFIG_DIR", home.home()).env("LC_ALL", "en_GB.UTF-8");
    let report = printed(&mut verify).unwrap();
    assert!(report.contains("the players agreed to a draw") && !report.contains("somebody left"), "{report}");
}

#[test]
fn the_line_mode_asks_a_person_before_leaving_and_calls_a_match_off() {
    let server = Server::start();
    let (mut ana, beto, link) = two_with_clock(&server.url, "2 min");
    let mut beto = beto.computer.clone().launch(&[&link, "--plain"]);
    ana.enter("a1");
    beto.wait_for("Your turn");
    beto.enter("b1");
    beto.wait_for("Beto marks b1.");
    beto.enter("leave");
    beto.wait_for("It counts as a loss, and lowers your rating.");
    beto.enter("no");
    beto.wait_for("You stay in the match.");
    ana.enter("calloff");
    beto.wait_for("Ana proposes calling the match off");
    beto.enter("accept");
    ana.wait_for("The match was called off, with no result.");

    beto.enter("botmode 1");
    beto.wait_for("Your turn");
    beto.enter("leave");
    beto.wait_for("Leave the match?");
    beto.enter("yes");
    beto.wait_for("Decided by forfeit.");
}

#[tokio::test]
async fn a_win_by_the_clocks_moves_is_claimed_by_nobody() {
    let server = Server::start();
    let [ana, beto] = [Client::guest(&server, "Ana").await, Client::guest(&server, "Beto").await];
    let terms = json!({"setup": {"game": "tictactoe"}, "seats": [{"kind": "me"}, {"kind": "open"}], "turn_seconds": 3});
    let path = ana.create(terms).await;
    beto.post(&format!("{path}/join"), json!({})).await;
    // The clock moves once for Ana, who then wins as Beto gives up.
    beto.await_reply(&path, |it| it["prompt"].is_object()).await;
    beto.post(&format!("{path}/leave"), json!({})).await;

    let mut hers = Computer::of(&ana, "Ana", &server.url).launch(&[code(&path)]);
    assert!(!hers.wait_for("The clock played for you, so this does not count.").contains("You win"));
    let mut his = Computer::of(&beto, "Beto", &server.url).launch(&[code(&path)]);
    assert!(!his.wait_for("Ana did not play, so this does not count.").contains("You lose"));
    ana.await_reply("/me/matches?status=finished", |it| it["items"][0].is_object()).await;
    hers.enter("home");
    hers.follow(&["Records", "Match history"]);
    hers.wait_for("Tic-tac-toe  Not counted");
}

#[test]
fn a_missed_turn_forfeits_where_the_table_says_so() {
    let (server, computer) = (Server::start(), Computer::new());
    computer.write_profile("settings.json", &json!({"name": "Ana", "turn_seconds": 3}));
    let mut ana = computer.launch(&["--server", &server.url]);
    ana.follow(&["New PVP game", "Open a public", "Tic-tac-toe", "A missed turn forfeits", "Start"]);
    ana.wait_for("Tic-tac-toe · A missed turn forfeits");
    let mut beto = guest("Beto", &server.url);
    beto.follow(&["New PVP game", "Find a public match"]);
    beto.wait_for("1 of 2 seats · A missed turn forfeits");
    beto.choose("Tic-tac-toe");
    let end = ana.wait_for("Decided by forfeit.");
    assert!(end.contains("You lose.") && !end.contains("made for you") && !end.contains("marks"), "{end}");
}

#[tokio::test]
async fn who_has_played_a_puzzle_out_leaves_it_standing_and_the_rival_plays_on() {
    let server = Server::start();
    let [ana, beto] = [Client::guest(&server, "Ana").await, Client::guest(&server, "Beto").await];
    let setup = json!({"game": "wordle", "options": {"language": "en"}});
    let seats = json!([{"kind": "me"}, {"kind": "open"}]);
    let path = ana.create(json!({"setup": setup, "seats": seats, "turn_seconds": 0})).await;
    let mut his = Computer::of(&beto, "Beto", &server.url).launch(&[code(&path)]);
    his.wait_for("Your turn");
    // A word that may be guessed, and is never the answer.
    while ana.get(&path).await["prompt"].is_object() {
        ana.act(&path, json!({"type": "guess", "word": "maths"})).await;
    }

    let mut hers = Computer::of(&ana, "Ana", &server.url).launch(&[code(&path)]);
    hers.wait_for("Waiting for Beto…");
    hers.enter("/leave");
    hers.wait_for("Leave the match? What you have made of it stands.");
    hers.enter("yes");
    assert!(!his.wait_for("Ana has left the match.").contains("The word was"));
    let end = his.play_to_the_end(|his, _| his.enter("maths"));
    assert!(end.contains("It's a draw.") && end.contains("The word was "), "{end}");
}
