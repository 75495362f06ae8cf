//! A knockout's bracket, as a tree with a column for each round.

use std::collections::BTreeMap;

use crossterm::style::Stylize;
use tapete_domain::tournaments::{Number, TableView};

use super::board::{Board, Sheet};
use crate::paint::{Line, spans};
use crate::words::say;

const LEAST_NAME: usize = 10;
const MOST_NAME: usize = 16;
/// After a name: its points, and the line to the next round.
const TAIL: usize = 7;
/// Where the champion's name can be cut to.
const LAST_COLUMN: usize = LEAST_NAME;

type Tables<'a> = BTreeMap<(usize, usize), &'a TableView>;

impl Board {
    /// Where the rounds do not all fit, it starts at the latest that it can.
    pub(super) fn bracket(&self, width: usize) -> Sheet {
        let tables: Tables =
            self.view.tables.iter().map(|it| ((usize::from(it.round), usize::from(it.table)), it)).collect();
        let places = (2 * tables.keys().filter(|key| key.0 == 1).count()).next_power_of_two();
        let rounds = places.ilog2() as usize;
        let fitting = (width.saturating_sub(LAST_COLUMN) / (LEAST_NAME + TAIL)).max(1);
        let skipped = rounds.saturating_sub(fitting).min(usize::from(self.view.round).saturating_sub(1));
        let shown = (rounds - skipped).min(fitting);
        let name_width = (width / (shown + 1)).saturating_sub(TAIL).clamp(LEAST_NAME, MOST_NAME);

        let rows = vec![Line::default(); 2 * (places >> skipped) - 1];
        let (mut sheet, mut titles) = (Sheet::from(rows), Line::default());
        for column in 0..=shown {
            let (round, step, is_last) = (skipped + column + 1, 1_usize << column, column == shown);
            let room = if is_last { width.saturating_sub(shown * (name_width + TAIL)) } else { name_width };
            titles = titles.then(Line::from(self.round_name(round, rounds)).fit(room + TAIL));
            for (index, line) in sheet.rows.iter_mut().enumerate() {
                // A place sits halfway between the two that lead to it.
                let (place, is_a_place) = (index / (2 * step), index % (2 * step) == step - 1);
                let entrant = is_a_place.then(|| entrant_at(&tables, round, place)).flatten();
                if entrant.is_some() && entrant == self.view.you {
                    sheet.own = Some(index);
                }
                let cell = match entrant {
                    Some(entrant) => self.contender(entrant, tables.get(&(round, place / 2)).copied(), room),
                    None if is_a_place && round == 1 => say!(self.words, "tournament-bye").dim().into(),
                    None if is_a_place => "·".dim().into(),
                    None => Line::default(),
                };
                let cell = if is_last {
                    cell.clip(room)
                } else {
                    spans![cell.fit(room + TAIL - 2), joint(index, step).dim(), " "]
                };
                *line = std::mem::take(line).then(cell);
            }
        }
        sheet.head.push(titles.clip(width).restyle(Stylize::dim));
        if tables.values().any(|table| table.by_lot) {
            sheet.head.insert(0, format!("* {}", say!(self.words, "tournament-by-lot")).dim().into());
        }
        sheet
    }

    fn contender(&self, entrant: Number, table: Option<&TableView>, width: usize) -> Line {
        let score =
            table.filter(|it| it.entrants.len() == 2 && (it.over || it.points.iter().any(|&won| won > 0.0)));
        let score = score.and_then(|table| {
            let won = table.points.get(table.entrants.iter().position(|&it| it == entrant)?)?;
            let lot = if table.by_lot && table.winner == Some(entrant) { "*" } else { "" };
            Some(format!(" {}{lot}", self.figure(*won)))
        });
        let line = self.name_in(entrant, width).fit(width).then(score.unwrap_or_default());
        match table {
            _ if self.view.you == Some(entrant) => line.restyle(|style| style.cyan().bold()),
            Some(table) if table.over && table.winner != Some(entrant) => line.restyle(Stylize::dim),
            _ => line,
        }
    }

    fn round_name(&self, round: usize, rounds: usize) -> String {
        match rounds.checked_sub(round) {
            None => String::new(),
            Some(0) => say!(self.words, "tournament-final"),
            Some(1) => say!(self.words, "tournament-semifinals"),
            Some(2) => say!(self.words, "tournament-quarterfinals"),
            Some(_) => say!(self.words, "tournament-round", round = round),
        }
    }
}

fn entrant_at(tables: &Tables, round: usize, place: usize) -> Option<Number> {
    match round {
        1 => tables.get(&(1, place / 2))?.entrants.get(place % 2).copied(),
        _ => tables.get(&(round - 1, place))?.winner,
    }
}

/// The line that joins two places, `2 * step` rows apart, at this row.
fn joint(row: usize, step: usize) -> &'static str {
    match (row % (4 * step) + 1).checked_sub(step) {
        Some(0) => "┐",
        Some(below) if below == step => "├",
        Some(below) if below == 2 * step => "┘",
        Some(below) if below < 2 * step => "│",
        _ => " ",
    }
}
