use crate::harness::{Computer, Terminal, is_my_turn, is_over};
use crate::line_mode::transcript;

#[test]
fn the_menu_alone_plays_against_bots_to_the_end() {
    let mut ana = Terminal::start();
    ana.follow(&["New PVE game", "Crazy Eights", "Against bots", "Bots ", "4", "Bots' level", "Easy"]);
    ana.follow(&["Practice", "Skip waits", "Start"]);
    let deal = ana.wait_for("Your turn");
    assert!(deal.contains("Stock (26)") && deal.matches("5 cards").count() == 4, "{deal}");
    ana.enter("draw");
    assert!(ana.wait_for("Ana draws a card.").contains("Stock (25)"));

    let end = ana.play_to_the_end(|ana, _| ana.confirm());
    assert!(end.contains("win") && end.matches(" point").count() == 5, "{end}");
}

#[test]
fn a_curtain_hides_each_hand_at_one_device() {
    let mut table = Terminal::start();
    table.follow(&["New PVP game", "Several people", "Crazy Eights", "Start"]);
    for name in ["Ana", "Player 2"] {
        let curtain = table.wait_for(&format!("Pass the device to {name}"));
        assert!(!curtain.contains("Your hand") && !curtain.contains('╭'), "{curtain}");
        table.confirm();
        table.wait_for("Your hand");
        while table.settle().contains(&format!("Your turn, {name}")) {
            table.confirm();
        }
    }
}

#[test]
fn two_terminals_share_a_table_each_in_its_language() {
    let mut ana = Terminal::start();
    ana.follow(&[
        "New PVP game",
        "Invite friends",
        "At this computer",
        "Crazy Eights",
        "Clock",
        "No clock",
        "Start",
    ]);
    let mut beto = Computer::new().with("LANG", "es_ES.UTF-8").launch_as("Beto", &[&ana.link()]);
    assert!(beto.wait_for("Esperando a Ana…").contains("Tu mano"));

    for _ in 0..2000 {
        for terminal in [&mut ana, &mut beto] {
            if is_my_turn(&terminal.settle()) {
                terminal.confirm();
            }
        }
        if is_over(&ana.settle()) {
            break;
        }
    }
    let (english, spanish) = (ana.wait_for("Play again"), beto.wait_for("Jugar otra vez"));
    let ends = [("You win!", "Has perdido."), ("You lose.", "¡Has ganado!"), ("It's a draw.", "Empate.")];
    assert!(
        ends.iter().any(|(hers, his)| english.contains(hers) && spanish.contains(his)),
        "{english}{spanish}"
    );
    assert!(beto.output().contains(&0x07), "the bell rings on one's turn");
}

#[test]
fn eighteen_draws_read_as_eighteen() {
    let said = transcript(&format!("game crazy_eights\npractice 1\n{}", "draw\n".repeat(18)));
    assert!(said.contains("Guest draws 18 cards."), "{said}");
}
