//! All place at random. Easy fires at random, medium fires around its hits, and hard fires where most of
//! the ships still afloat could lie.

use std::time::Duration;

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::fleet::berths;
use super::rules::{Event, State};
use super::{Action, Answer, Battleship, Ship, Shot, View, Waters, random_fleet};
use crate::arena::Sheet;
use crate::game::{Bot, BotContext, BotRng, Judgement, Study};
use crate::pieces::Cell;
use crate::{Level, Seat};

/// How much likelier a berth is for each hit that it would explain.
const WEIGHT_OF_A_HIT: u64 = 30;
const WEIGHT_OF_A_DIAGONAL: u64 = 4;

impl Bot for Battleship {
    const REVIEWS: bool = true;

    fn act(view: &View, level: Level, context: &mut BotContext) -> Action {
        match view.turn {
            None => {
                Action::Place { ships: random_fleet(view.size, |bound| context.rng.random_range(0..bound)) }
            }
            Some(seat) => {
                Action::Fire { cell: aim(&view.waters[seat.next(2).index()], view.size, level, context.rng) }
            }
        }
    }

    fn judge(view: &View, played: &Action, _: &mut Study) -> Option<Judgement<Action>> {
        super::review::judge(view, played)
    }

    fn pace(_: &View, _: Level, rng: &mut BotRng) -> Duration {
        Duration::from_millis(rng.random_range(700..1000))
    }

    fn measure(state: &State, event: &Event, sheet: &mut Sheet) {
        let Event::Ended { .. } = event else { return };
        // The loser fires on, as counting only winners would flatter a bot.
        for seat in Seat::all(2) {
            let (level, rival) = (sheet.level(seat), seat.next(2).index());
            let mut target = state.waters[rival].clone();
            while !target.afloat.is_empty() {
                let cell = aim(&target, state.size, level, sheet.context.rng);
                let (answer, sunk) = target.answer(&state.fleets[rival], cell);
                target.record(Shot { cell, answer }, sunk);
            }
            sheet.note(seat, "shots to sink a fleet", target.shots.len() as u32);
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Square {
    Unknown,
    Water,
    /// Part of a ship that is still afloat.
    Hit,
    Wreck,
}

pub(super) fn chart(target: &Waters, size: u8) -> Vec<Square> {
    let side = usize::from(size);
    let mut chart = vec![Square::Unknown; side * side];
    for &Shot { cell, answer } in &target.shots {
        chart[cell.row() * side + cell.column()] =
            if answer == Answer::Miss { Square::Water } else { Square::Hit };
    }
    target.sunk.iter().flat_map(|ship| ship.indices(size)).for_each(|index| chart[index] = Square::Wreck);
    chart
}

fn aim(target: &Waters, size: u8, level: Level, rng: &mut BotRng) -> Cell {
    let chart = chart(target, size);
    let appeal = match level {
        Level::Easy => vec![0; chart.len()],
        Level::Medium => beside_hits(&chart, size),
        Level::Hard => hunt(&chart, size, &target.afloat),
    };
    let unknown = (0..chart.len()).filter(|&index| chart[index] == Square::Unknown);
    let best = unknown.clone().map(|index| appeal[index]).max();
    Cell::at(unknown.filter(|&index| Some(appeal[index]) == best).choose(rng).unwrap_or(0), size.into())
}

fn every_berth(length: u8, size: u8) -> impl Iterator<Item = impl Iterator<Item = usize> + Clone> {
    (0..berths(length, size)).map(move |berth| Ship::berthed(length, size, berth).indices(size))
}

fn beside_hits(chart: &[Square], size: u8) -> Vec<u64> {
    let mut appeal = vec![0; chart.len()];
    let touch_a_hit =
        every_berth(2, size).filter(|pair| pair.clone().any(|index| chart[index] == Square::Hit));
    touch_a_hit.flatten().for_each(|index| appeal[index] = 1);
    appeal
}

pub(super) fn density(chart: &[Square], size: u8, afloat: &[u8]) -> Vec<u64> {
    let mut density = vec![0; chart.len()];
    for alike in afloat.chunk_by(|a, b| a == b) {
        for berth in every_berth(alike[0], size) {
            let odds = berth.clone().map(|index| match chart[index] {
                Square::Unknown => 1,
                Square::Hit => WEIGHT_OF_A_HIT,
                Square::Water | Square::Wreck => 0,
            });
            let weight = odds.product::<u64>() * alike.len() as u64;
            berth.for_each(|index| density[index] += weight);
        }
    }
    density
}

fn hunt(chart: &[Square], size: u8, afloat: &[u8]) -> Vec<u64> {
    let mut density = density(chart, size, afloat);
    if let Some(&shortest) = afloat.last().filter(|_| !chart.contains(&Square::Hit)) {
        keep_to_diagonals(&mut density, size.into(), shortest.into());
    }
    density
}

/// Every ship crosses one diagonal in each `spacing`, so the hunt keeps to the set with the least left to try.
fn keep_to_diagonals(density: &mut [u64], side: usize, spacing: usize) {
    let set_of = |index: usize| (index / side + index % side) % spacing;
    let left =
        |set: usize| (0..density.len()).filter(|&index| set_of(index) == set && density[index] > 0).count();
    let fewest = (0..spacing).map(left).min();
    let chosen: Vec<bool> = (0..spacing).map(|set| Some(left(set)) == fewest).collect();
    for (index, density) in density.iter_mut().enumerate() {
        *density *= if chosen[set_of(index)] { WEIGHT_OF_A_DIAGONAL } else { 1 };
    }
}
