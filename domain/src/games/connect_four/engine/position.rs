//! A board as bits: seven to a column from the bottom up, the seventh always empty so that no line wraps.

use std::sync::LazyLock;

pub(crate) const COLUMNS: usize = 7;
pub(crate) const ROWS: usize = 6;
const CENTRE_FIRST: [usize; COLUMNS] = [3, 2, 4, 1, 5, 0, 6];

pub(crate) type Cells = u64;

const STRIDE: usize = ROWS + 1;
/// From a cell to the next of a line: across, along each diagonal, and up.
const STEPS: [usize; 4] = [STRIDE, STRIDE - 1, STRIDE + 1, 1];
pub(super) const BOTTOM: Cells = ((1 << (STRIDE * COLUMNS)) - 1) / ((1 << STRIDE) - 1);
pub(super) const BOARD: Cells = BOTTOM * 0b11_1111;
/// The first, third and fifth from the bottom.
pub(super) const ODD_ROWS: Cells = BOTTOM * 0b01_0101;

/// Both count from 0, the height from the bottom.
pub(crate) const fn cell(column: usize, height: usize) -> Cells {
    1 << (column * STRIDE + height)
}

/// The column and the height of the first cell of a set.
pub(crate) const fn place(cells: Cells) -> (usize, usize) {
    let index = cells.trailing_zeros() as usize;
    (index / STRIDE, index % STRIDE)
}

pub(crate) const fn column(column: usize) -> Cells {
    0b11_1111 << (column * STRIDE)
}

fn line_starts(cells: Cells, step: usize) -> Cells {
    let pairs = cells & cells >> step;
    pairs & pairs >> (2 * step)
}

pub(crate) fn has_four(cells: Cells) -> bool {
    STEPS.iter().fold(0, |all, &step| all | line_starts(cells, step)) != 0
}

/// Those of the cells that lie in a line of four of them.
pub(crate) fn in_fours(cells: Cells) -> Cells {
    STEPS.iter().fold(0, |all, &step| {
        let starts = line_starts(cells, step);
        let halves = starts | starts << step;
        all | halves | halves << (2 * step)
    })
}

/// Each line of four within these cells.
pub(super) fn fours(cells: Cells) -> impl Iterator<Item = Cells> {
    STEPS
        .into_iter()
        .flat_map(move |step| each(line_starts(cells, step)).map(move |start| start * line(step)))
}

/// The line that starts at the first cell.
const fn line(step: usize) -> Cells {
    1 | 1 << step | 1 << (2 * step) | 1 << (3 * step)
}

/// The lines through a cell. Those that it lacks of the most, thirteen, are empty.
pub(super) fn lines_through(cell: Cells) -> &'static [Cells; 13] {
    static LINES: LazyLock<Vec<[Cells; 13]>> = LazyLock::new(|| {
        let through = |index: usize| {
            let mut lines = fours(BOARD).filter(|line| line >> index & 1 == 1);
            std::array::from_fn(|_| lines.next().unwrap_or(0))
        };
        (0..STRIDE * COLUMNS).map(through).collect()
    });
    &LINES[cell.trailing_zeros() as usize]
}

/// These cells and all below them.
pub(super) fn beneath(cells: Cells) -> Cells {
    let two = (cells | cells >> 1) & BOARD;
    let four = two | (two >> 2) & (BOTTOM * 0b1111);
    four | (four >> 4) & (BOTTOM * 0b11)
}

fn mirrored(cells: Cells) -> Cells {
    let moved = |from: usize| (cells & column(from)) >> (from * STRIDE) << ((COLUMNS - 1 - from) * STRIDE);
    (0..COLUMNS).map(moved).sum()
}

pub(super) fn is_several(cells: Cells) -> bool {
    cells & cells.wrapping_sub(1) != 0
}

/// Each cell of a set, as a set of its own.
pub(crate) fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let lowest = cells & cells.wrapping_neg();
        cells ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// The cells, taken or not, that would give these discs a line.
pub(crate) fn completions(discs: Cells) -> Cells {
    let on_top = discs << 1 & discs << 2 & discs << 3;
    STEPS[..3].iter().fold(on_top, |all, &step| {
        let (before, after) = (discs << step, discs >> step);
        let (two_before, two_after) = (before & before << step, after & after >> step);
        all | two_before & (after | discs << (3 * step)) | two_after & (before | discs >> (3 * step))
    })
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub mover: Cells,
    pub waiter: Cells,
}

impl Position {
    pub(crate) fn taken(self) -> Cells {
        self.mover | self.waiter
    }

    pub(crate) fn empty(self) -> Cells {
        BOARD ^ self.taken()
    }

    /// Where a disc would land in each column.
    pub(crate) fn landings(self) -> Cells {
        (self.taken() + BOTTOM) & BOARD
    }

    pub(crate) fn after(self, landing: Cells) -> Self {
        Self { mover: self.waiter, waiter: self.mover | landing }
    }

    pub(super) fn mirrored(self) -> Self {
        Self { mover: mirrored(self.mover), waiter: mirrored(self.waiter) }
    }

    pub(crate) fn winning_landings(self) -> Cells {
        completions(self.mover) & self.landings()
    }

    /// The rows on which the mover's threats tend to win: odd for the starter, even for the other.
    pub(super) fn favoured_rows(self) -> Cells {
        if self.taken().count_ones().is_multiple_of(2) { ODD_ROWS } else { BOARD ^ ODD_ROWS }
    }

    /// The landings that do not let the rival win at once.
    pub(crate) fn safe_landings(self) -> Cells {
        let threats = completions(self.waiter) & self.empty();
        let forced = threats & self.landings();
        let candidates = match forced {
            0 => self.landings(),
            _ if is_several(forced) => 0,
            _ => forced,
        };
        candidates & !(threats >> 1)
    }
}

/// Each of at most one cell a column, from the centre out.
pub(crate) fn centre_first(landings: Cells) -> impl Iterator<Item = Cells> {
    CENTRE_FIRST.into_iter().map(move |index| landings & column(index)).filter(|&landing| landing != 0)
}
