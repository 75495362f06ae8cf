use std::collections::BTreeMap;

use super::rules::{Minesweeper, State};
use super::{Board, Options, Standing};
use crate::records::measures::{Least, Mean, measures, ms};
use crate::records::{self, Field, Ranking, Report, RoundEnd, Sitting, Unit};

/// Times on custom boards cannot be compared.
const TIMED: [(Board, &str); 4] = [
    (Board::Beginner, "beginner"),
    (Board::Intermediate, "intermediate"),
    (Board::Expert, "expert"),
    (Board::Classic, "classic"),
];

/// For the first three of [`TIMED`]: the classic board is all luck.
const BEST_TIMES: [Ranking; 3] = [
    Ranking::least("best_time_beginner", Unit::Milliseconds),
    Ranking::least("best_time_intermediate", Unit::Milliseconds),
    Ranking::least("best_time_expert", Unit::Milliseconds),
];

measures! {
    struct Stats {
        cleared: Mean,
        best_ms: BTreeMap<Board, Least>,
    }
}

impl Stats {
    fn best_on(&self, board: Board) -> Option<i64> {
        self.best_ms.get(&board)?.0
    }
}

impl records::Stats<Minesweeper> for Stats {
    const TABLES: &[Ranking] = &BEST_TIMES;

    fn is_standard(options: &Options, _: &State) -> bool {
        options.no_guess && !matches!(options.board, Board::Classic | Board::Custom)
    }

    fn close_round(&mut self, state: &State, end: RoundEnd, sitting: Sitting) {
        let sheet = &state.sheets[sitting.seat.index()];
        if end == RoundEnd::CutShort && sheet.is_digging() {
            return;
        }
        let is_clear = sheet.progress.status == Standing::Cleared;
        self.cleared.note(is_clear);
        // A field that opens whole at the first dig takes no time at all.
        if is_clear && sheet.turns > 1 && !sitting.was_paused && state.board != Board::Custom {
            self.best_ms.entry(state.board).or_default().note(ms(sheet.progress.time_ms));
        }
    }

    fn scores(&self, options: &Options, _: Field) -> Vec<(Ranking, Option<i64>)> {
        let played = BEST_TIMES.into_iter().zip(TIMED).filter(|&(_, (board, _))| board == options.board);
        played.map(|(table, (board, _))| (table, self.best_on(board))).collect()
    }

    fn report(&self) -> Report {
        let times = TIMED.map(|(board, name)| (name, self.best_on(board)));
        let report = Report::default().figure("clear_rate", Unit::Percent, self.cleared.share());
        report.breakdown("best_time", Unit::Milliseconds, times)
    }
}
