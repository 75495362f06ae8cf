use crate::harness::{Computer, Terminal};

#[test]
fn ten_hands_are_played_against_a_bot_by_typing_and_by_hints() {
    let mut ana = Terminal::start();
    ana.follow(&["New PVE game", "Blackjack", "Against bots", "Practice", "Skip waits", "Start"]);
    let table = ana.wait_for("Your turn");
    assert!(table.contains("Hand 1 of 10") && table.contains("Count: +0"), "{table}");
    ana.enter("hit");
    ana.wait_for("Place your bet first.");
    ana.enter("bet 501");
    ana.wait_for("That is over the table's maximum bet.");

    let mut saw_the_risk = false;
    let end = ana.play_to_the_end(|ana, screen| {
        saw_the_risk |= screen.contains("Chance of busting");
        ana.play_hint();
    });
    assert!(saw_the_risk && end.contains("Hand 10 of 10") && end.contains("Last hands"), "{end}");
    assert!(end.contains("Decided by chips."), "{end}");
}

#[test]
fn the_menu_alone_plays_in_spanish_and_repeats_the_last_bet() {
    let mut ana = Computer::new().with("LANG", "es_ES.UTF-8").launch_as("Ana", &[]);
    ana.follow(&["Nueva partida PVE", "Blackjack", "En solitario", "Empezar"]);
    ana.wait_for("[Apostar 10]");
    ana.enter("apostar 15");
    ana.settle();
    let end = ana.play_to_the_end(|ana, screen| {
        assert!(screen.contains("[Apostar 15]") || screen.contains("[Pedir]"), "{screen}");
        ana.confirm();
    });
    assert!(end.contains("Mano 10 de 10") && end.contains("Últimas manos"), "{end}");
}
