use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::engine::position::{self, COLUMNS, Cells, Position, ROWS, each, in_fours};
use super::{Action, Ending, Options, View};
use crate::game::{Context, Game, Round, Status, Turn, Viewer};
use crate::pieces::Cell;
use crate::{Seat, Verdict, Violation};

const COLUMN_FULL: Violation = Violation::new("column_full", "that column is full");

pub(crate) struct ConnectFour;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct State {
    starter: Seat,
    pub(super) moves: Vec<Cell>,
    ending: Option<Ending>,
    previous: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Event {
    Dropped { seat: Seat, cell: Cell },
    Ended { winner: Option<Seat>, line: Vec<Cell> },
}

impl State {
    fn seat_of_move(&self, index: usize) -> Seat {
        Seat(((self.starter.index() + index) % 2) as u8)
    }
}

pub(super) fn position_after(moves: &[Cell]) -> Position {
    let bit = |cell: &Cell| position::cell(cell.column(), ROWS - 1 - cell.row());
    moves.iter().map(bit).fold(Position::default(), Position::after)
}

fn cell_of(bit: Cells) -> Cell {
    let (column, height) = position::place(bit);
    Cell::new(ROWS - 1 - height, column)
}

pub(super) fn drop_on(landing: Cells) -> Action {
    Action::Drop { column: position::place(landing).0 as u8 + 1 }
}

impl Game for ConnectFour {
    const SEATS: RangeInclusive<usize> = 2..=2;
    const MINUTES: u16 = 3;

    type Options = Options;
    type State = State;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Stats = super::stats::Stats;

    fn turn_seconds(_: &Options, _: usize) -> u32 {
        30
    }

    fn begin(_: &Options, round: Round, previous: Option<&State>) -> State {
        let previous = previous.and_then(|state| state.ending.clone());
        State { starter: round.starter, moves: Vec::new(), ending: None, previous }
    }

    fn decide(state: &State, seat: Seat, action: &Action, _: &mut Context) -> Result<Vec<Event>, Violation> {
        let &Action::Drop { column } = action;
        let index = usize::from(column).checked_sub(1).filter(|&index| index < COLUMNS);
        let before = position_after(&state.moves);
        let landing = before.landings() & position::column(index.ok_or(Violation::OFF_BOARD)?);
        if landing == 0 {
            return Err(COLUMN_FULL);
        }
        let after = before.after(landing);
        let line: Vec<Cell> = each(in_fours(after.waiter)).map(cell_of).collect();
        let winner = (!line.is_empty()).then_some(seat);
        let ended = (winner.is_some() || after.empty() == 0).then_some(Event::Ended { winner, line });
        Ok([Event::Dropped { seat, cell: cell_of(landing) }].into_iter().chain(ended).collect())
    }

    fn evolve(state: &mut State, event: &Event) {
        match event.clone() {
            Event::Dropped { cell, .. } => state.moves.push(cell),
            Event::Ended { winner, line } => state.ending = Some(Ending { winner, line }),
        }
    }

    fn status(state: &State) -> Status {
        let dropped = state.moves.len();
        match state.ending.as_ref().map(|ending| ending.winner) {
            None => Status::Awaiting(vec![Turn::new(state.seat_of_move(dropped), dropped as u32)]),
            Some(None) => Status::Over(Verdict::duel(None, "board_full")),
            Some(winner) => Status::Over(Verdict::duel(winner, "line")),
        }
    }

    fn view(state: &State, _: Viewer) -> View {
        let mut board = vec![vec![None; COLUMNS]; ROWS];
        for (index, cell) in state.moves.iter().enumerate() {
            board[cell.row()][cell.column()] = Some(state.seat_of_move(index));
        }
        View {
            board,
            starter: state.starter,
            moves: state.moves.clone(),
            turn: state.ending.is_none().then(|| state.seat_of_move(state.moves.len())),
            ending: state.ending.clone(),
            previous: state.previous.clone(),
        }
    }

    fn choices(view: &View) -> Vec<Action> {
        each(position_after(&view.moves).landings()).map(drop_on).collect()
    }
}
