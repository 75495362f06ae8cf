//! Picks up the matches that nobody is looking after: at a start, when a node is lost, and now and then.

use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use tapete_domain::MatchId;

use crate::kernel::retry;
use crate::matches::Matches;

const PICKED_UP_AT_ONCE: usize = 16;
const SWEEP_EVERY: Duration = Duration::from_mins(10);

pub(crate) async fn run_sweeper(room: Arc<Matches>) {
    loop {
        // A match with a timer here is being looked after.
        sweep(&room, |id| room.nodes.inherits(id) && !room.timers.is_armed(id)).await;
        while tokio::time::timeout(SWEEP_EVERY, room.nodes.has_lost_one.notified()).await.is_ok() {
            sweep(&room, |id| room.nodes.inherits(id)).await;
        }
    }
}

/// Restarts the timers and bots of the chosen unsettled matches, and repeats any projection that was cut short.
pub(super) async fn sweep(room: &Arc<Matches>, is_chosen: impl Fn(MatchId) -> bool) {
    let mut ids = retry(|| async { Ok(room.store.unsettled().await?) }).await.unwrap_or_default();
    ids.retain(|&id| is_chosen(id));
    let pick_up = |id| {
        let room = room.clone();
        async move {
            if let Some(live) = retry(|| room.current(id)).await {
                let mut loaded = live.lock();
                room.projector.note(loaded.game.summary());
                room.followers.post(loaded.game.concerned(), &live);
                room.keep_going(&live, &mut loaded);
            }
        }
    };
    futures_util::stream::iter(ids).for_each_concurrent(PICKED_UP_AT_ONCE, pick_up).await;
}
