//! Hears what other nodes append, and brings this node's matches up to it.

use std::sync::Arc;

use futures_util::StreamExt;
use futures_util::stream::BoxStream;
use tapete_domain::MatchId;
use tapete_domain::matches::{Actor, Commit};

use super::sweeper::{persist, sweep};
use crate::App;
use crate::ports::Change;

pub(crate) async fn follow_other_nodes(app: Arc<App>, mut changes: BoxStream<'static, Change>) {
    while let Some(change) = changes.next().await {
        match change {
            Change::Appended(id, commit) if is_news(&app, id, &commit) => {
                app.in_background(hear(app.clone(), id, commit));
            }
            Change::Appended(..) => {}
            Change::Gap => app.in_background(bridge_gap(app.clone())),
        }
    }
}

fn is_news(app: &App, id: MatchId, commit: &Commit) -> bool {
    match app.tables.get(id) {
        Some(live) => live.lock().game.version() < commit.version(),
        None => {
            app.tables.holds(id)
                // A write that was given up for lost can still land, even after its node has died.
                || app.nodes.keeps(id, commit.id())
                || matches!(commit.actor(), Actor::Person(player) if app.followers.include(player))
        }
    }
}

async fn hear(app: Arc<App>, id: MatchId, commit: Commit) {
    let was_in_memory = app.tables.get(id).is_some();
    persist(|| async {
        let live = app.open(id).await?;
        let _gate = live.gate.lock().await;
        // By now this node's own commit has been applied.
        let ahead = commit.version().saturating_sub(live.lock().game.version());
        match ahead {
            0 => {}
            // Any other may bring names that have to be read.
            1 if !commit.changes_summary() => {
                app.advance(&live, &mut live.lock(), std::slice::from_ref(&commit))?;
            }
            _ => _ = app.catch_up(&live).await?,
        }
        if !was_in_memory {
            let game = &live.lock().game;
            app.followers.post(game.players(), &live);
            if app.nodes.keeps(id, game.last_commit()) {
                app.projector.note(game.summary());
            }
        }
        Ok(())
    })
    .await;
}

/// Any match may have changed unheard, and in a way that makes it this node's to keep.
async fn bridge_gap(app: Arc<App>) {
    let mut ids: Vec<MatchId> = app.tables.all().iter().map(|live| live.id).collect();
    ids.sort_unstable();
    for id in ids {
        let node = app.clone();
        app.in_background(async move { _ = persist(|| node.current(id)).await });
    }
    sweep(&app, |_| true).await;
}
