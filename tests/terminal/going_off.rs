//! With no other person playing, getting up pauses the match, however it is done.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::harness::{CTRL_C, Computer, Terminal};
use crate::line_mode::{assert_in_order, transcript_at};
use crate::support::Server;

fn at_a_word(computer: &Computer, arguments: &[&str]) -> Terminal {
    let mut ana = computer.launch_as("Ana", arguments);
    ana.follow(&["New PVE game", "Wordle", "Alone", "Start"]);
    ana.wait_for("Your turn");
    ana
}

fn resume(ana: &mut Terminal) {
    ana.wait_for("Your match of Wordle is paused.");
    ana.choose("Go to it");
    ana.wait_for("Paused. The match is kept for you.");
    ana.pick("Resume");
    ana.wait_for("Your turn");
}

#[test]
fn the_main_menu_and_quitting_pause_it_and_the_menu_offers_it() {
    let computer = Computer::new();
    let mut ana = at_a_word(&computer, &[]);
    ana.enter("/home");
    resume(&mut ana);
    ana.enter("/salir");
    assert_eq!(ana.wait_for_exit(), 0);
    ana.wait_for("is paused: run tapete play again");

    let mut ana = computer.launch(&[]);
    ana.wait_for("Wordle  Paused");
    ana.choose("Main menu");
    resume(&mut ana);
}

#[cfg(unix)]
#[test]
fn closing_the_terminal_pauses_it_on_a_shared_server_too() {
    let (server, computer) = (Server::start(), Computer::new());
    at_a_word(&computer, &["--server", &server.url]).hang_up();
    let mut ana = computer.launch(&["--server", &server.url]);
    ana.choose("Main menu");
    resume(&mut ana);
}

#[test]
fn a_client_that_is_killed_outright_leaves_it_paused_on_either_kind_of_server() {
    let server = Server::start();
    for arguments in [&[][..], &["--server", &server.url]] {
        let computer = Computer::new();
        let mut ana =
            computer.command(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        ana.stdin.as_mut().unwrap().write_all(b"myname Ana\ngame wordle\nnewgame 1\n").unwrap();
        let mut said = BufReader::new(ana.stdout.take().unwrap()).lines();
        assert!(said.any(|line| line.unwrap().contains("Your turn")));
        ana.kill().unwrap();
        ana.wait().unwrap();

        let mut ana = computer.launch(arguments);
        ana.choose("Main menu");
        resume(&mut ana);
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_pauses_it_in_the_line_mode() {
    let computer = Computer::new();
    let mut ana = computer.launch(&["--plain"]);
    ana.press("game wordle\rnewgame 1\r");
    ana.wait_for("Your turn");
    ana.press(CTRL_C);
    ana.wait_for("is paused: run tapete play again");
    ana.wait_for_exit();
    computer.launch(&["--plain"]).wait_for("Wordle  Paused");
}

#[test]
fn a_script_goes_on_with_the_match_that_an_earlier_one_left() {
    let computer = Computer::new();
    let said = transcript_at(&computer, &[], "game tictactoe\nnewgame 2\na1\nb1\n");
    let code = &said.split_once("Your match ").unwrap().1[..10];
    let said = transcript_at(&computer, &[], &format!("join {code}\na2\nb2\na3\n"));
    assert_in_order(&said, &["Paused. The match is kept for you.", "Guest wins!"]);
}
