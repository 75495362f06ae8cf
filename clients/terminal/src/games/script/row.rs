//! A scene's row: tiles that wrap, or a chain that winds from edge to edge.

use crossterm::style::Stylize;

use super::block::{Block, flow};
use super::cursor::Spot;
use super::painter::{Mark, Painter, Size};
use super::tile::Lie;
use crate::paint::{Line, spans};

impl Painter<'_> {
    pub(super) fn row(&self, part: usize, size: Size, is_chained: bool, room: usize) -> Block {
        let is_open = |index| self.press(Spot::Item(index)).is_some();
        let has_choice = !is_chained && self.items.of_part(part).any(is_open);
        let tile = |index, is_reversed| {
            let is_idle = has_choice && self.mark(index) == Mark::None && self.item(index).die.is_none();
            self.tile(index, Lie { size, is_chained, is_reversed, is_idle }, room)
        };
        let tiles = Vec::from_iter(self.items.of_part(part).map(|index| (index, tile(index, false))));
        let width_of = |(_, tile): &(usize, Block)| tile.width();
        if !is_chained {
            // Tokens have a margin of their own.
            let gap = usize::from(tiles.iter().any(|(_, tile)| tile.height() > 1));
            let line = |tiles: Vec<(usize, Block)>| levelled(tiles.into_iter().map(|it| it.1).collect(), gap);
            return Block::stacked(flow(tiles, width_of, gap, room).into_iter().map(line), 0);
        }

        let room = room.saturating_sub(2);
        let lines = flow(tiles, width_of, 0, room);
        let count = lines.len();
        let line = |(number, tiles): (usize, Vec<(usize, Block)>)| {
            let is_reversed = number % 2 == 1;
            let tiles = match is_reversed {
                true => tiles.into_iter().rev().map(|(index, _)| tile(index, true)).collect(),
                false => tiles.into_iter().map(|(_, tile)| tile).collect(),
            };
            wound(levelled(tiles, 0), room, is_reversed, [number > 0, number + 1 < count])
        };
        Block::stacked(lines.into_iter().enumerate().map(line), 0)
    }
}

/// Side by side, with tokens level with what the boxes hold, and all on one row for the cursor.
fn levelled(mut tiles: Vec<Block>, gap: usize) -> Block {
    let middle = tiles.iter().map(|tile| tile.height().saturating_sub(1) / 2).max().unwrap_or(0);
    for tile in tiles.iter_mut().filter(|tile| tile.height() == 1) {
        tile.lines.splice(..0, vec![Line::default(); middle]);
    }
    let mut line = Block::beside(tiles, gap);
    line.spots.iter_mut().for_each(|spot| spot.2 = middle);
    line
}

/// A line of a chain, with the bends by which it comes from the one above and goes on to the one below.
fn wound(line: Block, room: usize, is_reversed: bool, [comes, goes_on]: [bool; 2]) -> Block {
    let (width, middle) = (line.width(), line.height().saturating_sub(1) / 2);
    let spare = room.saturating_sub(width);
    let wind = |(y, tiles): (usize, Line)| {
        let (entry, exit) = if is_reversed { ("╯", "╭") } else { ("╰", "╮") };
        let bend = |is_there: bool, corner: &'static str, is_on_its_way: bool| match () {
            () if is_there && y == middle => corner.dim(),
            () if is_there && is_on_its_way => "│".dim(),
            () => " ".dim(),
        };
        let (entry, exit) = (bend(comes, entry, y < middle), bend(goes_on, exit, y > middle));
        let rest = if goes_on && y == middle { "─" } else { " " }.repeat(spare).dim();
        match is_reversed {
            true => spans![exit, rest, tiles.fit(width), entry],
            false if goes_on => spans![entry, tiles.fit(width), rest, exit],
            false => spans![entry, tiles],
        }
    };
    let left = 1 + if is_reversed { spare } else { 0 };
    Block {
        lines: line.lines.into_iter().enumerate().map(wind).collect(),
        spots: line.spots.into_iter().map(|(index, x, y)| (index, x + left, y)).collect(),
    }
}
