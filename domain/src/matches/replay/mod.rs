//! A finished match, step by step, with its secrets shown. Saved replays are kept readable for ever:
//! the fixtures in `tests/api/replays` hold this module to that.

mod audit;
mod difference;
mod recording;
mod referee;
mod retry;
mod review;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tests_of_reviews;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Fairness, SeatView};
use crate::games::{Move, Setup, Table, script};
use crate::{MatchId, Seat, Timestamp, Verdict};
pub use audit::{Audit, Flaw, Gap};
pub use recording::ReplayRecorder;
pub use retry::Retry;
pub use review::{Review, ReviewedMove};

/// A finished match, step by step, with its secrets shown. It has all that it takes to referee the match
/// again, which is what `tapete verify` does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Replay {
    /// `tapete-replay-1`. Fields may be added under the same name; any other change gets a new one.
    pub format: String,
    /// The version of the game's rules under which the match began.
    pub rules_version: u16,
    pub id: MatchId,
    pub setup: Setup,
    pub best_of: u8,
    /// 0 is no clock.
    pub turn_seconds: u32,
    /// In practice the creator may have chosen the seed.
    pub practice: bool,
    pub seats: Vec<SeatView>,
    pub result: Verdict,
    pub fairness: Fairness,
    /// A daily puzzle's seed is null until this time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sealed_until: Option<Timestamp>,
    /// The file of a scripted game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub script: Option<script::File>,
    /// One for each version since the match started.
    pub steps: Vec<ReplayStep>,
    /// Pass it as `after` for the following steps; null at the end. A saved replay has every step.
    pub next: Option<String>,
}

impl Replay {
    pub const FORMAT: &str = "tapete-replay-1";

    pub fn seal(&mut self, until: Timestamp) {
        (self.fairness.seed, self.sealed_until) = (None, Some(until));
    }
}

/// One change to a match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ReplayStep {
    pub version: u32,
    pub at: Timestamp,
    pub round: u8,
    /// Time played in this round, less pauses and the moving seat's waits for a shared device.
    pub elapsed_ms: u64,
    /// No score that this step makes is saved as a best.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub sets_no_best: bool,
    pub by: StepMaker,
    /// The seat that moved, if the step is a move.
    pub seat: Option<Seat>,
    #[serde(rename = "move")]
    pub chosen: Option<Move>,
    /// What else changed the table, in order, after the move if there is one.
    pub rulings: Vec<Ruling>,
    /// The table after the step.
    pub table: Table,
    /// The seats that are awaited after the step.
    pub waiting_for: Vec<Seat>,
    /// How the round ended, if this step ended it.
    pub round_result: Option<Verdict>,
}

/// Who made a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum StepMaker {
    Person,
    Bot,
    Clock,
}

/// Something besides a player's move that changes the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Ruling {
    /// A round is dealt.
    Deal {
        starter: Seat,
        /// The player's own score to beat, in the games that keep one. Higher is better.
        own_best: Option<i64>,
        /// The server's.
        server_best: Option<i64>,
        /// Several seats share a device, so a race goes on until each has had its go.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        shared_device: bool,
    },
    /// A seat was late. `move` was made for it; with none, the game's own rule applied.
    Late {
        seat: Seat,
        #[serde(rename = "move")]
        chosen: Option<Move>,
    },
    /// The game goes on after a rest, as to the next question.
    Proceed {},
    /// A person left the seat. `last_person` says that only bots remained.
    Leave { seat: Seat, last_person: bool },
    /// A latecomer takes this seat, which the table did not have until now.
    SitDown { seat: Seat },
    /// The host ends the round where it stands, and the match with it.
    End {},
    /// The table goes back to before the step with this version.
    Undo { version: u32 },
}
