//! Points, streaks and who wins.

use std::cmp::Reverse;

use super::{Score, Total, View, WinBy};
use crate::content::questions::Difficulty;
use crate::matches::MatchView;
use crate::{Seat, Verdict};

const QUICK_MS: u64 = 5000;
const QUICK_BONUS: u32 = 5;
const DOUBLING_STREAK: u32 = 5;

/// What a right answer earns. `streak` counts that answer too.
pub(super) fn points(difficulty: Option<Difficulty>, time_ms: u64, streak: u32) -> u32 {
    let base = match difficulty {
        Some(Difficulty::VeryHard) => 20,
        Some(Difficulty::Hard) => 15,
        Some(Difficulty::Easy | Difficulty::Medium) | None => 10,
    };
    let bonus = if time_ms <= QUICK_MS { QUICK_BONUS } else { 0 };
    (base + bonus) * if streak >= DOUBLING_STREAK { 2 } else { 1 }
}

impl Score {
    pub(super) fn after_right(self, difficulty: Option<Difficulty>, time_ms: u64) -> Self {
        let streak = self.streak + 1;
        Self {
            points: self.points + points(difficulty, time_ms, streak),
            correct: self.correct + 1,
            streak,
            longest_streak: self.longest_streak.max(streak),
        }
    }
}

impl Total {
    pub(super) fn with(self, score: Score) -> Self {
        Self { points: self.points + score.points, correct: self.correct + score.correct }
    }
}

/// A row of the table of a quiz.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub seat: Seat,
    pub rank: usize,
    pub total: Total,
}

impl View {
    /// The whole match, best first. One that has finished is ranked as its result says.
    pub fn match_standings(&self, of: &MatchView) -> Vec<Standing> {
        self.standings(of, true)
    }

    /// This round alone, best first.
    pub fn round_standings(&self, of: &MatchView) -> Vec<Standing> {
        self.standings(of, false)
    }

    fn standings(&self, of: &MatchView, is_whole: bool) -> Vec<Standing> {
        let result = of.result.as_ref().filter(|_| is_whole);
        let row = |((seat, &score), holder): ((Seat, &Score), &crate::matches::SeatView)| {
            let earlier = self.earlier.get(seat.index()).filter(|_| is_whole);
            let total = earlier.copied().unwrap_or_default().with(score);
            let merit = match self.win_by {
                WinBy::Correct => (total.correct, total.points),
                WinBy::Points => (total.points, total.correct),
            };
            let rank = result.and_then(|it| it.seats.get(seat.index())).map(|it| usize::from(it.rank));
            let wins = if is_whole { holder.wins } else { 0 };
            ((rank, holder.left && rank.is_none(), Reverse((wins, merit))), seat, total)
        };
        let mut rows = Vec::from_iter(Seat::all(self.scores.len()).zip(&self.scores).zip(&of.seats).map(row));
        rows.sort_by_key(|&(key, ..)| key);
        let rank =
            |key: (Option<usize>, _, _)| key.0.unwrap_or_else(|| 1 + rows.partition_point(|it| it.0 < key));
        rows.iter().map(|&(key, seat, total)| Standing { seat, rank: rank(key), total }).collect()
    }
}

pub(super) fn verdict(scores: &[Score], win_by: WinBy, own_best: Option<i64>, is_unsaved: bool) -> Verdict {
    if let [alone] = scores {
        let won = alone.correct > 0 && Some(i64::from(alone.points)) >= own_best;
        let if_won = if is_unsaved { "unsaved_score" } else { "personal_best" };
        return Verdict::alone(won, if won { if_won } else { "below_best" });
    }
    let ranked = |merit: fn(&Score) -> (u32, u32), reason: &'static str| {
        Verdict::by_merit(&scores.iter().map(merit).collect::<Vec<_>>(), reason)
    };
    match win_by {
        WinBy::Correct => ranked(|score| (score.correct, score.points), "most_correct"),
        WinBy::Points => ranked(|score| (score.points, score.correct), "most_points"),
    }
}
