//! What real matches are worth to their tournament.

use super::*;
use crate::matches::testing::Rig;
use crate::matches::{self, Agreement, Occasion};

/// Player 0 against player 1, on a clock of one second.
fn founded(game: &str, forfeit_on_timeout: bool) -> Rig {
    let terms =
        json!({"setups": [{"game": game}], "turn_seconds": 1, "forfeit_on_timeout": forfeit_on_timeout});
    let Fixture { slot, request, .. } = Evening::started(terms, 2).live.fixtures().remove(0);
    Rig::founded(&request, Occasion::Tournament(slot), HOST)
}

fn outcome(rig: &Rig) -> Score {
    MatchResult::of(&rig.live.summary()).map(|result| (result.points, result.no_shows)).unwrap()
}

fn moves_a_rating(rig: &Rig) -> bool {
    let mut records = Default::default();
    crate::records::count(&rig.live.summary(), &mut records);
    records.values().any(|record| record.rating().is_some())
}

/// The seat plays the first of its choices, and the clock does the rest.
fn play_alone(rig: &mut Rig, seat: u8) {
    while !rig.live.status().is_over() {
        match rig.view(seat).prompt {
            Some(prompt) => rig.act(seat, json!(prompt.choices[0])["action"].take()).unwrap(),
            None => rig.run_clock(),
        }
    }
}

#[test]
fn no_move_is_a_forfeit_that_moves_no_rating_even_after_a_deal() {
    for (game, seat) in
        [("tictactoe", 0), ("tictactoe", 1), ("crazy_eights", 0), ("pucherin", 1), ("trivia", 0)]
    {
        let mut rig = founded(game, false);
        play_alone(&mut rig, seat);
        assert_eq!(
            (outcome(&rig), moves_a_rating(&rig)),
            ((won_by(seat.into()).0, [seat == 1, seat == 0]), false),
            "{game}"
        );
    }
}

#[test]
fn two_who_are_both_absent_get_nothing_at_any_game() {
    for (game, is_strict) in crate::games::GameKey::compiled().flat_map(|it| [(it, false), (it, true)]) {
        let mut rig = founded(game.as_str(), is_strict);
        while !rig.live.status().is_over() {
            rig.run_clock();
        }
        assert_eq!(outcome(&rig), ([0, 0], [true, true]), "{game}");
    }
}

#[test]
fn an_opponent_who_goes_before_ones_first_turn_gives_a_win_and_no_mark() {
    let mut left = founded("tictactoe", false);
    left.send(&matches::Command::Leave { player: player(0) }).unwrap();
    let mut late = founded("tictactoe", true);
    late.run_clock();
    let answer = json!(late.view(1).prompt.unwrap().choices[0])["action"].take();
    late.act(1, answer).unwrap();
    assert_eq!([outcome(&left), outcome(&late)], [won_by(1), ([0, 2], [true, false])]);
}

#[test]
fn a_host_cannot_call_a_match_off_and_one_that_is_annulled_moves_no_rating() {
    let mut bots = Evening::create(json!({})).unwrap();
    (0..2).for_each(|_| _ = bots.send(Command::AddBot { player: HOST, level: crate::Level::Easy }).unwrap());
    bots.send(Command::Start { player: HOST, rounds: None }).unwrap();
    let Fixture { slot, request, .. } = bots.live.fixtures().remove(0);
    let mut rig = Rig::founded(&request, Occasion::Tournament(slot), HOST);
    assert!(rig.send(&matches::Command::Leave { player: HOST }).is_err());

    let mut dealt = founded("wordle", false);
    dealt.send(&matches::Command::Annul).unwrap();
    assert!(dealt.live.status().is_over() && !moves_a_rating(&dealt));
}

#[test]
fn only_the_tournament_pauses_its_match_and_that_excuses_nobody() {
    let mut rig = founded("connect_four", false);
    rig.act(0, json!({"type": "drop", "column": 1}))
        .and_then(|()| rig.act(1, json!({"type": "drop", "column": 1})))
        .unwrap();
    assert!(rig.send(&matches::Command::Propose { player: player(0), to: Agreement::CallOff }).is_err());
    assert_eq!(rig.send(&matches::Command::Hold { is_on: true }), Ok(true));
    for player in [player(0), HOST] {
        assert!(rig.send(&matches::Command::Resume { player }).is_err());
    }
    rig.wait(Duration::from_hours(1));
    rig.send(&matches::Command::Hold { is_on: false }).unwrap();
    assert_eq!(rig.view(0).remaining_ms, Some(1_000));
    rig.send(&matches::Command::Hold { is_on: true }).unwrap();
    rig.send(&matches::Command::Leave { player: player(1) }).unwrap();
    assert_eq!((outcome(&rig), moves_a_rating(&rig)), (won_by(0), true));
}
