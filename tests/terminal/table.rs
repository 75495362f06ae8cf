//! What every game shares at the table: the clock, pauses, leaving, watching, names and the bell.

use crate::harness::{Computer, ESC, Terminal, two_at_a_table};
use crate::support::Server;

#[test]
fn typing_survives_a_rival_move_and_a_spectator_sees_a_pause_and_a_forfeit() {
    let server = Server::start();
    let (mut ana, mut beto, link) = two_at_a_table(&server.url);
    let mut carla = Computer::new().launch_as("Carla", &[&link]);
    carla.wait_for("You are watching");

    beto.press("c");
    beto.wait_for("> c\n");
    ana.enter("a1");
    beto.wait_for("Your turn");
    beto.press("3\r");
    carla.wait_for("Beto marks c3.");

    ana.enter("pause");
    carla.wait_for("Ana has paused the match.");
    ana.wait_for("[Resume]");
    ana.confirm();
    carla.wait_for("Waiting for Ana…");

    beto.wait_for("Waiting for Ana…");
    beto.press(ESC);
    beto.wait_for("Leave the match");
    beto.press("\x1b[D\r");
    beto.wait_for("Leave the match? It counts as a loss.");
    beto.press("\x1b[C\r");
    beto.wait_for("? Main menu");
    carla.wait_for("Ana wins! Decided by forfeit.");
    ana.wait_for("Beto has left the match.");
}

#[test]
fn a_host_with_no_seat_watches_and_can_cancel() {
    let mut ana = Terminal::start();
    ana.follow(&[
        "New PVP game",
        "Invite friends",
        "At this computer",
        "Tic-tac-toe",
        "Host without",
        "Start",
    ]);
    assert!(ana.wait_for("Waiting for 2 more players…").contains("You are watching"));
    let mut beto = Computer::new().launch_as("Beto", &[&ana.link()]);
    ana.wait_until("Beto seated", |screen| screen.contains("Beto") && screen.contains("Cancel the match"));
    ana.enter("chat welcome");
    beto.wait_for("<[host] Ana> welcome");
    // Coming back takes no seat.
    ana.enter("home");
    ana.follow(&["Resume a match", "Tic-tac-toe"]);
    assert!(ana.wait_for("Esc menu").contains("Waiting for 1 more player…"));
    ana.enter("leave");
    ana.wait_for("Cancel the match? It ends for Beto too.");
    ana.pick("Cancel the match");
    beto.wait_for("The match was cancelled.");
}

#[test]
fn late_turns_are_said_and_an_away_seat_can_be_taken_back() {
    let computer = Computer::new();
    let profile = computer.home().join("config/profiles/default");
    std::fs::create_dir_all(&profile).unwrap();
    std::fs::write(profile.join("settings.json"), r#"{"name": "Ana", "turn_seconds": 3, "level": "easy"}"#)
        .unwrap();
    let mut ana = computer.launch(&[]);
    ana.follow(&["New PVE game", "Tic-tac-toe", "Against bots", "Board", "5×5", "Start"]);
    ana.wait_for("Time ran out, so the move was made for you.");
    ana.wait_for("[I'm back]");
    ana.confirm();
    ana.wait_until("the seat taken back", |screen| {
        screen.contains("Ana (you)") && screen.contains("Your turn")
    });
}

#[test]
fn the_bell_rings_for_my_turn_alone_and_a_rival_is_seen_to_go_and_return() {
    let server = Server::start();
    let (mut ana, mut beto, link) = two_at_a_table(&server.url);
    ana.settle();
    assert_eq!((ana.bells(), beto.bells()), (1, 0));
    ana.enter("a1");
    beto.wait_for("Your turn");
    beto.settle();
    assert_eq!((ana.bells(), beto.bells()), (1, 1));

    let _carla = Computer::new().launch_as("Carla", &[&link]);
    ana.wait_until("both others", |screen| screen.contains("1 watching") && !screen.contains("offline"));
    ana.enter("players");
    ana.wait_for(" online · At this table: Ana, Beto");
    beto.enter("quit");
    beto.wait_for("goes on without you");
    assert!(ana.wait_for("Beto is no longer connected.").contains("Beto (offline)"));
    let _beto = beto.computer.launch(&[&link]);
    assert!(!ana.wait_for("Beto is back.").contains("offline"));
}

#[test]
fn a_new_name_reaches_the_rival_and_is_kept() {
    let server = Server::start();
    let (mut ana, mut beto, _) = two_at_a_table(&server.url);
    beto.press(ESC);
    beto.pick("Change my name");
    beto.wait_for("> /myname");
    beto.press("Alberto\r");
    assert!(ana.wait_for("Beto is now Alberto.").contains("O Alberto"));
    beto.wait_for("Alberto (you)");
    beto.enter("/home");
    beto.wait_for("♣ · Alberto");
}

#[test]
fn a_local_seat_is_renamed_from_the_menu() {
    let mut ana = Terminal::start();
    ana.follow(&["New PVP game", "Several people", "Tic-tac-toe", "Start"]);
    ana.wait_for("Your turn, Ana");
    ana.press(ESC);
    ana.pick("Rename a seat");
    ana.pick("Player 2");
    ana.wait_for("> /setname 2");
    ana.press("Beto\r");
    ana.wait_for("Player 2 is now Beto.");
    ana.enter("a1");
    ana.wait_for("Your turn, Beto");
    ana.enter("hint");
    ana.wait_for("Hints and undo are for practice matches.");
}
