//! Hears what other nodes append, and brings this node's matches up to it.

use std::sync::Arc;

use futures_util::StreamExt;
use futures_util::stream::BoxStream;
use tapete_domain::MatchId;
use tapete_domain::matches::{Actor, Commit, Match};

use super::sweeper::sweep;
use crate::kernel::retry;
use crate::matches::Matches;
use crate::matches::ports::Change;

/// With no stream it opens one, and makes up for what it has missed.
pub(crate) async fn follow_other_nodes(room: Arc<Matches>, changes: Option<BoxStream<'static, Change>>) {
    let mut changes = match changes {
        Some(changes) => changes,
        None => match room.store.changes().await {
            Ok(Some(changes)) => futures_util::stream::iter([Change::Gap]).chain(changes).boxed(),
            _ => return,
        },
    };
    while let Some(change) = changes.next().await {
        match change {
            Change::Appended(id, commit) if is_news(&room, id, &commit) => {
                room.kernel.tasks.spawn(hear(room.clone(), id, commit));
            }
            Change::Appended(..) => {}
            Change::Gap => room.kernel.tasks.spawn(bridge_gap(room.clone())),
        }
    }
}

fn is_news(room: &Matches, id: MatchId, commit: &Commit) -> bool {
    match room.memory.get(id) {
        // Its players have sent nothing, and may be following their matches here, or be about to.
        _ if brings_in_others(id, commit) => true,
        Some(live) => live.lock().game.version() < commit.version(),
        None => {
            room.memory.holds(id)
                // A write that was given up for lost can still land, even after its node has died.
                || room.nodes.keeps(id, commit.id())
                || matches!(commit.actor(), Actor::Person(player) if room.followers.include(player))
        }
    }
}

/// A match that the server founded, or a challenge.
fn brings_in_others(id: MatchId, commit: &Commit) -> bool {
    commit.version() == 1
        && Match::open(id, commit).is_ok_and(|game| game.has_occasion() || game.challenged().next().is_some())
}

async fn hear(room: Arc<Matches>, id: MatchId, commit: Commit) {
    let was_in_memory = room.memory.get(id).is_some();
    retry(|| async {
        let live = room.open(id).await?;
        let _gate = live.gate.lock().await;
        // By now this node's own commit has been applied.
        let ahead = commit.version().saturating_sub(live.lock().game.version());
        match ahead {
            0 => {}
            // Any other may bring names that have to be read.
            1 if !commit.changes_summary() => {
                room.advance(&live, &mut live.lock(), std::slice::from_ref(&commit))?;
            }
            _ => _ = room.catch_up(&live).await?,
        }
        if !was_in_memory || commit.version() == 1 {
            let game = &live.lock().game;
            room.followers.post(game.concerned(), &live);
            if room.nodes.keeps(id, game.last_commit()) {
                room.projector.note(game.summary());
            }
        }
        Ok(())
    })
    .await;
}

/// Any match may have changed unheard, and in a way that makes it this node's to keep.
async fn bridge_gap(room: Arc<Matches>) {
    let mut ids: Vec<MatchId> = room.memory.all().iter().map(|live| live.id).collect();
    ids.sort_unstable();
    for id in ids {
        let node = room.clone();
        room.kernel.tasks.spawn(async move { _ = retry(|| node.current(id)).await });
    }
    sweep(&room, |_| true).await;
}
