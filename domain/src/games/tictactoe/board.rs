//! The geometry of a board, with sets of cells as bits.

use crate::pieces::{Cell, set_bits};

/// One bit for each cell, row by row.
pub(super) type Cells = u32;

pub(super) struct Board {
    size: usize,
    /// Every row, every column and both diagonals.
    pub lines: Vec<Cells>,
}

impl Board {
    pub(super) fn new(size: u8) -> Self {
        let size = usize::from(size);
        let line = |first: usize, step: usize| (0..size).map(|n| 1 << (first + n * step)).sum::<Cells>();
        let straight = (0..size).flat_map(|n| [line(n * size, 1), line(n, size)]);
        Self { size, lines: straight.chain([line(0, size + 1), line(size - 1, size - 1)]).collect() }
    }

    pub(super) fn all(&self) -> Cells {
        (1 << (self.size * self.size)) - 1
    }

    pub(super) fn cell(&self, single: Cells) -> Cell {
        Cell::at(single.trailing_zeros() as usize, self.size)
    }

    pub(super) fn completed_line(&self, marks: Cells) -> Option<Cells> {
        self.lines.iter().copied().find(|line| line & !marks == 0)
    }
}

/// Each cell of a set, as a set of its own.
pub(super) fn each(cells: Cells) -> impl Iterator<Item = Cells> {
    set_bits(cells.into()).map(|place| 1 << place)
}
