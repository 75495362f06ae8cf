use std::collections::HashSet;

use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::fleet::check;
use super::rules::State;
use super::{Action, Battleship, Direction, Options, Ship, random_fleet};
use crate::arena::trial;
use crate::game::{Bot, BotContext, BotRng};
use crate::games::Table;
use crate::games::conformance::Specimen;
use crate::matches::testing::{Rig, content};
use crate::pieces::Cell;
use crate::{Level, Seat};

fn any_fleet(size: u8, rng: &mut BotRng) -> Vec<Ship> {
    random_fleet(size, |bound| rng.random_range(0..bound))
}

impl Specimen for Battleship {
    const HAS_SECRETS: bool = true;
    const HAS_CHANCE: bool = false;

    fn sample_options() -> Vec<Options> {
        [8, 8, 8, 10, 8, 8, 8].map(|size| Options { size }).to_vec()
    }

    fn disguise(state: &mut State, viewer: Option<Seat>, rng: &mut BotRng) {
        for seat in Seat::all(2).filter(|&seat| Some(seat) != viewer && state.waters[seat.index()].placed) {
            state.fleets[seat.index()] = any_fleet(state.size, rng);
        }
    }

    fn any_action(state: &State, rng: &mut BotRng) -> Action {
        match rng.random_range(0..4) {
            0 => Action::Place { ships: any_fleet(state.size + rng.random_range(0..2), rng) },
            _ => Action::Fire { cell: Cell::new(rng.random_range(0..11), rng.random_range(0..11)) },
        }
    }
}

fn ship(bow: &str, length: u8, direction: &str) -> Value {
    json!({"bow": bow, "length": length, "direction": direction})
}

/// One ship in each row from the first column, so they all touch. The destroyer in row `a` comes last.
fn rows() -> Vec<Value> {
    let lengths = [5, 4, 4, 3, 3, 3, 2, 2, 2, 2];
    ('a'..='j').rev().zip(lengths).map(|(row, length)| ship(&format!("{row}1"), length, "across")).collect()
}

fn table() -> Rig {
    Rig::seated(json!({"setup": {"game": "battleship"}}), 2, 0)
}

fn place(rig: &mut Rig, seat: u8, ships: &[Value]) -> Result<(), &'static str> {
    rig.act(seat, json!({"type": "place", "ships": ships}))
}

fn fire(rig: &mut Rig, seat: u8, cell: &str) -> Result<(), &'static str> {
    rig.act(seat, json!({"type": "fire", "cell": cell}))
}

fn battle() -> Rig {
    let mut rig = table();
    [1, 0].into_iter().for_each(|seat| place(&mut rig, seat, &rows()).unwrap());
    rig
}

#[test]
fn a_ship_may_reach_the_edge_but_not_wrap() {
    let with_last = |last| place(&mut table(), 0, &[&rows()[..9], &[last]].concat());
    assert_eq!(with_last(ship("a9", 2, "across")), Ok(()));
    assert_eq!(with_last(ship("i10", 2, "down")), Ok(()));
    for (bow, direction) in [("a10", "across"), ("j10", "down"), ("a0", "across"), ("z255", "across")] {
        assert_eq!(with_last(ship(bow, 2, direction)), Err("off_board"), "{bow}");
    }
}

#[test]
fn a_wrong_fleet_does_not_start_the_battle() {
    let mut rig = table();
    place(&mut rig, 1, &rows()).unwrap();
    let nine = &rows()[..9];
    assert_eq!(place(&mut rig, 0, nine), Err("wrong_fleet"));
    assert_eq!(place(&mut rig, 0, &[nine, &[ship("a1", 3, "across")]].concat()), Err("wrong_fleet"));
    assert_eq!(place(&mut rig, 0, &[nine, &[ship("a2", 2, "down")]].concat()), Err("ships_overlap"));
    assert_eq!(fire(&mut rig, 0, "a1"), Err("place_first"));
    assert_eq!((rig.view(0).waiting_for, &rig.table(0)["turn"]), (vec![Seat(0)], &Value::Null));
}

#[test]
fn a_second_shot_at_a_cell_is_refused_and_keeps_the_turn() {
    let mut rig = battle();
    fire(&mut rig, 0, "a1").unwrap();
    fire(&mut rig, 1, "a1").unwrap();
    assert_eq!(fire(&mut rig, 0, "a1"), Err("already_shot"));
    assert_eq!(place(&mut rig, 0, &rows()), Err("already_placed"));
    assert_eq!(rig.table(0)["waters"][1]["shots"], json!([{"cell": "a1", "answer": "hit"}]));
    assert_eq!(rig.view(0).waiting_for, [Seat(0)]);
}

#[test]
fn a_sunk_ship_is_named_and_shown() {
    let mut rig = battle();
    [(0, "a1"), (1, "a9"), (0, "a2")]
        .into_iter()
        .for_each(|(seat, cell)| fire(&mut rig, seat, cell).unwrap());
    let table = rig.table(0);
    assert_eq!(table["recent"][3]["what"]["answer"], "miss");
    assert_eq!(table["recent"][4]["what"]["sunk"], "destroyer");
    assert_eq!(table["waters"][1]["sunk"], json!([ship("a1", 2, "across")]));
    assert_eq!(table["waters"][1]["afloat"], json!([5, 4, 4, 3, 3, 3, 2, 2, 2]));
}

#[test]
fn sinking_the_whole_fleet_wins() {
    let mut rig = battle();
    let fleet: Vec<Ship> = serde_json::from_value(rows().into()).unwrap();
    let cells = fleet.iter().flat_map(|ship| ship.indices(10)).map(|index| Cell::at(index, 10).to_string());
    for (shot, cell) in cells.enumerate() {
        if shot > 0 {
            fire(&mut rig, 1, &Cell::at(shot, 10).to_string()).unwrap();
        }
        fire(&mut rig, 0, &cell).unwrap();
    }
    assert_eq!(rig.view(1).result.unwrap().winners, [Seat(0)]);
    assert_eq!(rig.table(1)["ending"], json!({"winner": 0, "shots": 30, "fleets": [rows(), rows()]}));
}

#[test]
fn placing_has_three_turns_of_time_and_a_late_seat_gets_a_fleet() {
    let mut rig = table();
    place(&mut rig, 0, &rows()).unwrap();
    assert_eq!(rig.view(1).remaining_ms, Some(180_000));
    rig.run_clock();
    let fleet: Vec<Ship> = serde_json::from_value(rig.table(1)["fleet"].take()).unwrap();
    assert_eq!((check(&fleet, 10), rig.view(0).remaining_ms), (Ok(()), Some(60_000)));
}

#[test]
fn every_size_holds_a_fleet_and_no_other_is_allowed() {
    let rng = &mut BotRng::seed_from_u64(0);
    (8..=15).for_each(|size| assert_eq!(check(&any_fleet(size, rng), size), Ok(())));
    for size in [7, 16] {
        let request = json!({"setup": {"game": "battleship", "options": {"size": size}},
            "seats": [{"kind": "me"}, {"kind": "open"}]});
        assert_eq!(
            Rig::create(request, 0).err().unwrap().to_string(),
            format!("size must be from 8 to 15, not {size}")
        );
    }
}

#[test]
fn the_bots_fleets_follow_no_pattern() {
    const FLEETS: usize = 4_000;
    let Some(Table::Battleship(view)) = table().view(0).table else { panic!("another game") };
    for level in Level::ALL {
        let context = &mut BotContext { rng: &mut BotRng::seed_from_u64(level as u64), content: content() };
        let fleet = |_| match Battleship::act(&view, level, context) {
            Action::Place { ships } => ships,
            fire => panic!("{fire:?} before placing"),
        };
        let fleets: HashSet<Vec<Ship>> = (0..FLEETS).map(fleet).collect();
        assert_eq!(fleets.len(), FLEETS);

        let carriers: HashSet<Ship> = fleets.iter().map(|fleet| fleet[0]).collect();
        assert_eq!(carriers.len(), 120, "the carrier lies in every berth");
        let ships = || fleets.iter().flatten();
        let across = ships().filter(|ship| ship.direction == Direction::Across).count();
        assert!(across.abs_diff(FLEETS * 5) < 400, "{across}");

        let mut shares = [0.0_f64; 100];
        ships().flat_map(|ship| ship.indices(10)).for_each(|index| shares[index] += 1.0 / FLEETS as f64);
        for (index, share) in shares.iter().enumerate() {
            let (row, column) = (index / 10, index % 10);
            assert!((0.12..0.40).contains(share), "cell {index} holds a ship in {share} of the fleets");
            for image in [column * 10 + row, row * 10 + 9 - column, (9 - row) * 10 + column] {
                assert!((share - shares[image]).abs() < 0.045, "cells {index} and {image} differ");
            }
        }
    }
}

#[test]
fn each_level_needs_the_shots_it_should() {
    for (level, expected) in
        [(Level::Easy, 97.0..99.0), (Level::Medium, 70.0..85.0), (Level::Hard, 58.0..62.0)]
    {
        let report = trial(json!({"game": "battleship"}), &[level, Level::Easy], 300);
        assert!(expected.contains(&report.bots[0].figures[0].mean.value), "{report}");
    }
}
