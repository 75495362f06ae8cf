//! The standings, with whom each entrant meets, and at the end the podium.

use std::collections::BTreeMap;

use crossterm::style::{Color, Stylize};
use tapete_domain::matches::Status;
use tapete_domain::tournaments::{Number, Standing};

use super::board::{Board, Sheet, rival_of};
use super::figures::figures;
use crate::paint::{Line, spans, wrap};
use crate::words::say;

const RANK_WIDTH: usize = 5;
const LEAST_NAME: usize = 12;
const MOST_NAME: usize = 24;
/// Tie-breaks are left out before the last column gets narrower than this.
const NOTE_WIDTH: usize = 16;
const MEDALS: [Color; 3] = [Color::Yellow, Color::Grey, Color::AnsiValue(208)];

impl Board {
    pub(super) fn standings(&self, width: usize) -> Sheet {
        let (words, standings) = (&self.words, &self.view.standings);
        let Some(first) = standings.first() else {
            return wrap(&say!(words, "tournament-nobody"), width).into();
        };
        if self.view.round == 0 {
            let rows = standings.iter().map(|row| self.marked(row, self.name(row.entrant).into())).collect();
            return Sheet { rows, own: self.view.you.and_then(|you| self.place(you)), ..Sheet::default() };
        }
        let name_width = self.widest_name().min(width / 3).clamp(LEAST_NAME, MOST_NAME);
        let cells: Vec<Vec<String>> = standings
            .iter()
            .map(|row| figures(row).into_iter().map(|it| self.figure(it.1)).collect())
            .collect();
        let (mut columns, mut used) = (Vec::new(), RANK_WIDTH + name_width + 2);
        for (index, (figure, _)) in figures(first).into_iter().enumerate() {
            let title = say!(words, format!("tournament-figure-{figure}-short"));
            let widest = cells.iter().filter_map(|row| row.get(index)).map(String::len).max().unwrap_or(0);
            let column = 2 + widest.max(title.chars().count());
            if index > 0 && used + column + NOTE_WIDTH > width {
                break;
            }
            used += column;
            columns.push((title, column));
        }
        let aligned = |cells: &[String]| -> String {
            cells.iter().zip(&columns).map(|(cell, &(_, column))| format!("{cell:>column$}")).collect()
        };

        let (meetings, note_width) = (self.meetings(), width.saturating_sub(used));
        let row = |(row, cells): (&Standing, &Vec<String>)| {
            let note = self.note(row, meetings.get(&row.entrant).copied(), note_width);
            let name = self.name_in(row.entrant, name_width).fit(name_width);
            self.marked(row, spans![format!("{:>3} ", row.rank), name, aligned(cells), "  ", note])
        };
        let titles: Vec<String> = columns.iter().map(|column| column.0.clone()).collect();
        let last = match meetings.is_empty() {
            true => String::new(),
            false if self.view.in_break => say!(words, "tournament-next-tables"),
            false => say!(words, "tournament-round", round = self.view.round),
        };
        let entrant = Line::from(say!(words, "tournament-entrant")).fit(name_width);
        let mut head = self.podium(width);
        head.push(
            spans![" ".repeat(RANK_WIDTH), entrant, aligned(&titles), "  ", last].restyle(Stylize::dim),
        );
        let rows = standings.iter().zip(&cells).map(row).collect();
        Sheet { head, rows, own: self.view.you.and_then(|you| self.place(you)) }
    }

    /// With a sign before the player's own.
    pub(super) fn marked(&self, row: &Standing, line: Line) -> Line {
        match self.view.you == Some(row.entrant) {
            true => spans!["▸", line].restyle(|style| style.cyan().bold()),
            false => spans![" ", line],
        }
    }

    /// Who sits with each entrant in this round, or in a break in the next.
    fn meetings(&self) -> BTreeMap<Number, &[Number]> {
        let tables: Vec<&[Number]> = match self.view.status {
            Status::Playing if self.view.in_break => {
                self.view.next_tables.iter().map(Vec::as_slice).collect()
            }
            Status::Playing => self.tables().map(|table| table.entrants.as_slice()).collect(),
            _ => Vec::new(),
        };
        tables.into_iter().flat_map(|table| table.iter().map(move |&entrant| (entrant, table))).collect()
    }

    fn note(&self, row: &Standing, table: Option<&[Number]>, width: usize) -> Line {
        let marks = [
            (row.removed, "removed"),
            (row.absent, "absent"),
            (row.withdrawn, "withdrawn"),
            (row.eliminated, "eliminated"),
            (row.late, "late"),
        ];
        let mark = marks.into_iter().find(|mark| mark.0);
        let mark = mark.map(|(_, mark)| {
            Line::from(format!("({})", say!(self.words, format!("tournament-mark-{mark}"))).dim())
        });
        let meeting = table.filter(|_| !row.withdrawn).map(|table| match rival_of(row.entrant, table) {
            Some(rival) => self.name_in(rival, width),
            None => say!(self.words, "tournament-bye").into(),
        });
        let both = Line::join(meeting.clone().into_iter().chain(mark), " ");
        meeting.filter(|_| both.width() > width).unwrap_or(both).clip(width)
    }

    /// Empty until the tournament has finished.
    fn podium(&self, width: usize) -> Vec<Line> {
        if self.view.status != Status::Finished {
            return Vec::new();
        }
        let step = |(rank, medal): (usize, Color)| {
            let bar = Line::from("█".repeat(2 * (MEDALS.len() + 1 - rank)).with(medal)).fit(2 * MEDALS.len());
            let names = Some(self.ranked(rank)).filter(|names| !names.is_empty())?;
            Some(spans![format!("{rank:>4} "), bar, " ", self.few(&names).bold()].abridge(width))
        };
        let title = Line::from(say!(self.words, "tournament-podium").bold());
        [title].into_iter().chain((1..).zip(MEDALS).filter_map(step)).chain([Line::default()]).collect()
    }

    pub(super) fn ranked(&self, rank: usize) -> Vec<String> {
        self.view.standings.iter().filter(|row| row.rank == rank).map(|row| self.name(row.entrant)).collect()
    }

    /// The names, or how many they are.
    pub(super) fn few(&self, names: &[String]) -> String {
        match names.len() {
            ..=4 => self.words.list(names),
            count => say!(self.words, "tournament-entrants-count", count = count),
        }
    }
}
