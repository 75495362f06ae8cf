//! The leaderboards' tables.

use serde::{Deserialize, Serialize};

use super::Unit;
use super::runs::RUN_LENGTH;
use crate::Timestamp;
use crate::games::GameKey;

/// Something by which a game's players are ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ranking {
    /// Unique in its game.
    pub id: &'static str,
    pub unit: Unit,
    keeps: Keeps,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Keeps {
    Least,
    Most,
    Total,
    Latest,
}

/// What a player has in a table, and since when.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub value: i64,
    pub at: Timestamp,
}

impl Ranking {
    pub const RATING: Self = Self { id: "rating", unit: Unit::Count, keeps: Keeps::Latest };
    pub(super) const RATED_WINS: Self = Self::total("rated_wins");

    pub(crate) const fn least(id: &'static str, unit: Unit) -> Self {
        Self { id, unit, keeps: Keeps::Least }
    }

    pub(crate) const fn most(id: &'static str, unit: Unit) -> Self {
        Self { id, unit, keeps: Keeps::Most }
    }

    pub(crate) const fn total(id: &'static str) -> Self {
        Self { id, unit: Unit::Count, keeps: Keeps::Total }
    }

    /// Those that every game has, and then its own.
    pub fn all_of(game: GameKey) -> impl Iterator<Item = Self> {
        [Self::RATING, Self::RATED_WINS].into_iter().chain(game.own_tables().iter().copied())
    }

    /// How many rounds in a row a table of bests takes the mean of.
    pub fn run_length(self) -> Option<usize> {
        matches!(self.keeps, Keeps::Least | Keeps::Most).then_some(RUN_LENGTH)
    }

    pub fn is_lowest_first(self) -> bool {
        self.keeps == Keeps::Least
    }

    /// Turns a value into one of which more is better, and back.
    pub fn merit(self, value: i64) -> i64 {
        if self.is_lowest_first() { value.saturating_neg() } else { value }
    }

    /// What a player has after a match that gave `value`. None if that changes nothing.
    pub(super) fn after(self, held: Option<i64>, value: i64) -> Option<i64> {
        match self.keeps {
            Keeps::Total => (value != 0).then(|| held.unwrap_or(0).saturating_add(value)),
            Keeps::Latest => (held != Some(value)).then_some(value),
            Keeps::Least | Keeps::Most => {
                held.is_none_or(|held| self.merit(value) > self.merit(held)).then_some(value)
            }
        }
    }
}
