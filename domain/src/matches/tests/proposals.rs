use std::time::Duration;

use serde_json::json;

use super::{crazy_eights, mark, placings, standing, table_of, tictactoe};
use crate::Outcome::*;
use crate::matches::testing::{Rig, content, player};
use crate::matches::{Abandonment, Agreement, Command, Refusal, Status};

fn propose(rig: &mut Rig, number: u8, to: Agreement) -> Result<bool, Refusal> {
    rig.send(&Command::Propose { player: player(number), to })
}

#[test]
fn an_agreed_draw_is_a_draw_and_its_replay_verifies() {
    let mut rig = tictactoe(json!({}));
    mark(&mut rig, "a1 b2");
    assert_eq!(
        [0, 0, 1].map(|number| propose(&mut rig, number, Agreement::Draw)),
        [Ok(true), Ok(false), Ok(true)]
    );
    assert_eq!((placings(&rig), standing(&rig, 0)), (vec![(Drawn, 1); 2], ([0, 0, 1], Some(1500))));
    let replay = rig.replay();
    assert!(!replay.audit(content()).unwrap().result_follows);
}

#[test]
fn a_draw_with_no_play_is_not_rated() {
    let mut rig = crazy_eights(json!({}), 2);
    [0, 1].into_iter().for_each(|number| _ = propose(&mut rig, number, Agreement::Draw).unwrap());
    assert_eq!(standing(&rig, 0), ([0, 0, 1], None));
}

#[test]
fn calling_off_takes_everyone() {
    let mut rig = crazy_eights(json!({}), 3);
    for (number, to) in [(0, Agreement::Draw), (1, Agreement::CallOff), (2, Agreement::CallOff)] {
        propose(&mut rig, number, to).unwrap();
    }
    assert_eq!((rig.live.status(), rig.view(2).can_propose), (Status::Playing, vec![Agreement::Draw]));
    assert!(matches!(propose(&mut rig, 7, Agreement::CallOff), Err(Refusal::Forbidden(_))));
    propose(&mut rig, 0, Agreement::CallOff).unwrap();
    assert_eq!(rig.view(0).abandoned, Some(Abandonment::CalledOff));
}

#[test]
fn a_rivals_move_declines_and_ones_own_does_not() {
    let mut rig = tictactoe(json!({}));
    propose(&mut rig, 0, Agreement::Draw).unwrap();
    let stands = ["a1", "b2"].map(|cell| {
        mark(&mut rig, cell);
        rig.view(0).proposal.is_some()
    });
    assert_eq!(stands, [true, false]);
}

#[test]
fn there_is_no_agreeing_with_a_bot_and_no_nagging() {
    assert_eq!(table_of("tictactoe", "me bot", json!({})).view(0).can_propose, []);
    let mut with_bot = table_of("crazy_eights", "me open bot", json!({}));
    with_bot.send(&Command::Join { player: player(1), entropy: None }).unwrap();
    assert_eq!(with_bot.view(0).can_propose, [Agreement::CallOff]);

    let mut rig = tictactoe(json!({"turn_seconds": 0}));
    let deadline = rig.view(0).idle_deadline;
    for _ in 0..10 {
        rig.wait(Duration::from_hours(1));
        propose(&mut rig, 0, Agreement::Draw).unwrap();
        assert_eq!(rig.send(&Command::DropProposal { player: player(1) }), Ok(true));
    }
    assert!(matches!(propose(&mut rig, 0, Agreement::Draw), Err(Refusal::WrongStatus(_))));
    assert_eq!(rig.view(0).idle_deadline, deadline);
}
