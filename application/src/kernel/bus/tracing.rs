use std::time::Duration;

use tapete_protocol::Problem;

use super::{Label, Middleware};
use crate::kernel::caller::Caller;

/// Logs each command and how it went, at debug level.
pub(super) struct Tracing;

impl Middleware for Tracing {
    fn observe(&self, label: Label, caller: &Caller, problem: Option<&Problem>, took: Duration) {
        tracing::debug!(
            command = label.name,
            player = caller.player_id().map(tracing::field::display),
            problem = problem.map(|problem| tracing::field::debug(problem.code)),
            ?took,
        );
    }
}
