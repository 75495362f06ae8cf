//! Wakes matches when their stored deadlines fall due.

use std::sync::Arc;

use tapete_domain::MatchId;
use tapete_protocol::ProblemCode;

use crate::kernel::{Caller, RETRY_DELAY, Room};
use crate::matches::Matches;
use crate::matches::commands::Tick;

pub(crate) async fn run_timers(room: Arc<Matches>) {
    loop {
        let id = room.timers.next_due(&*room.kernel.clock).await;
        room.kernel.tasks.spawn(ring(room.clone(), id));
    }
}

async fn ring(room: Arc<Matches>, id: MatchId) {
    let next = match room.dispatch(&Caller::SERVER, Tick { id }).await {
        Ok(next) => next,
        Err(problem) => {
            (problem.code == ProblemCode::Unavailable).then(|| room.kernel.clock.now() + RETRY_DELAY)
        }
    };
    next.inspect(|&time| room.timers.arm(id, time));
}
