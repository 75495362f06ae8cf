//! The shape of a board, and sets of its cells as bits.

use crate::pieces::{Cell, set_bits};

pub(super) const MAX_ROWS: usize = 26;
pub(super) const MAX_COLUMNS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Grid {
    pub rows: usize,
    pub columns: usize,
}

impl Grid {
    pub(super) fn area(self) -> usize {
        self.rows * self.columns
    }

    /// Row by row.
    pub(super) fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| Cell::new(row, column)))
    }

    /// The cell and those at most `reach` steps from it.
    pub(super) fn near(self, cell: Cell, reach: usize) -> impl Iterator<Item = Cell> {
        let span = move |middle: usize, end: usize| middle.saturating_sub(reach)..end.min(middle + reach + 1);
        span(cell.row(), self.rows)
            .flat_map(move |row| span(cell.column(), self.columns).map(move |column| Cell::new(row, column)))
    }

    pub(super) fn whole(self) -> CellSet {
        let mut set = CellSet::default();
        set.0[1..=self.rows].fill(((1 << self.columns) - 1) << 1);
        set
    }
}

/// A word for each row, with an empty border so that the edges need no care.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct CellSet([u64; MAX_ROWS + 2]);

impl CellSet {
    pub(super) fn contains(&self, cell: Cell) -> bool {
        self.0[cell.row() + 1] & (2 << cell.column()) != 0
    }

    /// Says whether the cell is new to the set.
    pub(super) fn insert(&mut self, cell: Cell) -> bool {
        let is_new = !self.contains(cell);
        self.0[cell.row() + 1] |= 2 << cell.column();
        is_new
    }

    pub(super) fn remove(&mut self, cell: Cell) {
        self.0[cell.row() + 1] &= !(2 << cell.column());
    }

    pub(super) fn len(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().all(|&row| row == 0)
    }

    /// Row by row.
    pub(super) fn to_vec(&self) -> Vec<Cell> {
        let mut cells = Vec::with_capacity(self.len());
        for (row, &word) in self.0[1..].iter().enumerate() {
            cells.extend(set_bits(word).map(|bit| Cell::new(row, bit - 1)));
        }
        cells
    }

    /// The members in the three by three cells about this one.
    pub(super) fn around(&self, cell: Cell) -> Patch {
        let (row, column) = (cell.row(), cell.column());
        let three = |step: usize| (self.0[row + step] >> column & 0b111) << (Patch::WIDTH * step);
        Patch((three(0) | three(1) | three(2)) << (Patch::MIDDLE - Patch::WIDTH - 1))
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| _ = set.insert(cell));
        set
    }
}

/// Cells at most three steps from some middle cell: room for the neighbours of two numbers that share any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Patch(u64);

impl Patch {
    const WIDTH: usize = 8;
    const MIDDLE: usize = 3 * Self::WIDTH + 3;

    pub(super) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(super) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The same cells, seen from a new middle at most two steps from the old one.
    pub(super) fn recentred(self, old: Cell, new: Cell) -> Self {
        let place = |cell: Cell| cell.row() * Self::WIDTH + cell.column();
        Self(self.0.rotate_left(place(old).wrapping_sub(place(new)) as u32))
    }

    pub(super) fn cells(self, middle: Cell) -> impl Iterator<Item = Cell> {
        set_bits(self.0).map(move |bit| {
            Cell::new(middle.row() + bit / Self::WIDTH - 3, middle.column() + bit % Self::WIDTH - 3)
        })
    }
}
