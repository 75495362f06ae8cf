//! The arithmetic of records: tallies, streaks, ratings, each game's own figures and the leaderboards.

mod counting;
pub(crate) mod measures;
mod rankings;
mod rating;
mod report;
mod runs;
mod stats;

use std::collections::BTreeMap;

pub use counting::{Records, count};
pub use rankings::{Ranking, Score};
pub use rating::{Rating, RatingPoint};
pub use report::{Breakdown, Figure, Part, Report, Unit};
pub(crate) use runs::Lap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
pub(crate) use stats::{Field, RoundEnd, Sitting, Stats};

use crate::games::{GameKey, GameStats};
use crate::{Outcome, PlayerId};

/// Which records a match counts for. It is fixed when the match starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Contest {
    /// Two or more people.
    Pvp,
    /// One person, alone or with bots.
    Pve,
}

/// Matches won, lost and drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Tally {
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
}

impl Tally {
    pub fn played(self) -> u32 {
        self.won.saturating_add(self.lost).saturating_add(self.drawn)
    }

    pub(crate) fn count(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Won => self.won += 1,
            Outcome::Lost => self.lost += 1,
            Outcome::Drawn => self.drawn += 1,
        }
    }
}

/// Matches won in a row, PVP and PVE together. A draw ends a streak.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Streak {
    pub current: u32,
    pub longest: u32,
}

/// The best scores so far under one setup. Higher is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bests {
    /// That of the match's first person, which matters to one who plays alone.
    pub own: Option<i64>,
    pub server: Option<i64>,
}

impl Bests {
    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// One player's record at one game, as it is stored. It holds only integers, so it reads back exactly.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub pvp: Tally,
    pub pve: Tally,
    pub streak: Streak,
    skill: Option<rating::Skill>,
    stats: Option<GameStats>,
    /// By the id of their [`Ranking`].
    scores: BTreeMap<String, Score>,
    #[serde(skip_serializing_if = "Option::is_none")]
    runs: Option<runs::Runs>,
    /// The rivals who had played nobody else, and a win over whom has counted as a rated one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    newcomers_beaten: Vec<PlayerId>,
}

impl Record {
    /// None before the first rated match.
    pub fn rating(&self) -> Option<Rating> {
        self.skill.as_ref().map(rating::Skill::shown)
    }

    /// The game's own figures.
    pub fn report(&self, game: GameKey) -> Report {
        self.stats.as_ref().map_or_else(|| game.blank_stats().report(), GameStats::report)
    }

    pub fn score(&self, table: Ranking) -> Option<Score> {
        self.scores.get(table.id).copied()
    }
}
