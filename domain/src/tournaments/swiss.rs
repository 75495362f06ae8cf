//! Pairs a round of a Swiss, as a matching of least cost. Each rule outweighs all those after it put together:
//!
//! 1. No pair meets twice, and nobody gets a second bye. Such edges do not exist.
//! 2. The bye goes to the lowest who can take it.
//! 3. Scores are close.
//! 4. Nobody starts three matches in a row, or fails to; and each starts about half.
//! 5. The top half of a score group meets the bottom half.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::convert::Infallible;

use rustworkx_core::max_weight_matching::max_weight_matching;
use rustworkx_core::petgraph::graph::{NodeIndex, UnGraph};

use super::Number;
use super::sides::Sides;
use super::state::State;

/// For rules 2 to 5: the bits that the sum over 250 tables can take. Rule 4 has two parts.
const WIDTHS: [u32; 5] = [10, 37, 10, 23, 28];

type Cost = [i128; WIDTHS.len()];

#[derive(Clone, Debug)]
pub(super) struct Contender {
    pub number: Number,
    pub points: u32,
    pub met: BTreeSet<Number>,
    pub has_had_bye: bool,
    pub sides: Sides,
}

impl State {
    /// Those who are present, by points and then by rating.
    pub(super) fn contenders(&self) -> Vec<Contender> {
        let mut all = self.histories();
        all.retain(|it| self.is_present(it.number));
        all.sort_by_key(|it| Reverse((it.points, self.entrant(it.number).rating)));
        all
    }

    /// By number.
    pub(super) fn histories(&self) -> Vec<Contender> {
        let blank = |number| Contender {
            number,
            points: 0,
            met: BTreeSet::new(),
            has_had_bye: false,
            sides: Sides::default(),
        };
        let mut all = Vec::from_iter(self.numbers().map(blank));
        for table in self.rounds.iter().flat_map(|tables| tables.iter()) {
            for (side, (number, points)) in table.entrants.iter().zip(table.points()).enumerate() {
                let own = &mut all[number.index()];
                own.points += points;
                match table.pair() {
                    Some(pair) => {
                        (_, own.sides) = (own.met.insert(pair[1 - side]), own.sides.after(side == 0))
                    }
                    None => own.has_had_bye = true,
                }
            }
        }
        all
    }
}

/// The contenders, with the bye as one more after the last.
pub(super) struct Field<'a> {
    contenders: &'a [Contender],
    /// For each, half the size of its score group.
    halves: Vec<usize>,
}

impl<'a> Field<'a> {
    pub(super) fn new(contenders: &'a [Contender]) -> Self {
        let groups = contenders.chunk_by(|one, other| one.points == other.points);
        Self { contenders, halves: groups.flat_map(|group| vec![group.len() / 2; group.len()]).collect() }
    }

    pub(super) fn size(&self) -> usize {
        self.contenders.len().next_multiple_of(2)
    }

    /// Of two places, the higher first. `None` if they cannot meet.
    pub(super) fn cost(&self, high: usize, low: usize) -> Option<Cost> {
        let one = &self.contenders[high];
        let Some(other) = self.contenders.get(low) else {
            return (!one.has_had_bye).then_some([(low - high) as i128, 0, 0, 0, 0]);
        };
        let (gap, [in_a_row, balance]) =
            (i128::from(one.points - other.points), Sides::least_strain(one.sides, other.sides));
        // Between two groups, the last of the higher meets the first of the lower.
        let distance = (low - high).abs_diff(if gap == 0 { self.halves[high] } else { 1 }) as i128;
        (!one.met.contains(&other.number)).then_some([0, gap * gap, in_a_row, balance, distance * distance])
    }
}

/// The tables from the top, each with its starter first, and the bye last. `None` if no pairing is left.
pub(super) fn pair(contenders: &[Contender]) -> Option<Vec<Vec<Number>>> {
    let field = Field::new(contenders);
    let mut graph = UnGraph::<(), i128>::default();
    (0..field.size()).for_each(|_| _ = graph.add_node(()));
    let top: i128 = 1 << WIDTHS.iter().sum::<u32>();
    for (high, low) in (0..field.size()).flat_map(|low| (0..low).map(move |high| (high, low))) {
        if let Some(cost) = field.cost(high, low) {
            let packed =
                cost.into_iter().zip(WIDTHS).fold(0, |packed, (part, width)| (packed << width) + part);
            graph.add_edge(NodeIndex::new(high), NodeIndex::new(low), top - packed);
        }
    }
    let Ok(matching) = max_weight_matching(&graph, true, |edge| Ok::<_, Infallible>(*edge.weight()), false);
    let mut pairs = Vec::from_iter(matching.into_iter().map(|(one, other)| (one.min(other), one.max(other))));
    pairs.sort_unstable_by_key(|&(high, low)| (low == contenders.len(), high));
    let table =
        |(index, &(high, low)): (usize, &(usize, usize))| match (&contenders[high], contenders.get(low)) {
            (high, Some(low)) if Sides::first_starts(high.sides, low.sides, index) => {
                vec![high.number, low.number]
            }
            (high, Some(low)) => vec![low.number, high.number],
            (alone, None) => vec![alone.number],
        };
    (2 * pairs.len() == field.size()).then(|| pairs.iter().enumerate().map(table).collect())
}
