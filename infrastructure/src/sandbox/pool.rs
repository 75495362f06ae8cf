//! The server's side of the workers.

use std::collections::HashSet;
use std::io::{self, BufRead, BufReader, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Stdio};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::{Mutex, MutexGuard};
use tapete_domain::games::script::{Call, Fault, Limits, Sandbox, Scope, ScriptHash, Source};

use super::worker::{FAULT, GREETING, Request, WORKER_COMMAND};

/// After this a call goes to another worker than the one that has its match's contexts.
const WAIT_FOR_OWN: Duration = Duration::from_millis(100);
/// Calls are pure, so one whose worker dies is made again.
const ATTEMPTS: usize = 3;
const SOURCES_KEPT: usize = 64;
const LOOK_EVERY: Duration = Duration::from_millis(250);
const KEEP_IDLE: Duration = Duration::from_mins(2);
/// A worker times its calls itself. This many times the limit, and five seconds, is for one that has been stopped.
const LAST_RESORT: u32 = 10;

/// Workers start when they are first needed, and end when they have been idle.
pub struct WorkerPool {
    binary: PathBuf,
    for_rules: Vec<Mutex<Option<Worker>>>,
    /// Searches are long, so they have their own.
    for_bots: Vec<Mutex<Option<Worker>>>,
    /// Apart, so that no bot waits for one.
    for_reviews: Vec<Mutex<Option<Worker>>>,
}

struct Worker {
    process: Arc<Mutex<Process>>,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    sources: HashSet<ScriptHash>,
}

struct Process {
    child: Child,
    /// Counted down by looks, so that time for which the machine slept is left out.
    patience: Duration,
}

impl WorkerPool {
    pub fn new(binary: PathBuf) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let slots = |count| std::iter::repeat_with(Mutex::default).take(count).collect();
        Self { binary, for_rules: slots(cores.clamp(3, 8)), for_bots: slots(cores), for_reviews: slots(1) }
    }

    fn take_slot(&self, scope: Scope, call: &Call) -> MutexGuard<'_, Option<Worker>> {
        let is_long = matches!(call, Call::Think { .. } | Call::Count { .. });
        let slots = match call {
            Call::Think { weighed: Some(_), .. } => &self.for_reviews,
            _ if is_long => &self.for_bots,
            _ => &self.for_rules,
        };
        let lane = scope.lane(slots.len());
        let (own, has_contexts) = (&slots[lane.unwrap_or(0)], !is_long && lane.is_some());
        let waited = has_contexts.then(|| own.try_lock_for(WAIT_FOR_OWN)).flatten();
        waited.or_else(|| slots.iter().find_map(Mutex::try_lock)).unwrap_or_else(|| own.lock())
    }
}

impl Sandbox for WorkerPool {
    fn width(&self) -> usize {
        self.for_rules.len()
    }

    fn run(&self, source: &Source, scope: Scope, limits: Limits, call: &Call) -> Result<String, Fault> {
        let (mut slot, mut ending) = (self.take_slot(scope, call), String::new());
        for _ in 0..ATTEMPTS {
            let mut worker = match slot.take().filter(|worker| worker.sources.len() < SOURCES_KEPT) {
                Some(worker) => worker,
                None => Worker::start(&self.binary).map_err(|error| Fault {
                    is_outage: true,
                    ..Fault::new(format!("cannot start {} to run scripts: {error}", self.binary.display()))
                })?,
            };
            match worker.ask(source, scope, limits, call) {
                Ok(answer) => {
                    *slot = Some(worker);
                    return answer;
                }
                Err(_) => ending = worker.process.lock().end(),
            }
            tracing::debug!("a script's worker has ended ({ending}), and another takes its call");
        }
        Err(Fault::new(format!("the worker that ran it ended {ATTEMPTS} times in a row ({ending})")))
    }
}

impl Worker {
    fn start(binary: &Path) -> io::Result<Self> {
        let mut command = tapete_platform::bare_command(binary);
        command.arg(WORKER_COMMAND).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn()?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        let process = Arc::new(Mutex::new(Process { child, patience: KEEP_IDLE }));
        let watched = Arc::downgrade(&process);
        std::thread::Builder::new().name("script watch".into()).spawn(move || {
            while watched.upgrade().is_some_and(|process| process.lock().may_go_on()) {
                std::thread::sleep(LOOK_EVERY);
            }
        })?;
        let mut worker = Self { process, input, output: BufReader::new(output), sources: HashSet::new() };
        let is_ours = worker.read_line()?.trim_end() == GREETING;
        is_ours
            .then_some(worker)
            .ok_or(io::Error::other("it is not this release of Tapete; restart the server"))
    }

    fn ask(
        &mut self,
        source: &Source,
        scope: Scope,
        limits: Limits,
        call: &Call,
    ) -> io::Result<Result<String, Fault>> {
        self.process.lock().patience = match call {
            Call::Count { .. } => Duration::MAX,
            Call::Think { .. } => {
                limits.time.saturating_mul(LAST_RESORT).saturating_add(Duration::from_mins(1))
            }
            _ => limits.time.saturating_mul(LAST_RESORT).saturating_add(Duration::from_secs(5)),
        };
        let text = self.sources.insert(source.hash).then(|| source.text.clone());
        let mut line = serde_json::to_vec(&Request { hash: source.hash, text, scope, limits, call })?;
        line.push(b'\n');
        self.input.write_all(&line)?;
        let line = self.read_line()?;
        self.process.lock().patience = KEEP_IDLE;
        match line.strip_prefix(FAULT) {
            _ if !line.ends_with('\n') => Err(io::ErrorKind::UnexpectedEof.into()),
            Some(fault) => Ok(Err(serde_json::from_str(fault)?)),
            None => Ok(Ok(line)),
        }
    }

    fn read_line(&mut self) -> io::Result<String> {
        let mut line = String::new();
        self.output.read_line(&mut line).map(|_| line)
    }
}

impl Process {
    fn may_go_on(&mut self) -> bool {
        self.patience = self.patience.saturating_sub(LOOK_EVERY);
        let may_go_on = !self.patience.is_zero() && matches!(self.child.try_wait(), Ok(None));
        if !may_go_on {
            self.end();
        }
        may_go_on
    }

    /// Says how it ended.
    fn end(&mut self) -> String {
        _ = self.child.kill();
        self.child.wait().map_or_else(|error| error.to_string(), |status| status.to_string())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}
