//! Easy reads one number at a time and guesses blindly. Medium also compares numbers, and guesses by a rough
//! estimate. Hard works out the exact odds. Flags are ignored, as in a hint they are a person's and may be wrong.

use std::time::Duration;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::grid::Grid;
use super::logic::{Insight, Knowledge};
use super::rules::{Event, State};
use super::{Action, Minesweeper, Square, View, odds};
use crate::Level;
use crate::arena::Sheet;
use crate::game::{Bot, BotContext, BotRng, Judgement, Study};
use crate::pieces::Cell;

/// Risks that differ by less than this are equal but for rounding.
const RISK_STEP: f64 = 1e-9;

impl Bot for Minesweeper {
    const REVIEWS: bool = true;
    const CLOSING_PACE: Duration = Duration::from_millis(100);

    fn act(view: &View, level: Level, context: &mut BotContext) -> Action {
        let cell = choose(view, level, context.rng).unwrap_or(Cell::new(0, 0));
        if square(view, cell) == Square::Flag { Action::Flag { cell } } else { Action::Dig { cell } }
    }

    fn judge(view: &View, played: &Action, _: &mut Study) -> Option<Judgement<Action>> {
        super::review::judge(view, played)
    }

    fn pace(_: &View, level: Level, rng: &mut BotRng) -> Duration {
        Duration::from_millis(rng.random_range(match level {
            Level::Easy => 2500..4500,
            Level::Medium => 1400..2400,
            Level::Hard => 600..1100,
        }))
    }

    fn measure(_: &State, event: &Event, sheet: &mut Sheet) {
        if let Event::Laid(field) = event {
            sheet.note_table("draws a field", field.attempt + 1);
        }
    }
}

pub(super) fn square(view: &View, cell: Cell) -> Square {
    view.board.as_ref().map_or(Square::Hidden, |rows| rows[cell.row()].0[cell.column()])
}

pub(super) fn read(view: &View) -> Knowledge {
    let grid = Grid { rows: view.rows.into(), columns: view.columns.into() };
    let mut known = Knowledge::new(grid, view.mines.unwrap_or(0).into());
    for (row, squares) in view.board.iter().flatten().enumerate() {
        for (column, &square) in squares.0.iter().enumerate() {
            match square {
                Square::Number(number) => known.learn(Cell::new(row, column), number),
                Square::Dug | Square::Mine => known.unknown.remove(Cell::new(row, column)),
                Square::Hidden | Square::Flag => {}
            }
        }
    }
    known
}

fn choose(view: &View, level: Level, rng: &mut BotRng) -> Option<Cell> {
    let mut known = read(view);
    let grid = known.grid;
    if view.classic {
        return known.unknown.to_vec().choose(rng).copied();
    }
    if view.no_guess && known.unknown.len() == grid.area() {
        return Some(Cell::new(grid.rows / 2, grid.columns / 2));
    }
    if known.find_safe(if level == Level::Easy { Insight::OneNumber } else { Insight::TwoNumbers }) {
        // Staying near the last dig makes a game easy to follow.
        let last = view.last.unwrap_or(Cell::new(0, 0));
        let distance = |cell: Cell| cell.row().abs_diff(last.row()) + cell.column().abs_diff(last.column());
        let effort = |&cell: &Cell| (square(view, cell) == Square::Flag, distance(cell));
        return known.safe.to_vec().into_iter().min_by_key(effort);
    }
    let risks = match level {
        Level::Easy => return known.unknown.to_vec().choose(rng).copied(),
        Level::Medium => odds::estimated(&known),
        Level::Hard => odds::exact(&known).unwrap_or_else(|| odds::estimated(&known)),
    };
    // A cell with few hidden neighbours is the likeliest to open an area: at the start, a corner.
    let dread =
        |&(cell, risk): &(Cell, f64)| ((risk / RISK_STEP).round() as u64, known.unknown.around(cell).len());
    risks.into_iter().min_by_key(dread).map(|(cell, _)| cell)
}
