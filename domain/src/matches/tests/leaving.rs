use std::time::Duration;

use serde_json::json;

use super::{
    awaited, crazy_eights, figure, find_word, mark, placings, secrets, standing, table_of, tictactoe,
};
use crate::Outcome::*;
use crate::matches::testing::{Rig, player};
use crate::matches::{Command, LeavingCost, Refusal, SeatKind, Status};

fn leave(rig: &mut Rig, number: u8) {
    rig.wait(Duration::from_secs(1));
    assert_eq!(rig.send(&Command::Leave { player: player(number) }), Ok(true));
}

#[test]
fn while_waiting_the_seat_reopens_or_the_creator_abandons() {
    let mut rig = table_of("crazy_eights", "me open open", json!({}));
    rig.send(&Command::Join { player: player(1), entropy: Some("mine".into()) }).unwrap();
    leave(&mut rig, 1);
    assert_eq!((rig.view(0).seats[1].kind, rig.view(0).fairness.entropy), (SeatKind::Open, vec![]));
    leave(&mut rig, 0);
    assert_eq!(rig.live.status(), Status::Abandoned);
}

#[test]
fn the_last_seat_left_wins_and_earlier_leavers_rank_lower() {
    let mut rig = crazy_eights(json!({}), 3);
    leave(&mut rig, 2);
    leave(&mut rig, 0);
    assert_eq!(placings(&rig), [(Lost, 2), (Won, 1), (Lost, 3)]);
    assert_eq!(rig.view(1).result.unwrap().reason, "forfeit");
}

#[test]
fn at_a_larger_table_a_bot_plays_the_seat_out_and_cannot_win_with_it() {
    for seed in 0..8 {
        let mut rig = Rig::seated(json!({"setup": {"game": "crazy_eights"}}), 3, seed);
        let unsent = rig.command(0, json!({"type": "draw"}));
        leave(&mut rig, 0);
        assert!(matches!(rig.send(&unsent), Err(Refusal::Forbidden(_))));
        assert_eq!((awaited(&rig), rig.view(0)), (vec![0], rig.seen_by(None)));
        while rig.live.status() == Status::Playing {
            if !rig.run_bot() {
                let seat = awaited(&rig)[0];
                rig.act(seat, json!(rig.view(seat).prompt.unwrap().choices[0])["action"].take()).unwrap();
            }
        }
        assert_eq!(placings(&rig)[0], (Lost, 3));
    }
}

#[test]
fn a_match_that_every_person_has_left_ends() {
    let mut with_bots = table_of("crazy_eights", "me bot bot", json!({}));
    leave(&mut with_bots, 0);
    assert_eq!(placings(&with_bots), [(Lost, 3), (Won, 1), (Won, 1)]);
    for kinds in ["me local", "bot bot"] {
        let mut rig = table_of("tictactoe", kinds, json!({}));
        leave(&mut rig, 0);
        assert_eq!(rig.live.status(), Status::Abandoned);
    }
}

#[test]
fn a_seat_that_reaches_the_cap_on_moves_forfeits() {
    let mut rig = tictactoe(json!({}));
    rig.limits.moves_per_seat = 2;
    mark(&mut rig, "a1 b1 a2");
    assert_eq!(placings(&rig), [(Lost, 2), (Won, 1)]);
}

#[test]
fn those_who_forfeit_last_and_together_do_not_win() {
    let mut rig = Rig::seated(json!({"setup": {"game": "blackjack"}, "turn_seconds": 0}), 3, 0);
    leave(&mut rig, 0);
    rig.run_clock();
    assert_eq!(rig.live.status(), Status::Abandoned);
}

#[test]
fn a_move_from_before_someone_left_cannot_be_undone() {
    let mut rig =
        Rig::seated(json!({"setup": {"game": "blackjack", "options": {"hands": 0}}, "practice": true}), 3, 0);
    rig.act(0, json!({"type": "bet", "amount": 10})).unwrap();
    leave(&mut rig, 1);
    assert!(matches!(rig.send(&Command::Undo { player: player(0) }), Err(Refusal::WrongStatus(_))));
}

#[test]
fn a_bot_that_reaches_the_cap_on_moves_ends_the_match() {
    let mut rig = table_of("tictactoe", "bot me", json!({}));
    rig.limits.moves_per_seat = 1;
    rig.run_bot();
    assert_eq!(rig.live.status(), Status::Abandoned);
}

#[test]
fn comings_and_goings_are_bounded() {
    let mut rig = table_of("crazy_eights", "me open open", json!({}));
    let join = Command::Join { player: player(1), entropy: None };
    for _ in 0..1_000 {
        rig.send(&join).unwrap();
        leave(&mut rig, 1);
    }
    assert!(matches!(rig.send(&join), Err(Refusal::WrongStatus(_))));
}

fn wordle_race(best_of: u8) -> Rig {
    Rig::seated(json!({"setup": {"game": "wordle"}, "best_of": best_of}), 2, 0)
}

#[test]
fn a_finished_puzzle_keeps_its_result_and_the_rival_plays_on() {
    let mut rig = wordle_race(1);
    find_word(&mut rig, 0);
    assert_eq!(rig.view(0).leaving_costs, Some(LeavingCost::Settled));
    leave(&mut rig, 0);
    assert_eq!((awaited(&rig), rig.table(0)["answer"].is_null()), (vec![1], true));
    find_word(&mut rig, 1);
    assert_eq!((standing(&rig, 0), figure(&rig, 0, "words_found")), (([1, 0, 0], Some(1611)), Some(1.0)));

    let mut with_bot = table_of("wordle", "me bot", json!({}));
    find_word(&mut with_bot, 0);
    leave(&mut with_bot, 0);
    while with_bot.run_bot() {}
    assert_eq!(placings(&with_bot)[0], (Won, 1));
}

#[test]
fn the_same_holds_for_a_field_and_a_last_question() {
    let mut mines = Rig::seated(json!({"setup": {"game": "minesweeper"}}), 2, 0);
    let mine = json!({"type": "dig", "cell": secrets(&mut mines)["mines"][0]});
    let mut quiz = Rig::seated(json!({"setup": {"game": "trivia", "options": {"questions": 1}}}), 2, 0);
    let answer = json!({"type": "answer", "option": secrets(&mut quiz)["right"]});
    for (mut rig, action) in [(mines, mine), (quiz, answer)] {
        rig.act(0, action.clone()).unwrap();
        leave(&mut rig, 0);
        rig.act(1, action).unwrap();
        assert_eq!(placings(&rig), [(Drawn, 1); 2]);
    }
}

#[test]
fn the_rounds_that_remain_are_forfeited() {
    let mut rig = wordle_race(3);
    find_word(&mut rig, 0);
    assert_eq!(rig.view(0).leaving_costs, Some(LeavingCost::Rating));
    leave(&mut rig, 0);
    find_word(&mut rig, 1);
    assert_eq!((placings(&rig), rig.view(1).seats[0].wins), (vec![(Lost, 2), (Won, 1)], 1));
}

#[test]
fn a_puzzle_that_a_forfeit_cuts_short_shows_its_solution() {
    for (game, solution) in [("wordle", "answer"), ("minesweeper", "field")] {
        let mut rig = Rig::seated(json!({"setup": {"game": game}}), 2, 0);
        leave(&mut rig, 0);
        assert!(!rig.table(1)[solution].is_null(), "{game}");
    }
}
