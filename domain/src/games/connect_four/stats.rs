use std::collections::BTreeMap;

use super::Options;
use super::rules::{ConnectFour, State};
use crate::records::measures::{Least, measures};
use crate::records::{self, Field, Ranking, Report, RoundEnd, Sitting, Tally, Unit};
use crate::{Level, Outcome};

const FEWEST_MOVES: Ranking = Ranking::least("fewest_moves", Unit::Count);

measures! {
    struct Stats {
        fewest_moves: Least,
        against: BTreeMap<Level, Tally>,
    }
}

impl records::Stats<ConnectFour> for Stats {
    const TABLES: &[Ranking] = &[FEWEST_MOVES];

    fn close_round(&mut self, state: &State, end: RoundEnd, _: Sitting) {
        if end.is_win() {
            // The winner dropped the last disc.
            self.fewest_moves.note(state.moves.len().div_ceil(2) as i64);
        }
    }

    fn close_match(&mut self, _: &Options, outcome: Outcome, field: Field) {
        field.bot.into_iter().for_each(|level| self.against.entry(level).or_default().count(outcome));
    }

    /// The easy bot, or a friend, lets anyone win in four.
    fn scores(&self, _: &Options, field: Field) -> Vec<(Ranking, Option<i64>)> {
        (field.bot > Some(Level::Easy)).then_some((FEWEST_MOVES, self.fewest_moves.0)).into_iter().collect()
    }

    fn report(&self) -> Report {
        Report::default()
            .figure(FEWEST_MOVES.id, Unit::Count, self.fewest_moves.0)
            .against_levels(&self.against)
    }
}
