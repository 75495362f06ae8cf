//! Fitting a scene in the room that there is: the largest drawing that fits, with the seats beside a board or above.

use std::collections::{HashMap, HashSet};

use crossterm::style::Stylize;
use tapete_domain::Seat;
use tapete_domain::games::script::{Item, Part, Text};
use tapete_domain::matches::SeatKind;

use super::block::{Block, flow_lines};
use super::cursor::{Spot, Stop};
use super::painter::{Painter, Size};
use crate::paint::{Line, spans, wrap};
use crate::words::say;

/// The least that a board must leave, for the seats to go beside it.
pub(super) const PANEL_ROOM: usize = 21;
/// From this width, a list of seats has room for the bots' levels.
const WIDE_PANEL: usize = 23;
const NAME_WIDTH: usize = 14;

pub(super) struct Layout {
    pub(super) table: Vec<Line>,
    /// They stay in sight under a table that scrolls.
    pub(super) buttons: Vec<Line>,
    /// In reading order.
    pub(super) stops: Vec<Stop>,
}

impl Painter<'_> {
    pub(super) fn lay_out(&self) -> Layout {
        let (width, height) = (self.scene.width, self.scene.height);
        if !self.scene.has_keys {
            return Layout {
                table: self.table(height).lines,
                buttons: self.list_of_moves(),
                stops: Vec::new(),
            };
        }
        let unoffered = self.unoffered(|_| true);
        let (mut buttons, mut of_buttons) = self.buttons(&unoffered);
        let mut table = self.table(height.saturating_sub(buttons.len()));
        // On a very narrow screen, a move whose item is cut off gets a button too.
        if table.spots.iter().any(|&(_, x, _)| x >= width) {
            table.spots.retain(|&(_, x, _)| x < width);
            let drawn: HashSet<usize> = table.spots.iter().map(|spot| spot.0).collect();
            (buttons, of_buttons) = self.buttons(&self.unoffered(|index| drawn.contains(&index)));
        }

        // A move that several parts offer is one stop, in the last of them.
        let chosen = |index| self.press(Spot::Item(index))?.chosen();
        let part = |index: usize| self.items.all[index].part;
        let last_parts: HashMap<_, _> =
            table.spots.iter().filter_map(|it| Some((chosen(it.0)?, part(it.0)))).collect();
        let is_stop = |index| {
            let is_last = chosen(index).is_none_or(|it| last_parts.get(it) == Some(&part(index)));
            self.press(Spot::Item(index)).is_some() && is_last
        };
        let of_items = table.spots.iter().filter(|spot| is_stop(spot.0));
        let mut stops = Vec::from_iter(of_items.map(|&(index, x, y)| Stop { spot: Spot::Item(index), x, y }));
        stops.sort_by_key(|stop| (stop.y, stop.x));
        if self.picked.is_none() {
            stops.extend(of_buttons.into_iter().map(|stop| Stop { y: stop.y + table.height(), ..stop }));
        }
        Layout { table: table.lines.into_iter().map(|line| line.clip(width)).collect(), buttons, stops }
    }

    /// The first that fits, or else the shortest.
    fn table(&self, height: usize) -> Block {
        let mut tried = Vec::new();
        for size in [Size::Large, Size::Medium, Size::Small] {
            for table in self.arrangements(size) {
                if table.width() <= self.scene.width && table.height() <= height {
                    return table;
                }
                tried.push(table);
            }
        }
        let cost = |table: &Block| (table.width().max(self.scene.width), table.height());
        tried.into_iter().min_by_key(cost).unwrap_or_default()
    }

    /// The best first.
    fn arrangements(&self, size: Size) -> impl Iterator<Item = Block> {
        let (parts, width) = (&self.scene.view.scene.parts, self.scene.width);
        let drawn = move |range: std::ops::Range<usize>, room| {
            Vec::from_iter(range.map(|it| self.part(it, size, room)))
        };
        let at = parts.iter().position(|part| matches!(part, Part::Grid { .. } | Part::Map { .. }));
        let board = at.map(|at| (at, self.part(at, size, width)));
        let board = board.filter(|(_, board)| board.height() > 0 && board.width() + PANEL_ROOM <= width);
        // These would be squeezed to fit a panel, at the cost of what they show.
        let needs_width = move |part: &Part| match part {
            Part::Map { .. } | Part::Row { chain: true, .. } => true,
            Part::Grid { .. } => size == Size::Small,
            Part::Row { .. } | Part::Text { .. } => false,
        };
        [(true, 1), (false, 1), (true, 0), (false, 0)].into_iter().filter_map(move |(fills_panel, gap)| {
            let middle = match board.clone() {
                Some((at, _)) if fills_panel && parts[at + 1..].iter().any(needs_width) => return None,
                Some((at, board)) => {
                    let margin = (2 + (width - board.width() - PANEL_ROOM) / 3).min(4);
                    let room = width - board.width() - margin;
                    let cut = if fills_panel { parts.len() } else { at + 1 };
                    let panel =
                        [vec![self.seats_in_column(room), self.status(room)], drawn(at + 1..cut, room)];
                    let main = Block::beside(vec![board, Block::stacked(panel.concat(), gap)], margin);
                    [drawn(0..at, width), vec![main], drawn(cut..parts.len(), width)].concat()
                }
                None if fills_panel => return None,
                None => {
                    let head = Block::stacked([self.seats_in_line(), self.status(width)], 0);
                    [vec![head], drawn(0..parts.len(), width)].concat()
                }
            };
            Some(Block::stacked([self.fault(), Block::stacked(middle, gap), self.hidden()], 0))
        })
    }

    fn part(&self, index: usize, size: Size, room: usize) -> Block {
        let (label, body) = match &self.scene.view.scene.parts[index] {
            Part::Grid { checkered, flip, label, .. } => {
                let is_flipped = flip.is_some() && *flip == self.scene.view.data.seat;
                (label, self.grid(index, *checkered, is_flipped, size, room))
            }
            Part::Row { label, small, chain, .. } => {
                (label, self.row(index, if *small { Size::Small } else { size }, *chain, room))
            }
            Part::Map { links, label, .. } => (label, self.map(index, links, size, room)),
            Part::Text { text } => return self.paragraph(Some(text), room).into(),
        };
        let label = self.paragraph(label.as_ref(), room).into_iter().map(|line| line.restyle(Stylize::dim));
        Block::stacked([Vec::from_iter(label).into(), body], 0)
    }

    fn paragraph(&self, text: Option<&Text>, room: usize) -> Vec<Line> {
        wrap(&self.wording.label(text).unwrap_or_default(), room)
    }

    fn status(&self, room: usize) -> Block {
        let status = self.paragraph(self.scene.view.scene.status.as_ref(), room);
        let mut lines = Vec::from_iter(status.into_iter().map(|line| line.restyle(Stylize::bold)));
        let has_bots = self.scene.current.seats.iter().any(|seat| seat.kind == SeatKind::Bot);
        if has_bots && self.wording.script.has_random_bots {
            lines.extend(Line::from(say!(self.scene, "script-random-bots").dim()).wrap(room));
        }
        lines.into()
    }

    fn fault(&self) -> Block {
        let Some(fault) = &self.scene.view.fault else { return Block::default() };
        let detail = match &fault.function {
            Some(function) => format!("{function}: {}", fault.message),
            None => fault.message.clone(),
        };
        let text = match fault.line {
            Some(line) => say!(self.scene, "script-fault-line", line = line.to_string(), detail = detail),
            None => say!(self.scene, "script-fault", detail = detail),
        };
        Line::from(text.red()).wrap(self.scene.width).into()
    }

    /// In a replay, what no seat was shown.
    fn hidden(&self) -> Block {
        let hidden = self.scene.view.secrets.as_ref().map(|secrets| &secrets.hidden);
        let is_empty = |json: &str| ["null", "[]", "{}"].contains(&json);
        let Some(json) = hidden.map(ToString::to_string).filter(|json| !is_empty(json)) else {
            return Block::default();
        };
        let text =
            say!(self.scene, "terminal-script-hidden", state = json.replace('"', "").replace(',', ", "));
        let line = Line::from(text.dim());
        if self.scene.has_keys { vec![line.abridge(self.scene.width)] } else { line.wrap(self.scene.width) }
            .into()
    }

    /// Its name with its piece, the table's notes on it, and the script's.
    fn seat(&self, seat: Seat, tells_level: bool) -> [Line; 3] {
        let has = |is_so: fn(&Item) -> bool| self.items.all.iter().any(|it| is_so(it.item));
        let disc = has(|item| item.disc.is_some()).then(|| self.disc(seat));
        let tint = has(|item| item.tint.is_some()).then(|| self.tint_letter(seat));
        let sign = spans![disc.unwrap_or_default(), tint.unwrap_or_default()];
        let sign = if sign.width() > 0 { sign.then(" ") } else { sign };
        let notes =
            self.scene.seat_notes.get(seat.index()).map(|notes| notes[usize::from(tells_level)].trim());
        [
            self.scene.signed_place(seat, sign, NAME_WIDTH, Line::default()),
            notes.unwrap_or_default().dim().into(),
            self.wording.label(self.scene.view.scene.seats.get(seat.index())).unwrap_or_default().into(),
        ]
    }

    fn seats_in_column(&self, room: usize) -> Block {
        let lines_of = |seat| {
            let [name, notes, text] = self.seat(seat, room >= WIDE_PANEL);
            let mut lines = flow_lines([name, notes], " ", room);
            lines.extend(text.wrap(room - 4).into_iter().map(|line| spans!["    ", line]));
            lines
        };
        Vec::from_iter(self.scene.seats().flat_map(lines_of)).into()
    }

    fn seats_in_line(&self) -> Block {
        let whole = |seat| Line::join(self.seat(seat, true).into_iter().filter(|it| it.width() > 0), " ");
        let seats = Vec::from_iter(self.scene.seats().map(whole));
        let (room, widest) = (self.scene.width, seats.iter().map(Line::width).max().unwrap_or(0));
        match flow_lines(seats.clone(), "  ", room) {
            lines if lines.len() == 1 => lines,
            _ => flow_lines(seats.into_iter().map(|seat| seat.fit(widest)), "  ", room),
        }
        .into()
    }
}
