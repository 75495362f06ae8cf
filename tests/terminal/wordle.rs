use crate::harness::{Computer, Terminal};
use crate::line_mode::transcript_at;

#[test]
fn a_race_against_a_bot_ends_with_both_grids_and_a_result_to_share() {
    let mut ana = Terminal::start();
    ana.follow(&["New PVE game", "Wordle", "Against bots", "Practice", "Skip waits", "Start"]);
    assert!(ana.wait_for("6 attempts left").contains("K  L\n"));
    ana.enter("zzzzz");
    ana.wait_for("That word is not in the dictionary.");
    ana.enter("sol");
    ana.wait_for("as many letters as the word");
    // An inflected form is never the answer.
    ana.enter("CAFÉS");
    ana.wait_for("5 attempts left");

    let end = ana.play_to_the_end(|ana, _| ana.play_hint());
    assert!(end.contains("The word was ") && end.contains("Tapete Wordle ") && end.contains('🟩'), "{end}");
}

#[test]
fn alone_the_word_is_shown_when_the_attempts_run_out() {
    let mut ana = Computer::new().with("LANG", "es_ES.UTF-8").launch_as("Ana", &[]);
    ana.follow(&["Nueva partida PVE", "Wordle", "En solitario", "Empezar"]);
    assert!(ana.wait_for("Aún sin récord").contains("K  L  Ñ"));
    let end = ana.play_to_the_end(|ana, _| ana.enter("casas"));
    assert!(end.contains("La palabra era ") && end.contains("X/6") && end.contains("Has perdido."), "{end}");
}

#[test]
fn whoever_leaves_is_shown_the_word() {
    let mut ana = Terminal::start();
    ana.follow(&["New PVE game", "Wordle", "Alone", "Start"]);
    ana.wait_for("Your turn");
    ana.enter("/leave");
    ana.wait_for("Leave the match?");
    ana.enter("yes");
    ana.wait_until("the word", |screen| screen.contains("The word was ") && screen.contains("Play again"));
}

#[test]
fn a_spanish_command_steals_no_guess_even_behind_the_curtain() {
    let spanish = Computer::new().with("LANG", "es_ES.UTF-8");
    let said = transcript_at(&spanish, &[], "juego wordle\nnewgame 2\nsalir\n/reglas\n/salir\nlobby\n");
    assert!(
        said.contains("intento 1") && said.contains("diccionario") && said.contains("en pausa"),
        "{said}"
    );

    // The second comes while the first is still unanswered.
    let mut ana = spanish.launch(&[]);
    ana.answer("Ana");
    ana.follow(&["Menú principal", "Nueva partida PVE", "Wordle", "En solitario", "Empezar"]);
    ana.wait_for("Te toca");
    ana.press("casas\rayuda\r");
    assert!(!ana.wait_for("intento 2").contains("deshacer"));
}
