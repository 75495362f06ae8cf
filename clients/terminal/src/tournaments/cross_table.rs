//! Who has met whom, and with what result.

use crossterm::style::Stylize;
use tapete_domain::tournaments::{Format, Number, Standing};

use super::board::{Board, Sheet};
use crate::paint::{Line, spans, wrap};
use crate::words::say;

/// The sign of one's own row, and the row's number.
const NUMBER_WIDTH: usize = 5;
const MOST_NAME: usize = 18;

impl Board {
    /// A round robin has a column for each opponent, if they fit. Otherwise there is one for each round.
    pub(super) fn cross_table(&self, width: usize) -> Sheet {
        let name_width = self.widest_name().min(MOST_NAME).min(width / 3);
        let room = width.saturating_sub(NUMBER_WIDTH + name_width);
        let square = (self.view.format == Format::RoundRobin).then(|| self.by_opponent());
        let (help, grid) = match square.filter(|grid| cell_width(grid) * self.view.standings.len() <= room) {
            Some(grid) => ("terminal-cross-opponents", grid),
            None => ("terminal-cross-rounds", self.by_round()),
        };
        let cell = cell_width(&grid);
        // Rounds that do not fit go on under the others.
        let lines = |start: Line, cells: &[String]| -> Vec<Line> {
            let line = |(index, cells): (usize, &[String])| {
                let start = if index == 0 { start.clone() } else { Line::default() };
                let cells: String = cells.iter().map(|text| format!("{text:>cell$}")).collect();
                start.fit(NUMBER_WIDTH - 1 + name_width).then(cells)
            };
            cells.chunks((room / cell).max(1)).enumerate().map(line).collect()
        };
        let mut sheet = Sheet { head: wrap(&say!(self.words, help), width), ..Sheet::default() };
        let Some((titles, cells)) = grid.split_first() else { return sheet };
        sheet.head.extend(
            lines(Line::default(), titles).into_iter().map(|line| spans![" ", line].restyle(Stylize::dim)),
        );
        for (place, (row, cells)) in self.view.standings.iter().zip(cells).enumerate() {
            if self.view.you == Some(row.entrant) {
                sheet.own = Some(sheet.rows.len());
            }
            let start = spans![format!("{:>3} ", place + 1), self.name_in(row.entrant, name_width)];
            sheet.rows.extend(lines(start, cells).into_iter().map(|line| self.marked(row, line)));
        }
        sheet
    }

    /// The titles, and then each entrant's cells.
    fn by_opponent(&self) -> Vec<Vec<String>> {
        let standings = &self.view.standings;
        let cell = |row: &Standing, other: &Standing| {
            let round = row.opponents.iter().position(|&it| it == Some(other.entrant));
            match round.and_then(|round| *row.results.get(round)?) {
                Some(won) => self.figure(won),
                None => if row.entrant == other.entrant { "×" } else { "·" }.to_owned(),
            }
        };
        let titles: Vec<String> = (1..=standings.len()).map(|place| place.to_string()).collect();
        let rows = standings.iter().map(|row| standings.iter().map(|other| cell(row, other)).collect());
        [titles].into_iter().chain(rows).collect()
    }

    fn by_round(&self) -> Vec<Vec<String>> {
        let cell = |(opponent, result): (&Option<Number>, &Option<f64>)| {
            let place = opponent.and_then(|it| self.place(it)).map(|place| (place + 1).to_string());
            match (place, result.map(|won| self.figure(won))) {
                (None, None) => "·".to_owned(),
                (place, won) => {
                    format!("{}:{}", place.as_deref().unwrap_or("–"), won.as_deref().unwrap_or("?"))
                }
            }
        };
        let titles: Vec<String> = (1..=self.view.round)
            .map(|round| say!(self.words, "tournament-round-short", round = round))
            .collect();
        let rows =
            self.view.standings.iter().map(|row| row.opponents.iter().zip(&row.results).map(cell).collect());
        [titles].into_iter().chain(rows).collect()
    }
}

fn cell_width(grid: &[Vec<String>]) -> usize {
    2 + grid.iter().flatten().map(|cell| cell.chars().count()).max().unwrap_or(0)
}
