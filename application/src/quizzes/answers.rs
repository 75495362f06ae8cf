//! Everyone's answers in a quiz, for its creator. They are gathered from what a spectator saw, so a match
//! that is still running gives nothing away.

use std::collections::BTreeMap;
use std::sync::Arc;

use tapete_domain::games::trivia::{Answer, Reveal, Score, View};
use tapete_domain::games::{GameKey, Table};
use tapete_domain::matches::{Commit, Match, MatchView, SeatKind, SeatView};
use tapete_domain::{MatchId, Seat};
use tapete_protocol::{Problem, ProblemCode};

use crate::kernel::{Caller, Kernel, Label, Sender};
use crate::matches::Matches;

/// What one seat made of one question that has closed.
#[derive(Clone, Debug, PartialEq)]
pub struct AnswerRow {
    pub seat: Seat,
    pub player: String,
    pub round: u8,
    pub number: usize,
    pub category: String,
    pub question: String,
    pub right_answer: String,
    /// The option's text and the milliseconds that it took; none if the seat gave no answer.
    pub answer: Option<(String, u64)>,
    pub points: u32,
    /// The seat's score at the last question of that round.
    pub total: Score,
}

pub struct AnswerSheets {
    kernel: Arc<Kernel>,
    matches: Arc<Matches>,
}

/// A quiz up to now, under the names with which it was played.
pub struct PlayedQuiz {
    pub(super) seen: MatchView,
    /// In the order in which they were asked.
    pub(super) questions: Vec<Closed>,
}

/// The table as a question's closing left it.
pub(super) struct Closed {
    pub round: u8,
    pub view: Box<View>,
    /// Without the answers that the clock gave for those who had left.
    pub reveal: Reveal,
    /// Those who had left, and not answered it first.
    gone: Vec<Seat>,
}

impl AnswerSheets {
    pub fn new(kernel: Arc<Kernel>, matches: Arc<Matches>) -> Self {
        Self { kernel, matches }
    }

    pub async fn answers(&self, caller: &Caller, id: MatchId) -> Result<Vec<AnswerRow>, Problem> {
        Ok(self.played(caller, id).await?.rows())
    }

    pub async fn played(&self, caller: &Caller, id: MatchId) -> Result<PlayedQuiz, Problem> {
        self.kernel.bus.admit(Label { name: "answers", sender: Sender::Player }, caller)?;
        let seen = self.matches.see_as_played(caller, id).await?;
        if seen.setup.game() != GameKey::Trivia {
            return Err(ProblemCode::NotFound.because("only a match of trivia has answers"));
        }
        if seen.creator_id != caller.player()?.id {
            return Err(ProblemCode::Forbidden.because("only the match's creator can read its answers"));
        }
        let mut log = self.matches.log_of(id).await?;
        // Play may have gone on meanwhile.
        log.retain(|commit| commit.version() <= seen.version);
        let questions =
            self.kernel.think_for_player(seen.creator_id, move || closed_questions(id, &log)).await??;
        Ok(PlayedQuiz { seen, questions })
    }
}

fn closed_questions(id: MatchId, log: &[Commit]) -> Result<Vec<Closed>, Problem> {
    let (first, rest) = log.split_first().ok_or_else(Problem::no_such_match)?;
    let (mut game, mut closed) = (Match::open(id, first)?, BTreeMap::new());
    for commit in rest {
        game.apply(commit)?;
        let Some((round, Table::Trivia(mut view))) = game.public_table() else { continue };
        let key = (round, view.number);
        // In practice, undo can open a question again.
        closed.split_off(&(round, view.number + usize::from(view.reveal.is_some())));
        if let Some(mut reveal) = view.reveal.take() {
            reveal.answers.retain(|answer| answer.option.is_some() || !game.has_left(answer.seat));
            let is_gone =
                |&seat: &Seat| game.has_left(seat) && reveal.answers.iter().all(|it| it.seat != seat);
            let gone = Seat::all(view.scores.len()).filter(is_gone).collect();
            closed.entry(key).or_insert(Closed { round, view, reveal, gone });
        }
    }
    Ok(closed.into_values().collect())
}

impl Closed {
    pub(super) fn answer_of(&self, seat: Seat) -> Option<&Answer> {
        self.reveal.answers.iter().find(|answer| answer.seat == seat)
    }

    fn is_for(&self, seat: Seat) -> bool {
        let View { turn, scores, newcomers, .. } = &*self.view;
        turn.is_none_or(|turn| turn == seat)
            && seat.index() < scores.len()
            && !newcomers.contains(&seat)
            && !self.gone.contains(&seat)
    }
}

impl PlayedQuiz {
    /// One for each seat, and no two alike.
    pub(super) fn names(&self) -> Vec<String> {
        let seats = &self.seen.seats;
        let bots = seats.iter().filter(|seat| seat.kind == SeatKind::Bot).count();
        let name = |(number, seat): (usize, &SeatView)| {
            let is_unclear =
                seat.tag.is_some() || seat.named_like_bot || seat.kind == SeatKind::Bot && bots > 1;
            let name = seat.name.clone().unwrap_or_default();
            if is_unclear { format!("{name} #{number}") } else { name }
        };
        (1..).zip(seats).map(name).collect()
    }

    /// By seat, and then in the order of the questions.
    pub fn rows(&self) -> Vec<AnswerRow> {
        let totals = BTreeMap::from_iter(self.questions.iter().map(|it| (it.round, &it.view.scores)));
        let right_answers = Vec::from_iter(self.questions.iter().map(|closed| closed.figures().answer()));
        let mut rows = Vec::new();
        for (seat, player) in Seat::all(self.seen.seats.len()).zip(self.names()) {
            for (closed, right_answer) in
                self.questions.iter().zip(&right_answers).filter(|it| it.0.is_for(seat))
            {
                let (asked, given) = (&closed.view.question, closed.answer_of(seat));
                let text = |option: u8| asked.options.get(usize::from(option)).cloned();
                let total = totals.get(&closed.round).and_then(|scores| scores.get(seat.index()));
                rows.push(AnswerRow {
                    seat,
                    player: player.clone(),
                    round: closed.round,
                    number: closed.view.number,
                    category: asked.category.clone(),
                    question: asked.text.clone(),
                    right_answer: right_answer.clone(),
                    answer: given.and_then(|given| Some((text(given.option?)?, given.time_ms))),
                    points: given.map_or(0, |given| given.points),
                    total: total.copied().unwrap_or_default(),
                });
            }
        }
        rows
    }
}
