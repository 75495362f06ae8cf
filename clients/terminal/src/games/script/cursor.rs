//! A cursor that stops only where something can be played.

use crossterm::event::KeyCode;

/// An item, by its place among the scene's; or the button of a move, by its place among the legal ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Spot {
    Item(usize),
    Button(usize),
}

/// A spot, and the column and row at which it is drawn.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stop {
    pub(super) spot: Spot,
    pub(super) x: usize,
    pub(super) y: usize,
}

impl Default for Stop {
    fn default() -> Self {
        Self { spot: Spot::Item(0), x: 0, y: 0 }
    }
}

impl Stop {
    /// A row is about as tall as three columns are wide.
    fn distance(&self, other: &Self) -> usize {
        self.x.abs_diff(other.x) + 3 * self.y.abs_diff(other.y)
    }

    /// `stops` are in reading order. Up and down skip no row, and left and right no stop of a row, so the arrows
    /// reach them all. None for a key that does not steer.
    pub(super) fn steered(self, key: KeyCode, stops: &[Self]) -> Option<Self> {
        let at = stops.iter().position(|stop| stop.spot == self.spot)?;
        let (next, previous) = (stops[(at + 1) % stops.len()], stops[(at + stops.len() - 1) % stops.len()]);
        let nearest = |is_so: &dyn Fn(&Self) -> bool| {
            stops.iter().copied().filter(is_so).min_by_key(|stop| self.distance(stop))
        };
        let in_row = |y: Option<usize>| nearest(&|stop| Some(stop.y) == y).unwrap_or(self);
        let rows = stops.iter().map(|stop| stop.y);
        // Buttons wrap as a text does.
        let wraps = matches!(self.spot, Spot::Button(_));
        Some(match key {
            KeyCode::Tab => next,
            KeyCode::BackTab => previous,
            KeyCode::Home => *stops.first()?,
            KeyCode::End => *stops.last()?,
            KeyCode::Right if wraps || next.y == self.y => next,
            KeyCode::Left if wraps || previous.y == self.y => previous,
            KeyCode::Right => nearest(&|stop| stop.x > self.x).unwrap_or(next),
            KeyCode::Left => nearest(&|stop| stop.x < self.x).unwrap_or(previous),
            KeyCode::Down => in_row(rows.filter(|&y| y > self.y).min()),
            KeyCode::Up => in_row(rows.filter(|&y| y < self.y).max()),
            _ => return None,
        })
    }
}

/// The stop at which the cursor was, or else the nearest. None with no stops.
pub(super) fn rest(cursor: Option<Stop>, stops: &[Stop]) -> Option<Stop> {
    let Some(cursor) = cursor else { return stops.first().copied() };
    stops.iter().copied().min_by_key(|stop| (stop.spot != cursor.spot, cursor.distance(stop)))
}
