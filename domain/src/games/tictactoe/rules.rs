use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::board::{Board, Cells, each};
use super::{Action, Ending, Options, View};
use crate::game::{Context, Game, Party, Round, Status, Turn, Viewer};
use crate::pieces::Cell;
use crate::{Content, Invalid, Seat, Verdict, Violation};

pub(super) const SIZES: RangeInclusive<u8> = 3..=5;

const CELL_TAKEN: Violation = Violation::new("cell_taken", "that cell is marked already");

pub(crate) struct TicTacToe;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct State {
    size: u8,
    pub(super) starter: Seat,
    marks: [Cells; 2],
    pub(super) moves: Vec<Cell>,
    ending: Option<Ending>,
    previous: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Event {
    Marked { seat: Seat, cell: Cell },
    Ended { winner: Option<Seat>, line: Vec<Cell> },
}

impl State {
    fn turn(&self) -> Seat {
        if self.moves.len().is_multiple_of(2) { self.starter } else { self.starter.next(2) }
    }

    fn bit(&self, cell: Cell) -> Result<Cells, Violation> {
        cell.index(self.size.into(), self.size.into()).map(|index| 1 << index)
    }
}

impl Game for TicTacToe {
    const SEATS: RangeInclusive<usize> = 2..=2;
    const MINUTES: u16 = 1;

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
        Invalid::unless_within("size", options.size, SIZES)
    }

    fn begin(options: &Options, round: Round, previous: Option<&State>) -> State {
        State {
            size: options.size,
            starter: round.starter,
            marks: [0; 2],
            moves: Vec::new(),
            ending: None,
            previous: previous.and_then(|state| state.ending.clone()),
        }
    }

    fn decide(state: &State, seat: Seat, action: &Action, _: &mut Context) -> Result<Vec<Event>, Violation> {
        let &Action::Mark { cell } = action;
        let (bit, taken) = (state.bit(cell)?, state.marks[0] | state.marks[1]);
        if taken & bit != 0 {
            return Err(CELL_TAKEN);
        }
        let board = Board::new(state.size);
        let mut events = vec![Event::Marked { seat, cell }];
        if let Some(line) = board.completed_line(state.marks[seat.index()] | bit) {
            events.push(Event::Ended {
                winner: Some(seat),
                line: each(line).map(|bit| board.cell(bit)).collect(),
            });
        } else if taken | bit == board.all() {
            events.push(Event::Ended { winner: None, line: Vec::new() });
        }
        Ok(events)
    }

    fn evolve(state: &mut State, event: &Event) {
        match event {
            &Event::Marked { seat, cell } => {
                state.marks[seat.index()] |= state.bit(cell).unwrap_or(0);
                state.moves.push(cell);
            }
            Event::Ended { winner, line } => {
                state.ending = Some(Ending { winner: *winner, line: line.clone() })
            }
        }
    }

    fn status(state: &State) -> Status {
        match state.ending {
            None => Status::Awaiting(vec![Turn::new(state.turn(), state.moves.len() as u32)]),
            Some(Ending { winner: None, .. }) => Status::Over(Verdict::duel(None, "board_full")),
            Some(Ending { winner, .. }) => Status::Over(Verdict::duel(winner, "line")),
        }
    }

    fn view(state: &State, _: Viewer) -> View {
        let size = usize::from(state.size);
        let owner = |index: usize| Seat::all(2).find(|seat| state.marks[seat.index()] >> index & 1 == 1);
        View {
            size: state.size,
            board: (0..size)
                .map(|row| (0..size).map(|column| owner(row * size + column)).collect())
                .collect(),
            starter: state.starter,
            moves: state.moves.clone(),
            turn: state.ending.is_none().then(|| state.turn()),
            ending: state.ending.clone(),
            previous: state.previous.clone(),
        }
    }

    fn choices(view: &View) -> Vec<Action> {
        let cells = view.board.iter().flatten().enumerate();
        let empty = cells.filter(|(_, owner)| owner.is_none());
        empty.map(|(index, _)| Action::Mark { cell: Cell::at(index, view.size.into()) }).collect()
    }
}
