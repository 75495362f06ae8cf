//! The daily puzzles.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tapete_domain::daily::{Attempt, DailyKey, Day};
use tapete_domain::games::GameKey;
use tapete_domain::{Language, MatchId, Timestamp};

use crate::Player;

/// Today's puzzles.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct DailyList {
    pub date: Day,
    /// When the day turns.
    pub ends_at: Timestamp,
    /// The server's `daily.time_zone`.
    pub time_zone: String,
    pub items: Vec<DailyPuzzle>,
}

/// One of today's puzzles, and how far the caller is with it.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct DailyPuzzle {
    pub key: DailyKey,
    pub game: GameKey,
    /// Of its words or questions.
    pub language: Option<Language>,
    /// The `fairness.commitment` of everyone's match today.
    pub commitment: String,
    /// That of tomorrow's.
    pub next_commitment: String,
    pub status: DailyStatus,
    /// Null while it is `new`.
    pub r#match: Option<MatchId>,
    /// Null until it is `finished`.
    pub result: Option<Attempt>,
    /// The days in a row on which the caller has solved it: up to today, or to yesterday while today's is open.
    pub streak: u32,
}

/// How far the caller is with a daily puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum DailyStatus {
    New,
    Playing,
    Finished,
}

/// Those who have finished one day's puzzle.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct DailyStandings {
    pub key: DailyKey,
    pub date: Day,
    /// How many have.
    pub players: usize,
    /// The first 100. Programs come after people.
    pub items: Vec<DailyStanding>,
    /// The caller's place, wherever it is.
    pub you: Option<DailyStanding>,
}

/// One player's place in a day's standings.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct DailyStanding {
    /// One more than the number who did better.
    pub rank: usize,
    pub player: Player,
    pub result: Attempt,
    /// Null until the day is over, and once the match has been pruned.
    pub r#match: Option<MatchId>,
}
