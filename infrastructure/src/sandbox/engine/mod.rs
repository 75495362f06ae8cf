//! QuickJS, with a heap for each match and a context in it for each reader.

mod calls;
mod realm;
mod stopwatch;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use realm::Heap;
pub(crate) use stopwatch::Stopwatch;
use tapete_domain::games::script::{Call, Fault, Json, Limits, Scope, ScriptHash, Source};

/// Weighing a heap walks it, so that is done after a call that may have allocated much, and now and then.
const HEAVY_CALL: Duration = Duration::from_millis(2);
const WEIGH_EVERY: u64 = 64;

pub(crate) struct Engine {
    stopwatch: Arc<Stopwatch>,
    /// Loading a script costs several times as much as a move, so those of recent matches are kept.
    kept: HashMap<(ScriptHash, Scope), Kept>,
    calls: u64,
}

struct Kept {
    heap: Heap,
    bytes: usize,
    last_call: u64,
}

impl Engine {
    pub(crate) fn new(stopwatch: Arc<Stopwatch>) -> Self {
        Self { stopwatch, kept: HashMap::new(), calls: 0 }
    }

    pub(crate) fn run(
        &mut self,
        source: &Source,
        scope: Scope,
        limits: Limits,
        call: &Call,
    ) -> Result<Json, Fault> {
        let (key, is_trial) = ((source.hash, scope), matches!(scope, Scope::Trial(_)));
        let is_lasting = scope != Scope::Fresh && !matches!(call, Call::Think { .. } | Call::Count { .. });
        let mut kept = match is_lasting.then(|| self.kept.remove(&key)).flatten() {
            Some(kept) => kept,
            None => {
                Kept { heap: Heap::new(source, limits, is_trial, &self.stopwatch)?, bytes: 0, last_call: 0 }
            }
        };
        let contexts = kept.heap.contexts();
        self.stopwatch.start(limits.time);
        let answer = calls::answer(&mut kept.heap, call);
        let taken = self.stopwatch.stop();

        let is_over = answer.is_err() || matches!(call, Call::Show { is_last: true, .. });
        if is_lasting && (is_trial || !is_over) {
            self.calls += 1;
            kept.last_call = self.calls;
            if kept.heap.contexts() > contexts || taken > HEAVY_CALL || self.calls.is_multiple_of(WEIGH_EVERY)
            {
                kept.bytes = kept.heap.bytes();
                self.make_room(limits.heap_bytes.saturating_sub(kept.bytes));
            }
            self.kept.insert(key, kept);
        }
        answer
    }

    fn make_room(&mut self, bytes: usize) {
        while self.kept.values().map(|kept| kept.bytes).sum::<usize>() > bytes {
            let oldest = self.kept.values().map(|kept| kept.last_call).min();
            self.kept.retain(|_, kept| Some(kept.last_call) != oldest);
        }
    }
}
