use super::rules::{Battleship, State};
use super::{Answer, Options};
use crate::records::measures::{Least, Mean, Most, measures};
use crate::records::{self, Field, Ranking, Report, RoundEnd, Sitting, Unit};

const FEWEST_TURNS: Ranking = Ranking::least("fewest_turns", Unit::Count);

measures! {
    struct Stats {
        best_accuracy: Most,
        fewest_turns: Least,
    }
}

impl records::Stats<Battleship> for Stats {
    const TABLES: &[Ranking] = &[FEWEST_TURNS];

    fn is_standard(options: &Options, _: &State) -> bool {
        *options == Options::default()
    }

    fn close_round(&mut self, state: &State, end: RoundEnd, sitting: Sitting) {
        let mut hits = Mean::default();
        let shots = &state.waters[sitting.seat.next(2).index()].shots;
        shots.iter().for_each(|shot| hits.note(shot.answer != Answer::Miss));
        if let Some(accuracy) = hits.share().filter(|_| end.is_played()) {
            self.best_accuracy.note(accuracy);
        }
        if end.is_win() {
            self.fewest_turns.note(hits.count);
        }
    }

    /// Only a bot can be trusted not to tell where its ships are.
    fn scores(&self, _: &Options, field: Field) -> Vec<(Ranking, Option<i64>)> {
        field.bot.map(|_| (FEWEST_TURNS, self.fewest_turns.0)).into_iter().collect()
    }

    fn report(&self) -> Report {
        let report = Report::default().figure("best_accuracy", Unit::Percent, self.best_accuracy.0);
        report.figure(FEWEST_TURNS.id, Unit::Count, self.fewest_turns.0)
    }
}
