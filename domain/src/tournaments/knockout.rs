//! A bracket in which the best seeds meet last, and get the byes.

use super::Number;
use super::sides::Sides;
use super::state::State;

/// The winners of tables 2n and 2n + 1 meet at table n. A table stays even if nobody reaches it.
pub(super) fn pair(state: &State) -> Vec<Vec<Number>> {
    let places: Vec<Option<Number>> = match state.tables() {
        [] => bracket(state.seeds.len()).into_iter().map(|seed| state.seeds.get(seed).copied()).collect(),
        tables => tables.iter().map(|table| table.winner).collect(),
    };
    let histories = state.histories();
    let table = |(index, two): (usize, &[Option<Number>])| {
        let mut entrants = Vec::from_iter(two.iter().flatten().copied());
        if let [one, other] = entrants[..]
            && !Sides::first_starts(histories[one.index()].sides, histories[other.index()].sides, index)
        {
            entrants.reverse();
        }
        entrants
    };
    if places.iter().any(Option::is_some) {
        places.chunks(2).enumerate().map(table).collect()
    } else {
        Vec::new()
    }
}

/// The seed in each place, from 0: 0, 7, 3, 4, 1, 6, 2, 5.
fn bracket(entrants: usize) -> Vec<usize> {
    let mut seeds = vec![0];
    while seeds.len() < entrants {
        let last = 2 * seeds.len() - 1;
        seeds = seeds.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    seeds
}
