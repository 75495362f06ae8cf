//! Connect Four: a disc held over the board, or a typed column.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use crossterm::style::Stylize;
use tapete_domain::Seat;
use tapete_domain::games::connect_four::{Action, View};
use tapete_domain::pieces::Cell;

use super::in_a_row::InARow;
use super::{Menu, Reply, Scene, Screen};
use crate::paint::{Line, beside, spans};
use crate::pieces::ruling;
use crate::words::{Words, say};

const CELL_WIDTH: usize = 5;
const FALL_OF_A_ROW: Duration = Duration::from_millis(50);

#[derive(Default)]
pub(super) struct ConnectFour {
    /// From 1.
    column: Option<u8>,
    discs: usize,
    dropped_at: Option<Instant>,
}

impl Screen for ConnectFour {
    type View = View;
    type Action = Action;

    const MENU: Menu = Menu::Cursor;

    fn draw(&self, scene: &Scene<Self>) -> Vec<Line> {
        let mut legend = discs(scene).legend("connect_four-moves", |cell| (cell.column() + 1).to_string());
        if let Some(count) = scene.view.discs_left().filter(|_| scene.view.ending.is_none()) {
            legend.insert(0, say!(scene, "connect_four-puzzle", count = count).bold().into());
        }
        beside([self.board(scene), legend], 4)
    }

    fn narrate(scene: &Scene<Self>) -> Vec<String> {
        let told = |(seat, cell): (Seat, Cell)| {
            say!(scene, "connect_four-dropped", name = scene.name(seat), column = cell.column() + 1)
        };
        discs(scene).played().skip(scene.view.puzzle.map_or(0, |it| it.given)).map(told).collect()
    }

    fn describe(&Action::Drop { column }: &Action, words: &Words) -> Line {
        say!(words, "connect_four-column", column = usize::from(column)).into()
    }

    fn parse(&mut self, typed: &str, _: &Scene<Self>) -> Reply<Action> {
        Reply::parsed(typed, |column| Action::Drop { column })
    }

    fn press(&mut self, key: KeyCode, scene: &Scene<Self>) -> Reply<Action> {
        let Some(column) = self.column.filter(|_| scene.is_my_turn()) else { return Reply::Ignored };
        let next = match key {
            KeyCode::Left => open_columns(scene).filter(|&open| open < column).max(),
            KeyCode::Right => open_columns(scene).find(|&open| open > column),
            KeyCode::Enter | KeyCode::Down => return Reply::Send(Action::Drop { column }),
            _ => return Reply::Ignored,
        };
        self.column = next.or(self.column);
        Reply::Handled
    }

    fn update(&mut self, scene: &Scene<Self>) {
        let from = self.column.unwrap_or(4);
        self.column = open_columns(scene).min_by_key(|open| open.abs_diff(from)).or(Some(from));
        let discs = scene.view.moves.len();
        if discs != self.discs {
            self.dropped_at =
                (scene.has_keys && scene.is_running() && discs > self.discs && scene.view.ending.is_none())
                    .then(Instant::now);
            self.discs = discs;
        }
    }
}

impl ConnectFour {
    fn board(&self, scene: &Scene<Self>) -> Vec<Line> {
        let columns = scene.view.board.first().map_or(0, Vec::len);
        let across = |gap: Line, content: &dyn Fn(usize) -> Line| {
            (0..columns).fold(gap.clone(), |line, column| {
                spans![line, content(column).centre(CELL_WIDTH), gap.clone()]
            })
        };
        let aim = scene.aim(self.column);
        let held = |column: usize| match (aim.map(usize::from), scene.current.you) {
            (Some(aim), Some(you)) if aim == column + 1 => spans!["▼", discs(scene).piece(you), "▼"],
            _ => Line::default(),
        };

        let mut lines =
            vec![across(" ".into(), &held), across(" ".into(), &|column| (column + 1).to_string().into())];
        for row in 0..scene.view.board.len() {
            lines.push(across("│".blue().into(), &|column| self.content(scene, Cell::new(row, column))));
            lines.push(ruling(columns, CELL_WIDTH, row + 1 == scene.view.board.len()).blue().into());
        }
        lines
    }

    fn content(&self, scene: &Scene<Self>, cell: Cell) -> Line {
        let last = scene.view.moves.last().copied();
        let fallen = self.dropped_at.map(|at| at.elapsed().div_duration_f32(FALL_OF_A_ROW) as usize);
        let falling = last.zip(fallen).filter(|(last, rows)| *rows < last.row());
        let discs = discs(scene);
        match falling {
            Some((last, row)) if cell == Cell::new(row, last.column()) => {
                discs.owner(last).map(|seat| discs.piece(seat)).unwrap_or_default()
            }
            Some((last, _)) if cell == last => Line::default(),
            _ => discs.content(cell),
        }
    }
}

fn open_columns(scene: &Scene<ConnectFour>) -> impl Iterator<Item = u8> {
    scene.choices.iter().map(|&Action::Drop { column }| column)
}

fn discs<'a>(scene: &'a Scene<ConnectFour>) -> InARow<'a> {
    let View { board, moves, ending, .. } = scene.view;
    let winning_line = ending.as_ref().map_or(&[][..], |ending| &ending.line);
    InARow { context: scene, board, moves, winning_line, pieces: ["●", "■"] }
}
