//! One seat's moves in a finished match, each judged by what that seat could see.

use std::collections::BTreeMap;

use rand::SeedableRng;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::game::{BotRng, Judgement, Remark, Study, Viewer};
use crate::games::{Move, Table};
use crate::matches::commit::Event;
use crate::matches::state::State;
use crate::matches::{Commit, Summary};
use crate::{Content, Grade, MatchId, Seat};

/// One seat's play in a finished match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Review {
    #[serde(rename = "match")]
    pub id: MatchId,
    pub seat: Seat,
    /// Whether every verdict is.
    pub exact: bool,
    /// False if the match is too long, and only its first moves are here.
    pub whole: bool,
    /// In order. Bets, flags, the placing of a fleet and moves that were made for the seat are left out, and so is
    /// everything in a game of pure chance or of knowledge.
    pub moves: Vec<ReviewedMove>,
}

/// A move, judged by what its seat could see.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ReviewedMove {
    /// That of its step in the replay.
    pub version: u32,
    #[serde(rename = "move")]
    pub chosen: Move,
    /// The move itself, unless a better one was found.
    pub best: Move,
    pub verdict: Grade,
    /// False for an estimate.
    pub exact: bool,
    /// A stable code, which clients put into words with the `figures`. `docs/review.md` lists both.
    pub reason: String,
    pub figures: BTreeMap<String, f64>,
    /// How the seat stood with this move, from 0 to 100, where the game has a measure of that.
    pub standing: Option<u8>,
}

struct Decision {
    version: u32,
    before: Table,
    chosen: Move,
    after: Table,
}

impl Review {
    pub const MAX_MOVES: usize = 300;
    /// How far into a log a review or a retry reads.
    pub const MAX_VERSIONS: usize = 2_000;

    /// `log` is the match's, from its first commit. It searches, and gives the same each time.
    pub fn of(summary: &Summary, log: &[Commit], seat: Seat, content: &Content) -> Self {
        let mut decisions =
            if summary.setup.game().has_reviews() { decisions(log, seat) } else { Vec::new() };
        let whole = decisions.len() <= Self::MAX_MOVES && log.len() >= summary.version as usize;
        decisions.truncate(Self::MAX_MOVES);
        let mut study =
            Study { rng: &mut BotRng::seed_from_u64(0), content, moves: decisions.len(), notes: None };
        let mut moves = Vec::from_iter(decisions.into_iter().rev().filter_map(|it| it.judged(&mut study)));
        moves.reverse();
        Self { id: summary.id, seat, exact: moves.iter().all(|it| it.exact), whole, moves }
    }
}

/// One more than a review takes, if there are as many.
fn decisions(log: &[Commit], seat: Seat) -> Vec<Decision> {
    let mut decisions = Vec::new();
    let Some(mut state) = log.first().and_then(|first| Some(State::found(first.founding()?, first.at)))
    else {
        return decisions;
    };
    let table = |state: &State| Some(state.game.as_ref()?.view(Viewer::Seat(seat)));
    for commit in log {
        let mut made = None;
        for event in &commit.events {
            if let Event::Answered { prompt, chosen } = event
                && state.prompts.iter().any(|open| open.id == *prompt && open.seat == seat)
                && !state.place(seat).has_left()
            {
                made = table(&state).map(|before| (before, chosen.clone()));
            }
            state.evolve(event);
        }
        let decision = |(before, chosen)| {
            Some(Decision { version: commit.version, before, chosen, after: table(&state)? })
        };
        decisions.extend(made.and_then(decision));
        if decisions.len() > Review::MAX_MOVES {
            break;
        }
    }
    decisions
}

impl Decision {
    fn judged(self, study: &mut Study) -> Option<ReviewedMove> {
        let Judgement { best, mut remark } = self.before.judge(&self.chosen, study)?;
        self.after.tell_outcome(study.content, &mut remark);
        let Remark { grade, is_exact, reason, figures, standing } = remark;
        Some(ReviewedMove {
            version: self.version,
            chosen: self.chosen,
            best,
            verdict: grade,
            exact: is_exact,
            reason: reason.into(),
            figures: figures.into_iter().map(|(name, figure)| (name.into(), figure)).collect(),
            standing: standing.map(|share| (100.0 * share).round() as u8),
        })
    }
}
