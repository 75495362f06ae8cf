//! All that the rules know of running a script.

use std::collections::BTreeMap;
use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;
use std::time::Duration;

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Manifest, ScriptHash, Table};
use crate::{Level, MatchId, Seat, steers_screen};

const MAX_FAULT_CHARS: usize = 500;

pub type Json = Box<RawValue>;

/// Runs scripts, and answers in JSON. A call blocks, and has no effect but its answer, so it can be made again.
pub trait Sandbox: Send + Sync {
    /// How many rulings it makes at once.
    fn width(&self) -> usize {
        1
    }

    fn run(&self, source: &Source, scope: Scope, limits: Limits, call: &Call) -> Result<String, Fault>;
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Source {
    pub hash: ScriptHash,
    pub text: Arc<str>,
}

impl Source {
    pub fn new(text: &str) -> Self {
        Self { hash: ScriptHash::of(text), text: text.into() }
    }
}

/// Which calls may meet what an earlier one left in the script's globals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Scope {
    Fresh,
    /// Those of this match that are for the same reader: the rules, a seat with secrets, or whoever has none.
    Match(MatchId),
    /// All, so that a check can tell that it matters. Values that JSON would spoil are refused too.
    Trial(u64),
}

impl Scope {
    /// Which of so many workers keeps its contexts, if it has any.
    pub fn lane(self, width: usize) -> Option<usize> {
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(self);
        (hash as usize).checked_rem(width).filter(|_| self != Self::Fresh)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Limits {
    pub file_bytes: usize,
    pub state_bytes: usize,
    pub scene_bytes: usize,
    /// Of the processor, so that a busy machine fails no script.
    pub time: Duration,
    pub heap_bytes: usize,
    /// The hard bot's search, in tens of thousands of the engine's calls and branches.
    pub effort: u32,
}

impl Limits {
    pub const USUAL: Self = Self {
        file_bytes: 256 << 10,
        state_bytes: 64 << 10,
        scene_bytes: 64 << 10,
        time: Duration::from_secs(1),
        heap_bytes: 64 << 20,
        effort: 700,
    };
}

/// `chance` is the key of the ruling's draws.
#[derive(Debug, Serialize, Deserialize)]
pub enum Call {
    /// Gives what a [`Manifest`] is read from.
    Describe,
    /// Gives [`Ruled`].
    Setup { table: Table, chance: [u8; 32] },
    /// Gives [`Ruled`].
    Play { table: Table, chance: [u8; 32], state: Json, seat: Seat, chosen: String },
    /// Gives [`Shown`].
    Show { spectator: String, seats: Vec<String>, awaited: Vec<Seat>, has_own: bool },
    /// Gives a move; or for one that is `weighed`, its tries and those of the most promising other.
    Think {
        view: Json,
        starter: Seat,
        moves: Vec<String>,
        level: Level,
        effort: u32,
        seed: u32,
        weighed: Option<String>,
    },
    /// Gives a state.
    Guess { view: String, seed: u32 },
    /// Gives the number of sequences of each length.
    Count { table: Table, depth: u8 },
    /// Gives `[name, line, JSON]` for each of the file's top-level variables.
    Globals,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Ruled {
    pub state: Json,
    /// Each `[word, arguments]`.
    pub said: Vec<Json>,
    pub draws: usize,
    pub is_new_turn: bool,
    /// By [`Table::show`]. It comes with the ruling, since a second call would cost as much as the script's work.
    pub shown: Shown,
    /// Only of a deal.
    pub backdrop: Option<Json>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Shown {
    /// The spectator's; and then each seat's, unless making the first did not ask whose it was.
    pub scenes: Vec<Json>,
    /// Each awaited seat's.
    pub moves: Vec<Json>,
}

/// What went wrong in a scripted game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ScriptFault")]
pub struct Fault {
    /// In English, for the script's author.
    pub message: String,
    /// The script's function that was called, such as `play`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub function: Option<String>,
    /// In the script's file: where it happened, or else where that function begins.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    /// No script could be run, so this one is not to blame.
    #[serde(skip)]
    pub is_outage: bool,
}

impl Fault {
    /// A script chooses what it throws, so the message is cut short and made fit to print.
    pub fn new(message: impl fmt::Display) -> Self {
        let message = message.to_string().replace(steers_screen, " ").chars().take(MAX_FAULT_CHARS).collect();
        Self { message, function: None, line: None, is_outage: false }
    }

    pub fn of(function: &str, message: impl fmt::Display) -> Self {
        Self { function: Some(function.into()), ..Self::new(message) }
    }

    pub(super) fn located(self, lines: &BTreeMap<String, u32>) -> Self {
        Self { line: self.line.or_else(|| lines.get(self.function.as_ref()?).copied()), ..self }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line.iter().try_for_each(|line| write!(f, "line {line}: "))?;
        self.function.iter().try_for_each(|function| write!(f, "in {function}: "))?;
        f.write_str(&self.message)
    }
}

impl std::error::Error for Fault {}

/// A script that is ready to run. A copy shares it.
#[derive(Clone)]
pub struct Program {
    pub source: Source,
    pub manifest: Arc<Manifest>,
    pub sandbox: Arc<dyn Sandbox>,
    pub scope: Scope,
    pub limits: Limits,
}

impl Program {
    /// Runs the file, to learn what game it is.
    pub fn load(source: Source, sandbox: Arc<dyn Sandbox>, limits: Limits) -> Result<Self, Fault> {
        if source.text.len() > limits.file_bytes {
            return Err(Fault::new(format!(
                "the file has over {} bytes (limits.script_size)",
                limits.file_bytes
            )));
        }
        let manifest = Manifest::read(&sandbox.run(&source, Scope::Fresh, limits, &Call::Describe)?)?;
        Ok(Self { source, manifest: Arc::new(manifest), sandbox, scope: Scope::Fresh, limits })
    }

    #[must_use]
    pub fn within(&self, scope: Scope) -> Self {
        Self { scope, ..self.clone() }
    }

    pub(super) fn ask<T: DeserializeOwned>(&self, call: &Call) -> Result<T, Fault> {
        let answer = self.sandbox.run(&self.source, self.scope, self.limits, call);
        answer.and_then(|json| read(&json).map_err(Fault::new)).map_err(|it| it.located(&self.manifest.lines))
    }
}

impl fmt::Debug for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Program({})", self.source.hash)
    }
}

/// The error names the place in the value. Its line and column would mean nothing to an author.
pub(super) fn read<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, String> {
    // Tracking the path costs time, so it is done only on a second reading.
    let traced = serde_json::from_str(json)
        .or_else(|_| serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(json)));
    traced.map_err(|error| {
        let why = error.inner().to_string();
        let why = why.rsplit_once(" at line ").map_or(&*why, |(why, _)| why);
        if error.path().iter().len() == 0 { why.to_owned() } else { format!("{}: {why}", error.path()) }
    })
}

/// Unlike [`json`], it does not read what it has written.
pub(super) fn text_of(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

pub(super) fn json(value: &impl Serialize) -> Json {
    serde_json::value::to_raw_value(value).unwrap_or_default()
}
