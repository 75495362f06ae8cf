//! A scene's grid: ruled where there is room, and denser where there is not.

use std::collections::HashMap;

use crossterm::style::Stylize;

use super::block::Block;
use super::items::row_letter;
use super::painter::{Ground, Painter, Size};
use crate::paint::{Line, spans};
use crate::pieces::{ruling, top_ruling};

/// The row letters, and a space.
const MARGIN: usize = 2;
const MAX_LABEL_WIDTH: usize = 8;

impl Painter<'_> {
    pub(super) fn grid(
        &self,
        part: usize,
        is_checkered: bool,
        is_flipped: bool,
        size: Size,
        room: usize,
    ) -> Block {
        let cell_of = |index: usize| Some((self.items.all[index].cell?, (index, self.cell_content(index))));
        let cells: HashMap<_, _> = self.items.of_part(part).filter_map(cell_of).collect();
        let side = |count: Option<usize>| {
            let count = count.map_or(0, |last| last + 1);
            Vec::from_iter((0..count).map(|at| if is_flipped { count - 1 - at } else { at }))
        };
        let (rows, columns) =
            (side(cells.keys().map(|it| it.0).max()), side(cells.keys().map(|it| it.1).max()));
        let Some(fitting) = room.saturating_sub(MARGIN).checked_div(columns.len()) else {
            return Block::default();
        };
        let widest = cells.values().map(|(_, content)| content.width()).max().unwrap_or(0);
        let width = match size {
            Size::Large => (widest + 2).max(5),
            Size::Medium => (widest + 2).max(4),
            Size::Small => (widest + 2).max(3).min(fitting).max(1),
        };
        let is_ruled = size == Size::Large;
        let bar = if is_ruled { "│" } else { "" };
        let rule = |ruling: String| is_ruled.then(|| Line::from(format!("  {ruling}").dim()));

        // Numbers of two digits would run together over narrow cells.
        let number = |&column: &usize| match column + 1 {
            number if width < 3 && number > 9 && number % 2 == 0 => Line::default().fit(width),
            number => Line::from(number.to_string().dim()).centre(width),
        };
        let gap = if is_ruled { " " } else { "" };
        let mut block = Block::from(vec![spans!["  ", gap, Line::join(columns.iter().map(number), gap)]]);
        block.lines.extend(rule(top_ruling(columns.len(), width)));
        for &row in &rows {
            let mut line = spans![row_letter(row).dim(), " ", bar.dim()];
            for &column in &columns {
                let cell = cells.get(&(row, column)).map(|(index, content)| {
                    block.spots.push((*index, line.width() + width / 2, block.height()));
                    let is_light = is_checkered && (row + column) % 2 == 0;
                    self.cell(*index, content.clone(), is_light, is_ruled || is_checkered, width)
                });
                // Between rules, a gap has to look unlike an empty cell.
                let hole =
                    || if is_ruled { "/".repeat(width).dim().into() } else { Line::default().fit(width) };
                line = spans![line, cell.unwrap_or_else(hole), bar.dim()];
            }
            block.lines.push(line);
            block.lines.extend(rule(ruling(columns.len(), width, Some(&row) == rows.last())));
        }
        block
    }

    /// Its token, or else its label.
    pub(super) fn cell_content(&self, index: usize) -> Line {
        match self.token(self.item(index)) {
            token if token.width() > 0 => token,
            _ => Line::from(self.label(index).unwrap_or_default().dim()).clip(MAX_LABEL_WIDTH),
        }
    }

    fn cell(&self, index: usize, content: Line, is_light: bool, is_outlined: bool, width: usize) -> Line {
        let (mut ground, mark) = (Ground::of(self.item(index)), self.mark(index));
        // On a checkered board it stands out by breaking the pattern.
        ground.is_shaded ^= is_light;
        let blank = if is_outlined || !ground.is_bare() { "" } else { "·" };
        self.grounded(self.marked(content, mark, blank, width), ground, width)
    }
}
