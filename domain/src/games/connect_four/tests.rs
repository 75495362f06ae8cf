use std::collections::{HashMap, HashSet};

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::engine::position::{Position, column, each, has_four};
use super::engine::prover::Prover;
use super::engine::{best_landing, book};
use super::rules::State;
use super::{Action, ConnectFour, Options};
use crate::Level::{Easy, Hard, Medium};
use crate::Seat;
use crate::arena::trial;
use crate::game::BotRng;
use crate::games::conformance::Specimen;
use crate::matches::testing::{Rig, content, player};

impl Specimen for ConnectFour {
    const HAS_SECRETS: bool = false;
    const HAS_CHANCE: bool = false;

    fn sample_options() -> Vec<Options> {
        vec![Options::default()]
    }

    fn disguise(_: &mut State, _: Option<Seat>, _: &mut BotRng) {}

    fn any_action(_: &State, rng: &mut BotRng) -> Action {
        Action::Drop { column: rng.random_range(0..=8) }
    }
}

fn after(columns: &str) -> Rig {
    let mut rig = Rig::seated(json!({"setup": {"game": "connect_four"}, "practice": true}), 2, 0);
    for (n, digit) in columns.bytes().enumerate() {
        rig.act(n as u8 % 2, json!({"type": "drop", "column": digit - b'0'})).unwrap();
    }
    rig
}

fn hint(columns: &str, seed: u64) -> u64 {
    let advisor = after(columns).live.advisor(player(columns.len() as u8 % 2), None).unwrap();
    json!(advisor.think(content(), seed).unwrap().chosen)["action"]["column"].as_u64().unwrap()
}

#[test]
fn a_diagonal_wins_on_the_move_that_completes_it() {
    assert_eq!(after("7665545441").view(0).result, None);
    let rig = after("76655454414");
    assert_eq!(rig.view(0).result.unwrap().winners, [Seat(0)]);
    assert_eq!(rig.table(1)["ending"]["line"], json!(["c4", "d5", "e6", "f7"]));
}

#[test]
fn a_line_of_five_is_shown_whole_and_none_wraps() {
    assert_eq!(after("112244553").table(0)["ending"]["line"], json!(["f1", "f2", "f3", "f4", "f5"]));
    assert_eq!(after("2127171511").view(0).result, None);
    assert_eq!(after("66771122").view(0).result, None);
}

#[test]
fn full_and_missing_columns_are_refused() {
    let mut rig = after("111111");
    let mut drop = |column: u8| rig.act(0, json!({"type": "drop", "column": column}));
    assert_eq!([1, 8, 0, 2].map(&mut drop), [Err("column_full"), Err("off_board"), Err("off_board"), Ok(())]);
}

#[test]
fn a_full_board_draws() {
    let result = after("121212343434565656212121434343656565777777").view(0).result.unwrap();
    assert_eq!((result.winners.len(), &*result.reason), (0, "board_full"));
}

#[test]
fn the_hard_bot_opens_in_the_centre_wins_at_once_and_resists() {
    for seed in 0..5 {
        assert_eq!(hint("", seed), 4);
        assert_eq!(hint("121212", seed), 1);
        assert_eq!(hint("12121", seed), 1);
        assert!([2, 6].contains(&hint("33445", seed)));
    }
}

/// Plain minimax, with none of the engine's short cuts: 1 if the mover wins, 0 for a draw, -1 for a loss.
fn true_value(position: Position, known: &mut HashMap<Position, i8>) -> i8 {
    if has_four(position.waiter) {
        return -1;
    }
    if let Some(&value) = known.get(&position) {
        return value;
    }
    let value = each(position.landings()).map(|landing| -true_value(position.after(landing), known)).max();
    *known.entry(position).or_insert(value.unwrap_or(0))
}

/// A position that careful but aimless play reaches.
fn wander(discs: usize, rng: &mut BotRng) -> Option<Position> {
    let step =
        |position: Position, _| each(position.safe_landings()).choose(rng).map(|to| position.after(to));
    (0..discs).try_fold(Position::default(), step).filter(|position| position.safe_landings() != 0)
}

#[test]
fn the_engine_agrees_with_plain_minimax_on_endgames() {
    let rng = &mut BotRng::seed_from_u64(1);
    let mut values = HashSet::new();
    for position in (0..1_500).filter_map(|n| wander(27 + n % 6, rng)) {
        let known = &mut HashMap::new();
        let prover = &mut Prover::new(position);
        for landing in each(position.safe_landings()) {
            let value = -true_value(position.after(landing), known);
            let proved = [true, false].map(|must_win| prover.secures(position, landing, must_win, u64::MAX));
            assert_eq!(proved, [Some(value > 0), Some(value >= 0)], "{position:?}");
        }
        let best = best_landing(position, each(position.safe_landings()).collect(), prover).unwrap();
        assert_eq!(-true_value(position.after(best), known), true_value(position, known), "{position:?}");
        values.insert(true_value(position, known));
    }
    assert_eq!(values.len(), 3);
}

#[test]
fn the_book_holds_every_opening_and_agrees_with_itself() {
    let mut positions = HashSet::from([Position::default()]);
    for _ in 0..8 {
        let mut next = HashSet::new();
        for position in positions.into_iter().filter(|position| position.winning_landings() == 0) {
            let children: Vec<_> = each(position.safe_landings()).map(|to| position.after(to)).collect();
            if let Some(best) = children.iter().map(|&child| -book::score(child).unwrap()).max() {
                assert_eq!(book::score(position), Some(best), "{position:?}");
            }
            next.extend(each(position.landings()).map(|to| position.after(to)));
        }
        positions = next;
    }
    let opening =
        |index| book::score(Position::default().after(column(index) & Position::default().landings()));
    assert_eq!([0, 1, 2, 3].map(opening), [2, 1, 0, -1].map(Some));
}

#[test]
fn each_level_beats_the_one_below() {
    let game = || json!({"game": "connect_four"});
    assert!(trial(game(), &[Medium, Easy], 100).bots[0].won >= 90);
    assert!(trial(game(), &[Hard, Medium], 6).bots[0].won >= 5);
}
