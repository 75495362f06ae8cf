//! How many unfinished matches one player may have created.

use tapete_domain::PlayerId;
use tokio::sync::MutexGuard;

use crate::{App, Problem};

impl App {
    /// Hold the answer until the new match has been noted for projection, so that the player's next counts it.
    pub(super) async fn admit_to_quota(&self, creator: PlayerId) -> Result<Vec<MutexGuard<'_, ()>>, Problem> {
        if !self.config.rate_limits {
            return Ok(Vec::new());
        }
        let turn = self.quota_locks.lock(&[creator]).await;
        self.projector.flush_for(&*self.store, creator).await?;
        let limit = self.config.limits.unfinished_matches;
        if self.store.count_unfinished(creator).await? < limit.value as u64 {
            return Ok(turn);
        }
        let detail = format!("you have created too many unfinished matches ({limit}); finish or leave one");
        Err(limit.reached("too_many_matches", detail))
    }
}
