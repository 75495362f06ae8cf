//! With no terminal, commands and moves come from standard input.

use std::io::Write;
use std::process::Stdio;

use crate::harness::Computer;
use crate::support::Server;

pub(crate) fn transcript(script: &str) -> String {
    transcript_at(&Computer::new(), &[], script)
}

pub(crate) fn transcript_at(computer: &Computer, arguments: &[&str], script: &str) -> String {
    let mut child = computer.command(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(script.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn a_script_plays_a_match_to_its_end() {
    let said = transcript("myname Ana\ngame tictactoe\nnewgame 2\na1\na1\nb1\na2\nb2\na3\n");
    for text in ["That cell is marked already.", "Player 2 marks b2.", "Ana wins! A line is complete."] {
        assert!(said.contains(text), "{said}");
    }
    assert!(!said.contains('\x1b'));
}

#[test]
fn the_spanish_words_of_the_browser_work_here_too() {
    let said = transcript("juego pucherin\nnueva 2\nnombrar 2 Beto\ndado\ndado\ndados\n");
    assert!(said.contains("Beto throws") && !said.contains("neither a move"), "{said}");
}

#[test]
fn the_script_in_the_guide_plays_to_its_end() {
    let guide = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/commands.md")).unwrap();
    let example =
        guide.lines().find_map(|line| line.strip_prefix(r"printf '%s\n' ")?.strip_suffix(" | tapete play"));
    // Every other piece is a quoted line.
    let pieces = example.unwrap().split('\'').enumerate();
    let lines =
        pieces.flat_map(|(at, it)| if at % 2 == 1 { vec![it] } else { it.split_whitespace().collect() });
    let said = transcript(&lines.collect::<Vec<_>>().join("\n"));
    assert!(said.contains(" wins!") && !said.contains("neither a move"), "{said}");
}

#[test]
fn mistakes_are_explained_and_the_script_goes_on() {
    let said = transcript(
        "dance\ngame chess\ngame Tic-tac-toe\nbotmode 7\njoin 7k3m9x2qfa\nbotmode\nrules\nleave\n",
    );
    let texts = [
        "\"dance\" is neither",
        "The games are: ",
        "Tic-tac-toe is for 2 players.",
        "does not exist",
        "Take turns to mark",
        "Decided by forfeit.",
    ];
    assert!(texts.iter().all(|text| said.contains(text)), "{said}");
}

#[track_caller]
pub(crate) fn assert_in_order(said: &str, texts: &[&str]) {
    let mut rest = said;
    for text in texts {
        rest = rest.split_once(text).unwrap_or_else(|| panic!("no {text:?} in its place in:\n{said}")).1;
    }
}

#[test]
fn names_dice_and_chat_are_commands() {
    let said = transcript(
        "commands\nplayers\nchat hi\ngame pucherin\nnewgame 2\nsetname 2 Beto\nsetname 1 Ana\nsetname 9 X\n\
         throwdice\nthrowdice\nthrowdices\nchat nice throw\nmyname Eva\nplayers\nleave\n",
    );
    let texts = [
        "online [NAME]",
        "setname N NAME",
        "1 online",
        "You are at no table.",
        "Player 2 is now Beto.",
        "Guest is now Ana.",
        "1 (Ana), 2 (Beto)",
        "Your turn, Beto",
        "Your turn, Ana",
        "<Ana> nice throw",
        "Ana is now Eva.",
        "At this table: Eva, Beto",
    ];
    assert_in_order(&said, &texts);
}

#[test]
fn hints_undo_and_a_rematch_are_commands_even_in_wordle() {
    let said = transcript("game wordle\npractice 1\nhint\nleave\n/leave\n");
    assert_in_order(&said, &["Hint: ", "5 attempts left"]);
    let said = transcript(
        "game tictactoe\npractice 1\nc3\nundo\nc3\n/leave\nnewgame 2\na1\nb1\na2\nb2\na3\nrematch\n",
    );
    assert!(!said.contains("marked already"), "{said}");
    assert_in_order(&said, &["Guest wins!", "Your turn, Player 2"]);
    assert_in_order(&transcript("game tictactoe\nautomode 2\n"), &["You are watching", "Bot 2 marks"]);
}

#[test]
fn two_consoles_meet_online_and_one_resumes() {
    let (server, computer) = (Server::start(), Computer::new());
    let arguments = ["--plain", "--server", &server.url];
    let (mut ana, mut beto) = (computer.launch(&arguments), Computer::new().launch(&arguments));
    ana.press("game tictactoe\ronline Ana\r");
    ana.wait_for("Looking for a rival…");
    beto.press("game tictactoe\ronline Beto\r");
    beto.wait_for("Waiting for Ana…");
    beto.enter("chat hola");
    ana.wait_until("the chat and the turn", |screen| {
        screen.contains("<Beto> hola") && screen.contains("Your turn")
    });
    ana.enter("quit");
    ana.wait_for_exit();

    let mut ana = computer.launch(&arguments);
    let listed = ana.wait_for("Your turn · Ana, Beto");
    let code =
        listed.lines().find(|row| row.contains("Tic-tac-toe")).unwrap().split_whitespace().next().unwrap();
    ana.enter(&format!("join {code}"));
    ana.wait_for("X Ana");
    ana.enter("b2");
    beto.wait_for("Ana marks b2.");
}

#[test]
fn the_curtain_stays_down_for_chat_and_ready_lifts_it() {
    let said = transcript("game battleship\nnewgame 2\nchat hi\nready\nrandom\nready\n");
    let texts = [
        "Pass the device to Guest",
        "<Guest> hi",
        "Ship 1 of 10",
        "Type b2 across",
        "Pass the device to Player 2",
    ];
    assert_in_order(&said, &texts);
    assert!(!said.contains("still to place") && !said.contains("Arrows"), "{said}");
}
