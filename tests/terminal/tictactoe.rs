use crate::harness::{Computer, ENTER, LEFT, Terminal, UP};

#[test]
fn the_cursor_plays_a_bot_to_the_end_and_the_records_count_it() {
    let mut ana = Terminal::start();
    ana.follow(&["New PVE game", "Tic-tac-toe", "Against bots", "Bots' level", "Hard", "Start"]);
    ana.wait_for("Your turn");
    ana.press(&[UP, LEFT, ENTER].concat());
    ana.wait_for("Ana marks a1.");
    let end = ana.play_to_the_end(|ana, _| ana.confirm());
    let tally = if end.contains("It's a draw.") { "0 / 0 / 1" } else { "0 / 1 / 0" };
    assert!(end.contains("It's a draw.") || end.contains("You lose. Bot wins! A line is complete."), "{end}");

    ana.enter("home");
    ana.wait_for_record("Tic-tac-toe", tally);
}

#[test]
fn two_people_play_rounds_at_one_device_in_spanish() {
    let mut table = Computer::new().with("LANG", "es_ES.UTF-8").launch_as("Begoña", &[]);
    table.follow(&["Nueva partida PVP", "Varias personas", "Tres en raya", "Jugador 2"]);
    table.answer("Iñaki");
    table.follow(&["Rondas", "Al mejor de 3", "Reloj", "Turbo (10 s)", "Reloj", "Sin reloj", "Empezar"]);
    table.wait_for("Te toca, Begoña");
    table.enter("B 2");
    table.wait_for("Te toca, Iñaki");
    table.enter("2b");
    table.wait_for("Esa casilla ya está marcada.");
    table.enter("z9");
    table.wait_for("Eso queda fuera del tablero.");
    table.enter("hola");
    table.wait_for("«hola» no es una jugada ni una orden.");

    let play = |table: &mut Terminal, cells: &[&str]| {
        for cell in cells {
            table.enter(cell);
            table.settle();
        }
    };
    play(&mut table, &["a1", "b1", "a2", "b3"]);
    table.wait_until("round 2", |screen| screen.contains("Ronda 2 de 3") && screen.contains("Begoña ★1"));
    table.wait_for("Te toca, Iñaki");
    play(&mut table, &["a1", "b1", "a2", "b2", "c3", "b3"]);
    assert!(table.wait_for("¡Gana Begoña! Deciden las rondas ganadas.").contains("*X*"));

    table.enter("rematch");
    table.wait_until("sides swapped", |screen| screen.contains("Ronda 1 de 3") && screen.contains("X Iñaki"));
}

#[test]
fn practice_gives_hints_and_takes_moves_back() {
    let mut ana = Terminal::start();
    ana.follow(&[
        "New PVE game",
        "Tic-tac-toe",
        "Against bots",
        "Board",
        "4×4",
        "Practice",
        "Skip waits",
        "Start",
    ]);
    ana.wait_for("Your turn");
    ana.enter("d4");
    ana.wait_for("Bot marks");
    ana.enter("undo");
    ana.wait_until("an empty board", |screen| !screen.contains("marks"));
    let end = ana.play_to_the_end(|ana, _| ana.play_hint());
    assert!(end.contains("You win!") || end.contains("It's a draw."), "{end}");
}
