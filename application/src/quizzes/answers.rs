//! Everyone's answers in a quiz, for its host. They are gathered from what a spectator saw, so a match
//! that is still running gives nothing away.

use std::collections::BTreeMap;
use std::sync::Arc;

use tapete_domain::games::trivia::{Answer, Score, View};
use tapete_domain::games::{GameKey, Table};
use tapete_domain::matches::{Commit, Match, Moment, Nameless, Onlooker};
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

impl AnswerSheets {
    pub fn new(kernel: Arc<Kernel>, matches: Arc<Matches>) -> Self {
        Self { kernel, matches }
    }

    /// By seat, and then in the order of the questions.
    pub async fn answers(&self, caller: &Caller, id: MatchId) -> Result<Vec<AnswerRow>, Problem> {
        self.kernel.bus.admit(Label { name: "answers", sender: Sender::Player }, caller)?;
        let seen = self.matches.see_match(caller, id, None).await?;
        if seen.setup.game() != GameKey::Trivia {
            return Err(ProblemCode::NotFound.because("only a match of trivia has answers"));
        }
        if seen.creator_id != caller.player()?.id {
            return Err(ProblemCode::Forbidden.because("only the match's creator can save its answers"));
        }
        let log = self.matches.log_of(id).await?;
        let closed =
            self.kernel.think_for_player(seen.creator_id, move || closed_questions(id, &log)).await??;
        let totals: BTreeMap<_, _> = closed.iter().map(|(&(round, _), view)| (round, &view.scores)).collect();
        let mut rows = Vec::new();
        for (seat, holder) in Seat::all(seen.seats.len()).zip(&seen.seats) {
            for (&(round, _), view) in
                closed.iter().filter(|(_, view)| view.turn.is_none_or(|turn| turn == seat))
            {
                let total = totals.get(&round).and_then(|scores| scores.get(seat.index()));
                let tag = holder.tag.map(|tag| format!(" #{tag}")).unwrap_or_default();
                let player = holder.name.clone().unwrap_or_default() + &tag;
                rows.extend(total.and_then(|&total| row(view, seat, player, round, total)));
            }
        }
        Ok(rows)
    }
}

/// The table as each question left it, by round and number.
fn closed_questions(id: MatchId, log: &[Commit]) -> Result<BTreeMap<(u8, usize), Box<View>>, Problem> {
    let (first, rest) = log.split_first().ok_or_else(Problem::no_such_match)?;
    let (mut game, mut closed) = (Match::open(id, first)?, BTreeMap::new());
    for commit in rest {
        game.apply(commit)?;
        let seen = game.view(Onlooker::default(), &Nameless, Moment::default())?;
        if let Some(Table::Trivia(view)) = seen.table {
            let key = (seen.round, view.number);
            // In practice, undo can open a question again.
            _ = if view.reveal.is_some() { closed.insert(key, view) } else { closed.remove(&key) };
        }
    }
    Ok(closed)
}

fn row(view: &View, seat: Seat, player: String, round: u8, total: Score) -> Option<AnswerRow> {
    let reveal = view.reveal.as_ref()?;
    let text = |option: u8| view.question.options.get(usize::from(option)).cloned();
    let given: Option<&Answer> = reveal.answers.iter().find(|answer| answer.seat == seat);
    Some(AnswerRow {
        seat,
        player,
        round,
        number: view.number,
        category: view.question.category.clone(),
        question: view.question.text.clone(),
        right_answer: text(reveal.right)?,
        answer: given.and_then(|given| Some((text(given.option?)?, given.time_ms))),
        points: given.map_or(0, |given| given.points),
        total,
    })
}
