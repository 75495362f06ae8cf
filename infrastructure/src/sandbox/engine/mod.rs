//! QuickJS, with a heap for each match and a context in it for each reader.

mod calls;
mod realm;
mod stopwatch;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use realm::{Heap, Watch};
pub(crate) use stopwatch::Stopwatch;
use tapete_domain::games::script::{Call, Fault, Limits, Scope, ScriptHash, Source};

/// Weighing a heap walks it, so that is done after a call that may have allocated much, and now and then.
const HEAVY_CALL: Duration = Duration::from_millis(2);
const WEIGH_EVERY: u64 = 64;
/// Busy matches take turns, so pushing one out for another would have every one loaded again for each move.
const IDLE_ENOUGH_TO_GO: Duration = Duration::from_secs(30);

pub(crate) struct Engine {
    stopwatch: Arc<Stopwatch>,
    /// Loading a script costs several times as much as a move, so those of recent matches are kept.
    kept: HashMap<(ScriptHash, Scope), Kept>,
    kept_bytes: usize,
    watches: HashMap<ScriptHash, Arc<Watch>>,
    calls: u64,
}

struct Kept {
    heap: Heap,
    bytes: usize,
    used_at: Instant,
}

impl Engine {
    pub(crate) fn new(stopwatch: Arc<Stopwatch>) -> Self {
        Self { stopwatch, kept: HashMap::new(), kept_bytes: 0, watches: HashMap::new(), calls: 0 }
    }

    pub(crate) fn run(
        &mut self,
        source: &Source,
        scope: Scope,
        limits: Limits,
        call: &Call,
    ) -> Result<String, Fault> {
        let (key, is_trial) = ((source.hash, scope), matches!(scope, Scope::Trial(_)));
        let is_lasting = scope != Scope::Fresh && !matches!(call, Call::Think { .. } | Call::Count { .. });
        let (mut heap, mut bytes) = match is_lasting.then(|| self.take(key)).flatten() {
            Some(kept) => (kept.heap, kept.bytes),
            None => (Heap::new(source, limits, is_trial, &self.stopwatch)?, 0),
        };
        heap.watch = self.watches.get(&source.hash).cloned();
        let contexts = heap.contexts();
        self.stopwatch.start(limits.time);
        let answer = calls::answer(&mut heap, call);
        let taken = self.stopwatch.stop();
        self.watches.extend(heap.watch.take().map(|watch| (source.hash, watch)));

        let is_over = !matches!(answer, Ok((_, false)));
        if is_lasting && (is_trial || !is_over) {
            self.calls += 1;
            if heap.contexts() > contexts || taken > HEAVY_CALL || self.calls.is_multiple_of(WEIGH_EVERY) {
                bytes = heap.bytes();
            }
            // A check counts on its globals being kept.
            if self.make_room(limits.heap_bytes.saturating_sub(bytes)) || is_trial {
                self.kept_bytes += bytes;
                self.kept.insert(key, Kept { heap, bytes, used_at: Instant::now() });
            }
        }
        answer.map(|(json, _)| json)
    }

    fn take(&mut self, key: (ScriptHash, Scope)) -> Option<Kept> {
        self.kept.remove(&key).inspect(|kept| self.kept_bytes -= kept.bytes)
    }

    /// Whether the others now take no more than this.
    fn make_room(&mut self, bytes: usize) -> bool {
        while self.kept_bytes > bytes {
            let oldest = self.kept.iter().min_by_key(|(_, kept)| kept.used_at);
            match oldest.filter(|(_, kept)| kept.used_at.elapsed() > IDLE_ENOUGH_TO_GO) {
                Some((&key, _)) => _ = self.take(key),
                None => return false,
            }
        }
        true
    }
}
