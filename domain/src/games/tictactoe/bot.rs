//! Easy marks at random, medium looks two marks ahead, and hard never loses.

use std::cmp::Reverse;
use std::collections::HashMap;

use rand::seq::SliceRandom;

use super::board::{Board, Cells, each};
use super::rules::{Event, State};
use super::{Action, TicTacToe, View};
use crate::arena::Sheet;
use crate::game::{Bot, BotContext, Game, Judgement, Study, Viewer};
use crate::{Level, Outcome};

const MEDIUM_DEPTH: u8 = 2;
/// Positions that one proof may visit.
const PROOF_BUDGET: u32 = 20_000;

impl Bot for TicTacToe {
    const REVIEWS: bool = true;

    fn act(view: &View, level: Level, context: &mut BotContext) -> Action {
        let board = Board::new(view.size);
        let position = Position::of(view);
        let mut cells: Vec<Cells> = each(position.empty(&board)).collect();
        cells.shuffle(context.rng);
        let best = match level {
            Level::Easy => cells.first().copied(),
            Level::Medium => {
                cells.into_iter().min_by_key(|&cell| minimax(&board, position.mark(cell), MEDIUM_DEPTH - 1))
            }
            Level::Hard => best_marks(&board, position, &cells).first().copied(),
        };
        Action::Mark { cell: board.cell(best.unwrap_or(1)) }
    }

    fn judge(view: &View, played: &Action, _: &mut Study) -> Option<Judgement<Action>> {
        super::review::judge(view, played)
    }

    fn measure(state: &State, event: &Event, sheet: &mut Sheet) {
        if let Event::Ended { .. } = event {
            sheet.note_table("marks a game", Self::view(state, Viewer::Spectator).moves.len() as u32);
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Position {
    pub mover: Cells,
    pub waiter: Cells,
}

impl Position {
    pub(super) fn of(view: &View) -> Self {
        let mut position = Self { mover: 0, waiter: 0 };
        for (index, owner) in view.board.iter().flatten().enumerate() {
            match owner {
                None => {}
                _ if *owner == view.turn => position.mover |= 1 << index,
                _ => position.waiter |= 1 << index,
            }
        }
        position
    }

    pub(super) fn empty(self, board: &Board) -> Cells {
        board.all() & !(self.mover | self.waiter)
    }

    pub(super) fn mark(self, cell: Cells) -> Self {
        Self { mover: self.waiter, waiter: self.mover | cell }
    }
}

/// The mover's value as far as `depth` marks show: above 0 a win, below 0 a loss, and sooner is larger.
fn minimax(board: &Board, position: Position, depth: u8) -> i8 {
    if board.completed_line(position.waiter).is_some() {
        return -1 - depth as i8;
    }
    let Some(deeper) = depth.checked_sub(1) else { return 0 };
    each(position.empty(board)).map(|cell| -minimax(board, position.mark(cell), deeper)).max().unwrap_or(0)
}

/// The marks among which the hard bot chooses: wins, else forced wins, else those proved safe, and of them
/// the ones that leave a rival most room for error.
pub(super) fn best_marks(board: &Board, position: Position, cells: &[Cells]) -> Vec<Cells> {
    let mut prover = Prover::new(board);
    let rate = |&cell: &Cells| {
        let after = position.mark(cell);
        let wins = board.completed_line(after.waiter).is_some();
        let forces_win = !wins && prover.prove(after, Side::Waiter) == Some(true);
        let is_safe = !wins && prover.prove(after, Side::Mover) == Some(false);
        let blocks = winning_cells(board, position.waiter, position.mover) & cell != 0;
        let promise = if wins { 0 } else { threat(board, after.waiter, after.mover) };
        let danger = if wins { 0 } else { threat(board, after.mover, after.waiter) };
        // On the small boards all safe marks count alike, which keeps the bot's games varied.
        let pressure = if board.all().count_ones() > 16 { promise as i32 - danger as i32 } else { 0 };
        (wins, forces_win, is_safe, blocks, pressure)
    };
    let ratings: Vec<_> = cells.iter().map(rate).collect();
    let best = ratings.iter().max();
    cells.iter().zip(&ratings).filter(|(_, rating)| Some(*rating) == best).map(|(&cell, _)| cell).collect()
}

/// What a completed line counts in [`threat`].
const WHOLE: u32 = 1 << 5;

/// The Erdős-Selfridge potential: each line still open to `attacker` counts half for every mark it lacks.
/// Below one whole with the defender to move, or below a half with the attacker to move, the defender
/// can always block. An empty 5×5 board is at 12/32, so there a safe mark never needs a search.
fn threat(board: &Board, attacker: Cells, defender: Cells) -> u32 {
    let open = board.lines.iter().filter(|&line| line & defender == 0);
    open.map(|line| WHOLE >> (line & !attacker).count_ones()).sum()
}

fn winning_cells(board: &Board, attacker: Cells, defender: Cells) -> Cells {
    let lacking = board.lines.iter().filter(|&line| line & defender == 0).map(|line| line & !attacker);
    lacking.filter(|cells| cells.count_ones() == 1).fold(0, |all, cell| all | cell)
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Side {
    Mover,
    Waiter,
}

/// Settles whether one side can force a win.
pub(super) struct Prover<'a> {
    board: &'a Board,
    known: HashMap<(Position, Side), bool>,
    budget: u32,
}

impl<'a> Prover<'a> {
    pub(super) fn new(board: &'a Board) -> Self {
        Self { board, known: HashMap::new(), budget: 0 }
    }

    /// What the mark comes to for the mover, with perfect play. `None` if the budget ran out.
    pub(super) fn value_of(&mut self, position: Position, cell: Cells) -> Option<Outcome> {
        let after = position.mark(cell);
        if self.board.completed_line(after.waiter).is_some() || self.prove(after, Side::Waiter)? {
            return Some(Outcome::Won);
        }
        Some(if self.prove(after, Side::Mover)? { Outcome::Lost } else { Outcome::Drawn })
    }

    /// `None` if the budget ran out.
    fn prove(&mut self, position: Position, side: Side) -> Option<bool> {
        self.budget = PROOF_BUDGET;
        self.forces_win(position, side)
    }

    fn forces_win(&mut self, position: Position, side: Side) -> Option<bool> {
        let Position { mover, waiter } = position;
        if winning_cells(self.board, mover, waiter) != 0 {
            return Some(side == Side::Mover);
        }
        let (can_be_blocked, next_side) = match side {
            Side::Mover => (threat(self.board, mover, waiter) < WHOLE / 2, Side::Waiter),
            Side::Waiter => (threat(self.board, waiter, mover) < WHOLE, Side::Mover),
        };
        if can_be_blocked {
            return Some(false);
        }
        if let Some(&known) = self.known.get(&(position, side)) {
            return Some(known);
        }
        self.budget = self.budget.checked_sub(1)?;

        // The mover needs one mark that wins; the waiter needs every mark to lose.
        let decisive = side == Side::Mover;
        let mut answer = !decisive;
        for cell in self.candidates(position) {
            if self.forces_win(position.mark(cell), next_side)? == decisive {
                answer = decisive;
                break;
            }
        }
        self.known.insert((position, side), answer);
        Some(answer)
    }

    /// The marks worth trying, likeliest first.
    fn candidates(&self, position: Position) -> Vec<Cells> {
        let forced = winning_cells(self.board, position.waiter, position.mover);
        let mut cells: Vec<_> = each(if forced == 0 { position.empty(self.board) } else { forced }).collect();
        cells.sort_by_cached_key(|cell| {
            let mine = position.mover | cell;
            Reverse(
                threat(self.board, mine, position.waiter) as i32
                    - threat(self.board, position.waiter, mine) as i32,
            )
        });
        cells
    }
}
