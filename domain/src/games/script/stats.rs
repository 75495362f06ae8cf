use std::collections::BTreeMap;

use super::rules::State;
use super::{Options, Script};
use crate::records::measures::{Mean, Merge, measures};
use crate::records::{self, Field, Report, RoundEnd, Sitting, Tally, Unit};
use crate::{Level, Outcome};

measures! {
    struct Stats {
        move_ms: Mean,
        against: BTreeMap<Level, Tally>,
    }
}

impl records::Stats<Script> for Stats {
    fn close_round(&mut self, _: &State, _: RoundEnd, sitting: Sitting) {
        if !sitting.was_paused {
            self.move_ms.merge(&sitting.thinking);
        }
    }

    fn close_match(&mut self, _: &Options, outcome: Outcome, field: Field) {
        field.bot.into_iter().for_each(|level| self.against.entry(level).or_default().count(outcome));
    }

    fn report(&self) -> Report {
        Report::default()
            .figure("mean_move_time", Unit::Milliseconds, self.move_ms.value())
            .against_levels(&self.against)
    }
}
