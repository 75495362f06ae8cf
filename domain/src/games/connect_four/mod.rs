//! Connect Four (Conecta 4): drop discs into seven columns of six, and be the first with four in a line.

mod bot;
mod engine;
mod puzzle;
mod review;
mod rules;
mod stats;
#[cfg(test)]
mod tests;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Seat;
use crate::pieces::Cell;
pub(crate) use rules::ConnectFour;

/// The options of Connect Four.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "ConnectFourOptions")]
pub struct Options {
    /// A puzzle, for practice only: some discs are given, and the starter must win with so many more.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 2, max = 5), extend("x-puzzle" = true))]
    pub win_in: Option<u8>,
}

/// A move in Connect Four.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schemars(rename = "ConnectFourAction")]
pub enum Action {
    /// Drops a disc. Refusals: `column_full`, `off_board`.
    Drop {
        /// From 1 on the left to 7.
        column: u8,
    },
}

/// A round of Connect Four. It has no secrets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ConnectFourView")]
pub struct View {
    /// The seat whose disc is in each cell, row by row from the top.
    pub board: Vec<Vec<Option<Seat>>>,
    /// The seat that dropped the first disc, or will.
    pub starter: Seat,
    /// Where each disc landed, in order; `f1` is bottom left. The seats alternate.
    pub moves: Vec<Cell>,
    /// Null once the round is over.
    pub turn: Option<Seat>,
    pub ending: Option<Ending>,
    /// How the round before this one ended.
    pub previous: Option<Ending>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<Puzzle>,
}

/// The starter must win with `win_in` discs after those that were given, or else loses.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ConnectFourPuzzle")]
pub struct Puzzle {
    /// How many of `moves` were on the board at the start.
    pub given: usize,
    pub win_in: u8,
}

impl Puzzle {
    fn discs_left(self, dropped: usize) -> u8 {
        self.win_in.saturating_sub(dropped.saturating_sub(self.given).div_ceil(2) as u8)
    }
}

impl View {
    /// Those that the starter of a puzzle has.
    pub fn discs_left(&self) -> Option<u8> {
        self.puzzle.map(|puzzle| puzzle.discs_left(self.moves.len()))
    }
}

/// How a round of Connect Four ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ConnectFourEnding")]
pub struct Ending {
    /// Null for a draw.
    pub winner: Option<Seat>,
    /// Every disc of the winning line, or lines; empty for a draw, and for a puzzle whose discs ran out.
    pub line: Vec<Cell>,
}
