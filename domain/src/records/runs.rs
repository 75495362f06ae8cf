//! A table of bests ranks the mean of several rounds in a row, since enough tries buy any one lucky round.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Ranking;
use super::measures::Mean;
use crate::Timestamp;

pub(super) const RUN_LENGTH: usize = 5;

/// What one round gave a table of bests. No value is a miss.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lap {
    pub table: String,
    pub value: Option<i64>,
}

impl Lap {
    pub(crate) fn all_in(scores: Vec<(Ranking, Option<i64>)>) -> impl Iterator<Item = Self> {
        let of_bests = scores.into_iter().filter(|(table, _)| table.run_length().is_some());
        of_bests.map(|(table, value)| Self { table: table.id.into(), value })
    }
}

/// One player's runs at one game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Runs {
    /// By table: the latest values since a miss.
    values: BTreeMap<String, Vec<i64>>,
    last_ended_at: Timestamp,
}

impl Runs {
    /// Matches that overlap are not in a row: their player could choose which to finish first.
    pub(super) fn take_in_match(&mut self, created_at: Timestamp, ended_at: Timestamp) {
        if created_at < self.last_ended_at {
            self.values.clear();
        }
        self.last_ended_at = self.last_ended_at.max(ended_at);
    }

    /// Gives the mean of the run, if this value leaves it whole.
    pub(super) fn extend(&mut self, table: Ranking, value: Option<i64>) -> Option<i64> {
        let mut run = self.values.remove(table.id).unwrap_or_default();
        run.push(value?);
        run.drain(..run.len().saturating_sub(RUN_LENGTH));
        let mut mean = Mean::default();
        run.iter().for_each(|&value| mean.note(value));
        let is_whole = run.len() == RUN_LENGTH;
        self.values.insert(table.id.into(), run);
        mean.value().filter(|_| is_whole)
    }
}
