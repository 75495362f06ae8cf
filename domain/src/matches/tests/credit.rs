//! No result without play.

use serde_json::{Value, json};

use super::{
    awaited, figure, leave, mark, pause, placings, play_out, record, standing, table_of, tables, tictactoe,
};
use crate::Outcome::*;
use crate::matches::testing::Rig;
use crate::matches::{LeavingCost, Status};

const NOTHING: ([u32; 3], Option<i64>) = ([0; 3], None);

/// Pucherín, in which the clock plays every turn of the last seat and that seat ends with this rank.
fn with_absent_seat(people: u8, rank: u8) -> Rig {
    let attempt = |seed| {
        let mut rig = Rig::seated(json!({"setup": {"game": "pucherin"}}), people, seed);
        while rig.live.status() == Status::Playing {
            match awaited(&rig)[0] {
                seat if seat == people - 1 => rig.run_clock(),
                seat => rig.act(seat, json!({"type": "roll", "dice": 2})).unwrap(),
            }
        }
        let ranks = Vec::from_iter(placings(&rig).iter().map(|&(_, rank)| rank));
        (ranks.last() == Some(&rank) && ranks.contains(&people)).then_some(rig)
    };
    (0..100).find_map(attempt).unwrap()
}

#[test]
fn a_seat_that_the_clock_played_wins_nothing_and_its_rival_loses_nothing() {
    let rig = with_absent_seat(2, 1);
    assert_eq!([standing(&rig, 0), standing(&rig, 1)], [NOTHING; 2]);
    assert_eq!(
        (record(&rig, 1).streak.longest, figure(&rig, 1, "most_points"), tables(&rig, 1)),
        (0, None, vec![])
    );
    let seats = rig.view(0).seats;
    assert_eq!([0, 1].map(|seat| (seats[seat].absent, seats[seat].uncounted)), [(false, true), (true, true)]);
}

#[test]
fn its_loss_is_a_loss() {
    let rig = with_absent_seat(2, 2);
    assert_eq!([standing(&rig, 0), standing(&rig, 1)], [([1, 0, 0], Some(1611)), ([0, 1, 0], Some(1389))]);
}

#[test]
fn the_others_are_still_ranked_among_themselves() {
    let rig = with_absent_seat(3, 1);
    let (second, third) = if placings(&rig)[0].1 == 2 { (0, 1) } else { (1, 0) };
    assert_eq!(
        [2, second, third].map(|it| standing(&rig, it)),
        [NOTHING, ([0; 3], Some(1611)), ([0, 1, 0], Some(1389))]
    );
}

#[test]
fn half_of_ones_turns_are_enough_and_fewer_are_not() {
    for (own_moves, counts) in [(1, false), (2, true)] {
        let mut rig = Rig::seated(json!({"setup": {"game": "pucherin"}}), 2, 0);
        for turn in 0..4 - (2 - own_moves) {
            if turn < own_moves {
                // Two moves, and one turn.
                (0..2).for_each(|_| rig.act(0, json!({"type": "roll", "dice": 1})).unwrap());
            } else {
                rig.run_clock();
            }
            rig.act(1, json!({"type": "roll", "dice": 2})).unwrap();
        }
        let cost = if counts { LeavingCost::Rating } else { LeavingCost::Nothing };
        assert_eq!(rig.view(1).leaving_costs, Some(cost));
        leave(&mut rig, 1);
        assert_eq!([record(&rig, 0).pvp.won, record(&rig, 1).pvp.lost], [u32::from(counts); 2]);
    }
}

#[test]
fn the_clock_wins_nothing_against_a_bot() {
    let attempt = |seed| {
        let seats = json!([{"kind": "me"}, {"kind": "bot", "level": "easy"}]);
        let mut rig = Rig::create(json!({"setup": {"game": "tictactoe"}, "seats": seats}), seed).unwrap();
        // The time seeds the clock's moves.
        rig.wait(std::time::Duration::from_secs(30 + seed));
        while rig.live.status() == Status::Playing && rig.live.paused().is_none() {
            if !rig.run_bot() {
                rig.run_clock();
            }
        }
        rig.view(0).result.is_some_and(|result| result.seats[0].outcome == Won).then_some(rig)
    };
    let record = record(&(0..500).find_map(attempt).unwrap(), 0);
    assert_eq!((record.pve.played(), record.streak.longest), (0, 0));
}

#[test]
fn in_a_contest_one_missed_turn_forfeits_and_no_move_is_made() {
    let mut rig = tictactoe(json!({"forfeit_on_timeout": true}));
    mark(&mut rig, "a1 b2");
    rig.run_clock();
    assert_eq!(
        (placings(&rig), rig.table(0)["moves"].take()),
        (vec![(Lost, 2), (Won, 1)], json!(["a1", "b2"]))
    );
    assert_eq!(standing(&rig, 0), ([0, 1, 0], Some(1389)));
    let untimed = json!({"setup": {"game": "tictactoe"}, "seats": [{"kind": "me"}, {"kind": "open"}], "turn_seconds": 0, "forfeit_on_timeout": true});
    assert!(Rig::create(untimed, 0).is_err_and(|invalid| invalid.to_string().contains("needs a clock")));
}

#[test]
fn a_match_with_no_clock_moves_no_rating_and_shows_its_deadline() {
    let mut rig = tictactoe(json!({"turn_seconds": 0}));
    mark(&mut rig, "a1 b2 a2");
    assert_eq!(
        (rig.view(0).idle_deadline, rig.view(0).leaving_costs),
        (Some(rig.now + rig.limits.idle), Some(LeavingCost::Loss))
    );
    leave(&mut rig, 0);
    assert_eq!([standing(&rig, 0), standing(&rig, 1)], [([0, 1, 0], None), ([1, 0, 0], None)]);
    assert_eq!(tictactoe(json!({})).view(0).idle_deadline, None);
}

#[test]
fn leaving_after_a_deal_is_rated() {
    for game in ["crazy_eights", "trivia", "minesweeper", "wordle"] {
        let mut rig = Rig::seated(json!({"setup": {"game": game}}), 2, 0);
        assert_eq!(rig.view(1).leaving_costs, Some(LeavingCost::Rating), "{game}");
        leave(&mut rig, 1);
        assert_eq!(
            [standing(&rig, 0), standing(&rig, 1)],
            [([1, 0, 0], Some(1611)), ([0, 1, 0], Some(1389))],
            "{game}"
        );
    }
}

#[test]
fn a_quiz_claims_a_best_only_if_it_is_saved() {
    let ending = |terms: Value, pauses| {
        let mut rig = table_of("trivia", "me", terms);
        if pauses {
            pause(&mut rig);
        }
        play_out(&mut rig);
        (
            rig.view(0).result.unwrap().reason.into_owned(),
            rig.view(0).sets_no_best,
            rig.live.summary().scores().len(),
        )
    };
    assert_eq!(ending(json!({}), false), ("personal_best".into(), false, 1));
    assert_eq!(ending(json!({}), true), ("unsaved_score".into(), true, 0));
    assert_eq!(ending(json!({"practice": true}), false), ("unsaved_score".into(), true, 0));
}
