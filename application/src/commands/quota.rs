//! How many unfinished matches one player may have created.

use std::hash::{BuildHasher, RandomState};

use tapete_domain::PlayerId;
use tokio::sync::{Mutex, MutexGuard};

use crate::{App, Problem};

/// Makes one player's creations take turns, so that each counts those before it. Players share the locks.
#[derive(Default)]
pub(crate) struct QuotaLocks {
    locks: [Mutex<()>; 32],
    hasher: RandomState,
}

impl App {
    /// Hold the answer until the new match has been noted for projection.
    pub(super) async fn admit_to_quota(
        &self,
        creator: PlayerId,
    ) -> Result<Option<MutexGuard<'_, ()>>, Problem> {
        if !self.config.rate_limits {
            return Ok(None);
        }
        let QuotaLocks { locks, hasher } = &self.quota_locks;
        let turn = locks[hasher.hash_one(creator) as usize % locks.len()].lock().await;
        self.projector.flush_for(&*self.store, creator).await?;
        let limit = self.config.limits.unfinished_matches;
        if self.store.count_unfinished(creator).await? < limit.value as u64 {
            return Ok(Some(turn));
        }
        let detail = format!("you have created too many unfinished matches ({limit}); finish or leave one");
        Err(limit.reached("too_many_matches", detail))
    }
}
