//! A worker: one line of JSON in, and one out, until its input ends.

use std::collections::HashMap;
use std::io::{self, BufRead, Write};
use std::sync::Arc;
use std::time::Duration;

use cpu_time::ProcessTime;
use serde::{Deserialize, Serialize};
use tapete_domain::games::script::{Call, Fault, Limits, Scope, ScriptHash, Source};

use super::engine::{Engine, Stopwatch};

/// The binary's hidden subcommand.
pub const WORKER_COMMAND: &str = "script-worker";
pub(super) const GREETING: &str = concat!("tapete ", env!("CARGO_PKG_VERSION"));
/// Begins the line of an answer that is a [`Fault`].
pub(super) const FAULT: char = '!';

const LOOK_EVERY: Duration = Duration::from_millis(100);
const STACK_BYTES: usize = 8 << 20;

#[derive(Serialize, Deserialize)]
pub(super) struct Request<C> {
    pub hash: ScriptHash,
    /// Only the first time.
    pub text: Option<Arc<str>>,
    pub scope: Scope,
    pub limits: Limits,
    pub call: C,
}

pub fn run_worker() -> io::Result<()> {
    writeln!(io::stdout(), "{GREETING}")?;
    let stopwatch = Arc::<Stopwatch>::default();
    let timed = stopwatch.clone();
    let serving =
        std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || serve(Engine::new(timed)))?;
    // The engine stops a script at its next branch, which a built-in that hangs never reaches.
    let mut seen = (0, ProcessTime::now());
    while !serving.is_finished() {
        std::thread::sleep(LOOK_EVERY);
        match stopwatch.running() {
            Some(lap) if lap.number != seen.0 => seen = (lap.number, ProcessTime::now()),
            Some(lap) if seen.1.elapsed() > lap.limit.saturating_add(LOOK_EVERY) => {
                return answer(Err(lap.overrun("inside a built-in, such as join or sort on a huge array")));
            }
            _ => {}
        }
    }
    serving.join().unwrap_or_else(|_| Err(io::Error::other("the engine failed")))
}

fn serve(mut engine: Engine) -> io::Result<()> {
    let mut sources = HashMap::new();
    for line in io::stdin().lock().lines() {
        let Request::<Call> { hash, text, scope, limits, call } = serde_json::from_str(&line?)?;
        sources.extend(text.map(|text| (hash, Source { hash, text })));
        answer(engine.run(sources.get(&hash).ok_or(io::ErrorKind::NotFound)?, scope, limits, &call))?;
    }
    Ok(())
}

fn answer(answer: Result<String, Fault>) -> io::Result<()> {
    let line = match answer {
        Ok(json) => json + "\n",
        Err(fault) => format!("{FAULT}{}\n", serde_json::to_string(&fault)?),
    };
    io::stdout().write_all(line.as_bytes())
}
