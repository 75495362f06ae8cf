//! How many unfinished matches one player may have created, and how much their matches may store.

use std::collections::HashSet;

use tapete_domain::PlayerId;
use tapete_domain::matches::{Actor, Commit, Match, Status};
use tapete_protocol::Problem;
use tokio::sync::MutexGuard;

use crate::kernel::limits::json_bytes;
use crate::matches::Matches;

/// What a commit takes in the store besides its JSON, and what a match does.
const BYTES_AROUND_A_COMMIT: usize = 80;
const BYTES_AROUND_A_MATCH: usize = 1_500;

impl Matches {
    /// A person pays for their own commits, and the creator for those of bots and the clock. In a match that the server
    /// founded, its first person does instead.
    pub(crate) fn charge(&self, game: &Match, commit: &Commit) {
        let payer = match commit.actor() {
            Actor::Person(player) => player,
            Actor::Bot | Actor::Clock if game.has_occasion() => {
                game.players().next().unwrap_or(game.creator())
            }
            Actor::Bot | Actor::Clock => game.creator(),
        };
        let around = if commit.version() == 1 { BYTES_AROUND_A_MATCH } else { BYTES_AROUND_A_COMMIT };
        self.kernel.storage.charge(payer, || json_bytes(commit) + around);
    }

    /// A match that counts has a reserve to be finished with, since its player would lose on time.
    pub(super) fn admit_move(&self, game: &Match, player: PlayerId) -> Result<(), Problem> {
        let storage = &self.kernel.storage;
        if game.has_no_stakes() { storage.check(player) } else { storage.check_reserve(player) }
    }

    /// Hold the answer until the new match has been noted for projection, so that the player's next counts it.
    pub(crate) async fn admit_to_quota(&self, creator: PlayerId) -> Result<Vec<MutexGuard<'_, ()>>, Problem> {
        if !self.kernel.config.rate_limits {
            return Ok(Vec::new());
        }
        self.kernel.storage.check(creator)?;
        let turn = self.quota_locks.lock(&[creator]).await;
        let (limit, mut unfinished) = (self.kernel.config.limits.unfinished_matches, HashSet::new());
        // Waiting ones first, since one of them may start meanwhile.
        for status in [Status::Waiting, Status::Playing] {
            let listed = self.matches_of(creator, status, None).await?;
            let own = listed.iter().filter(|it| it.creator == creator && it.occasion.is_none());
            unfinished.extend(own.map(|summary| summary.id));
        }
        if unfinished.len() < limit.value {
            return Ok(turn);
        }
        let detail = format!("you have created too many unfinished matches ({limit}); finish or leave one");
        Err(limit.reached("too_many_matches", detail))
    }
}
