//! Wakes matches when their stored deadlines fall due. It holds ids alone, so a match need not be in memory.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tapete_domain::{MatchId, Timestamp};
use tokio::sync::Notify;

use crate::app::RETRY_DELAY;
use crate::commands::Tick;
use crate::{App, Caller, ProblemCode};

/// Sleep stops while a machine is suspended and the wall clock does not, so the clock is read this often.
const LONGEST_SLEEP: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(crate) struct Timers {
    agenda: Mutex<Agenda>,
    has_new_first: Notify,
}

#[derive(Default)]
struct Agenda {
    by_time: BTreeSet<(Timestamp, MatchId)>,
    by_match: HashMap<MatchId, Timestamp>,
}

impl Agenda {
    fn remove(&mut self, id: MatchId) {
        if let Some(time) = self.by_match.remove(&id) {
            self.by_time.remove(&(time, id));
        }
    }
}

impl Timers {
    /// An earlier timer is left to ring: an early tick does no harm, and most moves then cost no update.
    pub(super) fn arm(&self, id: MatchId, time: Timestamp) {
        let mut agenda = self.agenda.lock();
        if agenda.by_match.get(&id).is_none_or(|&armed| time < armed) {
            agenda.remove(id);
            agenda.by_match.insert(id, time);
            agenda.by_time.insert((time, id));
            if agenda.by_time.first() == Some(&(time, id)) {
                self.has_new_first.notify_one();
            }
        }
    }

    pub(super) fn disarm(&self, id: MatchId) {
        self.agenda.lock().remove(id);
    }

    pub(super) fn is_armed(&self, id: MatchId) -> bool {
        self.agenda.lock().by_match.contains_key(&id)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.agenda.lock().by_match.is_empty()
    }

    pub(super) fn rings_by(&self, time: Timestamp) -> bool {
        self.agenda.lock().by_time.first().is_some_and(|&(first, _)| first <= time)
    }

    /// A match that is due, or else how long to sleep.
    fn take_due(&self, now: Timestamp) -> Result<MatchId, Duration> {
        let mut agenda = self.agenda.lock();
        let &(time, id) = agenda.by_time.first().ok_or(LONGEST_SLEEP)?;
        if time > now {
            return Err(time.since(now).min(LONGEST_SLEEP));
        }
        agenda.remove(id);
        Ok(id)
    }
}

pub(crate) async fn run_timers(app: Arc<App>) {
    loop {
        match app.timers.take_due(app.clock.now()) {
            Ok(id) => app.in_background(ring(app.clone(), id)),
            Err(sleep) => _ = tokio::time::timeout(sleep, app.timers.has_new_first.notified()).await,
        }
    }
}

async fn ring(app: Arc<App>, id: MatchId) {
    let next = match app.dispatch(&Caller::SERVER, Tick { id }).await {
        Ok(next) => next,
        Err(problem) => (problem.code == ProblemCode::Unavailable).then(|| app.clock.now() + RETRY_DELAY),
    };
    next.inspect(|&time| app.timers.arm(id, time));
}
