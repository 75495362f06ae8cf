//! What a quiz's creator learns from it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tapete_domain::matches::Status;
use tapete_domain::{MatchId, Seat};

/// How a quiz went, over the questions that have closed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct QuizReport {
    pub id: MatchId,
    pub status: Status,
    pub best_of: u8,
    /// Best first. Once the quiz has finished, their ranks are its result's.
    pub players: Vec<QuizPlayer>,
    /// Hardest first.
    pub questions: Vec<QuizQuestion>,
}

/// How one seat did, over all the rounds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct QuizPlayer {
    pub seat: Seat,
    pub rank: usize,
    /// The one that it played under, or that the host gave it. Names that look alike end in `#` and the seat's
    /// number from 1. A deleted or banned player's is `?`.
    pub name: String,
    pub points: u32,
    /// Right answers that scored.
    pub correct: u32,
    /// Questions in which it picked an option.
    pub answered: usize,
    /// Questions that it had the chance to answer.
    pub asked: usize,
    /// Rounds won.
    pub wins: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<QuizNote>,
}

/// The player is `deleted` or banned, was `dismissed` by the host, `left`, or `came_late`: the first that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum QuizNote {
    Deleted,
    Dismissed,
    Left,
    CameLate,
}

/// How a question was answered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct QuizQuestion {
    pub round: u8,
    /// In its round, from 1.
    pub number: usize,
    pub text: String,
    /// As they were shown.
    pub options: Vec<QuizOption>,
    /// Seats that had the chance to answer: not those that had left, came later, or were beaten to the buzzer.
    pub asked: usize,
    /// Those of them that picked an option.
    pub answered: usize,
    /// Those that picked a right one.
    pub correct: usize,
    /// `correct` out of `asked`, from 0 to 1. Null if nobody was asked.
    pub share: Option<f64>,
    /// Of the answers that were given.
    pub mean_time_ms: Option<u64>,
}

/// An option, and how many picked it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct QuizOption {
    pub text: String,
    pub right: bool,
    pub picks: usize,
}

impl QuizQuestion {
    /// The texts of the right options.
    pub fn answer(&self) -> String {
        Vec::from_iter(self.options.iter().filter(|it| it.right).map(|it| it.text.as_str())).join(" | ")
    }
}
