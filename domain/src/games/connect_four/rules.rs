use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::engine::position::{self, COLUMNS, Cells, Position, ROWS, each, in_fours};
use super::{Action, Ending, Options, Puzzle, View, puzzle};
use crate::game::{Context, Game, Party, Round, Status, Turn, Viewer};
use crate::pieces::Cell;
use crate::{Content, Invalid, Seat, Verdict, Violation};

const COLUMN_FULL: Violation = Violation::new("column_full", "that column is full");

pub(crate) struct ConnectFour;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct State {
    starter: Seat,
    pub(super) moves: Vec<Cell>,
    ending: Option<Ending>,
    previous: Option<Ending>,
    puzzle: Option<Puzzle>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Event {
    Posed { cells: Vec<Cell> },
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

    fn check(options: &Options, _: Party, _: &Content) -> Result<(), Invalid> {
        options.win_in.map_or(Ok(()), |discs| Invalid::unless_within("win_in", discs, puzzle::WINS_IN))
    }

    fn poses_puzzle(options: &Options) -> bool {
        options.win_in.is_some()
    }

    fn is_laborious(options: &Options) -> bool {
        options.win_in.is_some()
    }

    fn begin(options: &Options, round: Round, previous: Option<&State>) -> State {
        let previous = previous.and_then(|state| state.ending.clone());
        let puzzle = options.win_in.map(|win_in| Puzzle { given: 0, win_in });
        State { starter: round.starter, moves: Vec::new(), ending: None, previous, puzzle }
    }

    fn deal(state: &State, cx: &mut Context) -> Vec<Event> {
        let pose = |it: Puzzle| puzzle::pose(it.win_in, cx.chance).into_iter().map(cell_of).collect();
        Vec::from_iter(state.puzzle.map(|puzzle| Event::Posed { cells: pose(puzzle) }))
    }

    fn drawn(event: &Event) -> Option<(&'static str, usize)> {
        if let Event::Posed { cells } = event { Some(("discs", cells.len())) } else { None }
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
        let has_run_out = state.puzzle.is_some_and(|it| it.discs_left(state.moves.len() + 1) == 0);
        let winner = (!line.is_empty()).then_some(seat).or(has_run_out.then(|| state.starter.next(2)));
        let ended = (winner.is_some() || after.empty() == 0).then_some(Event::Ended { winner, line });
        Ok([Event::Dropped { seat, cell: cell_of(landing) }].into_iter().chain(ended).collect())
    }

    fn evolve(state: &mut State, event: &Event) {
        match event.clone() {
            Event::Posed { cells } => {
                state.puzzle.iter_mut().for_each(|puzzle| puzzle.given = cells.len());
                state.moves = cells;
            }
            Event::Dropped { cell, .. } => state.moves.push(cell),
            Event::Ended { winner, line } => state.ending = Some(Ending { winner, line }),
        }
    }

    fn status(state: &State) -> Status {
        let dropped = state.moves.len();
        match &state.ending {
            None => Status::Awaiting(vec![Turn::new(state.seat_of_move(dropped), dropped as u32)]),
            Some(Ending { winner: None, .. }) => Status::Over(Verdict::duel(None, "board_full")),
            Some(Ending { winner, line }) => {
                Status::Over(Verdict::duel(*winner, if line.is_empty() { "out_of_discs" } else { "line" }))
            }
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
            puzzle: state.puzzle,
        }
    }

    fn choices(view: &View) -> Vec<Action> {
        each(position_after(&view.moves).landings()).map(drop_on).collect()
    }
}
