//! A script, loaded once for each of its readers, and what it throws put into words.

use std::collections::HashMap;
use std::sync::Arc;

use rquickjs::context::intrinsic::{Eval, Json, MapSet, Promise, Proxy, RegExp, RegExpCompiler, TypedArrays};
use rquickjs::function::{Rest, This};
use rquickjs::{CaughtError, Coerced, Context, Ctx, Exception, Function, Module, Object, Runtime, Value};
use tapete_domain::Seat;
use tapete_domain::games::script::{Fault, Limits, Source};

use super::Stopwatch;

const FILE: &str = "game.js";
const HARNESS: &str = include_str!("harness.js");
const PRELUDE: &str = include_str!("prelude.js");
/// No script can name these.
const GAME: &str = "tapete game";
const TOOLS: &str = "tapete harness";
const WATCHERS: &str = "tapete prelude";
const HAS_KEPT: &str = "tapete has kept";
/// Lets the prelude and a check read the file's own variables.
const PEEPHOLE: &str = "\n;globalThis['tapete peek'] = function () { return eval(arguments[0]); };";

/// No `Date`, `performance` or `WeakRef`, which would differ from run to run.
type BuiltIns = (Eval, RegExpCompiler, RegExp, Json, MapSet, Promise, TypedArrays, Proxy);

/// Each has a context of its own, so that no global can carry a secret from one to another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Reader {
    Rules,
    Viewer(Option<Seat>),
    Bot,
    /// The file's first reading, a check, and a bot's second try.
    Inspector,
}

pub(super) struct Heap {
    contexts: HashMap<Reader, Context>,
    runtime: Runtime,
    source: Source,
    limits: Limits,
    is_trial: bool,
    stopwatch: Arc<Stopwatch>,
}

pub(super) struct Realm<'a, 'js> {
    pub ctx: Ctx<'js>,
    pub game: Object<'js>,
    pub source: &'a str,
    pub limits: Limits,
    pub is_trial: bool,
    pub stopwatch: &'a Arc<Stopwatch>,
}

impl Heap {
    pub(super) fn new(
        source: &Source,
        limits: Limits,
        is_trial: bool,
        stopwatch: &Arc<Stopwatch>,
    ) -> Result<Self, Fault> {
        let (runtime, timed) = (Runtime::new().map_err(Fault::new)?, stopwatch.clone());
        runtime.set_memory_limit(limits.heap_bytes);
        runtime.set_interrupt_handler(Some(Box::new(move || {
            timed.lap().ticks += 1;
            timed.is_over_limit()
        })));
        Ok(Self {
            contexts: HashMap::new(),
            runtime,
            source: source.clone(),
            limits,
            is_trial,
            stopwatch: stopwatch.clone(),
        })
    }

    pub(super) fn contexts(&self) -> usize {
        self.contexts.len()
    }

    pub(super) fn bytes(&self) -> usize {
        self.runtime.memory_usage().malloc_size as usize
    }

    pub(super) fn with<T>(
        &mut self,
        reader: Reader,
        work: impl for<'js> FnOnce(&Realm<'_, 'js>) -> rquickjs::Result<T>,
    ) -> Result<T, Fault> {
        let reader = if self.is_trial { Reader::Inspector } else { reader };
        let known = self.contexts.get(&reader).cloned();
        let context = known
            .clone()
            .map_or_else(|| Context::custom::<BuiltIns>(&self.runtime), Ok)
            .map_err(Fault::new)?;
        let (outcome, has_kept) = context.with(|ctx| {
            let game = match known {
                Some(_) => ctx.globals().get(GAME),
                None => self.load(&ctx, reader),
            };
            let Self { limits, is_trial, ref stopwatch, .. } = *self;
            let realm = |game| Realm {
                ctx: ctx.clone(),
                game,
                source: &self.source.text,
                limits,
                is_trial,
                stopwatch,
            };
            let realm = game.map(realm).map_err(|error| self.explain(&ctx, error))?;
            let outcome = work(&realm).map_err(|error| self.explain(&ctx, error));
            let watcher = ctx.globals().get::<_, Function>(HAS_KEPT).ok().filter(|_| outcome.is_ok());
            Ok((outcome, watcher.is_some_and(|it| it.call(()).unwrap_or(true))))
        })?;
        // So a match goes the same way on any worker, after any restart, and under `tapete verify`.
        if has_kept {
            self.contexts.remove(&reader);
        } else {
            self.contexts.insert(reader, context);
        }
        outcome
    }

    fn load<'js>(&self, ctx: &Ctx<'js>, reader: Reader) -> rquickjs::Result<Object<'js>> {
        self.stopwatch.lap().function = None;
        ctx.globals().get::<_, Object>("Math")?.remove("random")?;
        let prelude = evaluate(ctx, "prelude.js", PRELUDE)?;
        if reader == Reader::Inspector {
            // So that a syntax error at the end of the file is not the peephole's.
            Module::declare(ctx.clone(), FILE, &*self.source.text)?;
        }
        let module = evaluate(ctx, FILE, &[&*self.source.text, PEEPHOLE].concat())?;
        let missing = || Exception::throw_message(ctx, "the file must `export default` an object");
        let game = module.get::<_, Value>("default")?.into_object().ok_or_else(missing)?;
        if matches!(reader, Reader::Rules | Reader::Viewer(_)) {
            let watch = prelude.get::<_, Function>("watchGlobals")?;
            ctx.globals().set(HAS_KEPT, watch.call::<_, Function>((&*self.source.text, game.clone()))?)?;
        }
        ctx.globals().set(WATCHERS, prelude)?;
        ctx.globals().set(GAME, game.clone()).map(|()| game)
    }

    fn explain(&self, ctx: &Ctx, error: rquickjs::Error) -> Fault {
        let (thrown, stack) = match CaughtError::from_error(ctx, error) {
            CaughtError::Error(rquickjs::Error::InvalidString(_)) => {
                ("the file is not text: it has a NUL".into(), None)
            }
            CaughtError::Error(rquickjs::Error::WouldBlock) => {
                ("the file awaits what never comes".into(), None)
            }
            CaughtError::Error(other) => (other.to_string(), None),
            CaughtError::Exception(it) => (in_words(it.as_value()), it.stack()),
            CaughtError::Value(value) => (in_words(&value), None),
        };
        let line = stack.and_then(|it| {
            it.split_once(&format!("{FILE}:"))?.1.split([':', ')', '\n']).next()?.parse().ok()
        });
        let code = line.and_then(|line: u32| self.source.text.lines().nth(line.checked_sub(1)? as usize));
        let lap = *self.stopwatch.lap();
        let fault = match thrown.trim_start_matches("Error: ") {
            "InternalError: interrupted" => lap.overrun("in a loop that may never end"),
            // With no room for an error, the engine throws null.
            it if it == "InternalError: out of memory" || it == "null" => Fault::new(format!(
                "it needs over {} bytes of memory (limits.script_heap)",
                self.limits.heap_bytes
            )),
            it if it.contains("could not load module") => Fault::new("a game is one file, with no imports"),
            it if it.contains("not a function") && code.is_some_and(|code| code.contains("Math.random")) => {
                Fault::new(
                    "there is no Math.random; `random.below` and `random.shuffle` can be checked afterwards",
                )
            }
            it => Fault::new(it),
        };
        Fault { function: lap.function.map(Into::into), line, ..fault }
    }
}

/// Gives the module's exports.
fn evaluate<'js>(ctx: &Ctx<'js>, name: &str, text: &str) -> rquickjs::Result<Object<'js>> {
    let (module, evaluated) = Module::declare(ctx.clone(), name, text)?.eval()?;
    evaluated.finish::<()>()?;
    module.namespace()
}

fn in_words(thrown: &Value) -> String {
    thrown.get::<Coerced<String>>().map_or_else(|_| "it threw what cannot be shown".into(), |text| text.0)
}

impl<'js> Realm<'_, 'js> {
    /// One of the script's functions.
    pub(super) fn call(
        &self,
        function: &'static str,
        arguments: Vec<Value<'js>>,
    ) -> rquickjs::Result<Value<'js>> {
        self.stopwatch.lap().function = Some(function);
        self.game.get::<_, Function>(function)?.call((This(self.game.clone()), Rest(arguments)))
    }

    /// One of `harness.js`.
    pub(super) fn tool(&self, name: &str) -> rquickjs::Result<Function<'js>> {
        let globals = self.ctx.globals();
        if !globals.contains_key(TOOLS)? {
            globals.set(TOOLS, evaluate(&self.ctx, "harness.js", HARNESS)?)?;
        }
        globals.get::<_, Object>(TOOLS)?.get(name)
    }

    /// Gives a function that says whether anything has read the view's `seat` or `own`.
    pub(super) fn watch_viewer(&self, view: Value<'js>) -> rquickjs::Result<Function<'js>> {
        self.ctx.globals().get::<_, Object>(WATCHERS)?.get::<_, Function>("watchViewer")?.call((view,))
    }

    pub(super) fn throw(&self, message: &str) -> rquickjs::Error {
        Exception::throw_message(&self.ctx, message)
    }
}
