//! Games that are one JavaScript file each. `docs/scripts.md` is the file's contract.
//!
//! The script is asked once, at each ruling, for the next state and for all that anyone will be shown of it. The
//! answer is stored, so views, replays and rebuilds run no script.

mod bot;
mod count;
mod drawing;
mod key;
mod lenient;
mod manifest;
mod review;
mod rules;
mod ruling;
mod sandbox;
mod scene;
mod snapshot;
mod stats;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod text;
mod trial;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::Seat;
pub use crate::chance::Draws;
use crate::json::Written;
use crate::pieces::Numbered;
pub use key::{ScriptHash, ScriptKey};
pub use manifest::{Bots, Manifest, Title};
pub(crate) use rules::{Event, Script};
pub use sandbox::{Call, Fault, Json, Limits, Program, Ruled, Sandbox, Scope, Shown, Source};
pub use scene::{Die, Domino, Item, Part, Scene};
pub use table::Table;
pub use text::{Text, Words};
pub use trial::{Findings, Flop};

const MAX_MOVE_CHARS: usize = 64;

/// Which scripted game, and how it is set.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "ScriptOptions")]
pub struct Options {
    pub key: ScriptKey,
    /// The script's own options. Those that are left out take their defaults.
    #[serde(default)]
    pub settings: Map<String, Value>,
    /// The file that the match is played by. The server sets it, whatever a request says.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hash: Option<ScriptHash>,
}

/// A move in a scripted game: one of the prompt's choices. Refusal: `not_offered`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "ScriptAction")]
pub struct Action {
    #[serde(rename = "move")]
    pub chosen: String,
}

/// A round of a scripted game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ScriptView")]
pub struct View {
    pub key: ScriptKey,
    pub data: Data,
    /// The seat that the script was told to start this round with.
    pub starter: Seat,
    /// What to draw. It offers only this viewer's legal moves.
    pub scene: Written<Scene>,
    /// This viewer's legal moves.
    pub moves: Vec<String>,
    /// The latest lines of the list of moves, oldest first.
    pub recent: Written<Vec<Numbered<Line>>>,
    /// Whether seats have secrets of their own, which a shared device must hide.
    pub has_own: bool,
    /// Why the match was abandoned, if the script failed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fault: Option<Fault>,
    /// Only in a replay.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub secrets: Option<Secrets>,
}

/// What one viewer may know of a script's state. It is also what the script's `scene` and `moves` are given.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ScriptData")]
pub struct Data {
    /// Null for a spectator.
    pub seat: Option<Seat>,
    pub seats: usize,
    pub options: Map<String, Value>,
    /// The open table.
    pub shared: Written<Value>,
    /// This seat's secrets; null for a spectator.
    pub own: Written<Value>,
    /// The awaited seats, as the script gives them: a list, or one.
    pub turn: Value,
    /// A number for each seat; null until the round is over.
    pub scores: Value,
}

/// A public line in a scripted game's list of moves: its `text`; or else that the `seat` moved, with the `move`
/// unless that is a secret.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ScriptLine")]
pub struct Line {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<Text>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
    #[serde(rename = "move", default, skip_serializing_if = "Option::is_none")]
    pub chosen: Option<String>,
}

/// The rest of a script's state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ScriptSecrets")]
pub struct Secrets {
    /// One for each seat, or none.
    pub own: Vec<Value>,
    pub hidden: Value,
    /// What each seat was shown. Empty where that is the spectator's scene.
    pub scenes: Vec<Written<Scene>>,
}

/// A scripted game's file, which a replay carries so that it can be shown and checked anywhere.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ScriptFile")]
pub struct File {
    pub source: String,
    pub words: Words,
}
