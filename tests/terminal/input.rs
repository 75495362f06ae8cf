//! Keys and lines do what was meant, once, and a link that has gone silent is noticed.

use std::time::{Duration, Instant};

use crate::harness::{Computer, ENTER, Terminal, guest};
use crate::line_mode::{assert_in_order, transcript};
use crate::relay::{Faults, Relay};
use crate::support::Server;

/// Longer than any Enter can be taken for the last one.
const A_WHILE: Duration = Duration::from_millis(1200);

#[test]
fn a_doubled_or_held_enter_throws_nobody_elses_dice() {
    let mut table = Terminal::start();
    table.follow(&["New PVP game", "Several people", "Pucherín", "Clock", "No clock", "Start"]);
    table.wait_for("Your turn, Ana");
    std::thread::sleep(A_WHILE);
    table.press(&ENTER.repeat(2));
    table.wait_for("Ana throws");
    assert!(!table.settle().contains("Player 2 throws"));

    for _ in 0..50 {
        table.press(ENTER);
        std::thread::sleep(Duration::from_millis(30));
    }
    let screen = table.settle();
    assert_eq!(
        (screen.matches("Ana throws").count(), screen.matches("Player 2 throws").count()),
        (1, 1),
        "{screen}"
    );
}

#[test]
fn a_doubled_enter_lifts_the_curtain_and_plays_nothing() {
    let mut table = Terminal::start();
    table.follow(&["New PVP game", "Several people", "Crazy Eights", "Clock", "No clock", "Start"]);
    table.wait_for("Pass the device to Ana");
    std::thread::sleep(A_WHILE);
    table.press(&ENTER.repeat(2));
    table.wait_for("Your hand");
    let screen = table.settle();
    assert!(
        screen.contains("Stock (41)") && !screen.contains("Ana plays") && !screen.contains("Name a suit"),
        "{screen}"
    );
}

#[test]
fn in_the_line_mode_neither_a_doubled_enter_nor_a_move_lifts_the_curtain() {
    let mut table = Computer::new().launch(&["--plain"]);
    table.press("game battleship\rnewgame 2\r");
    table.wait_for("Press Enter when ready.");
    table.enter("random");
    table.wait_until("the reminder", |screen| screen.matches("Press Enter when ready.").count() == 2);
    std::thread::sleep(A_WHILE);
    table.press(ENTER);
    table.wait_for("Ship 1 of 10");
    table.press("random\rready\r\r");
    table.wait_for("Pass the device to Player 2");
    table.enter("players");
    assert!(!table.wait_for("At this table").contains("Place your fleet"));
    assert!(!table.emulator().alternate_screen());
}

#[test]
fn a_silent_link_is_noticed_and_the_move_shows_as_being_sent_until_it_arrives() {
    let server = Server::start();
    for is_plain in [false, true] {
        let relay = Relay::to(&server, Faults::default());
        let mut ana = if is_plain {
            let mut ana = Computer::new().launch(&["--plain", "--server", &relay.url]);
            ana.press("myname Ana\rgame tictactoe\rbotmode 1\r");
            ana
        } else {
            let mut ana = guest("Ana", &relay.url);
            ana.follow(&["New PVE game", "Tic-tac-toe", "Against bots", "Clock", "No clock", "Start"]);
            ana
        };
        ana.wait_for("Your turn");
        ana.enter("chat hi");
        ana.wait_for("<Ana> hi");
        relay.silence(true);
        let silenced = Instant::now();
        ana.enter("b2");
        ana.wait_for("Sending…");
        ana.wait_for("Connection lost.");
        // The heartbeats alone would take 15 s at the least.
        assert!(silenced.elapsed() < Duration::from_secs(14));
        relay.silence(false);
        ana.wait_for("Ana marks b2.");
    }
}

#[test]
fn help_and_the_spanish_words_are_commands() {
    let said = transcript(
        "help\nayuda\njuego tictactoe\npráctica 1\npista\n\ndeshacer\nreglas\npausa\nreanudar\nsalir\nlobby\n",
    );
    let texts = [
        "this list",
        "this list",
        "Hint: ",
        "Guest marks",
        "Take turns",
        "Paused.",
        "Your turn",
        "is paused",
    ];
    assert_in_order(&said, &texts);
    assert!(!said.contains("neither a move") && !said.contains("public match is waiting"), "{said}");

    let mut ana = Terminal::start();
    ana.follow(&["New PVE game", "Tic-tac-toe", "Against bots", "Clock", "No clock", "Start"]);
    for word in ["help", "ayuda"] {
        ana.wait_for("Your turn");
        ana.enter(word);
        ana.wait_for("At a table, type a move");
        ana.pick("Back");
        ana.wait_for("X Ana");
    }
}
