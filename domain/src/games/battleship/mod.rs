//! Battleship (Hundir la flota): hide a fleet, and take turns to fire until one is sunk.

mod bot;
mod fleet;
mod review;
mod rules;
mod stats;
#[cfg(test)]
mod tests;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Seat;
use crate::pieces::{Cell, Numbered};
pub use fleet::{Class, Direction, Ship, random_fleet};
pub(crate) use rules::Battleship;

/// The options of Battleship.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "BattleshipOptions")]
pub struct Options {
    /// Rows and columns of each seat's waters.
    #[schemars(range(min = 8, max = 15))]
    pub size: u8,
}

impl Default for Options {
    fn default() -> Self {
        Self { size: 10 }
    }
}

/// A move in Battleship.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schemars(rename = "BattleshipAction")]
pub enum Action {
    /// Places the whole fleet: one ship of 5, two of 4, three of 3 and four of 2. Ships may touch.
    /// Refusals: `wrong_fleet`, `off_board`, `ships_overlap`, `already_placed`.
    Place { ships: Vec<Ship> },
    /// Fires at the rival's waters. Refusals: `already_shot`, `off_board`, `place_first`.
    Fire { cell: Cell },
}

/// A round of Battleship, as one seat or a spectator sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BattleshipView")]
pub struct View {
    pub size: u8,
    /// The viewer's ships; null before they are placed, and for a spectator.
    pub fleet: Option<Vec<Ship>>,
    /// What everyone knows of each seat's waters.
    pub waters: Vec<Waters>,
    /// The seat to fire; null while fleets are being placed, and once the round is over.
    pub turn: Option<Seat>,
    /// The latest happenings, oldest first.
    pub recent: Vec<Numbered<Happening>>,
    pub ending: Option<Ending>,
    /// How the round before this one ended.
    pub previous: Option<Ending>,
    /// Null but in a replay.
    pub secrets: Option<Secrets>,
}

/// What everyone knows of one seat's waters.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BattleshipWaters")]
pub struct Waters {
    /// Whether the seat has placed its fleet.
    pub placed: bool,
    /// The rival's shots at these waters, in order.
    pub shots: Vec<Shot>,
    /// In the order they sank.
    pub sunk: Vec<Ship>,
    /// The lengths of the other ships, longest first. At the start, the fleet to place.
    pub afloat: Vec<u8>,
}

/// A shot and its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BattleshipShot")]
pub struct Shot {
    pub cell: Cell,
    pub answer: Answer,
}

/// What a shot did. A ship sinks when its last cell is hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "BattleshipAnswer")]
pub enum Answer {
    Miss,
    Hit,
    Sunk,
}

/// Something that everyone saw in Battleship.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schemars(rename = "BattleshipHappening")]
pub enum Happening {
    /// A seat placed its fleet.
    Placed { seat: Seat },
    /// A seat fired; `sunk` names the ship that went down.
    Fired { seat: Seat, cell: Cell, answer: Answer, sunk: Option<Class> },
}

/// How a round of Battleship ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BattleshipEnding")]
pub struct Ending {
    pub winner: Seat,
    /// How many shots the winner fired.
    pub shots: usize,
    /// Each seat's ships.
    pub fleets: Vec<Vec<Ship>>,
}

/// The hidden ships of Battleship.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BattleshipSecrets")]
pub struct Secrets {
    /// Each seat's ships; none before it has placed them.
    pub fleets: Vec<Vec<Ship>>,
}
