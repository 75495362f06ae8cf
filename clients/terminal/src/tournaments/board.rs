//! A tournament as it was last received, and what can be read off it.

use std::collections::BTreeMap;
use std::rc::Rc;

use tapete_domain::Name;
use tapete_domain::games::Setup;
use tapete_domain::matches::Status;
use tapete_domain::tournaments::{Format, Number, Standing, TableView, TournamentView};

use crate::labels;
use crate::paint::{Line, spans};
use crate::words::{Words, say};

pub(super) struct Board {
    pub(super) words: Rc<Words>,
    pub(super) view: TournamentView,
    /// Each entrant's place in the standings, and their name without its tag.
    entrants: BTreeMap<Number, (usize, String)>,
}

/// A page: lines that stay, over rows that scroll.
#[derive(Default)]
pub(super) struct Sheet {
    pub(super) head: Vec<Line>,
    pub(super) rows: Vec<Line>,
    /// The player's own row.
    pub(super) own: Option<usize>,
}

impl From<Vec<Line>> for Sheet {
    fn from(rows: Vec<Line>) -> Self {
        Self { rows, ..Self::default() }
    }
}

impl Board {
    pub(super) fn new(words: Rc<Words>, view: TournamentView) -> Self {
        let name = |row: &Standing| match row.level {
            Some(level) => {
                format!("{} ({})", say!(words, "seat-bot"), labels::level(&words, level).to_lowercase())
            }
            None => {
                let is_named_like_bot = row.name.parse::<Name>().is_ok_and(|name| name.looks_like_a_bots());
                words.labelled(&row.name, row.program, is_named_like_bot)
            }
        };
        let entrants =
            view.standings.iter().enumerate().map(|(place, row)| (row.entrant, (place, name(row)))).collect();
        Self { words, view, entrants }
    }

    /// From 0, and never shared.
    pub(super) fn place(&self, entrant: Number) -> Option<usize> {
        self.entrants.get(&entrant).map(|known| known.0)
    }

    pub(super) fn standing(&self, entrant: Number) -> Option<&Standing> {
        self.view.standings.get(self.place(entrant)?)
    }

    pub(super) fn own(&self) -> Option<&Standing> {
        self.standing(self.view.you?)
    }

    pub(super) fn name(&self, entrant: Number) -> String {
        let name = self.entrants.get(&entrant).map_or("?", |known| &known.1).to_owned();
        self.words.tagged(name, self.standing(entrant).and_then(|row| row.tag))
    }

    /// A name that is cut short ends in its entrant's number, so that no two become alike.
    pub(super) fn name_in(&self, entrant: Number, width: usize) -> Line {
        let (whole, tag) = (Line::from(self.name(entrant)), format!("#{}", u32::from(entrant.0) + 1));
        if whole.width() <= width {
            return whole;
        }
        let bare = self.entrants.get(&entrant).map_or("?", |known| &known.1);
        spans![Line::from(bare).clip(width.saturating_sub(tag.len())), tag]
    }

    pub(super) fn widest_name(&self) -> usize {
        self.entrants.keys().map(|&entrant| Line::from(self.name(entrant)).width()).max().unwrap_or(0)
    }

    /// Points, or a tie-break.
    pub(super) fn figure(&self, value: f64) -> String {
        self.words.decimal(&value.to_string())
    }

    pub(super) fn is_knockout(&self) -> bool {
        self.view.format == Format::Knockout
    }

    /// Whether the player is being paired.
    pub(super) fn is_in_the_running(&self) -> bool {
        !self.view.status.is_over() && self.own().is_some_and(|own| !own.withdrawn && !own.eliminated)
    }

    pub(super) fn takes_entrants(&self) -> bool {
        let view = &self.view;
        view.status == Status::Waiting
            || view.status == Status::Playing && view.format == Format::Swiss && view.round < view.rounds
    }

    /// Those of the round that is being played, or was last.
    pub(super) fn tables(&self) -> impl Iterator<Item = &TableView> {
        self.view.tables.iter().filter(|table| table.round == self.view.round)
    }

    /// That of the round under way, or else of the one to come.
    pub(super) fn game(&self) -> Option<&Setup> {
        let played = usize::from(self.view.round).saturating_sub(usize::from(!self.view.in_break));
        self.view.setups.get(played.checked_rem(self.view.setups.len())?)
    }

    pub(super) fn round_of(&self) -> String {
        say!(self.words, "round-of", round = self.view.round, total = self.view.rounds)
    }
}

/// None for a bye.
pub(super) fn rival_of(entrant: Number, table: &[Number]) -> Option<Number> {
    table.iter().copied().find(|&other| other != entrant)
}
