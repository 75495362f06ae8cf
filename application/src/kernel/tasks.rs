//! Work in the background.

use std::any::Any;
use std::collections::BTreeMap;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use backon::{ConstantBuilder, Retryable};
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use tapete_protocol::{Problem, ProblemCode};
use tokio::task::{JoinError, JoinHandle};
use tokio_util::sync::CancellationToken;

use super::RETRY_DELAY;

#[derive(Default)]
pub(crate) struct Tasks {
    stopping: CancellationToken,
    supervised: Arc<Mutex<BTreeMap<&'static str, TaskHealth>>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TaskHealth {
    pub failures: u64,
    pub is_down: bool,
}

impl Tasks {
    /// For work that ends. It is dropped when the server stops.
    pub(crate) fn spawn(&self, work: impl Future<Output = ()> + Send + 'static) {
        self.spawn_boxed(work.boxed());
    }

    fn spawn_boxed(&self, work: BoxFuture<'static, ()>) {
        tokio::spawn(self.stopping.clone().run_until_cancelled_owned(work));
    }

    /// For work that must not end. If it does, or panics, it is logged, counted and started again.
    pub(crate) fn supervise<R, F>(
        &self,
        name: &'static str,
        room: &Arc<R>,
        mut start: impl FnMut(Arc<R>) -> F + Send + 'static,
    ) where
        R: Send + Sync + 'static,
        F: Future<Output = ()> + Send + 'static,
    {
        let room = room.clone();
        self.supervise_boxed(name, Box::new(move || start(room.clone()).boxed()));
    }

    fn supervise_boxed(
        &self,
        name: &'static str,
        mut start: Box<dyn FnMut() -> BoxFuture<'static, ()> + Send>,
    ) {
        let supervised = self.supervised.clone();
        supervised.lock().entry(name).or_default();
        self.spawn(async move {
            for failures in 1.. {
                let outcome = AssertUnwindSafe(start()).catch_unwind().await;
                tracing::error!(
                    task = name,
                    panicked = outcome.is_err(),
                    "a background task failed, and starts again"
                );
                supervised.lock().insert(name, TaskHealth { failures, is_down: true });
                tokio::time::sleep(RETRY_DELAY).await;
                supervised.lock().insert(name, TaskHealth { failures, is_down: false });
            }
        });
    }

    /// Supervises a chore that is done now, and again each time that it has rested this long.
    pub(crate) fn repeat<R, F>(
        &self,
        name: &'static str,
        room: &Arc<R>,
        rest: Duration,
        chore: impl Fn(Arc<R>) -> F + Copy + Send + Sync + 'static,
    ) where
        R: Send + Sync + 'static,
        F: Future<Output = Result<(), Problem>> + Send + 'static,
    {
        self.supervise(name, room, move |room| async move {
            loop {
                retry(|| chore(room.clone())).await;
                tokio::time::sleep(rest).await;
            }
        });
    }

    pub(crate) fn health(&self) -> BTreeMap<&'static str, TaskHealth> {
        self.supervised.lock().clone()
    }

    pub(crate) fn stop(&self) {
        self.stopping.cancel();
    }

    pub(crate) fn is_stopping(&self) -> bool {
        self.stopping.is_cancelled()
    }
}

/// Tokio's task is compiled anew for each type of work and of answer, which would add a minute to a build.
type AnyAnswer = Box<dyn Any + Send>;

/// Starts at once, and goes on even if its answer is no longer awaited.
pub fn in_own_task<T: Send + 'static>(
    work: impl Future<Output = T> + Send + 'static,
) -> impl Future<Output = Result<T, Problem>> + Send + 'static {
    fn spawn(work: BoxFuture<'static, AnyAnswer>) -> JoinHandle<AnyAnswer> {
        tokio::spawn(work)
    }
    spawn(work.map(|answer| Box::new(answer) as AnyAnswer).boxed()).map(answer_of)
}

/// The same, on a thread that may block.
pub fn on_own_thread<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> impl Future<Output = Result<T, Problem>> + Send + 'static {
    fn spawn(work: Box<dyn FnOnce() -> AnyAnswer + Send>) -> JoinHandle<AnyAnswer> {
        tokio::task::spawn_blocking(work)
    }
    spawn(Box::new(|| Box::new(work()))).map(answer_of)
}

fn answer_of<T: 'static>(ended: Result<AnyAnswer, JoinError>) -> Result<T, Problem> {
    let answer = ended.map_err(lost_task)?.downcast();
    answer.map(|answer| *answer).map_err(|_| Problem::internal("a task's answer is of another type"))
}

fn lost_task(error: JoinError) -> Problem {
    if error.is_cancelled() {
        return ProblemCode::Unavailable.because("the server is stopping").retry_in(Duration::ZERO);
    }
    Problem::internal(error)
}

/// Tries until the store answers. `None` for a fault that trying again cannot mend, which is logged already.
pub(crate) async fn retry<T, F: Future<Output = Result<T, Problem>>>(
    attempt: impl FnMut() -> F,
) -> Option<T> {
    let for_ever = ConstantBuilder::new().with_delay(RETRY_DELAY).without_max_times();
    attempt.retry(for_ever).when(|problem| problem.code == ProblemCode::Unavailable).await.ok()
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU8, Ordering::SeqCst};

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_task_that_panics_or_ends_is_counted_and_started_again() {
        let (tasks, starts) = (Tasks::default(), Arc::new(AtomicU8::new(0)));
        tasks.supervise("flaky", &starts, async |starts| match starts.fetch_add(1, SeqCst) {
            0 => panic!("as the test intends"),
            1 => {}
            _ => std::future::pending().await,
        });
        tokio::time::sleep(RETRY_DELAY / 2).await;
        assert_eq!(tasks.health()["flaky"], TaskHealth { failures: 1, is_down: true });
        tokio::time::sleep(10 * RETRY_DELAY).await;
        assert_eq!(
            (tasks.health()["flaky"], starts.load(SeqCst)),
            (TaskHealth { failures: 2, is_down: false }, 3)
        );
    }
}
