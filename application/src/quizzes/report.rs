//! A quiz in figures: how each player did, and how each question was answered.

use tapete_domain::games::Table;
use tapete_domain::games::trivia::Standing;
use tapete_protocol::{QuizNote, QuizOption, QuizPlayer, QuizQuestion, QuizReport};

use super::answers::{Closed, PlayedQuiz};

impl PlayedQuiz {
    pub fn report(&self) -> QuizReport {
        let (seen, names) = (&self.seen, self.names());
        let standings = match &seen.table {
            Some(Table::Trivia(view)) => view.match_standings(seen),
            _ => Vec::new(),
        };
        let player = |Standing { seat, rank, total }| {
            let holder = seen.seats.get(seat.index())?;
            let answers = || self.questions.iter().filter_map(|closed| closed.answer_of(seat));
            let notes = [
                (holder.removed, QuizNote::Deleted),
                (holder.dismissed, QuizNote::Dismissed),
                (holder.left, QuizNote::Left),
                (holder.came_late, QuizNote::CameLate),
            ];
            Some(QuizPlayer {
                seat,
                rank,
                name: names.get(seat.index())?.clone(),
                points: total.points,
                correct: total.correct,
                answered: answers().filter(|answer| answer.option.is_some()).count(),
                asked: answers().count(),
                wins: holder.wins,
                note: notes.into_iter().find_map(|(is_so, note)| is_so.then_some(note)),
            })
        };
        let mut questions = Vec::from_iter(self.questions.iter().map(Closed::figures));
        let ease = |question: &QuizQuestion| question.share.unwrap_or(f64::INFINITY);
        questions.sort_by(|one, other| ease(one).total_cmp(&ease(other)));
        let players = standings.into_iter().filter_map(player).collect();
        QuizReport { id: seen.id, status: seen.status, best_of: seen.best_of, players, questions }
    }
}

impl Closed {
    pub(super) fn figures(&self) -> QuizQuestion {
        let (question, answers) = (&self.view.question, &self.reveal.answers);
        let option = |(option, text): (u8, &String)| QuizOption {
            text: text.clone(),
            right: self.reveal.is_right(option),
            picks: answers.iter().filter(|answer| answer.option == Some(option)).count(),
        };
        let options = Vec::from_iter((0..=u8::MAX).zip(&question.options).map(option));
        let times_ms = Vec::from_iter(answers.iter().filter(|it| it.option.is_some()).map(|it| it.time_ms));
        let correct = options.iter().filter(|option| option.right).map(|option| option.picks).sum();
        QuizQuestion {
            round: self.round,
            number: self.view.number,
            text: question.text.clone(),
            options,
            asked: answers.len(),
            answered: times_ms.len(),
            correct,
            share: (!answers.is_empty()).then(|| correct as f64 / answers.len() as f64),
            mean_time_ms: times_ms.iter().sum::<u64>().checked_div(times_ms.len() as u64),
        }
    }
}
