//! The daily puzzles and the review.

use crate::harness::{Computer, guest, play_out, two_at_a_table};
use crate::line_mode::{assert_in_order, transcript_at};
use crate::support::Server;

#[test]
fn a_daily_puzzle_is_played_from_the_first_menu_and_leads_to_its_standings() {
    let server = Server::start();
    let mut ana = guest("Ana", &server.url);
    ana.follow(&["Daily puzzles", "Wordle in English", "Play in hard mode"]);
    ana.wait_for("Daily puzzle");
    for attempt in 1..=6 {
        ana.wait_for_turn();
        ana.enter("fjord");
        ana.wait_for(&if attempt < 6 { format!("uses attempt {attempt}.") } else { "Review".into() });
    }
    assert!(!ana.wait_for("once its day is over").contains("Play again"));
    ana.pick("Main menu");
    let page = ana.wait_for("You are 1 of 1.");
    assert!(page.contains("Tapete · Wordle in English") && !page.to_lowercase().contains("fjord"), "{page}");
}

#[test]
fn a_review_opens_at_the_first_mistake_which_can_be_tried_again() {
    let server = Server::start();
    let (mut ana, mut beto, _) = two_at_a_table(&server.url);
    play_out(&mut ana, &mut beto);
    beto.wait_for("Review");
    beto.enter("/review");
    assert!(
        beto.wait_for_sentence("Blunder. It lets the rival force a win. To hold the draw:")
            .contains("Blunders: 1")
    );
    beto.press("r");
    beto.wait_for("Practice");
    beto.wait_for_turn();
}

#[test]
fn the_line_mode_has_both() {
    let said = transcript_at(
        &Computer::new(),
        &[],
        "game tictactoe\nnewgame 2\nb2\na2\na1\nc3\nb1\nb3\nc2\na3\nreview\nretry 8\nc1\n",
    );
    assert_in_order(&said, &["   8  ", "Blunder. It turns a win into a loss.", "Practice", "You win"]);
    let said = transcript_at(&Computer::new(), &[], "daily\ndaily connect_four\n");
    assert_in_order(&said, &["wordle_es", "connect_four", "Win in 4 moves"]);
}
