//! Runs scripts on QuickJS, in child processes that can be killed. The engine's own limits stop endless loops and
//! big allocations, but not a built-in that runs on, such as `new Array(1e9).join()`.

mod engine;
mod pool;
mod worker;

pub use pool::WorkerPool;
pub use worker::{WORKER_COMMAND, run_worker};
