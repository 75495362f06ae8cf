//! A board of cells, with row letters, column numbers and a cursor.

use std::ops::Range;

use crossterm::event::KeyCode;
use crossterm::style::Stylize;
use tapete_domain::pieces::Cell;

use crate::paint::{Line, spans};

/// The columns that the row letters and the scroll marks take.
const MARGINS: usize = 4;

pub(crate) struct Grid {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
    /// From 2. From 3 the cursor has brackets too.
    pub(crate) cell_width: usize,
    /// Whether lines run between the cells.
    pub(crate) ruled: bool,
    pub(crate) cursor: Option<Cell>,
}

impl Grid {
    /// A board larger than `room` (columns, rows) scrolls with its cursor, and arrows mark the hidden sides.
    pub(crate) fn draw(&self, room: (usize, usize), content: impl Fn(Cell) -> Line) -> Vec<Line> {
        let rule = usize::from(self.ruled);
        let centre = self.cursor.unwrap_or(Cell::new(0, 0));
        let rows = window(self.rows, room.1.saturating_sub(1 + rule) / (1 + rule), centre.row());
        let fitting = room.0.saturating_sub(MARGINS + rule) / (self.cell_width + rule);
        let columns = window(self.columns, fitting, centre.column());
        let under = |is_last| ruling(columns.len(), self.cell_width, is_last);
        let drawn = |ruling: String| self.ruled.then(|| format!("  {ruling}").dim().into());
        let bar = || if self.ruled { "│".dim() } else { "".dim() };

        let mut lines = vec![self.heading(&columns)];
        lines.extend(drawn(top_ruling(columns.len(), self.cell_width)));
        for row in rows.clone() {
            let is_last = row + 1 == rows.end;
            let letter = Cell::new(row, 0).to_string().chars().next().unwrap_or(' ');
            let cells = columns.clone().map(|column| Cell::new(row, column));
            let line = cells.fold(spans![letter.dim(), " ", bar()], |line, cell| {
                line.then(self.cell(cell, content(cell))).then(bar())
            });
            let (above, below) = (row == rows.start && row > 0, is_last && rows.end < self.rows);
            lines.push(line.then(if above { " ▲" } else { "" }).then(if below { " ▼" } else { "" }));
            lines.extend(drawn(under(is_last)));
        }
        lines
    }

    fn heading(&self, columns: &Range<usize>) -> Line {
        let gap = if self.ruled { " " } else { "" };
        // Numbers of two digits would run together over narrow cells, so only the odd ones are written.
        let number = |column: usize| match column + 1 {
            number if self.cell_width < 3 && number > 9 && number % 2 == 0 => Line::default(),
            number => number.to_string().dim().into(),
        };
        let numbers = Line::join(columns.clone().map(|column| number(column).centre(self.cell_width)), gap);
        let (left, right) = (columns.start > 0, columns.end < self.columns);
        spans![if left { "◄ " } else { "  " }, gap, numbers, if right { " ►" } else { "" }]
    }

    fn cell(&self, cell: Cell, content: Line) -> Line {
        match self.cell_width {
            width if self.cursor != Some(cell) => content.centre(width),
            width @ 3.. => spans!["[", content.centre(width - 2), "]"].restyle(Stylize::reverse),
            width => content.centre(width).restyle(Stylize::reverse),
        }
    }
}

pub(crate) fn top_ruling(columns: usize, cell_width: usize) -> String {
    across(columns, cell_width, ["┌", "┬", "┐"])
}

/// The line under a row of cells.
pub(crate) fn ruling(columns: usize, cell_width: usize, is_last: bool) -> String {
    across(columns, cell_width, if is_last { ["└", "┴", "┘"] } else { ["├", "┼", "┤"] })
}

fn across(columns: usize, cell_width: usize, [left, middle, right]: [&str; 3]) -> String {
    format!("{left}{}{right}", vec!["─".repeat(cell_width); columns].join(middle))
}

/// Up to `fitting` of `count` places, around `centre`.
fn window(count: usize, fitting: usize, centre: usize) -> Range<usize> {
    let shown = fitting.max(1).min(count);
    let start = centre.saturating_sub(shown / 2).min(count - shown);
    start..start + shown
}

/// The cell that Enter would choose, once a view has placed it.
#[derive(Default)]
pub(crate) struct Cursor(pub(crate) Option<Cell>);

impl Cursor {
    /// Whether the key was an arrow, and so has been used.
    pub(crate) fn steer(&mut self, key: KeyCode, rows: usize, columns: usize) -> bool {
        let moved = self.0.and_then(|cell| steer(cell, key, rows, columns));
        self.0 = moved.or(self.0);
        moved.is_some()
    }

    /// Goes to the open cell that is nearest to `from`. With none open it stays where it is.
    pub(crate) fn rest_near(&mut self, from: Cell, open: impl Iterator<Item = Cell>) {
        let distance = |cell: &Cell| cell.row().abs_diff(from.row()) + cell.column().abs_diff(from.column());
        self.0 = open.min_by_key(distance).or(self.0);
    }
}

/// Where an arrow key takes a cursor, which stops at the edges. None for any other key.
pub(crate) fn steer(cursor: Cell, key: KeyCode, rows: usize, columns: usize) -> Option<Cell> {
    let (down, right) = match key {
        KeyCode::Up => (-1, 0),
        KeyCode::Down => (1, 0),
        KeyCode::Left => (0, -1),
        KeyCode::Right => (0, 1),
        _ => return None,
    };
    let step = |from: usize, by, count: usize| from.saturating_add_signed(by).min(count.saturating_sub(1));
    Some(Cell::new(step(cursor.row(), down, rows), step(cursor.column(), right, columns)))
}

#[test]
fn a_large_board_scrolls_to_its_cursor() {
    let grid = Grid { rows: 26, columns: 40, cell_width: 3, ruled: false, cursor: Some(Cell::new(25, 39)) };
    let lines = grid.draw((78, 18), |_| "·".into());
    assert!(lines.len() == 18 && lines.iter().all(|line| line.width() <= 78));
    let [heading, first, .., last] = &lines.iter().map(Line::to_string).collect::<Vec<_>>()[..] else {
        panic!("too few lines")
    };
    assert!(heading.starts_with('◄') && heading.ends_with("40 ") && first.ends_with('▲'));
    assert!(last.starts_with('z') && last.ends_with("[·]"));
}
