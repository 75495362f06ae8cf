//! Tic-tac-toe (tres en raya) on 3×3, 4×4 or 5×5: a whole row, column or diagonal wins.

mod board;
mod bot;
mod review;
mod rules;
mod stats;
#[cfg(test)]
mod tests;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Seat;
use crate::pieces::Cell;
pub(crate) use rules::TicTacToe;

/// The options of tic-tac-toe.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "TicTacToeOptions")]
pub struct Options {
    /// Rows and columns, and the length of a winning line.
    #[schemars(range(min = 3, max = 5))]
    pub size: u8,
}

impl Default for Options {
    fn default() -> Self {
        Self { size: 3 }
    }
}

/// A move in tic-tac-toe.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schemars(rename = "TicTacToeAction")]
pub enum Action {
    /// Marks an empty cell. Refusals: `cell_taken`, `off_board`.
    Mark { cell: Cell },
}

/// A round of tic-tac-toe. It has no secrets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "TicTacToeView")]
pub struct View {
    pub size: u8,
    /// The seat that marked each cell, row by row.
    pub board: Vec<Vec<Option<Seat>>>,
    /// The seat that made the first mark, or will.
    pub starter: Seat,
    /// The cells marked so far, in order. The seats alternate.
    pub moves: Vec<Cell>,
    /// Null once the round is over.
    pub turn: Option<Seat>,
    pub ending: Option<Ending>,
    /// How the round before this one ended.
    pub previous: Option<Ending>,
}

/// How a round of tic-tac-toe ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "TicTacToeEnding")]
pub struct Ending {
    /// Null for a draw.
    pub winner: Option<Seat>,
    /// The winning line from end to end; empty for a draw.
    pub line: Vec<Cell>,
}
