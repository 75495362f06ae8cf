use std::time::Duration;

use serde_json::json;

use super::{crazy_eights, leave};
use crate::matches::testing::{Rig, player};
use crate::matches::{Abandonment, Command, Nameless, Status};

/// Player 0 offers this many people a rematch.
fn offer(people: u8) -> Rig {
    let mut played = crazy_eights(json!({}), people);
    (1..people).for_each(|number| leave(&mut played, number));
    Rig::found(&played.live.rematch(player(0), &Nameless).unwrap(), Default::default(), 0).unwrap()
}

const fn join(number: u8) -> Command {
    Command::Join { player: player(number), entropy: None }
}

const fn step_away(number: u8) -> Command {
    Command::StepAway { player: player(number), attending: false }
}

#[test]
fn an_offer_that_nobody_keeps_expires_in_a_minute() {
    let mut rig = offer(2);
    assert_eq!(rig.live.next_tick(rig.limits), Some(rig.now + Duration::from_mins(1)));
    rig.run_clock();
    assert_eq!(rig.live.abandonment(), Some(Abandonment::Expired));
}

#[test]
fn whoever_steps_away_has_five_seconds_to_step_back() {
    let mut rig = offer(2);
    rig.send(&step_away(0)).unwrap();
    let mut gone = rig.clone();
    gone.run_clock();
    assert_eq!(
        (gone.live.abandonment(), gone.now.since(rig.now).as_secs()),
        (Some(Abandonment::Withdrawn), 5)
    );

    let mut too_soon = rig.clone();
    too_soon.send(&join(1)).unwrap();
    assert_eq!(too_soon.live.abandonment(), Some(Abandonment::Withdrawn));

    rig.send(&Command::StepBack { player: player(0) }).unwrap();
    rig.send(&join(1)).unwrap();
    assert_eq!(rig.live.status(), Status::Playing);
    assert_eq!(rig.send(&Command::Withdraw { player: player(0) }), Ok(false));
}

#[test]
fn a_rematch_does_not_start_with_someone_who_accepted_and_went() {
    let mut rig = offer(3);
    for command in [join(1), step_away(1), join(2)] {
        rig.send(&command).unwrap();
    }
    assert_eq!(
        (rig.live.status(), rig.seen_by(None).seats[0].reserved_for),
        (Status::Waiting, Some(player(1)))
    );
    rig.send(&join(1)).unwrap();
    assert_eq!(rig.live.status(), Status::Playing);
}

#[test]
fn the_rest_play_without_whoever_declines_if_they_are_enough() {
    let decline = |number| Command::Withdraw { player: player(number) };
    for commands in [[join(1), decline(2)], [decline(2), join(1)]] {
        let mut rig = offer(3);
        commands.iter().for_each(|command| _ = rig.send(command).unwrap());
        assert_eq!((rig.live.status(), rig.seen_by(None).seats.len()), (Status::Playing, 2));
    }
    let mut rig = offer(3);
    assert_eq!([7, 1, 1, 2].map(|number| rig.send(&decline(number)).unwrap()), [false, true, false, true]);
    assert_eq!(rig.live.abandonment(), Some(Abandonment::Declined));
}
