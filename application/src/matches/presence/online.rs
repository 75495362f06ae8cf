//! How many players are connected, counting once whoever is on several nodes.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use tapete_domain::PlayerId;

use crate::matches::Matches;

const SAMPLE: usize = 256;

/// One node's players. Ids are random, so the lowest are a fair sample, and every node samples the same people.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Census {
    players: usize,
    lowest: Vec<PlayerId>,
}

impl Census {
    fn of(mut in_order: Vec<PlayerId>) -> Self {
        let players = in_order.len();
        in_order.truncate(SAMPLE);
        Self { players, lowest: in_order }
    }
}

/// Exact while no node has more players than its sample, or nobody is on two nodes.
fn count_once_each(nodes: &[&Census]) -> usize {
    let cut_short = nodes.iter().filter(|node| node.players > node.lowest.len());
    let sampled_up_to = cut_short.filter_map(|node| node.lowest.last()).min();
    let ids = nodes.iter().flat_map(|node| &node.lowest);
    let sample: Vec<_> = ids.filter(|&id| sampled_up_to.is_none_or(|last| id <= last)).collect();
    let distinct = sample.iter().collect::<BTreeSet<_>>().len();
    let sum: usize = nodes.iter().map(|node| node.players).sum();
    (sum * distinct).checked_div(sample.len()).unwrap_or(0)
}

impl Matches {
    pub(super) fn census(&self) -> Census {
        Census::of(self.connections.players())
    }

    /// All of this node's, and the sample of each other's.
    pub(crate) fn players_online(&self) -> BTreeSet<PlayerId> {
        let (here, peers) = (self.connections.players(), self.peers.lock());
        peers.censuses().flat_map(|census| census.lowest.iter().copied()).chain(here).collect()
    }

    pub(crate) fn count_online(&self) -> u32 {
        let (here, peers) = (self.census(), self.peers.lock());
        count_once_each(&peers.censuses().chain([&here]).collect::<Vec<_>>()) as u32
    }
}

#[cfg(test)]
mod tests {
    use std::ops::Range;

    use super::*;

    fn online(nodes: &[Range<u64>]) -> usize {
        let census = |people: &Range<u64>| {
            let scattered =
                |number: u64| PlayerId::from_random(number.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 4);
            Census::of(people.clone().map(scattered).collect::<BTreeSet<_>>().into_iter().collect())
        };
        count_once_each(&nodes.iter().map(census).collect::<Vec<_>>().iter().collect::<Vec<_>>())
    }

    #[test]
    fn someone_on_two_nodes_counts_once() {
        assert_eq!(online(&[0..0, 0..0]), 0);
        assert_eq!(online(&[0..200, 150..300, 0..1]), 300);
        assert_eq!(online(&[0..9_000, 9_000..10_000]), 10_000);
        assert!((9_500..10_500).contains(&online(&[0..6_000, 4_000..10_000])));
    }
}
