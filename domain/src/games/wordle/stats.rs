use std::collections::BTreeMap;

use super::Options;
use super::rules::{State, Wordle};
use crate::records::measures::{Least, Mean, measures, ms};
use crate::records::{self, Field, Ranking, Report, RoundEnd, Sitting, Unit};

const BEST_TIME: Ranking = Ranking::least("best_time", Unit::Milliseconds);
const WORDS_FOUND: Ranking = Ranking::total("words_found");

measures! {
    struct Stats {
        found: Mean,
        /// How many words were found at each attempt.
        attempts: BTreeMap<usize, i64>,
        word_ms: Mean,
        best_ms: Least,
    }
}

impl records::Stats<Wordle> for Stats {
    const TABLES: &[Ranking] = &[BEST_TIME, WORDS_FOUND];

    fn is_standard(options: &Options, _: &State) -> bool {
        let standard = Options::default();
        (options.length, options.attempts) == (standard.length, standard.attempts)
    }

    fn close_round(&mut self, state: &State, end: RoundEnd, sitting: Sitting) {
        if end == RoundEnd::CutShort && !state.done.contains(&sitting.seat) {
            return;
        }
        let board = &state.boards[sitting.seat.index()];
        self.found.note(board.found_ms.is_some());
        let Some(found_ms) = board.found_ms.map(ms) else { return };
        *self.attempts.entry(board.guesses.len()).or_default() += 1;
        if !sitting.was_paused {
            self.word_ms.note(found_ms);
            self.best_ms.note(found_ms);
        }
    }

    fn scores(&self, _: &Options, _: Field) -> Vec<(Ranking, Option<i64>)> {
        vec![(BEST_TIME, self.best_ms.0), (WORDS_FOUND, Some(self.found.sum))]
    }

    fn report(&self) -> Report {
        let most = self.attempts.keys().copied().fold(Options::default().attempts.into(), usize::max);
        let words = |attempt| (attempt, Some(self.attempts.get(&attempt).copied().unwrap_or(0)));
        Report::default()
            .figure("found_rate", Unit::Percent, self.found.share())
            .figure(WORDS_FOUND.id, Unit::Count, self.found.sum)
            .figure("mean_word_time", Unit::Milliseconds, self.word_ms.value())
            .figure(BEST_TIME.id, Unit::Milliseconds, self.best_ms.0)
            .breakdown("attempts", Unit::Count, (1..=most).map(words))
    }
}
