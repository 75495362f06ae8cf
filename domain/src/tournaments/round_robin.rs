//! Berger's tables: one entrant stays put while the others go round a circle, and the starts alternate.

use super::Number;

/// Rounds count from 0. With an odd number, whoever would meet the one that stays put rests.
pub(super) fn pair(seeds: &[Number], round: usize) -> Vec<Vec<Number>> {
    let circle = seeds.len().max(2).next_multiple_of(2) - 1;
    let table = |step: usize| {
        let (ahead, behind) = ((round + step) % circle, (round + circle - step) % circle);
        let places = match step {
            0 if round.is_multiple_of(2) => [ahead, circle],
            0 => [circle, ahead],
            _ if step.is_multiple_of(2) => [behind, ahead],
            _ => [ahead, behind],
        };
        Vec::from_iter(places.iter().filter_map(|&place| seeds.get(place).copied()))
    };
    let mut tables = Vec::from_iter((0..=circle / 2).map(table));
    tables.sort_by_key(|table| table.len() < 2);
    tables
}
