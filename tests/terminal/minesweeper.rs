use std::sync::mpsc::Receiver;
use std::time::Duration;

use crate::harness::{Computer, ENTER, LEFT, Terminal};
use crate::support::Server;

const CLASSIC: [&str; 9] = ["a1", "a2", "a3", "b1", "b2", "b3", "c1", "c2", "c3"];

/// The nine cells of the classic board, row by row.
fn classic_cells(screen: &str) -> String {
    let rows = screen.lines().filter(|line| line.contains('│'));
    rows.flat_map(str::chars).filter(|symbol| "0*X".contains(*symbol)).collect()
}

/// The mines of the next field that the server logs.
pub(crate) fn logged_mines(log: &Receiver<String>) -> String {
    let mut lines = std::iter::from_fn(|| log.recv_timeout(Duration::from_secs(90)).ok());
    // The match's id follows, and may hold what reads like a cell.
    let mines = |line: String| Some(line.split_once("mines at")?.1.split_once(" id=")?.0.to_owned());
    lines.find_map(mines).expect("no field was logged")
}

#[test]
fn the_classic_board_is_played_by_typing_cells_and_the_operator_can_log_its_mines() {
    let (server, log) = Server::logging("warn,tapete_secrets=debug");
    let mut ana = Computer::new().with("LANG", "es_ES.UTF-8").launch_as("Ana", &["--server", &server.url]);
    ana.follow(&["Nueva partida PVE", "Buscaminas", "En solitario", "Tablero", "Clásico", "Empezar"]);
    let mut drawn = ["0"; 9];
    let mines = logged_mines(&log);
    for (index, cell) in
        CLASSIC.into_iter().enumerate().filter(|(_, cell)| !mines.contains(&format!(" {cell}")))
    {
        ana.wait_until("the cells dug so far", |screen| classic_cells(screen) == drawn.concat());
        ana.enter(cell);
        drawn[index] = "*";
    }
    assert_eq!(classic_cells(&ana.wait_for("FELICITACIONES!!!!")), drawn.concat().replace('0', "X"));

    ana.enter("rematch");
    let mines = logged_mines(&log);
    ana.wait_until("a new board", |screen| classic_cells(screen) == "000000000");
    ana.enter(mines.split_whitespace().next().unwrap());
    let field = CLASSIC.map(|cell| if mines.contains(&format!(" {cell}")) { "X" } else { "0" });
    assert_eq!(classic_cells(&ana.wait_for("BOOOOOM!!")), field.concat());
}

#[test]
fn a_beginner_board_is_flagged_and_dug_with_the_cursor_and_cleared() {
    let mut ana = Terminal::start();
    ana.follow(&["New PVE game", "Minesweeper", "Alone", "Practice", "Start"]);
    ana.wait_for("Your turn");
    ana.press(" ");
    ana.wait_for("Mines 9");
    ana.enter("e5");
    ana.wait_for("Take the flag off before digging there.");
    ana.enter("f e5");
    ana.wait_for("Mines 10");
    ana.press(&[LEFT, ENTER].concat());
    ana.wait_for("Ana digs");
    let end = ana.play_to_the_end(|ana, _| ana.play_hint());
    assert!(end.contains("CONGRATULATIONS!!!!") && end.matches(" X").count() == 10, "{end}");
}

#[test]
fn an_expert_race_fits_the_screen() {
    let mut ana = Terminal::start();
    ana.follow(&["New PVE game", "Minesweeper", "Against bots", "Board", "Expert", "Start"]);
    let screen = ana.wait_for("Your turn");
    assert!(screen.contains("\n p ") && screen.matches('%').count() == 2, "{screen}");
    assert!(!screen.contains(['▼', '▲', '◄']), "{screen}");
}

#[test]
fn whoever_leaves_is_shown_the_field() {
    let mut ana = Terminal::start();
    ana.follow(&["New PVE game", "Minesweeper", "Against bots", "Start"]);
    ana.wait_for("Your turn");
    ana.enter("leave");
    ana.wait_for("Leave the match?");
    ana.pick("Leave the match");
    assert_eq!(ana.wait_for("Play again").matches(" X").count(), 10);
}
