use super::Options;
use super::rules::{Event, POT, Pucherin, State};
use crate::records::measures::{Most, measures};
use crate::records::{self, Field, Ranking, Report, RoundEnd, Sitting, Unit};

const MOST_POINTS: Ranking = Ranking::most("most_points", Unit::Count);
const POTS_WON: Ranking = Ranking::total("pots_won");

measures! {
    struct Stats {
        /// With rivals: alone, every round ends with all fifty.
        most_points: Most,
        pots_won: i64,
    }
}

impl records::Stats<Pucherin> for Stats {
    const TABLES: &[Ranking] = &[MOST_POINTS, POTS_WON];

    fn is_standard(_: &Options, state: &State) -> bool {
        state.points.len() > 1
    }

    fn witness(&mut self, _: &State, event: &Event, sitting: Sitting) {
        if let Event::Threw(throw) = event {
            self.pots_won +=
                i64::from(throw.seat == sitting.seat && throw.cell == Some(POT) && throw.won > 0);
        }
    }

    fn close_round(&mut self, state: &State, end: RoundEnd, sitting: Sitting) {
        if end.is_played() && state.points.len() > 1 {
            self.most_points.note(state.points[sitting.seat.index()].into());
        }
    }

    fn scores(&self, _: &Options, _: Field) -> Vec<(Ranking, Option<i64>)> {
        vec![(MOST_POINTS, self.most_points.0), (POTS_WON, Some(self.pots_won))]
    }

    fn report(&self) -> Report {
        let report = Report::default().figure(MOST_POINTS.id, Unit::Count, self.most_points.0);
        report.figure(POTS_WON.id, Unit::Count, self.pots_won)
    }
}
