use std::time::Duration;

use serde_json::json;

use super::{
    awaited, crazy_eights, find_word, leave, mark, placings, play_out, record, standing, table_of, tictactoe,
};
use crate::Outcome::*;
use crate::matches::testing::{Rig, player};
use crate::matches::{Abandonment, Command, LeavingCost, Pause, Refusal};
use crate::records::Record;

const fn pause(number: u8) -> Command {
    Command::Pause { player: player(number) }
}

const fn resume(number: u8) -> Command {
    Command::Resume { player: player(number) }
}

/// Its creator has paused it, one move from defeat.
fn lost_cause() -> Rig {
    let mut rig = tictactoe(json!({}));
    mark(&mut rig, "a1 b1 a2 b2 c3");
    rig.send(&pause(0)).unwrap();
    rig
}

#[test]
fn a_rival_ends_the_pause_and_the_creator_must_move_before_the_next() {
    let mut rig = lost_cause();
    assert!(matches!(rig.send(&resume(7)), Err(Refusal::Forbidden(_))));
    assert!(rig.view(1).can_resume && rig.send(&resume(1)) == Ok(true));
    assert!(!rig.view(0).can_pause && matches!(rig.send(&pause(0)), Err(Refusal::WrongStatus(_))));
    mark(&mut rig, "c1 c2");
    assert_eq!(rig.send(&pause(0)), Ok(true));
}

#[test]
fn leaving_during_a_rivals_pause_gives_no_result_and_during_ones_own_a_loss() {
    let (mut rival_leaves, mut creator_leaves) = (lost_cause(), lost_cause());
    let costs = [0, 1].map(|seat| rival_leaves.view(seat).leaving_costs.unwrap());
    assert_eq!(costs, [LeavingCost::Rating, LeavingCost::Nothing]);
    leave(&mut rival_leaves, 1);
    assert_eq!(rival_leaves.view(0).abandoned, Some(Abandonment::LeftInPause));
    leave(&mut creator_leaves, 0);
    assert_eq!(standing(&creator_leaves, 0), ([0, 1, 0], Some(1389)));
}

#[test]
fn at_a_larger_table_the_rest_play_on_and_gain_nothing_from_the_leaver() {
    let mut rig = crazy_eights(json!({}), 3);
    rig.send(&pause(0)).unwrap();
    leave(&mut rig, 2);
    rig.send(&resume(1)).unwrap();
    play_out(&mut rig);
    let mut ratings = [0, 1].map(|number| standing(&rig, number).1);
    ratings.sort_unstable();
    assert_eq!((ratings, record(&rig, 2)), ([Some(1389), Some(1611)], Record::default()));
}

#[test]
fn a_hosts_pause_is_the_hosts_to_end() {
    let mut rig = table_of("trivia", "open open", json!({}));
    for number in [1, 2] {
        rig.send(&Command::Join { player: player(number), entropy: None }).unwrap();
    }
    rig.send(&pause(0)).unwrap();
    assert!(!rig.view(0).can_resume && matches!(rig.send(&resume(1)), Err(Refusal::Forbidden(_))));
    assert_eq!(rig.send(&resume(0)), Ok(true));
}

#[test]
fn going_off_pauses_a_match_with_no_other_person() {
    let step_away = |attending| Command::StepAway { player: player(0), attending };
    for kinds in ["me", "me bot", "me local"] {
        let mut rig = table_of("wordle", kinds, json!({"visibility": "public"}));
        assert_eq!([rig.send(&step_away(false)), rig.send(&step_away(true))], [Ok(false), Ok(true)]);
        rig.wait(Duration::from_hours(5));
        assert_eq!((rig.send(&Command::Tick { watched: false }), rig.run_bot()), (Ok(false), false));
        assert!(rig.live.paused() == Some(Pause::Alone) && rig.live.awaits(player(0)));
        rig.send(&resume(0)).unwrap();
        assert_eq!(rig.view(0).remaining_ms, Some(180_000));
    }
    assert_eq!(tictactoe(json!({})).send(&step_away(true)), Ok(false));
}

#[test]
fn nobody_can_stop_the_clock_on_a_rival_who_has_finished_and_left() {
    let mut rig = Rig::seated(json!({"setup": {"game": "wordle"}}), 2, 0);
    find_word(&mut rig, 1);
    rig.send(&pause(0)).unwrap();
    leave(&mut rig, 1);
    assert_eq!(awaited(&rig), [0]);
    assert!(rig.send(&pause(0)).is_err());
    assert_eq!(rig.send(&Command::StepAway { player: player(0), attending: true }), Ok(false));
    rig.run_clock();
    assert_eq!(placings(&rig), [(Lost, 2), (Won, 1)]);
}
