//! The queue before the scripts' workers. Waking a thread costs as much as a small ruling, so under load the same
//! threads go from one ruling to the next, and the answers go back together, to share a flush.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tapete_domain::games::script::Scope;
use tapete_protocol::Problem;
use tokio::sync::oneshot;

use crate::kernel::{in_own_task, on_own_thread};

/// For an answer, while other rulings are waiting. It is looked at whenever one ends.
const LONGEST_HOLD: Duration = Duration::from_millis(10);
/// If each worker went at its own pace, matches would pile up at the slowest, until they no longer fit in its memory.
const MOST_OVERTAKEN: usize = 32;

type Reply = Box<dyn FnOnce() + Send>;

struct Ruling {
    lane: Option<usize>,
    work: Box<dyn FnOnce() -> Reply + Send>,
}

pub(super) struct Rulings {
    /// A thread for each worker.
    width: usize,
    queue: Mutex<Queue>,
}

#[derive(Default)]
struct Queue {
    waiting: VecDeque<Ruling>,
    threads: usize,
    busy_lanes: Vec<usize>,
    held: Vec<Reply>,
    held_since: Option<Instant>,
}

impl Rulings {
    pub(super) fn new(width: usize) -> Arc<Self> {
        Arc::new(Self { width, queue: Mutex::default() })
    }

    pub(super) async fn run<T: Send + 'static>(
        self: &Arc<Self>,
        scope: Scope,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let (reply, answer) = oneshot::channel();
        let work = Box::new(move || {
            let outcome = work();
            Box::new(move || drop(reply.send(outcome))) as Reply
        });
        self.enter(Ruling { lane: scope.lane(self.width), work });
        answer.await.map_err(|_| Problem::internal("a ruling was lost"))
    }

    fn enter(self: &Arc<Self>, ruling: Ruling) {
        let mut queue = self.queue.lock();
        queue.waiting.push_back(ruling);
        if queue.threads < self.width {
            queue.threads += 1;
            let rulings = self.clone();
            drop(queue);
            drop(on_own_thread(move || rulings.work_off()));
        }
    }

    fn work_off(&self) {
        let (mut last_lane, mut reply) = (None, None);
        loop {
            let (next, due) = self.queue.lock().next(last_lane, reply);
            if !due.is_empty() {
                // From inside, the runtime is woken once and not once for each.
                drop(in_own_task(async { due.into_iter().for_each(|reply| reply()) }));
            }
            let Some(Ruling { lane, work }) = next else { return };
            (last_lane, reply) = (lane, catch_unwind(AssertUnwindSafe(work)).ok());
        }
    }
}

impl Queue {
    /// What a thread does after a ruling: the oldest one whose worker is free, or else the oldest; and the answers to send.
    fn next(&mut self, last_lane: Option<usize>, reply: Option<Reply>) -> (Option<Ruling>, Vec<Reply>) {
        if let Some(place) = self.busy_lanes.iter().position(|&lane| Some(lane) == last_lane) {
            self.busy_lanes.swap_remove(place);
        }
        let is_free = |ruling: &Ruling| ruling.lane.is_none_or(|lane| !self.busy_lanes.contains(&lane));
        let next =
            self.waiting.remove(self.waiting.iter().take(MOST_OVERTAKEN).position(is_free).unwrap_or(0));
        match &next {
            Some(ruling) => self.busy_lanes.extend(ruling.lane),
            None => self.threads -= 1,
        }
        self.held.extend(reply);
        if !self.waiting.is_empty()
            && self.held_since.get_or_insert_with(Instant::now).elapsed() < LONGEST_HOLD
        {
            return (next, Vec::new());
        }
        self.held_since = None;
        (next, std::mem::take(&mut self.held))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::future::join_all;
    use tapete_domain::MatchId;

    use super::*;

    fn scope(number: u64) -> Scope {
        Scope::Match(MatchId::from_random(number))
    }

    #[test]
    fn a_free_worker_goes_first_but_does_not_run_far_ahead() {
        for (before_it, taken) in [(MOST_OVERTAKEN - 1, 1), (MOST_OVERTAKEN, 0)] {
            let ruling = |lane| Ruling { lane: Some(lane), work: Box::new(|| Box::new(|| {})) };
            let waiting = std::iter::repeat_n(0, before_it).chain([1]).map(ruling).collect();
            let mut queue = Queue { waiting, busy_lanes: vec![0], ..Queue::default() };
            assert_eq!(queue.next(None, None).0.unwrap().lane, Some(taken));
        }
    }

    #[tokio::test]
    async fn a_ruling_that_hangs_or_panics_holds_back_no_other() {
        let (rulings, (release, hang)) = (Rulings::new(3), mpsc::channel());
        let hanging = rulings.run(scope(0), move || hang.recv().is_ok());
        let others = async {
            for _ in 0..4 {
                assert!(rulings.run(scope(1), || panic!("planted")).await.is_err());
            }
            let all = join_all((0..200).map(|number| rulings.run(scope(number), move || number))).await;
            assert!(all.into_iter().map(Result::unwrap).eq(0..200));
            release.send(()).unwrap();
        };
        assert!(tokio::join!(hanging, others).0.unwrap());
    }
}
