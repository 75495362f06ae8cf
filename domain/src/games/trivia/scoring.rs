//! Points, streaks and who wins.

use super::{Score, WinBy};
use crate::Verdict;
use crate::content::questions::Difficulty;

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
