use std::sync::Arc;
use std::time::Duration;

use tapete_protocol::Problem;

use super::{Label, Middleware};
use crate::kernel::caller::Caller;
use crate::kernel::timings::Timings;

/// Counts and times commands.
pub(super) struct Metrics(pub Arc<Timings>);

impl Middleware for Metrics {
    fn observe(&self, label: Label, _: &Caller, problem: Option<&Problem>, took: Duration) {
        self.0.note(label.name, problem.map_or(200, |problem| problem.status), took);
    }
}
