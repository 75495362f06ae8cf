//! Minesweeper (Buscaminas): dig every safe cell, alone or in a race over copies of one field.

mod bot;
mod field;
mod grid;
mod logic;
mod odds;
mod options;
mod review;
mod rules;
mod sheet;
mod square;
mod stats;
#[cfg(test)]
mod tests;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Seat;
use crate::pieces::{Cell, Numbered};
pub use options::{Board, Options};
pub(crate) use rules::Minesweeper;
pub use square::{MinesweeperRow, Square};

/// A move in Minesweeper. Any of them is refused with `off_board`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schemars(rename = "MinesweeperAction")]
pub enum Action {
    /// Digs a hidden cell. Refusals: `already_dug`, `flagged`.
    Dig { cell: Cell },
    /// Puts a flag on a hidden cell, or takes it off. The deadline stands. Refusal: `already_dug`.
    Flag { cell: Cell },
    /// Digs the hidden neighbours of a number that has as many flags around it.
    /// Refusals: `not_a_number`, `flags_differ`, `nothing_to_dig`.
    Chord { cell: Cell },
}

/// A round of Minesweeper, as one seat or a spectator sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MinesweeperView")]
pub struct View {
    pub rows: u8,
    pub columns: u8,
    /// How many mines there are; null on the classic board until the round is over.
    pub mines: Option<u16>,
    /// The blind game: no numbers, no flood and no safe first dig.
    pub classic: bool,
    /// Whether logic alone clears this field.
    pub no_guess: bool,
    /// The viewer's copy, from the top row down. A spectator sees a lone player's, and in a race null.
    pub board: Option<Vec<MinesweeperRow>>,
    /// The cell of `board` that was last dug or chorded, or at which a race was opened.
    pub last: Option<Cell>,
    /// The match's `elapsed_ms` at which the stopwatch started; null before a lone player's first dig.
    pub started_ms: Option<u64>,
    /// One for each seat.
    pub progress: Vec<Progress>,
    /// Every mine and number; null until the round is over.
    pub field: Option<Vec<MinesweeperRow>>,
    /// The latest happenings, oldest first.
    pub recent: Vec<Numbered<Happening>>,
    pub ending: Option<Ending>,
    /// How the round before this one ended.
    pub previous: Option<Ending>,
    /// Null but in a replay, once the mines are laid.
    pub secrets: Option<Secrets>,
}

/// How far one seat has got in Minesweeper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MinesweeperProgress")]
pub struct Progress {
    pub status: Standing,
    /// Safe cells dug.
    pub dug: u16,
    /// The time up to the seat's latest dig: from its first one alone, and from the start in a race.
    pub time_ms: u64,
}

/// Whether a seat is still in a round of Minesweeper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "MinesweeperStanding")]
pub enum Standing {
    Digging,
    Cleared,
    Exploded,
    Late,
}

/// Something that everyone saw in Minesweeper. None names a cell, which would help a rival.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schemars(rename = "MinesweeperHappening")]
pub enum Happening {
    /// A seat dug this many safe cells.
    Dug { seat: Seat, cells: u16 },
    /// A seat dug the last safe cell.
    Cleared { seat: Seat },
    /// A seat dug a mine, and is out of the round.
    Exploded { seat: Seat },
    /// A seat ran out of time or left, and is out of the round.
    Late { seat: Seat },
}

/// How a round of Minesweeper ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MinesweeperEnding")]
pub struct Ending {
    /// Where each seat stood.
    pub progress: Vec<Progress>,
}

/// The hidden part of Minesweeper, and what it takes to check it against the seed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MinesweeperSecrets")]
pub struct Secrets {
    /// Row by row.
    pub mines: Vec<Cell>,
    /// The cells that were kept out of the draw, so that the first dig was safe.
    pub spared: Vec<Cell>,
    /// The first cell dug; null on the classic board.
    pub opening: Option<Cell>,
    /// Which draw was accepted, from 0. Those before it needed a guess.
    pub attempt: u32,
    /// Each seat's copy.
    pub boards: Vec<Vec<MinesweeperRow>>,
}
