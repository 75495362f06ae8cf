//! How this node is doing.

use std::collections::BTreeMap;
use std::time::Duration;

use tapete_protocol::{Problem, ProblemCode};

use super::App;
use crate::kernel::{TaskHealth, Timings};
use crate::matches::MatchesHealth;

/// A probe is answered even when the store hangs.
const PROBE_TIME: Duration = Duration::from_secs(2);

pub struct Vitals<'a> {
    pub matches: MatchesHealth,
    pub tasks: BTreeMap<&'static str, TaskHealth>,
    pub commands: &'a Timings,
}

impl App {
    /// Whether every background task runs, and the store answers and took the last write.
    pub async fn check_ready(&self) -> Result<(), Problem> {
        let Vitals { matches, tasks, .. } = self.vitals();
        let trouble = if !matches.is_store_up {
            "the store is failing writes".into()
        } else if let Some((name, _)) = tasks.iter().find(|(_, task)| task.is_down) {
            format!("the background task {name} has failed, and is starting again")
        } else if let Ok(answer) = tokio::time::timeout(PROBE_TIME, self.log.ping()).await {
            return Ok(answer?);
        } else {
            "the store is not answering".into()
        };
        Err(ProblemCode::Unavailable.because(trouble).retry_in(Duration::ZERO))
    }

    pub fn vitals(&self) -> Vitals<'_> {
        Vitals {
            matches: self.matches.health(),
            tasks: self.kernel.tasks.health(),
            commands: &self.kernel.bus.timings,
        }
    }
}
