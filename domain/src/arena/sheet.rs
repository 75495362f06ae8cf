//! Where a game notes figures of its own.

use super::scores::Scores;
use crate::game::BotContext;
use crate::{Level, Seat};

/// Each figure is reported under its name, as the mean of what was noted. Note 0 or 1 for a rate.
pub(crate) struct Sheet<'a> {
    scores: &'a mut Scores,
    /// For a figure that needs a bot to play on after the round is decided.
    pub context: BotContext<'a>,
}

impl<'a> Sheet<'a> {
    pub(super) fn new(scores: &'a mut Scores, context: BotContext<'a>) -> Self {
        Self { scores, context }
    }

    /// One observation of the bot in this seat.
    pub(crate) fn note(&mut self, seat: Seat, name: &'static str, value: impl Into<f64>) {
        self.scores.at(seat).figures.add(name, value.into());
    }

    /// One observation of the whole table.
    pub(crate) fn note_table(&mut self, name: &'static str, value: impl Into<f64>) {
        self.scores.figures.add(name, value.into());
    }

    pub(crate) fn level(&mut self, seat: Seat) -> Level {
        self.scores.at(seat).level
    }
}
