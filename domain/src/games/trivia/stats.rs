use std::collections::BTreeMap;

use super::rules::{Event, State, Trivia};
use super::{Mode, Options};
use crate::questions::{CATEGORIES, Difficulty};
use crate::records::measures::{Mean, Most, measures, ms};
use crate::records::{self, Field, Ranking, Report, RoundEnd, Sitting, Unit};

const BEST_SCORE: Ranking = Ranking::most("best_score", Unit::Count);
const TOTAL_RIGHT: Ranking = Ranking::total("total_right");
/// In the order of [`Difficulty::ALL`].
const DIFFICULTIES: [&str; 4] = ["easy", "medium", "hard", "very_hard"];

measures! {
    struct Stats {
        best_score: Most,
        longest_streak: Most,
        right: Mean,
        /// Only the server's eight, since banks could add any number.
        by_category: BTreeMap<String, Mean>,
        by_difficulty: BTreeMap<Difficulty, Mean>,
        answer_ms: Mean,
    }
}

impl records::Stats<Trivia> for Stats {
    const TABLES: &[Ranking] = &[BEST_SCORE, TOTAL_RIGHT];

    /// In order, the questions are the same every time.
    fn is_standard(options: &Options, state: &State) -> bool {
        options.bank.is_none() && !options.in_order && !state.drawn.iter().any(|it| it.is_from_import())
    }

    fn witness(&mut self, state: &State, event: &Event, sitting: Sitting) {
        let Event::Closed { scores } = event else { return };
        let Some(answer) = state.answers.iter().find(|answer| answer.seat == sitting.seat) else { return };
        let (asked, is_right) = (&state.current.asked, state.current.is_right(answer.option));
        self.right.note(is_right);
        if let Some(category) = CATEGORIES.into_iter().find(|it| it.eq_ignore_ascii_case(&asked.category)) {
            self.by_category.entry(category.into()).or_default().note(is_right);
        }
        if let Some(difficulty) = asked.difficulty {
            self.by_difficulty.entry(difficulty).or_default().note(is_right);
        }
        if answer.option.is_some() && !sitting.was_paused {
            self.answer_ms.note(ms(answer.time_ms));
        }
        self.longest_streak.note(scores[sitting.seat.index()].longest_streak.into());
    }

    fn close_round(&mut self, state: &State, end: RoundEnd, sitting: Sitting) {
        if end.is_played() && !sitting.was_paused {
            self.best_score.note(state.scores[sitting.seat.index()].points.into());
        }
    }

    /// Scores compare only over the same number of questions, drawn from them all.
    fn scores(&self, options: &Options, _: Field) -> Vec<(Ranking, Option<i64>)> {
        let standard = Options::default();
        let is_comparable = (options.questions, options.difficulty)
            == (standard.questions, standard.difficulty)
            && (options.categories.is_empty() || options.categories.len() == CATEGORIES.len())
            && options.mode != Mode::Buzzer;
        let best = is_comparable.then_some((BEST_SCORE, self.best_score.0.filter(|&points| points > 0)));
        best.into_iter().chain([(TOTAL_RIGHT, Some(self.right.sum))]).collect()
    }

    fn report(&self) -> Report {
        let share = |answers: Option<&Mean>| answers?.share();
        let categories = CATEGORIES.map(|category| (category, share(self.by_category.get(category))));
        let difficulties = Difficulty::ALL.map(|difficulty| share(self.by_difficulty.get(&difficulty)));
        let any_right = categories.into_iter().filter(|&(_, share)| share > Some(0));
        Report::default()
            .figure(BEST_SCORE.id, Unit::Count, self.best_score.0)
            .figure("longest_streak", Unit::Count, self.longest_streak.0)
            .figure(TOTAL_RIGHT.id, Unit::Count, self.right.sum)
            .figure("accuracy", Unit::Percent, self.right.share())
            .figure("mean_answer_time", Unit::Milliseconds, self.answer_ms.value())
            .best_of("best_category", Unit::Percent, any_right)
            .breakdown("accuracy_by_category", Unit::Percent, categories)
            .breakdown("accuracy_by_difficulty", Unit::Percent, DIFFICULTIES.into_iter().zip(difficulties))
    }
}
