use std::time::Duration;

use serde_json::json;

use super::{awaited, crazy_eights, mark, placings, table_of, tictactoe};
use crate::Outcome::*;
use crate::Timestamp;
use crate::game::Viewer;
use crate::matches::testing::{Rig, player};
use crate::matches::{Command, Pause, Refusal, Status};

const TICK: Command = Command::Tick { watched: false };

/// On a board too large for anyone to win in the few moves that these tests make.
fn roomy(visibility: &str) -> Rig {
    Rig::seated(
        json!({"setup": {"game": "tictactoe", "options": {"size": 5}}, "visibility": visibility}),
        2,
        0,
    )
}

fn move_in_time(rig: &mut Rig) {
    let seat = awaited(rig)[0];
    rig.act(seat, json!(rig.view(seat).prompt.unwrap().choices[0])["action"].take()).unwrap();
}

fn miss_three_turns_of_seat_zero(rig: &mut Rig) {
    for _ in 0..2 {
        rig.run_clock();
        move_in_time(rig);
    }
    rig.run_clock();
}

#[test]
fn nothing_expires_before_its_deadline() {
    let mut rig = tictactoe(json!({}));
    rig.wait(Duration::from_millis(29_999));
    assert_eq!((rig.send(&TICK), rig.view(1).remaining_ms), (Ok(false), Some(1)));
    rig.wait(Duration::from_millis(1));
    assert_eq!((rig.send(&TICK), awaited(&rig), rig.view(1).remaining_ms), (Ok(true), vec![1], Some(30_000)));
}

#[test]
fn bots_are_never_late() {
    let mut rig = table_of("tictactoe", "bot me", json!({}));
    rig.wait(Duration::from_hours(1));
    assert_eq!((rig.send(&TICK), rig.view(1).remaining_ms), (Ok(false), None));
}

#[test]
fn the_time_of_commits_never_decreases() {
    let mut rig = tictactoe(json!({}));
    rig.now = Timestamp::default();
    mark(&mut rig, "a1");
    assert_eq!(rig.log[2].at, rig.log[1].at);
}

#[test]
fn in_public_three_misses_in_a_row_are_leaving() {
    let mut rig = roomy("public");
    miss_three_turns_of_seat_zero(&mut rig);
    assert_eq!(placings(&rig), [(Lost, 2), (Won, 1)]);
}

#[test]
fn a_move_in_time_forgives_earlier_misses() {
    let mut rig = roomy("public");
    for is_late in [true, true, false, true] {
        if is_late {
            rig.run_clock()
        } else {
            move_in_time(&mut rig)
        }
        move_in_time(&mut rig);
    }
    assert_eq!(rig.live.status(), Status::Playing);
}

#[test]
fn in_private_the_seat_is_away_until_its_owner_returns() {
    let mut rig = roomy("private");
    miss_three_turns_of_seat_zero(&mut rig);
    move_in_time(&mut rig);
    assert_eq!((rig.view(0).seats[0].away, rig.live.next_tick(rig.limits)), (true, Some(rig.now)));
    rig.send(&Command::Return { player: player(0) }).unwrap();
    assert_eq!((rig.view(0).seats[0].away, rig.view(0).remaining_ms), (false, Some(30_000)));
}

#[test]
fn with_everyone_away_the_match_pauses_until_one_returns() {
    let mut rig = roomy("private");
    (0..6).for_each(|_| rig.run_clock());
    assert_eq!((rig.view(0).paused, awaited(&rig)), (Some(Pause::EveryoneAway), vec![]));
    rig.wait(Duration::from_hours(5));
    assert_eq!(rig.send(&TICK), Ok(false));
    rig.send(&Command::Return { player: player(0) }).unwrap();
    assert_eq!((rig.view(0).paused, rig.view(0).remaining_ms), (None, Some(30_000)));
}

#[test]
fn a_pause_costs_no_time_and_takes_no_move() {
    let mut rig = tictactoe(json!({}));
    let first = rig.command(0, json!({"type": "mark", "cell": "a1"}));
    rig.wait(Duration::from_secs(10));
    assert!(matches!(rig.send(&Command::Pause { player: player(1) }), Err(Refusal::Forbidden(_))));
    rig.send(&Command::Pause { player: player(0) }).unwrap();
    rig.wait(Duration::from_hours(1));
    assert!(matches!((rig.send(&TICK), rig.send(&first)), (Ok(false), Err(Refusal::WrongStatus(_)))));
    rig.send(&Command::Resume { player: player(0) }).unwrap();
    assert_eq!((rig.view(0).remaining_ms, rig.view(0).elapsed_ms), (Some(20_000), Some(10_000)));
    assert_eq!(rig.send(&first), Ok(true));
    assert!(matches!(
        roomy("public").send(&Command::Pause { player: player(0) }),
        Err(Refusal::Forbidden(_))
    ));
}

#[test]
fn a_waiting_match_is_abandoned_after_an_hour_unless_watched() {
    let mut rig = table_of("tictactoe", "me open", json!({}));
    rig.wait(Duration::from_hours(1));
    assert_eq!([rig.send(&Command::Tick { watched: true }), rig.send(&TICK)], [Ok(false), Ok(true)]);
    assert_eq!(rig.live.status(), Status::Abandoned);
}

#[test]
fn after_a_week_with_no_move_the_awaited_forfeit() {
    let mut untimed = crazy_eights(json!({"turn_seconds": 0}), 2);
    let started = untimed.now;
    untimed.run_clock();
    assert_eq!(
        (placings(&untimed), untimed.now.since(started)),
        (vec![(Lost, 2), (Won, 1)], Duration::from_hours(7 * 24))
    );
}

#[test]
fn a_week_of_pause_costs_a_playing_creator_the_match_and_a_host_nothing() {
    let after_a_week = |mut rig: Rig| {
        rig.send(&Command::Pause { player: player(0) }).unwrap();
        rig.run_clock();
        rig
    };
    let mut duel = tictactoe(json!({}));
    mark(&mut duel, "a1");
    assert_eq!(placings(&after_a_week(duel)), [(Lost, 2), (Won, 1)]);
    assert_eq!(after_a_week(table_of("tictactoe", "bot bot", json!({}))).live.status(), Status::Abandoned);
}

#[test]
fn a_round_that_had_a_pause_sets_no_best() {
    let scores = |pauses| {
        let mut rig = table_of("wordle", "me", json!({}));
        if pauses {
            rig.send(&Command::Pause { player: player(0) }).unwrap();
            rig.send(&Command::Resume { player: player(0) }).unwrap();
        }
        let mut secret = json!(rig.game_mut().view(Viewer::Replay));
        rig.act(0, json!({"type": "guess", "word": secret["view"]["secrets"]["answer"].take()})).unwrap();
        rig.live.summary().scores().len()
    };
    assert_eq!([scores(false), scores(true)], [1, 0]);
}

#[test]
fn a_bot_makes_all_the_moves_of_a_turn_within_its_clock() {
    let rig = table_of("wordle", "me bot", json!({"turn_seconds": 30}));
    let turn = rig.live.bot_turn(rig.live.bot_prompts().next().unwrap()).unwrap();
    assert!(turn.delay(0) * 6 < Duration::from_secs(30));
}

#[test]
fn a_creator_who_leaves_takes_the_pause_along() {
    let mut rig = crazy_eights(json!({}), 3);
    rig.send(&Command::Pause { player: player(0) }).unwrap();
    rig.send(&Command::Leave { player: player(0) }).unwrap();
    assert_eq!((rig.view(1).paused, awaited(&rig)), (None, vec![0]));
    assert!(matches!(rig.send(&Command::Pause { player: player(0) }), Err(Refusal::Forbidden(_))));
}

#[test]
fn downtime_counts_against_nobody() {
    let month = Duration::from_hours(30 * 24);
    let mut rig = Rig::seated(json!({"setup": {"game": "wordle"}}), 2, 0);
    rig.wait(Duration::from_secs(20));
    rig.go_down(month);
    let clocks = |rig: &Rig| (rig.view(1).remaining_ms, rig.view(1).elapsed_ms);
    assert_eq!((rig.send(&TICK), clocks(&rig)), (Ok(false), (Some(160_000), Some(20_000))));
    super::find_word(&mut rig, 0);
    assert_eq!(
        (clocks(&rig), &rig.table(0)["guesses"][0]["at_ms"]),
        ((Some(160_000), Some(20_000)), &json!(20_000))
    );
    assert_eq!(rig.reloaded(), rig.live);

    let mut paused = tictactoe(json!({}));
    paused.send(&Command::Pause { player: player(0) }).unwrap();
    for mut rig in
        [tictactoe(json!({"turn_seconds": 0})), paused.clone(), table_of("tictactoe", "me open", json!({}))]
    {
        rig.go_down(month);
        assert_eq!(rig.send(&TICK), Ok(false));
    }
    paused.go_down(month);
    paused.send(&Command::Resume { player: player(0) }).unwrap();
    assert_eq!(paused.view(0).remaining_ms, Some(30_000));
}

#[test]
fn a_table_of_bots_alone_that_has_rested_expires_like_a_waiting_one() {
    let bot = json!({"kind": "bot", "level": "easy"});
    let mut rig = Rig::create(json!({"setup": {"game": "tictactoe"}, "seats": [bot, bot]}), 1).unwrap();
    rig.run_bot();
    for (time, status) in [
        (rig.limits.waiting - Duration::from_secs(1), Status::Playing),
        (Duration::from_secs(1), Status::Abandoned),
    ] {
        rig.wait(time);
        rig.send(&TICK).unwrap();
        assert_eq!(rig.live.status(), status);
    }
}
