//! Servers that stop, replies that are lost, and a terminal that goes away.

use crate::harness::{Computer, guest, two_at_a_table};
use crate::relay::{Faults, Relay};
use crate::support::Server;

#[test]
fn a_move_made_while_the_server_is_dead_arrives_after_its_restart() {
    let mut server = Server::start();
    let (mut ana, mut beto, _) = two_at_a_table(&server.url);
    ana.enter("a1");
    beto.wait_for("Your turn");

    server.kill();
    ana.wait_for("Connection lost. Reconnecting…");
    beto.wait_for("Connection lost. Reconnecting…");
    beto.enter("b1");
    server.restart();
    ana.wait_for("Beto marks b1.");

    for (hers, his) in [("a2", Some("b2")), ("a3", None)] {
        ana.wait_for("Your turn");
        ana.enter(hers);
        ana.wait_for(&format!("Ana marks {hers}."));
        beto.wait_for(&format!("Ana marks {hers}."));
        his.into_iter().for_each(|cell| beto.enter(cell));
    }
    ana.wait_for("You win!");
    beto.wait_for("You lose.");
}

#[test]
fn a_server_that_does_not_answer_gets_one_line() {
    let mut server = Server::start();
    server.kill();
    let mut ana = Computer::new().launch(&["--server", &server.url]);
    assert_eq!(ana.wait_for_exit(), 1);
    ana.wait_for("Cannot reach the server.");
}

#[test]
fn a_move_whose_reply_is_lost_is_sent_again_and_played_once() {
    let server = Server::start();
    let relay = Relay::to(&server, Faults { loses_reply_to: Some("/moves "), ..Faults::default() });
    let mut ana = guest("Ana", &relay.url);
    ana.follow(&["New PVE game", "Minesweeper", "Alone", "Start"]);
    ana.wait_for("Your turn");
    // Played twice, it would take the flag off again.
    ana.enter("flag a1");
    ana.wait_until("the resend's answer", |screen| relay.times_sent() == 2 && screen.contains("Your turn"));
    assert!(ana.settle().contains("a  ⚑"));
}

#[cfg(unix)]
#[test]
fn after_a_hang_up_the_match_is_offered_again() {
    let computer = Computer::new();
    let mut ana = computer.launch_as("Ana", &["--log-file", "play.log"]);
    ana.follow(&["New PVE game", "Tic-tac-toe", "Against bots", "Clock", "No clock", "Start"]);
    ana.wait_for("Your turn");
    ana.enter("c3");
    ana.wait_for("Bot marks");
    ana.hang_up();

    let mut ana = computer.launch(&[]);
    ana.wait_for("Tic-tac-toe  Paused");
    ana.choose("Tic-tac-toe");
    ana.wait_for("Ana marks c3.");
    assert!(std::fs::read_to_string(computer.home().join("play.log")).unwrap().contains("/moves"));
}

#[test]
fn a_private_server_keeps_its_matches_where_tapete_serve_does() {
    let mut server = Server::start();
    let computer = Computer::new().with_data_of(&server);
    let mut ana = computer.launch_as("Ana", &[]);
    assert!(!ana.wait_for("Main menu").contains("Private server"));
    ana.follow(&["New PVE game", "Tic-tac-toe", "Against bots", "Clock", "No clock", "Start"]);
    ana.wait_for("Your turn");
    ana.enter("c3");
    ana.wait_for("Bot marks");
    drop(ana);
    server.kill();

    let mut ana = computer.launch(&[]);
    ana.wait_for("Private server");
    ana.choose("Tic-tac-toe");
    ana.wait_for("Ana marks c3.");
}
