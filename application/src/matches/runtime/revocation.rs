//! What a node does when tokens may have become void: it ends the feeds that they opened.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use tapete_domain::PlayerId;
use tapete_protocol::Problem;

use crate::kernel::{Caller, StoreResult, retry};
use crate::matches::Matches;
use crate::players::STRAGGLERS;

const AUDIT_EVERY: Duration = Duration::from_mins(1);
const TOKENS_IN_A_QUERY: usize = 1_000;

impl Matches {
    /// Of one player, or with `None` of everyone.
    pub(crate) async fn recheck_feeds(self: &Arc<Self>, player: Option<PlayerId>) {
        _ = self.end_void_feeds(player).await;
        let room = self.clone();
        self.kernel.tasks.spawn(async move {
            tokio::time::sleep(STRAGGLERS).await;
            retry(|| async { Ok(room.end_void_feeds(player).await?) }).await;
        });
    }

    async fn end_void_feeds(&self, player: Option<PlayerId>) -> StoreResult<()> {
        let token_of = |caller: &Caller| caller.bearer().ok().map(|bearer| (bearer.token, bearer.player.id));
        let callers = self.connected_callers();
        let in_use = callers.iter().filter_map(token_of).filter(|&(_, id)| player.is_none_or(|it| it == id));
        let in_use: Vec<_> = in_use.collect::<HashSet<_>>().into_iter().collect();
        for some in in_use.chunks(TOKENS_IN_A_QUERY) {
            let found =
                self.players.bearers(&some.iter().map(|&(token, _)| token).collect::<Vec<_>>()).await?;
            for &(token, id) in some {
                let why = match found.iter().find(|bearer| bearer.token == token) {
                    None => Problem::unknown_token(),
                    Some(bearer) if bearer.banned => Problem::banned(),
                    Some(_) => continue,
                };
                self.end_feeds(id, |caller| token_of(caller) == Some((token, id)), why);
            }
        }
        Ok(())
    }
}

/// Makes up for a node that died between revoking a token and saying so.
pub(crate) async fn audit_connections(room: Arc<Matches>) {
    loop {
        tokio::time::sleep(AUDIT_EVERY).await;
        _ = room.end_void_feeds(None).await;
    }
}
