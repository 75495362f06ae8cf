use super::Options;
use super::rules::{CrazyEights, Event, State, is_eight};
use crate::records::measures::{Least, measures};
use crate::records::{self, Field, Ranking, Report, RoundEnd, Sitting, Unit};

const FEWEST_TURNS: Ranking = Ranking::least("fewest_turns", Unit::Count);

measures! {
    struct Stats {
        fewest_turns: Least,
        eights_played: i64,
    }
}

impl records::Stats<CrazyEights> for Stats {
    const TABLES: &[Ranking] = &[FEWEST_TURNS];

    fn witness(&mut self, _: &State, event: &Event, sitting: Sitting) {
        if let Event::Played { seat, card, .. } = *event {
            self.eights_played += i64::from(seat == sitting.seat && is_eight(card));
        }
    }

    fn close_round(&mut self, state: &State, end: RoundEnd, sitting: Sitting) {
        if end.is_win() {
            self.fewest_turns.note(state.turns_of(sitting.seat).into());
        }
    }

    fn scores(&self, _: &Options, _: Field) -> Vec<(Ranking, Option<i64>)> {
        vec![(FEWEST_TURNS, self.fewest_turns.0)]
    }

    fn report(&self) -> Report {
        let report = Report::default().figure(FEWEST_TURNS.id, Unit::Count, self.fewest_turns.0);
        report.figure("eights_played", Unit::Count, self.eights_played)
    }
}
