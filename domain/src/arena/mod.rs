//! Plays bots against each other straight on a game's state, with no match and no store, to measure them.

mod play;
mod report;
mod scores;
mod sheet;
mod statistics;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub(crate) use play::play;
pub use report::{Entrant, Figure, Report};
pub(crate) use sheet::Sheet;
pub use statistics::{Estimate, Times};

use crate::game::Party;
use crate::games::Setup;
use crate::games::script::Fault;
use crate::{Content, Invalid, Level, Violation};

/// What to measure. The same contest always has the same results, times apart.
#[derive(Clone, Debug)]
pub struct Contest {
    pub setup: Setup,
    /// One for each seat. They move on by one seat each round, so that each starts as often.
    pub bots: Vec<Level>,
    pub rounds: u64,
    pub seed: String,
}

/// What the arena needs from outside.
pub struct Venue<'a> {
    pub content: &'a Content,
    /// The time since any fixed moment.
    pub clock: &'a dyn Fn() -> Duration,
    /// Called after each round.
    pub progress: &'a dyn Fn(),
}

/// Why a contest has no report. Rounds count from 1.
#[derive(Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Failure {
    #[error(transparent)]
    Invalid(#[from] Invalid),
    #[error("in round {round} the {} bot made an illegal move: {violation}", level.as_str())]
    IllegalMove { round: u64, level: Level, violation: Violation },
    #[error("in round {round} the script failed: {fault}")]
    Script { round: u64, fault: Fault },
    #[error("round {round} does not end")]
    Endless { round: u64 },
}

impl Contest {
    pub fn run(&self, venue: &Venue) -> Result<Report, Failure> {
        Invalid::unless_within("the number of bots", self.bots.len(), self.setup.seats(venue.content))?;
        if self.rounds == 0 {
            return Err(Invalid::new("rounds must be at least 1").into());
        }
        self.setup.check(Party { seats: self.bots.len(), best_of: 1 }, venue.content)?;
        self.setup.hold(self, venue)
    }
}

/// For the games' tests of their bots. `setup` is as in a request.
#[cfg(test)]
pub(crate) fn trial(setup: serde_json::Value, bots: &[Level], rounds: u64) -> Report {
    let setup = serde_json::from_value(setup).unwrap();
    let venue =
        Venue { content: crate::matches::testing::content(), clock: &|| Duration::ZERO, progress: &|| () };
    Contest { setup, bots: bots.to_vec(), rounds, seed: "trial".into() }.run(&venue).unwrap()
}
