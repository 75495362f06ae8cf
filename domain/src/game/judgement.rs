//! What a game makes of a move that was played, for a review.

use std::any::Any;
use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{BotRng, Outcome};
use crate::Content;

/// How sound a move was. `good` is not the best, and no worse for all that can be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Best,
    Good,
    Mistake,
    Blunder,
}

/// What judging has besides the seat's view.
pub(crate) struct Study<'a> {
    pub rng: &'a mut BotRng,
    pub content: &'a Content,
    /// How many moves share the review's effort.
    pub moves: usize,
    /// What a game has worked out for this match's later moves, which are judged first.
    pub notes: Option<Box<dyn Any>>,
}

pub(crate) struct Judgement<Action> {
    pub best: Action,
    pub remark: Remark,
}

/// The sentence `review-<reason>` puts it into words, with the figures as its variables.
pub(crate) struct Remark {
    pub grade: Grade,
    pub is_exact: bool,
    pub reason: &'static str,
    pub figures: BTreeMap<&'static str, f64>,
    /// From 0 to 1.
    pub standing: Option<f64>,
}

/// A search's chances of winning, from 0 to 1, and the standard error of the gap between them.
pub(crate) struct Estimate {
    pub played: f64,
    pub best: f64,
    pub noise: f64,
}

impl Remark {
    /// The best of several looks better than it is, so the usual two standard errors are too few.
    const NOISES: f64 = 3.0;
    const MISTAKE_GAP: f64 = 0.08;
    const BLUNDER_GAP: f64 = 0.25;

    pub(crate) fn exact(grade: Grade, reason: &'static str) -> Self {
        Self { grade, is_exact: true, reason, figures: BTreeMap::new(), standing: None }
    }

    pub(crate) fn estimated(grade: Grade, reason: &'static str) -> Self {
        Self { is_exact: false, ..Self::exact(grade, reason) }
    }

    pub(crate) fn forced() -> Self {
        Self::exact(Grade::Best, "forced")
    }

    /// By what perfect play would have come to, before the move and after it.
    pub(crate) fn solved(before: Outcome, after: Outcome) -> Self {
        use Outcome::*;
        let (grade, reason, standing) = match (before, after) {
            (_, Won) => (Grade::Best, "keeps_win", 1.0),
            (Won, Drawn) => (Grade::Blunder, "win_to_draw", 0.5),
            (_, Drawn) => (Grade::Best, "keeps_draw", 0.5),
            (Won, Lost) => (Grade::Blunder, "win_to_loss", 0.0),
            (Drawn, Lost) => (Grade::Blunder, "draw_to_loss", 0.0),
            (Lost, Lost) => (Grade::Good, "already_lost", 0.0),
        };
        Self::exact(grade, reason).standing_at(standing)
    }

    /// A win is kept, where it could have been had at once.
    pub(crate) fn slower_win() -> Self {
        Self::exact(Grade::Good, "slower_win").standing_at(1.0)
    }

    /// The proof ran past its bound.
    pub(crate) fn unsettled() -> Self {
        Self::estimated(Grade::Good, "unsettled")
    }

    pub(crate) fn searched(Estimate { played, best, noise }: Estimate) -> Self {
        let (grade, reason) = match best - played {
            ..=0.0 => (Grade::Best, "best_chance"),
            gap if gap <= Self::MISTAKE_GAP.max(Self::NOISES * noise) => (Grade::Good, "close_call"),
            ..Self::BLUNDER_GAP => (Grade::Mistake, "lower_chance"),
            _ => (Grade::Blunder, "lower_chance"),
        };
        let remark = Self::estimated(grade, reason).standing_at(played);
        remark.with("chance", (100.0 * played).round()).with("best_chance", (100.0 * best).round())
    }

    pub(crate) fn with(mut self, name: &'static str, figure: f64) -> Self {
        self.figures.insert(name, (figure * 10.0).round() / 10.0);
        self
    }

    pub(crate) fn standing_at(self, standing: f64) -> Self {
        Self { standing: Some(standing.clamp(0.0, 1.0)), ..self }
    }

    pub(crate) fn advising<Action>(self, best: Action) -> Judgement<Action> {
        Judgement { best, remark: self }
    }
}

#[test]
fn a_gap_within_the_noise_is_no_mistake() {
    let grade = |played, noise| Remark::searched(Estimate { played, best: 0.7, noise }).grade;
    assert_eq!([grade(0.7, 0.0), grade(0.65, 0.0)], [Grade::Best, Grade::Good]);
    assert_eq!([grade(0.5, 0.02), grade(0.5, 0.1)], [Grade::Mistake, Grade::Good]);
    assert_eq!([grade(0.3, 0.02), grade(0.3, 0.2)], [Grade::Blunder, Grade::Good]);
}
