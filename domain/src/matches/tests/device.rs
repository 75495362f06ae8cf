use std::time::Duration;

use serde_json::json;

use super::{awaited, clear_field, find_word, placings, secrets, table_of};
use crate::Outcome::*;
use crate::Seat;
use crate::matches::Command;
use crate::matches::testing::{Rig, player};

fn pass(rig: &mut Rig, to: Option<u8>) {
    rig.send(&Command::PassDevice { player: player(0), to: to.map(Seat) }).unwrap();
}

fn clocks(rig: &Rig) -> [Option<u64>; 2] {
    [0, 1].map(|seat| rig.view(seat).remaining_ms)
}

#[test]
fn the_second_seat_of_a_race_gets_its_whole_time() {
    for (game, whole_ms) in
        [("wordle", 180_000), ("minesweeper", 60_000), ("trivia", 15_000), ("battleship", 180_000)]
    {
        let mut rig = table_of(game, "me local", json!({}));
        assert_eq!(clocks(&rig), [Some(whole_ms), None], "{game}");
        rig.run_clock();
        let seen = rig.view(1);
        assert_eq!(
            (seen.device, seen.remaining_ms, seen.elapsed_ms),
            (Some(Seat(1)), Some(whole_ms), Some(0)),
            "{game}"
        );
    }
}

#[test]
fn behind_a_curtain_no_clock_runs() {
    let mut rig = table_of("wordle", "me local", json!({}));
    rig.wait(Duration::from_secs(10));
    pass(&mut rig, None);
    rig.wait(Duration::from_hours(1));
    assert_eq!((rig.send(&Command::Tick { watched: false }), clocks(&rig)), (Ok(false), [None; 2]));
    pass(&mut rig, Some(0));
    assert_eq!(clocks(&rig), [Some(170_000), None]);
    find_word(&mut rig, 0);
    rig.wait(Duration::from_hours(1));
    assert_eq!((rig.view(1).device, rig.view(1).remaining_ms), (None, None));
    pass(&mut rig, Some(1));
    assert_eq!(rig.view(1).remaining_ms, Some(180_000));
}

#[test]
fn each_has_their_go_and_the_quicker_wins() {
    let answer: fn(&mut Rig, u8) = |rig, seat| {
        let option = secrets(rig)["right"].take();
        rig.act(seat, json!({"type": "answer", "option": option})).unwrap();
    };
    for (setup, solve) in [
        (json!({"game": "wordle", "options": {"win_by": "time"}}), find_word as fn(&mut Rig, u8)),
        (json!({"game": "wordle"}), find_word),
        (json!({"game": "minesweeper"}), clear_field),
        (json!({"game": "trivia", "options": {"mode": "buzzer", "questions": 1}}), answer),
    ] {
        let seats = json!([{"kind": "me"}, {"kind": "local", "name": "Leo"}]);
        let mut rig = Rig::create(json!({"setup": setup, "seats": seats}), 0).unwrap();
        for (seat, seconds) in [(0, 9), (1, 7)] {
            assert_eq!(awaited(&rig)[0], seat, "{setup}");
            rig.wait(Duration::from_secs(seconds));
            solve(&mut rig, seat);
        }
        assert_eq!(placings(&rig), [(Lost, 2), (Won, 1)], "{setup}");
    }
}
