//! Reading a match from its log. One that cannot be read is set aside, with its bytes as they are, and costs no other.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use parking_lot::Mutex;
use tapete_domain::MatchId;
use tapete_domain::matches::{BrokenLog, Match};
use tapete_protocol::{Problem, ProblemCode};

use super::Matches;
use super::ports::MatchesStore;
use crate::kernel::{StoreError, StoreResult};

const READ_AT_ONCE: usize = 1_000;

/// `None` if it has no commit.
pub(crate) async fn read_match(store: &dyn MatchesStore, id: MatchId) -> StoreResult<Option<Match>> {
    let mut game: Option<Match> = None;
    loop {
        let commits = store.commits_page(id, game.as_ref().map_or(0, Match::version), READ_AT_ONCE).await?;
        let is_last = commits.len() < READ_AT_ONCE;
        let apply = || -> Result<(), BrokenLog> {
            for commit in &commits {
                match &mut game {
                    Some(game) => game.apply(commit)?,
                    None => game = Some(Match::open(id, commit)?),
                }
            }
            game.iter().filter(|_| is_last).for_each(Match::rehearse);
            Ok(())
        };
        // Format 1 has no checksum, so its damage can get as far as a game's rules.
        match catch_unwind(AssertUnwindSafe(apply)) {
            Ok(Ok(())) if is_last => return Ok(game),
            Ok(Ok(())) => {}
            Ok(Err(broken)) => return Err(StoreError::Unreadable(broken.to_string())),
            Err(_) => {
                return Err(StoreError::Unreadable("events that the game's rules cannot follow".into()));
            }
        }
    }
}

/// The matches that this node has set aside, until it restarts.
#[derive(Default)]
pub(super) struct SetAside(Mutex<BTreeMap<MatchId, Problem>>);

impl SetAside {
    pub(super) fn count(&self) -> usize {
        self.0.lock().len()
    }

    pub(super) fn check(&self, id: MatchId) -> Result<(), Problem> {
        self.0.lock().get(&id).cloned().map_or(Ok(()), Err)
    }

    /// For an error in reading a match. It sets the match aside, unless the store has only failed to answer.
    pub(super) fn note(&self, id: MatchId, error: StoreError) -> Problem {
        let why = match error {
            StoreError::Failed(_) => return error.into(),
            StoreError::Unreadable(_) => "is damaged",
            StoreError::Newer(_) => "needs a later release",
        };
        tracing::error!("match {id} is set aside: {error}");
        let problem = ProblemCode::Internal.because(format!("match {id} {why}, and has been set aside"));
        self.0.lock().entry(id).or_insert(problem.for_reason("damaged")).clone()
    }
}

impl Matches {
    pub(crate) fn is_set_aside(&self, id: MatchId) -> bool {
        self.set_aside.check(id).is_err()
    }
}
