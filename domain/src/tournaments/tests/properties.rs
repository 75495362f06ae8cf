//! Seeded tournaments of many sizes, with draws, absences, late entries and withdrawals.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng};

use super::super::swiss::Contender;
use super::*;
use crate::game::BotRng;

fn any_score(rng: &mut BotRng) -> Score {
    match rng.random_range(0..40) {
        0 => ([0, 0], [true, true]),
        1 => ([2, 0], [false, true]),
        2..12 => DRAW,
        _ => won_by(rng.random_range(0..2)),
    }
}

/// How a pairing fares under each rule, worked out apart from the weights. Less is better, and `None` breaks a rule
/// that is absolute. Each table has places in `field`, in any order.
fn demerits(field: &[Contender], tables: &[Vec<usize>]) -> Option<[i64; 5]> {
    let mut sums = [0; 5];
    for table in tables {
        let (&high, &low) = (table.iter().min()?, table.iter().max()?);
        let (one, other) = (&field[high], &field[low]);
        if high == low {
            sums[0] = (!one.has_had_bye).then_some((field.len() - high) as i64)?;
            continue;
        }
        sums[1] +=
            (!one.met.contains(&other.number)).then_some(i64::from(one.points - other.points).pow(2))?;
        let strain = |starter: &Contender, second: &Contender| {
            let threes = i64::from(starter.sides.run >= 2) + i64::from(second.sides.run <= -2);
            [threes, i64::from((starter.sides.balance + 1).pow(2) + (second.sides.balance - 1).pow(2))]
        };
        let [threes, imbalance] = strain(one, other).min(strain(other, one));
        let group = field.iter().filter(|it| it.points == one.points).count();
        let wanted = if one.points == other.points { group / 2 } else { 1 };
        (sums[2], sums[3], sums[4]) =
            (sums[2] + threes, sums[3] + imbalance, sums[4] + ((low - high) as i64 - wanted as i64).pow(2));
    }
    Some(sums)
}

fn every_pairing(places: &[usize]) -> Vec<Vec<Vec<usize>>> {
    let Some((&first, rest)) = places.split_first() else { return vec![Vec::new()] };
    let bye = (places.len() % 2 == 1).then(|| vec![first]);
    let with = |table: Vec<usize>| {
        let others = Vec::from_iter(rest.iter().copied().filter(|it| !table.contains(it)));
        every_pairing(&others).into_iter().map(move |tables| [vec![table.clone()], tables].concat())
    };
    rest.iter().map(|&other| vec![first, other]).chain(bye).flat_map(with).collect()
}

#[test]
fn a_swiss_keeps_every_rule_and_no_small_round_could_be_paired_better() {
    let (mut compared, mut dead_ends) = (0, 0);
    for seed in 0..120 {
        let mut rng = BotRng::seed_from_u64(seed);
        let mut entrants = if seed % 10 == 0 { rng.random_range(20..60) } else { rng.random_range(2..10) };
        let mut evening = Evening::started(json!({"rounds": (entrants - 1).min(9)}), entrants);
        let (mut met, mut rested) = (BTreeSet::new(), BTreeSet::new());
        while !evening.live.status().is_over() {
            let (tables, present) =
                (evening.tables(), Vec::from_iter(evening.live.state.present().map(|it| it.0)));
            assert_eq!(Vec::from_iter(BTreeSet::from_iter(tables.concat())), present, "seed {seed}");
            assert_eq!((tables.concat().len(), tables.len()), (present.len(), present.len().div_ceil(2)));
            for table in tables {
                let is_new = if let [alone] = table[..] {
                    rested.insert(alone)
                } else {
                    met.insert(BTreeSet::from_iter(table))
                };
                assert!(is_new, "seed {seed}: a rematch, or a second bye");
            }
            evening.play(|_| any_score(&mut rng));
            for _ in 0..rng.random_range(0..3) {
                match rng.random_range(0..3) {
                    0 => entrants += u8::from(evening.join(entrants).is_ok()),
                    1 => _ = evening.join(rng.random_range(0..entrants)),
                    _ => _ = evening.send(Command::Leave { player: player(rng.random_range(0..entrants)) }),
                }
            }

            let (field, is_break) = (evening.live.state.contenders(), evening.view().in_break);
            evening.end_break();
            if is_break && (2..=10).contains(&field.len()) {
                let all = every_pairing(&Vec::from_iter(0..field.len()));
                let place = |number: &u16| field.iter().position(|it| it.number.0 == *number).unwrap();
                let tables = if evening.live.status().is_over() { Vec::new() } else { evening.tables() };
                let chosen = Vec::from_iter(tables.iter().map(|table| table.iter().map(place).collect()));
                let best = all.iter().filter_map(|tables| demerits(&field, tables)).min();
                assert_eq!(demerits(&field, &chosen).filter(|_| !chosen.is_empty()), best, "seed {seed}");
                (compared, dead_ends) = (compared + 1, dead_ends + usize::from(best.is_none()));
            }
        }
        assert_eq!(evening.reloaded(), evening.live);
    }
    assert!(compared > 200 && dead_ends > 0, "{compared} rounds were compared, with {dead_ends} dead ends");
}

/// For each entrant, whether it started each of its matches.
fn starts(evening: &Evening) -> Vec<Vec<bool>> {
    let mut all = vec![Vec::new(); evening.live.state.entrants.len()];
    for (_, pairing) in evening.live.pairings().filter(|(_, it)| it.entrants.len() == 2) {
        pairing.entrants.iter().enumerate().for_each(|(seat, it)| all[it.index()].push(seat == 0));
    }
    all
}

fn is_fair(starts: &[bool], by: usize) -> bool {
    let count = starts.iter().filter(|&&it| it).count();
    count.abs_diff(starts.len() - count) <= by && !starts.windows(3).any(|three| three == [true; 3])
}

#[test]
fn in_a_swiss_of_equal_scores_each_starts_about_half_and_never_three_in_a_row() {
    for entrants in [12, 17, 30] {
        let mut evening = Evening::started(json!({"rounds": 7}), entrants);
        evening.play_out(|_| DRAW);
        assert!(starts(&evening).iter().all(|it| is_fair(it, 2)), "{entrants}: {:?}", starts(&evening));
    }
}

#[test]
fn in_a_round_robin_of_any_size_all_meet_once_and_share_the_starts() {
    for entrants in 2..=32_usize {
        let mut evening = Evening::started(json!({"format": "round_robin"}), entrants as u8);
        evening.play_out(by_number);
        let met =
            BTreeSet::from_iter(evening.live.pairings().map(|(_, it)| BTreeSet::from_iter(it.entrants)));
        let expected = entrants * (entrants - 1) / 2 + entrants % 2 * entrants;
        assert_eq!((met.len(), evening.live.pairings().count()), (expected, expected));
        assert!(
            evening
                .view()
                .standings
                .iter()
                .zip((0..entrants).rev())
                .all(|(row, wins)| row.points == wins as f64)
        );
        assert!(starts(&evening).iter().all(|it| is_fair(it, 1)), "{entrants}: {:?}", starts(&evening));
    }
}

#[test]
fn a_knockout_of_any_size_ends_with_at_most_one_left_and_nobody_plays_after_losing() {
    for seed in 0..60 {
        let mut rng = BotRng::seed_from_u64(seed);
        let mut evening = Evening::started(json!({"format": "knockout"}), rng.random_range(2..70));
        while !evening.live.status().is_over() {
            assert!(
                evening
                    .tables()
                    .concat()
                    .iter()
                    .all(|&it| evening.row(it).points + 1.0 >= evening.view().round.into())
            );
            evening.play(|_| any_score(&mut rng));
            _ = evening.send(Command::Leave { player: player(rng.random_range(0..70)) });
            evening.end_break();
        }
        assert!(evening.view().standings.iter().filter(|row| !row.eliminated).count() <= 1, "seed {seed}");
        assert_eq!(evening.reloaded(), evening.live);
    }
}
