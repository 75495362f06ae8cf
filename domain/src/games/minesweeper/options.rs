//! The boards on offer, and which custom ones can be played.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::grid::{Grid, MAX_COLUMNS, MAX_ROWS};
use crate::Invalid;

/// On a thinner board hardly any field can be cleared without a guess.
const NO_GUESS_MIN_SIDE: usize = 4;

/// The options of Minesweeper.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "MinesweeperOptions")]
pub struct Options {
    pub board: Board,
    /// For a custom board.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 26), extend("default" = 9))]
    pub rows: Option<u16>,
    /// For a custom board.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 40), extend("default" = 9))]
    pub columns: Option<u16>,
    /// For a custom board. With `no_guess`, about a fifth of the cells at most.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 1039), extend("default" = 10))]
    pub mines: Option<u16>,
    /// Logic alone clears the field. The classic board ignores it.
    pub no_guess: bool,
    /// A puzzle, for practice only: a lone player's field is laid and opened before their first dig, as in a race.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schemars(extend("x-puzzle" = true))]
    pub opened: bool,
}

/// `beginner` is 9×9 with 10 mines, `intermediate` 16×16 with 40 and `expert` 16×30 with 99.
/// `classic` is the blind game: 3×3 with 1 to 8 mines, and no numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "MinesweeperBoard")]
pub enum Board {
    Beginner,
    Intermediate,
    Expert,
    Classic,
    Custom,
}

impl Default for Options {
    fn default() -> Self {
        Self { board: Board::Beginner, rows: None, columns: None, mines: None, no_guess: true, opened: false }
    }
}

/// What the options come to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Plan {
    pub grid: Grid,
    /// None on the classic board, where chance decides.
    pub mines: Option<usize>,
    pub no_guess: bool,
}

impl Plan {
    pub(super) fn is_classic(self) -> bool {
        self.mines.is_none()
    }
}

impl Options {
    pub(super) fn plan(&self) -> Plan {
        let or = |number: Option<u16>, standard| usize::from(number.unwrap_or(standard));
        let (rows, columns, mines) = match self.board {
            Board::Beginner => (9, 9, Some(10)),
            Board::Intermediate => (16, 16, Some(40)),
            Board::Expert => (16, 30, Some(99)),
            Board::Classic => (3, 3, None),
            Board::Custom => (or(self.rows, 9), or(self.columns, 9), Some(or(self.mines, 10))),
        };
        Plan { grid: Grid { rows, columns }, mines, no_guess: self.no_guess && mines.is_some() }
    }

    pub(super) fn check(&self) -> Result<(), Invalid> {
        let Plan { grid, mines, no_guess } = self.plan();
        let sizes = [
            ("rows", self.rows, Some(grid.rows)),
            ("columns", self.columns, Some(grid.columns)),
            ("mines", self.mines, mines),
        ];
        for (name, asked, planned) in sizes {
            if asked.is_some() && asked.map(usize::from) != planned {
                return Err(Invalid::new(format!("to set {name}, board must be custom")));
            }
        }
        let Some(mines) = mines else { return Ok(()) };
        Invalid::unless_within("rows", grid.rows, 1..=MAX_ROWS)?;
        Invalid::unless_within("columns", grid.columns, 1..=MAX_COLUMNS)?;
        if grid.area() == 1 {
            return Err(
                Invalid::new("rows and columns must make at least two cells").for_reason("board_too_small")
            );
        }
        let most = grid.area() - 1;
        Invalid::unless_within("mines", mines, 1..=most)
            .map_err(|invalid| invalid.for_reason("mine_count").with_limit(most))?;
        if no_guess { check_no_guess(grid, mines) } else { Ok(()) }
    }
}

fn check_no_guess(grid: Grid, mines: usize) -> Result<(), Invalid> {
    let (Grid { rows, columns }, most) = (grid, most_mines_without_guessing(grid));
    let (fault, reason, limit) = if rows.min(columns) < NO_GUESS_MIN_SIDE {
        let fault =
            format!("no_guess needs at least {NO_GUESS_MIN_SIDE} rows and {NO_GUESS_MIN_SIDE} columns");
        (fault, "too_narrow_for_no_guess", NO_GUESS_MIN_SIDE)
    } else if mines > most {
        let fault = format!("with no_guess, mines must be at most {most} on {rows}×{columns}, not {mines}");
        (fault, "too_dense_for_no_guess", most)
    } else {
        return Ok(());
    };
    Err(Invalid::new(format!("{fault}; or set no_guess to false")).for_reason(reason).with_limit(limit))
}

/// Up to here, wherever the first dig falls, a few hundred draws at most give a field that needs no guess.
pub(super) fn most_mines_without_guessing(grid: Grid) -> usize {
    if grid.rows.min(grid.columns) < 6 { grid.area() / 6 } else { grid.area() / 5 + 4 }
}
