//! Lines that remember where each item is drawn in them.

use crate::paint::{Line, beside};

#[derive(Clone, Default)]
pub(super) struct Block {
    pub(super) lines: Vec<Line>,
    /// An item's index, its column and its row.
    pub(super) spots: Vec<(usize, usize, usize)>,
}

impl From<Vec<Line>> for Block {
    fn from(lines: Vec<Line>) -> Self {
        Self { lines, spots: Vec::new() }
    }
}

impl Block {
    pub(super) fn width(&self) -> usize {
        self.lines.iter().map(Line::width).max().unwrap_or(0)
    }

    pub(super) fn height(&self) -> usize {
        self.lines.len()
    }

    /// One under another, `gap` rows apart. Empty ones take no room.
    pub(super) fn stacked(blocks: impl IntoIterator<Item = Self>, gap: usize) -> Self {
        let mut all = Self::default();
        for block in blocks.into_iter().filter(|block| block.height() > 0) {
            let top = if all.lines.is_empty() { 0 } else { all.height() + gap };
            all.lines.resize(top, Line::default());
            all.lines.extend(block.lines);
            all.spots.extend(block.spots.into_iter().map(|(index, x, y)| (index, x, y + top)));
        }
        all
    }

    pub(super) fn beside(blocks: Vec<Self>, gap: usize) -> Self {
        let (mut spots, mut left) = (Vec::new(), 0);
        for block in &blocks {
            spots.extend(block.spots.iter().map(|&(index, x, y)| (index, x + left, y)));
            left += block.width() + gap;
        }
        Self { lines: beside(blocks.into_iter().map(|block| block.lines), gap), spots }
    }
}

/// Shares things out among lines of so many columns, in their order.
pub(super) fn flow<T>(
    things: impl IntoIterator<Item = T>,
    width_of: impl Fn(&T) -> usize,
    gap: usize,
    room: usize,
) -> Vec<Vec<T>> {
    let (mut lines, mut used) = (Vec::<Vec<T>>::new(), 0);
    for thing in things {
        let width = width_of(&thing);
        match lines.last_mut() {
            Some(line) if used + gap + width <= room => {
                used += gap + width;
                line.push(thing);
            }
            _ => {
                used = width;
                lines.push(vec![thing]);
            }
        }
    }
    lines
}

/// The same for short texts.
pub(super) fn flow_lines(parts: impl IntoIterator<Item = Line>, gap: &str, room: usize) -> Vec<Line> {
    let parts = parts.into_iter().filter(|part| part.width() > 0).map(|part| part.abridge(room));
    flow(parts, Line::width, gap.len(), room).into_iter().map(|parts| Line::join(parts, gap)).collect()
}
