//! How one player did at a daily puzzle.

use std::cmp::Reverse;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::games::Table;
use crate::games::wordle::Mark;

/// How a daily puzzle went. It spoils nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "DailyResult")]
pub struct Attempt {
    /// In Trivia, with at least half of the answers right.
    pub solved: bool,
    /// From opening the puzzle to its end, by the server's clock.
    pub time_ms: u64,
    /// Wordle's guesses, or Trivia's right answers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub count: Option<u32>,
    /// How many there could be.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub out_of: Option<u32>,
    /// Trivia's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<u32>,
    /// Wordle's, a row a guess. Only its player is shown them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<Vec<Mark>>,
    /// It ended after its day, when the answer was public. It keeps no streak, and ranks last.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub late: bool,
}

impl Attempt {
    pub(crate) fn at(table: &Table, has_won: bool, time_ms: u64) -> Self {
        let plain = Self { solved: has_won, time_ms, ..Self::default() };
        match table {
            Table::Wordle(view) => Self {
                count: Some(view.guesses.len() as u32),
                out_of: Some(view.rules.attempts.into()),
                marks: view.guesses.iter().map(|guess| guess.marks.clone()).collect(),
                ..plain
            },
            Table::Trivia(view) => {
                let (score, total) = (view.scores.first().copied().unwrap_or_default(), view.total as u32);
                let (count, out_of, points) = (Some(score.correct), Some(total), Some(score.points));
                Self { solved: 2 * score.correct >= total, count, out_of, points, ..plain }
            }
            _ => plain,
        }
    }

    pub fn keeps_streak(&self) -> bool {
        self.solved && !self.late
    }

    /// Less is better. Failing sooner is no better than failing later.
    pub fn place(&self) -> impl Ord + use<> {
        let effort = match self.points {
            Some(points) => (Some(Reverse((self.count, points))), None),
            None => (None, self.solved.then_some((self.count, self.time_ms))),
        };
        (self.late, !self.solved, effort)
    }
}
