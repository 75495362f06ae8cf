//! Points, tie-breaks and ranks.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::rounds::WIN;
use super::state::State;
use super::{Format, Number};

/// What orders those with equal points. A format has only its own, in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize, JsonSchema)]
pub struct Tiebreaks {
    /// Swiss: the sum of the opponents' points. For a round with no opponent, the entrant's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub buchholz: Option<f64>,
    /// Round robin: the points won against those who have as many.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub head_to_head: Option<f64>,
    /// The sum of the opponents' points, each times the points won against them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sonneborn_berger: Option<f64>,
    /// Matches won. A bye is none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wins: Option<u32>,
    /// Knockout: the last round that the entrant reached. The champion's is one past the final.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round_reached: Option<u32>,
}

pub(super) struct Row {
    pub number: Number,
    pub rank: usize,
    pub points: f64,
    pub tiebreaks: Tiebreaks,
    /// One for each round that has begun.
    pub rounds: Vec<Sitting>,
    pub is_out: bool,
}

/// One entrant's round.
#[derive(Clone, Copy, Default)]
pub(super) struct Sitting {
    pub opponent: Option<Number>,
    /// `None` if it was not paired, or has no result yet.
    pub points: Option<f64>,
    wins: u32,
    /// `None` until a knockout's table is over.
    goes_on: Option<bool>,
}

pub(super) fn whole(halves: impl Into<f64>) -> f64 {
    halves.into() / f64::from(WIN)
}

impl State {
    /// The best first. Those who are tied share a rank, and stand in the order of their ratings.
    pub(super) fn standings(&self) -> Vec<Row> {
        let sittings = self.sittings();
        // A knockout counts the pairings won, since a draw there is only played again.
        let earned = |it: &Sitting| match self.terms.format {
            Format::Knockout => f64::from(it.goes_on == Some(true)),
            Format::Swiss | Format::RoundRobin => it.points.unwrap_or(0.0),
        };
        let points = Vec::from_iter(sittings.iter().map(|rounds| total(rounds.iter().map(earned))));
        let listed =
            self.numbers().zip(sittings).filter(|&(number, _)| self.entrant(number).came_after.is_some());
        let row = |(number, rounds): (Number, Vec<Sitting>)| Row {
            number,
            rank: 0,
            points: points[number.index()],
            tiebreaks: self.tiebreaks(&rounds, points[number.index()], &points),
            is_out: rounds.iter().any(|it| it.goes_on == Some(false)),
            rounds,
        };
        let mut rows = Vec::from_iter(listed.map(row));
        let merit = |row: &Row| (row.points, row.tiebreaks, self.entrant(row.number).rating);
        rows.sort_by(|one, other| merit(other).partial_cmp(&merit(one)).unwrap_or(std::cmp::Ordering::Equal));
        let mut rank = 1;
        for tied in
            rows.chunk_by_mut(|one, other| (one.points, one.tiebreaks) == (other.points, other.tiebreaks))
        {
            tied.iter_mut().for_each(|row| row.rank = rank);
            rank += tied.len();
        }
        rows
    }

    /// By number, and then by round.
    fn sittings(&self) -> Vec<Vec<Sitting>> {
        let mut all = vec![vec![Sitting::default(); self.rounds.len()]; self.entrants.len()];
        for (round, tables) in self.rounds.iter().enumerate() {
            for (table, side) in
                tables.iter().flat_map(|table| (0..table.entrants.len()).map(move |side| (table, side)))
            {
                let (number, results) =
                    (table.entrants[side], || table.legs.iter().filter_map(|leg| leg.points));
                let opponent = table.pair().map(|pair| pair[1 - side]);
                all[number.index()][round] = Sitting {
                    opponent,
                    points: results().next().map(|_| whole(table.points()[side])),
                    wins: opponent.map_or(0, |_| results().map(|points| u32::from(points[side] / WIN)).sum()),
                    goes_on: (table.is_over && self.terms.format == Format::Knockout)
                        .then_some(table.winner == Some(number)),
                };
            }
        }
        all
    }

    fn tiebreaks(&self, rounds: &[Sitting], own: f64, points: &[f64]) -> Tiebreaks {
        let against = |it: &Sitting| it.opponent.map_or(own, |opponent| points[opponent.index()]);
        let sum = |part: &dyn Fn(&Sitting) -> f64| Some(total(rounds.iter().map(part)));
        let sonneborn_berger = sum(&|it| against(it) * it.points.unwrap_or(0.0));
        let (wins, none) = (Some(rounds.iter().map(|it| it.wins).sum()), Tiebreaks::default());
        match self.terms.format {
            Format::Swiss => Tiebreaks { buchholz: sum(&against), sonneborn_berger, wins, ..none },
            Format::RoundRobin => {
                let head_to_head = sum(&|it| it.points.filter(|_| against(it) == own).unwrap_or(0.0));
                Tiebreaks { head_to_head, sonneborn_berger, wins, ..none }
            }
            Format::Knockout => Tiebreaks { round_reached: Some(1 + own as u32), ..none },
        }
    }
}

/// An empty `sum` is minus zero, which JSON would show.
fn total(parts: impl Iterator<Item = f64>) -> f64 {
    parts.fold(0.0, |sum, part| sum + part)
}
