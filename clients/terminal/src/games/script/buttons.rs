//! The legal moves that no item offers, and in the line mode all of them.

use std::collections::HashSet;

use crossterm::style::Stylize;

use super::block::{flow, flow_lines};
use super::cursor::{Spot, Stop};
use super::painter::Painter;
use super::typed::begins;
use crate::paint::{Line, spans};
use crate::words::say;

const ROWS: usize = 3;
/// In the line mode.
const MOST_LISTED: usize = 100;

impl Painter<'_> {
    /// The legal moves that need a button, if the cursor can reach just these items.
    pub(super) fn unoffered(&self, is_drawn: impl Fn(usize) -> bool) -> Vec<usize> {
        let puts =
            (0..self.items.all.len()).filter(|&index| is_drawn(index)).flat_map(|it| self.items.puts(it));
        let offered: HashSet<&str> = puts.filter(|&(target, _)| is_drawn(target)).map(|it| it.1).collect();
        let moves = self.scene.view.moves.iter().enumerate().filter(|_| self.scene.is_my_turn());
        moves.filter(|(_, chosen)| !offered.contains(chosen.as_str())).map(|(index, _)| index).collect()
    }

    fn is_listed(&self, chosen: &str, start: &str) -> bool {
        start.is_empty()
            || begins(chosen, start)
            || self.wording.word(chosen).is_some_and(|it| begins(it, start))
    }

    /// A few rows of them around the cursor, and a stop for each.
    pub(super) fn buttons(&self, moves: &[usize]) -> (Vec<Line>, Vec<Stop>) {
        let (all, room) = (&self.scene.view.moves, self.scene.width);
        let button = |&index: &usize| {
            let label = Line::from(self.wording.word(&all[index]).unwrap_or(&all[index])).abridge(room - 2);
            match self.cursor == Some(Spot::Button(index)) {
                true => (index, spans!["[", label, "]"].restyle(Stylize::reverse)),
                false => (index, spans![" ", label, " "]),
            }
        };
        let rows_of = |moves: &[usize]| flow(moves.iter().map(button), |it| it.1.width(), 1, room);
        let mut rows = rows_of(moves);
        let (is_long, height) = (rows.len() > ROWS, rows.len().min(ROWS));
        let mut count = moves.len();
        let narrowed = |start: &str| {
            let listed = Vec::from_iter(moves.iter().copied().filter(|&it| self.is_listed(&all[it], start)));
            Some(listed).filter(|listed| !listed.is_empty())
        };
        let mut starts = [&self.scene.typed, &self.filter].into_iter().filter(|start| !start.is_empty());
        if let Some(listed) = starts.find_map(|start| narrowed(start)) {
            (rows, count) = (rows_of(&listed), listed.len());
        }

        let mut stops = Vec::new();
        for (y, row) in rows.iter().enumerate() {
            let mut x = 0;
            for (index, label) in row {
                stops.push(Stop { spot: Spot::Button(*index), x: x + label.width() / 2, y });
                x += label.width() + 1;
            }
        }
        let aimed = stops.iter().find(|stop| Some(stop.spot) == self.cursor).map_or(0, |stop| stop.y);
        let first = aimed.saturating_sub(ROWS / 2).min(rows.len().saturating_sub(ROWS));
        let shown = rows.into_iter().skip(first).take(ROWS);
        let mut lines = Vec::from_iter(shown.map(|row| Line::join(row.into_iter().map(|it| it.1), " ")));
        lines.resize(height, Line::default());
        if is_long {
            lines.push(
                Line::from(say!(self.scene, "terminal-script-many", count = count).dim()).abridge(room),
            );
        }
        (lines, stops)
    }

    /// What can be typed.
    pub(super) fn list_of_moves(&self) -> Vec<Line> {
        let legal = self.scene.view.moves.iter().map(String::as_str).filter(|_| self.scene.is_my_turn());
        let moves: Vec<&str> = match self.picked {
            Some(picked) => self.items.puts(picked).into_values().collect(),
            None => legal.filter(|chosen| self.is_listed(chosen, &self.filter)).collect(),
        };
        let listed = moves.iter().take(MOST_LISTED).map(|chosen| Line::from(self.explained(chosen)));
        let mut lines = flow_lines(listed, " | ", self.scene.width);
        if moves.len() > MOST_LISTED {
            lines.push(say!(self.scene, "terminal-script-many", count = moves.len()).into());
        }
        lines
    }

    /// A move as the player thinks of it: its word, or what the item that makes it is called.
    pub(super) fn caption(&self, chosen: &str) -> String {
        let of_item = || {
            // In a replay no item offers a move, but a card is often played by its own code.
            let is_named = |name: &Option<String>| name.as_deref() == Some(chosen);
            let index = self.items.all.iter().position(|it| is_named(&it.item.chosen));
            let index = index.or_else(|| self.items.all.iter().position(|it| is_named(&it.item.card)))?;
            let card = self.item(index).card.as_deref().and_then(|code| self.wording.card(code));
            card.or_else(|| self.label(index)).filter(|caption| !chosen.contains(caption.as_str()))
        };
        self.wording.word(chosen).map(str::to_owned).or_else(of_item).unwrap_or_else(|| chosen.to_owned())
    }

    /// As it is typed, and what that means.
    pub(super) fn explained(&self, chosen: &str) -> String {
        // A slash would make a command of it.
        let typed = if chosen.starts_with('/') { format!("\"{chosen}\"") } else { chosen.to_owned() };
        match self.caption(chosen) {
            caption if caption.eq_ignore_ascii_case(chosen) => typed,
            caption => format!("{typed} ({caption})"),
        }
    }
}
