//! Group commit: one thread writes, and whatever queues up meanwhile shares the next flush.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rusqlite::{Connection, TransactionBehavior};
use tapete_application::ports::{StoreError, StoreResult};
use tokio::runtime::Handle;
use tokio::sync::oneshot;

use super::files::OpenFiles;
use super::{failed, fold_log};

const MAX_BATCH: usize = 1_024;
const PAUSE_FOR_EACH: Duration = Duration::from_micros(50);
const LONGEST_PAUSE: Duration = Duration::from_millis(2);
const LONGEST_GATHERING: Duration = Duration::from_millis(20);

const QUIET: Duration = Duration::from_secs(1);
const FOLD_EVERY: Duration = Duration::from_secs(10);

type Queue = mpsc::Sender<Box<dyn Job>>;

pub(super) struct Writer {
    /// Both are taken on drop.
    running: Option<(Queue, JoinHandle<()>)>,
    #[cfg(test)]
    link: Option<std::sync::Arc<crate::simulation::Link>>,
}

trait Job: Send {
    fn run(&mut self, db: &Connection) -> rusqlite::Result<()>;
    fn reply(self: Box<Self>, failure: Option<StoreError>);
}

struct Write<F, T> {
    work: Option<F>,
    answer: Option<T>,
    reply: oneshot::Sender<StoreResult<T>>,
}

impl<F: FnOnce(&Connection) -> rusqlite::Result<T> + Send, T: Send> Job for Write<F, T> {
    fn run(&mut self, db: &Connection) -> rusqlite::Result<()> {
        self.answer = self.work.take().map(|work| work(db)).transpose()?;
        Ok(())
    }

    fn reply(self: Box<Self>, failure: Option<StoreError>) {
        if let Some(outcome) = failure.map(Err).or(self.answer.map(Ok)) {
            _ = self.reply.send(outcome);
        }
    }
}

impl Writer {
    pub(super) fn start(mut db: Connection, mut files: OpenFiles) -> std::io::Result<Self> {
        let (queue, jobs) = mpsc::channel::<Box<dyn Job>>();
        let runtime = Handle::try_current().ok();
        let thread = thread::Builder::new().name("sqlite-writer".into()).spawn(move || {
            let (mut last_batch, mut folding) = (0, Folding::new());
            loop {
                let mut batch = gather(&jobs, last_batch);
                if batch.is_empty() {
                    let Some(first) = folding.await_job(&db, &jobs) else { return };
                    batch.push(first);
                }
                let flush = files.check(&db).and_then(|()| commit(&mut db, &mut batch).map_err(failed));
                let failure = flush.map(|()| files.move_mark(&db)).err();
                last_batch = batch.len();
                let reply = move || batch.into_iter().for_each(|job| job.reply(failure.clone()));
                match &runtime {
                    // From inside, the runtime is woken once and not once for each.
                    Some(runtime) if last_batch > 1 => drop(runtime.spawn(async { reply() })),
                    _ => reply(),
                }
            }
        })?;
        Ok(Self {
            running: Some((queue, thread)),
            #[cfg(test)]
            link: None,
        })
    }

    #[cfg(test)]
    pub(super) fn over(link: &std::sync::Arc<crate::simulation::Link>) -> Self {
        Self { running: None, link: Some(link.clone()) }
    }

    /// Returns once the write is on disk. An SQL error fails the whole batch, so an expected clash must be
    /// handled with `ON CONFLICT`.
    pub(super) async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> StoreResult<T> {
        #[cfg(test)]
        if let Some(link) = &self.link {
            return link.write(work).await;
        }
        let (reply, outcome) = oneshot::channel();
        if let Some((queue, _)) = &self.running {
            _ = queue.send(Box::new(Write { work: Some(work), answer: None, reply }));
        }
        outcome.await.map_err(|_| failed("the writer has stopped"))?
    }
}

/// Folds the write-ahead log into the database between writes, so that the one file holds nearly everything.
struct Folding {
    done_at: Instant,
}

impl Folding {
    fn new() -> Self {
        Self { done_at: Instant::now() }
    }

    /// `None` once the store is closed.
    fn await_job(&mut self, db: &Connection, jobs: &mpsc::Receiver<Box<dyn Job>>) -> Option<Box<dyn Job>> {
        loop {
            // Heartbeats never leave a whole second of quiet.
            let quiet = if self.done_at.elapsed() < FOLD_EVERY { QUIET } else { QUIET / 5 };
            match jobs.recv_timeout(quiet) {
                Err(RecvTimeoutError::Timeout) => self.done_at = Instant::now(),
                outcome => return outcome.ok(),
            }
            if fold_log(db).unwrap_or(false) {
                return jobs.recv().ok();
            }
        }
    }
}

/// A flush costs as much as dozens of writes. So after a shared one, this waits for as long as writes keep coming.
/// A lone writer never waits.
fn gather(jobs: &mpsc::Receiver<Box<dyn Job>>, last_batch: usize) -> Vec<Box<dyn Job>> {
    let (mut batch, began) = (Vec::new(), Instant::now());
    let pause = (PAUSE_FOR_EACH * last_batch.saturating_sub(1) as u32).min(LONGEST_PAUSE);
    let mut has_paused = false;
    loop {
        let before = batch.len();
        batch.extend(jobs.try_iter().take(MAX_BATCH - before));
        let has_dried_up = pause.is_zero() || has_paused && batch.len() == before;
        if has_dried_up || batch.len() == MAX_BATCH || began.elapsed() >= LONGEST_GATHERING {
            return batch;
        }
        thread::sleep(pause);
        has_paused = true;
    }
}

fn commit(db: &mut Connection, batch: &mut [Box<dyn Job>]) -> rusqlite::Result<()> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    batch.iter_mut().try_for_each(|job| job.run(&transaction))?;
    transaction.commit()
}

/// Waits for the queue to drain and the file to close.
impl Drop for Writer {
    fn drop(&mut self) {
        if let Some((queue, thread)) = self.running.take() {
            drop(queue);
            _ = thread.join();
        }
    }
}
