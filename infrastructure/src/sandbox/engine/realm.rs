//! A script, loaded once for each of its readers, and what it throws put into words.

use std::collections::HashMap;
use std::sync::Arc;

use rquickjs::context::intrinsic::{Eval, Json, MapSet, Promise, Proxy, RegExp, RegExpCompiler, TypedArrays};
use rquickjs::function::{Rest, This};
use rquickjs::object::Property;
use rquickjs::{CaughtError, Coerced, Context, Ctx, Exception, Function, Module, Object, Runtime, Value};
use tapete_domain::Seat;
use tapete_domain::games::script::{Fault, Limits, Source};

use super::Stopwatch;

const FILE: &str = "game.js";
const HARNESS: &str = include_str!("harness.js");
const CLONE: &str = include_str!("clone.js");
/// A script that has none of these gets no typed arrays, which are a fifth of a context.
const SIGNS_OF_TYPED_ARRAYS: [&str; 9] = [
    "8Array",
    "16Array",
    "32Array",
    "64Array",
    "ClampedArray",
    "ArrayBuffer",
    "DataView",
    "Atomics",
    "structuredClone",
];
/// The engine allocates in pages, and leaves what is free in them out of its count.
const UNCOUNTED_BYTES: usize = 96 << 10;
/// The engine's own first collection would come while it is still loading the script.
const FIRST_COLLECTION_BYTES: usize = 1 << 20;
/// No script can name these.
const GAME: &str = "tapete game";
const TOOLS: &str = "tapete harness";
const KEPT: &str = "tapete kept";
/// Lets the harness read the file's own variables.
const PEEPHOLE: &str = "\n;globalThis['tapete peek'] = function () { return eval(arguments[0]); };";

/// No `Date`, `performance` or `WeakRef`, which would differ from run to run.
type BuiltIns = (Eval, RegExpCompiler, RegExp, Json, MapSet, Promise, Proxy);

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
    pub watch: Option<Arc<Watch>>,
    limits: Limits,
    is_trial: bool,
    stopwatch: Arc<Stopwatch>,
}

/// How to tell that a script has kept something outside its state. It is worked out once for each script.
pub(super) struct Watch {
    /// The file, and behind it a function that gives all that it could have changed.
    text: String,
    /// That function's JSON in a new context.
    at_first: String,
    has_typed_arrays: bool,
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
        runtime.set_gc_threshold(FIRST_COLLECTION_BYTES);
        runtime.set_interrupt_handler(Some(Box::new(move || {
            timed.lap().ticks += 1;
            timed.is_over_limit()
        })));
        Ok(Self {
            contexts: HashMap::new(),
            runtime,
            source: source.clone(),
            watch: None,
            limits,
            is_trial,
            stopwatch: stopwatch.clone(),
        })
    }

    pub(super) fn contexts(&self) -> usize {
        self.contexts.len()
    }

    pub(super) fn bytes(&self) -> usize {
        self.runtime.memory_usage().malloc_size as usize + UNCOUNTED_BYTES
    }

    pub(super) fn with<T>(
        &mut self,
        reader: Reader,
        work: impl for<'js> FnOnce(&Realm<'_, 'js>) -> rquickjs::Result<T>,
    ) -> Result<T, Fault> {
        let reader = if self.is_trial { Reader::Inspector } else { reader };
        let is_watched = matches!(reader, Reader::Rules | Reader::Viewer(_));
        if is_watched && self.watch.is_none() {
            self.watch = Some(Arc::new(self.prepare_watch()?));
        }
        let (known, watch) =
            (self.contexts.get(&reader).cloned(), self.watch.as_deref().filter(|_| is_watched));
        let context = match (known.clone(), watch) {
            (Some(known), _) => Ok(known),
            (None, Some(Watch { has_typed_arrays: false, .. })) => Context::custom::<BuiltIns>(&self.runtime),
            (None, _) => Context::custom::<(BuiltIns, TypedArrays)>(&self.runtime),
        };
        let context = context.map_err(Fault::new)?;
        let (outcome, has_kept) = context.with(|ctx| {
            let game = match known {
                Some(_) => ctx.globals().get(GAME),
                None => self.load(&ctx, reader, watch.map(|watch| &*watch.text)),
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
            let has_kept = |watch: &Watch| kept(&realm.game).ok().is_none_or(|now| now != watch.at_first);
            let has_kept = outcome.is_ok() && watch.is_some_and(has_kept);
            Ok((outcome, has_kept))
        })?;
        // So a match goes the same way on any worker, after any restart, and under `tapete verify`.
        if has_kept {
            self.contexts.remove(&reader);
        } else {
            self.contexts.insert(reader, context);
        }
        outcome
    }

    /// In a heap of its own, which leaves none of its garbage in a match's.
    fn prepare_watch(&self) -> Result<Watch, Fault> {
        let mut heap = Self::new(&self.source, self.limits, false, &self.stopwatch)?;
        let places: Vec<String> = heap.with(Reader::Inspector, |realm| {
            realm.tool("changeable")?.call((realm.source, realm.game.clone()))
        })?;
        let text = format!(
            "{}\n;globalThis['{KEPT}'] = function () {{ return [{}]; }};",
            self.source.text,
            places.join(", ")
        );
        let context = Context::custom::<(BuiltIns, TypedArrays)>(&heap.runtime).map_err(Fault::new)?;
        let at_first = context.with(|ctx| {
            let game = heap.load(&ctx, Reader::Rules, Some(&text));
            game.and_then(|game| kept(&game)).map_err(|error| heap.explain(&ctx, error))
        })?;
        let has_typed_arrays = SIGNS_OF_TYPED_ARRAYS.iter().any(|sign| text.contains(sign));
        Ok(Watch { text, at_first, has_typed_arrays })
    }

    fn load<'js>(
        &self,
        ctx: &Ctx<'js>,
        reader: Reader,
        watched: Option<&str>,
    ) -> rquickjs::Result<Object<'js>> {
        self.stopwatch.lap().function = None;
        ctx.globals().get::<_, Object>("Math")?.remove("random")?;
        if self.source.text.contains("structuredClone") {
            evaluate(ctx, "clone.js", CLONE)?;
        }
        if reader == Reader::Inspector {
            // So that a syntax error at the end of the file is not the peephole's.
            Module::declare(ctx.clone(), FILE, &*self.source.text)?;
        }
        let module = match watched {
            Some(text) => evaluate(ctx, FILE, text)?,
            None => evaluate(ctx, FILE, &[&*self.source.text, PEEPHOLE].concat())?,
        };
        let missing = || Exception::throw_message(ctx, "the file must `export default` an object");
        let game = module.get::<_, Value>("default")?.into_object().ok_or_else(missing)?;
        ctx.globals().prop(GAME, Property::from(game.clone())).map(|()| game)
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

fn kept(game: &Object) -> rquickjs::Result<String> {
    let all: Value = game.ctx().globals().get::<_, Function>(KEPT)?.call((game.clone(),))?;
    game.ctx().json_stringify(all)?.map_or(Ok(String::new()), |json| json.to_string())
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

    pub(super) fn throw(&self, message: &str) -> rquickjs::Error {
        Exception::throw_message(&self.ctx, message)
    }
}
