//! The one way in for everything that changes anything: people's commands, the operator's, bots' moves and timeouts.

mod identity;
mod metrics;
mod rates;
mod tracing;

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use tapete_protocol::Problem;

use crate::kernel::Kernel;
use crate::kernel::caller::Caller;
use crate::kernel::config::Config;
use crate::kernel::tasks::in_own_task;
use crate::kernel::timings::Timings;

pub trait Command: Send + 'static {
    /// All that the handler can reach.
    type Room: Room;
    type Reply: Send + 'static;

    fn label(&self) -> Label;

    fn handle(
        self,
        admitted: Admitted<Self::Room>,
    ) -> impl Future<Output = Result<Self::Reply, Problem>> + Send;
}

/// What middleware knows of a command. Its content stays out, as it may hold a secret.
#[derive(Clone, Copy, Debug)]
pub struct Label {
    pub(crate) name: &'static str,
    pub(crate) sender: Sender,
}

/// Who may send a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sender {
    Newcomer,
    /// Anyone, with a token or without.
    Visitor,
    /// A spectator too.
    Anyone,
    Player,
    /// The server itself, or the operator's command line.
    Server,
}

/// Only the bus makes one, so no handler runs without the middleware.
pub struct Admitted<R> {
    pub(crate) room: Arc<R>,
    pub(crate) caller: Caller,
}

trait Middleware: Send + Sync {
    /// Runs before the handler, and may refuse the command.
    fn admit(&self, _label: Label, _caller: &Caller) -> Result<(), Problem> {
        Ok(())
    }

    /// Runs after the handler, or after a refusal.
    fn observe(&self, _label: Label, _caller: &Caller, _problem: Option<&Problem>, _took: Duration) {}
}

pub(crate) struct Bus {
    middleware: Vec<Box<dyn Middleware>>,
    pub timings: Arc<Timings>,
}

impl Bus {
    pub(crate) fn new(config: &Config) -> Self {
        let timings = Arc::new(Timings::by("command"));
        let mut middleware: Vec<Box<dyn Middleware>> = vec![
            Box::new(identity::Identity),
            Box::new(tracing::Tracing),
            Box::new(metrics::Metrics(timings.clone())),
        ];
        if config.rate_limits {
            middleware.push(Box::new(rates::Rates::new(config)));
        }
        Self { middleware, timings }
    }

    /// Also guards the queries that cost as much as a command.
    pub(crate) fn admit(&self, label: Label, caller: &Caller) -> Result<(), Problem> {
        self.middleware.iter().try_for_each(|middleware| middleware.admit(label, caller))
    }
}

/// A feature, with only what it uses.
pub trait Room: Send + Sync + Sized + 'static {
    fn kernel(&self) -> &Kernel;

    /// The command starts at once, in a task of its own: a client that hangs up cannot cancel half of it.
    fn dispatch<C: Command<Room = Self>>(
        self: &Arc<Self>,
        caller: &Caller,
        command: C,
    ) -> BoxFuture<'static, Result<C::Reply, Problem>> {
        let (room, caller) = (self.clone(), caller.clone());
        let task = in_own_task(async move { dispatch_here(&room, &caller, command).await });
        task.map(Result::flatten).boxed()
    }
}

/// Saves that task, for a caller that has one of its own and never drops this future unfinished.
pub async fn dispatch_here<C: Command>(
    room: &Arc<C::Room>,
    caller: &Caller,
    command: C,
) -> Result<C::Reply, Problem> {
    let (bus, label, started) = (&room.kernel().bus, command.label(), Instant::now());
    room.kernel().storage.note_address(caller);
    let outcome = match bus.admit(label, caller) {
        Ok(()) => command.handle(Admitted { room: room.clone(), caller: caller.clone() }).await,
        Err(problem) => Err(problem),
    };
    let took = started.elapsed();
    for middleware in &bus.middleware {
        middleware.observe(label, caller, outcome.as_ref().err(), took);
    }
    outcome
}
