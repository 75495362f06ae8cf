use std::time::Duration;

use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::rules::{Event, State};
use super::{Action, Effect, Options, Pucherin};
use crate::arena::trial;
use crate::game::{BotRng, Game, Round, Status};
use crate::games::conformance::Specimen;
use crate::matches::testing::Rig;
use crate::{Level, Outcome, Seat, Verdict};

impl Specimen for Pucherin {
    const HAS_SECRETS: bool = false;

    fn sample_options() -> Vec<Options> {
        vec![Options {}]
    }

    fn disguise(_: &mut State, _: Option<Seat>, _: &mut BotRng) {}

    fn any_action(_: &State, rng: &mut BotRng) -> Action {
        Action::Roll { dice: rng.random_range(0..4) }
    }
}

fn empty_table(seats: usize) -> State {
    Pucherin::begin(&Options {}, Round::single(seats), None)
}

/// Two seats with these hands, and chips on these cells.
fn position(hands: [u8; 2], chips: &[(usize, u8)]) -> State {
    let mut state = empty_table(2);
    state.hands = hands.into();
    chips.iter().for_each(|&(number, chips)| state.board[number - 2].chips = chips);
    state
}

fn throw(state: &mut State, seat: u8, dice: [u8; 2]) -> Effect {
    let throw = state.resolve(Seat(seat), dice);
    Pucherin::evolve(state, &Event::Threw(throw));
    throw.effect
}

fn on_board(state: &State) -> u8 {
    state.board.iter().map(|space| space.chips).sum()
}

fn verdict(state: &State) -> Option<Verdict> {
    if let Status::Over(verdict) = Pucherin::status(state) { Some(verdict) } else { None }
}

fn roll(dice: u8) -> Value {
    json!({"type": "roll", "dice": dice})
}

fn table(people: u8) -> Rig {
    Rig::seated(json!({"setup": {"game": "pucherin"}}), people, 1)
}

#[test]
fn each_sum_does_what_the_rules_say() {
    // The hand and the dice; then the effect, the hand, the points and the chips left on the board.
    for (hand, dice, after) in [
        (5, [4, 5], (Effect::Placed, 4, 0, 9)),
        (5, [1, 2], (Effect::Filled, 4, 3, 6)),
        (1, [3, 4], (Effect::Filled, 0, 4, 5)),
        (5, [6, 6], (Effect::Took, 5, 3, 5)),
        (0, [4, 5], (Effect::Took, 0, 3, 5)),
        (0, [3, 4], (Effect::Took, 0, 3, 5)),
        (0, [5, 6], (Effect::Took, 0, 0, 8)),
        (0, [6, 6], (Effect::Swept, 0, 8, 0)),
    ] {
        let mut state = position([hand, 9], &[(3, 2), (7, 3), (9, 3)]);
        let effect = throw(&mut state, 0, dice);
        assert_eq!((effect, state.hands[0], state.points[0], on_board(&state)), after, "{hand} {dice:?}");
        assert_eq!(verdict(&state).is_some(), effect == Effect::Swept);
    }
}

#[test]
fn most_points_win_whoever_threw_last() {
    let mut state = position([0, 0], &[(5, 1), (8, 3)]);
    state.points = vec![30, 5];
    throw(&mut state, 1, [6, 6]);
    assert_eq!((verdict(&state).unwrap().winners, state.points), (vec![Seat(0)], vec![30, 9]));
}

#[test]
fn equal_points_share() {
    let mut state = position([0, 0], &[(8, 4)]);
    state.points = vec![25, 21];
    throw(&mut state, 1, [6, 6]);
    assert_eq!(verdict(&state).unwrap().seats[0].outcome, Outcome::Drawn);
}

#[test]
fn the_chips_are_shared_equally_and_the_rest_set_aside() {
    let view = table(3).table(0);
    assert_eq!((&view["hands"], &view["set_aside"]), (&json!([16, 16, 16]), &json!(2)));
}

#[test]
fn one_die_keeps_the_turn_and_its_deadline_and_changes_no_throw() {
    let (mut together, mut apart) = (table(2), table(2));
    assert_eq!(together.act(0, roll(3)), Err("dice_count"));
    together.act(0, roll(2)).unwrap();
    apart.wait(Duration::from_secs(10));
    apart.act(0, roll(1)).unwrap();
    assert_eq!((apart.view(0).waiting_for, apart.view(0).remaining_ms), (vec![Seat(0)], Some(20_000)));
    assert_eq!(apart.table(1)["first_die"], together.table(1)["recent"][0]["what"]["dice"][0]);

    let mut late = apart.clone();
    late.run_clock();
    assert_eq!(late.table(0), together.table(0));
    for dice in [1, 2] {
        let mut rig = apart.clone();
        rig.act(0, roll(dice)).unwrap();
        assert_eq!(rig.table(0), together.table(0));
    }
}

#[test]
fn no_chip_is_made_or_lost_at_any_table() {
    let mut rng = BotRng::seed_from_u64(1);
    for seats in (1..=5).cycle().take(200) {
        let mut state = empty_table(seats);
        state.hands.fill(50 / seats as u8);
        for seat in (0..seats as u8).cycle() {
            let effect = throw(&mut state, seat, [rng.random_range(1..=6), rng.random_range(1..=6)]);
            let held: u8 = state.hands.iter().chain(&state.points).sum();
            assert_eq!(usize::from(held + on_board(&state)), 50 / seats * seats);
            if effect == Effect::Swept {
                break;
            }
        }
    }
}

/// The margins are three standard errors.
#[test]
fn a_game_takes_about_87_throws_and_favours_the_first_seat() {
    let report = trial(json!({"game": "pucherin"}), &[Level::Easy, Level::Hard], 5_000);
    let (throws, share) = (report.figures[0].mean.value, report.first_seat.unwrap().value);
    assert!((throws - 87.0).abs() < 1.6 && (share - 0.526).abs() < 0.022, "{throws} throws, {share}");
}
