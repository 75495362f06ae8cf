//! Times a call by the processor's clock, for the engine and for whoever watches it from another thread.

use std::cell::Cell;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use cpu_time::ThreadTime;
use tapete_domain::games::script::Fault;

thread_local! {
    static STARTED: Cell<ThreadTime> = Cell::new(ThreadTime::now());
}

#[derive(Default)]
pub(crate) struct Stopwatch(Mutex<Lap>);

#[derive(Clone, Copy, Default)]
pub(crate) struct Lap {
    pub number: u64,
    pub limit: Duration,
    is_running: bool,
    /// The script's function that was called last.
    pub(super) function: Option<&'static str>,
    /// How often the engine has looked up, which it does every 10,000 calls and branches.
    pub(super) ticks: u32,
}

impl Lap {
    pub(crate) fn overrun(self, place: &str) -> Fault {
        let fault = Fault::new(format!("it ran for over {:?} (limits.script_time), {place}", self.limit));
        Fault { function: self.function.map(Into::into), ..fault }
    }
}

impl Stopwatch {
    pub(super) fn lap(&self) -> MutexGuard<'_, Lap> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn running(&self) -> Option<Lap> {
        Some(*self.lap()).filter(|lap| lap.is_running)
    }

    pub(super) fn start(&self, limit: Duration) {
        let number = self.lap().number;
        *self.lap() = Lap { number, limit, is_running: true, function: None, ticks: 0 };
        self.next_lap();
    }

    /// Each step of a search has the whole limit. Gives the time of the one that ends.
    pub(super) fn next_lap(&self) -> Duration {
        self.lap().number += 1;
        let now = ThreadTime::now();
        now.as_duration().saturating_sub(STARTED.replace(now).as_duration())
    }

    pub(super) fn stop(&self) -> Duration {
        self.lap().is_running = false;
        STARTED.get().elapsed()
    }

    pub(super) fn is_over_limit(&self) -> bool {
        self.running().is_some_and(|lap| STARTED.get().elapsed() > lap.limit)
    }
}
