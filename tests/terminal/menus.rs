//! Starting, settings, the private server and leaving the terminal as it was.

use crate::harness::{CTRL_C, Computer, ESC, Terminal};
use crate::support::Server;

const TICTACTOE_AGAINST_A_BOT: [&str; 4] = ["New PVE game", "Tic-tac-toe", "Against bots", "Start"];

#[test]
fn ctrl_c_restores_the_terminal_and_the_match_is_offered_again() {
    let computer = Computer::new();
    let mut ana = computer.launch_as("Ana", &[]);
    ana.wait_for("Private server at http://localhost:");
    #[cfg(unix)]
    let cooked = |terminal: &Terminal| format!("{:?}", terminal.pty.get_termios().unwrap().local_flags);
    ana.follow(&TICTACTOE_AGAINST_A_BOT);
    ana.wait_for("Your turn");
    ana.enter("c3");
    ana.wait_for("Bot marks");
    #[cfg(unix)]
    assert!(!cooked(&ana).contains("ICANON"));
    ana.press(CTRL_C);
    assert_eq!(ana.wait_for_exit(), 0);
    ana.wait_for("is paused");
    assert!(!ana.emulator().alternate_screen() && !ana.emulator().hide_cursor());
    #[cfg(unix)]
    assert!(cooked(&ana).contains("ICANON"));

    let mut ana = computer.launch(&[]);
    ana.wait_for("Resume a match");
    ana.choose("Tic-tac-toe");
    ana.pick("Resume");
    assert!(ana.wait_for("Your turn").contains("Ana marks c3."));
}

#[test]
fn settings_persist_and_esc_goes_back() {
    let computer = Computer::new();
    let mut ana = computer.launch_as(&"a".repeat(33), &[]);
    ana.wait_for("A name has 1 to 32 characters");
    ana.answer(&"\x7f".repeat(30));
    ana.follow(&["Settings", "Name"]);
    ana.answer("<b>{$name}</b>");
    ana.follow(&["Difficulty", "Hard", "Language", "Español", "Rondas", "Al mejor de 5", "Volver"]);
    ana.follow(&["Nueva partida PVE", "Tres en raya"]);
    for page in ["Contra bots", "? Juego"] {
        ana.wait_for(page);
        ana.press(ESC);
    }
    ana.choose("Salir");
    assert_eq!(ana.wait_for_exit(), 0);

    let mut ana = computer.launch(&[]);
    ana.follow(&["Nueva partida PVE", "Tres en raya", "Contra bots", "Empezar"]);
    let table = ana.wait_for("Te toca");
    assert!(
        ["Ronda 1 de 5", "<b>{$name}</b> (tú)", "Bot (difícil)"].iter().all(|text| table.contains(text)),
        "{table}"
    );

    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let tokens = computer.home().join("config/profiles/default/tokens.json");
        assert_eq!(tokens.metadata().unwrap().permissions().mode() & 0o077, 0);
    }
}

#[test]
fn a_second_profile_attaches_finds_a_public_match_and_outlasts_the_first() {
    let computer = Computer::new();
    let mut ana = computer.launch_as("Ana", &[]);
    ana.follow(&[
        "New PVP game",
        "Open a public",
        "At this computer",
        "Crazy Eights",
        "Players",
        "3",
        "Start",
    ]);
    assert!(!ana.wait_for("Waiting for 2 more players…").contains("Start now"));

    let mut beto = computer.launch_as("Beto", &["--profile", "beto"]);
    assert!(!beto.wait_for("Main menu").contains("Private server"));
    beto.follow(&["New PVP game", "Find a public match"]);
    beto.choose("Crazy Eights");
    ana.wait_for("Start now");
    ana.enter("start");
    beto.wait_for("Waiting for Ana…");

    ana.press(CTRL_C);
    ana.wait_for_exit();
    beto.wait_for("Connection lost.");
    beto.enter("home");
    beto.wait_for("Private server");
    beto.follow(&["Resume a match", "Crazy Eights"]);
    beto.wait_for("Beto (you)");
}

#[test]
fn a_server_is_kept_once_it_answers_and_left_when_it_is_gone() {
    let (mut server, computer) = (Server::start(), Computer::new());
    let mut ana = computer.launch_as("Ana", &[]);
    ana.follow(&["Settings", "Server"]);
    ana.answer(server.url.trim_start_matches("http://"));
    ana.follow(&["Back", "Quit"]);
    ana.wait_for_exit();
    assert!(computer.launch(&[]).wait_for("Main menu").contains(&format!("\n{}\n", server.url)));

    server.kill();
    assert!(computer.launch(&[]).wait_for("does not answer").contains("Private server"));
}

#[test]
fn a_wrong_code_is_explained() {
    let mut ana = Terminal::start();
    ana.follow(&["New PVP game", "Join with a code"]);
    ana.answer("7k3m9");
    ana.wait_for("A code is ten letters and digits");
    ana.answer("x2qfa");
    ana.wait_for("That does not exist on this server.");
}

#[test]
fn ascii_with_no_colour_holds_on_every_screen() {
    let computer = Computer::new().with("NO_COLOR", "1").with("LANG", "es_ES.UTF-8");
    let mut ana = computer.launch_as("Ana", &["--ascii"]);
    ana.follow(&["Nueva partida PVE", "Ocho Loco", "Contra bots", "Empezar"]);
    assert!(ana.wait_for("Te toca").contains("+---+"));
    let output = String::from_utf8(ana.output()).unwrap();
    assert!(output.is_ascii() && !output.contains("[38;") && !output.contains("[48;"), "{output:?}");
}

#[test]
fn bad_arguments_get_one_line_and_a_failure() {
    let cases: [(&[&str], &str); 4] = [
        (&["7k3"], "A code is ten letters and digits"),
        (&["7k3m9x2qfa"], "That does not exist on this server."),
        (&["--server", "ftp://localhost"], "A server's address looks like"),
        (&["--profile", "../ana"], "a profile's name has only letters"),
    ];
    for (arguments, complaint) in cases {
        let output = Computer::new().command(arguments).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && said.contains(complaint) && said.lines().count() == 1, "{said}");
    }
}

#[test]
fn options_that_do_not_go_together_are_explained_in_spanish() {
    let mut ana = Computer::new().with("LANG", "es_ES.UTF-8").launch_as("Ana", &[]);
    ana.follow(&["Nueva partida PVE", "Buscaminas", "En solitario", "Tablero", "A medida", "Minas"]);
    ana.answer("500");
    ana.choose("Empezar");
    ana.wait_for("En ese tablero caben de 1 a 80 minas.");
}

#[test]
fn the_private_server_opens_to_the_lan_and_keeps_its_player() {
    let mut ana = Terminal::start();
    ana.follow(&["New PVE game", "Minesweeper", "Alone", "Start"]);
    ana.wait_for("Your turn");
    ana.enter("/home");
    ana.follow(&["New PVP game", "Invite friends", "On the local network", "Tic-tac-toe", "Start"]);
    // A machine on no network has no address to give.
    let (link, room) = (ana.link(), ana.wait_for("Esc menu"));
    assert_eq!(link.contains("localhost"), !room.contains('▀'), "{room}");
    ana.enter("/home");
    ana.follow(&["Resume a match", "Minesweeper"]);
    ana.wait_for("Ana (you)");
}
