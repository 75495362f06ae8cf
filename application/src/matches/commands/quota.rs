//! How many unfinished matches one player may have created.

use std::collections::HashSet;

use tapete_domain::PlayerId;
use tapete_domain::matches::Status;
use tapete_protocol::Problem;
use tokio::sync::MutexGuard;

use crate::matches::Matches;

impl Matches {
    /// Hold the answer until the new match has been noted for projection, so that the player's next counts it.
    pub(crate) async fn admit_to_quota(&self, creator: PlayerId) -> Result<Vec<MutexGuard<'_, ()>>, Problem> {
        if !self.kernel.config.rate_limits {
            return Ok(Vec::new());
        }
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
