//! Keeps the lists of matches, the ledger and the scores to beat in step with the log.
//!
//! A match stays unsettled in the log until its last summary, ledger entry and scores are stored. Every step
//! here can be repeated, so after a crash it is enough to project the unsettled matches again.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tapete_domain::MatchId;
use tapete_domain::matches::{Summary, Visibility};
use tokio::sync::Notify;

use super::Matches;
use super::ledger::Ledger;
use super::ports::{MatchesStore, ScoreRow, SummaryFilter};
use crate::kernel::{RETRY_DELAY, StoreResult};

/// Changes gather for this long, so that many share a write.
const GATHER_FOR: Duration = Duration::from_millis(100);
/// How many gatherings a private match that is not over sits out, so that a short one is written once.
/// Its players do not wait for that: their [lists](Projector::list) include it.
const PRIVATE_PATIENCE: u8 = 7;
/// Moves queue behind a write, so none may be long.
pub(crate) const WRITTEN_AT_ONCE: usize = 100;

#[derive(Default)]
pub(crate) struct Projector {
    pending: Mutex<HashMap<MatchId, Pending>>,
    has_work: Notify,
    /// Makes a flush wait for one that is under way.
    flushing: tokio::sync::Mutex<()>,
    pub(super) ledger: Ledger,
}

struct Pending {
    summary: Summary,
    gatherings: u8,
}

impl Projector {
    pub(crate) fn note(&self, summary: Summary) {
        let mut pending = self.pending.lock();
        match pending.get_mut(&summary.id) {
            Some(known) if known.summary.version < summary.version => known.summary = summary,
            Some(_) => {}
            None => _ = pending.insert(summary.id, Pending { summary, gatherings: 0 }),
        }
        self.has_work.notify_one();
    }

    /// What the store lists, with what is pending laid over it.
    pub(super) async fn list(
        &self,
        store: &dyn MatchesStore,
        filter: SummaryFilter,
        limit: usize,
    ) -> StoreResult<Vec<Summary>> {
        // Taken first, since it may be stored and forgotten during the read.
        let in_scope = |pending: &&Pending| filter.scope.holds(&pending.summary);
        let mut summaries =
            Vec::from_iter(self.pending.lock().values().filter(in_scope).map(|it| it.summary.clone()));
        let stored = store.list_summaries(filter, limit + summaries.len()).await?;
        let newer = |summary: &Summary| self.pending.lock().get(&summary.id).map(|it| it.summary.clone());
        summaries.extend(stored.iter().filter_map(newer));
        summaries.extend(stored);
        summaries.sort_unstable_by_key(|it| std::cmp::Reverse((it.created_at, it.id, it.version)));
        summaries.dedup_by_key(|summary| summary.id);
        summaries.retain(|summary| filter.admits(summary));
        summaries.truncate(limit);
        Ok(summaries)
    }

    /// When this returns, the bests include every match that has finished on this node.
    pub(crate) async fn flush_scores(&self, store: &dyn MatchesStore) -> StoreResult<()> {
        self.flush_where(store, |pending| !pending.summary.scores().is_empty()).await
    }

    async fn flush_where(
        &self,
        store: &dyn MatchesStore,
        is_due: impl Fn(&Pending) -> bool,
    ) -> StoreResult<()> {
        if !self.pending.lock().values().any(&is_due) {
            return Ok(());
        }
        let _flushing = self.flushing.lock().await;
        // They stay pending until they are stored, in case this fails or its caller hangs up.
        // Those that are over all go along, so that the ledger takes them in the order in which they ended.
        let goes = |pending: &&Pending| is_due(pending) || pending.summary.status.is_over();
        let mut summaries: Vec<_> =
            self.pending.lock().values().filter(goes).map(|it| it.summary.clone()).collect();
        summaries.sort_unstable_by_key(|summary| std::cmp::Reverse((summary.changed_at, summary.id)));
        while !summaries.is_empty() {
            let mut batch = summaries.split_off(summaries.len().saturating_sub(WRITTEN_AT_ONCE));
            batch.reverse();
            project(store, &batch).await?;
            self.forget(&batch);
            self.ledger.post(batch);
        }
        Ok(())
    }

    fn forget(&self, stored: &[Summary]) {
        let mut pending = self.pending.lock();
        for stored in stored {
            if pending.get(&stored.id).is_some_and(|known| known.summary.version == stored.version) {
                pending.remove(&stored.id);
            }
        }
    }

    async fn flush_gathered(&self, store: &dyn MatchesStore) -> StoreResult<()> {
        self.pending.lock().values_mut().for_each(|it| it.gatherings = it.gatherings.saturating_add(1));
        self.flush_where(store, |Pending { summary, gatherings }| {
            summary.status.is_over()
                || summary.visibility == Visibility::Public
                || *gatherings > PRIVATE_PATIENCE
        })
        .await
    }
}

async fn project(store: &dyn MatchesStore, summaries: &[Summary]) -> StoreResult<()> {
    let ids_where = |test: fn(&Summary) -> bool| -> Vec<MatchId> {
        summaries.iter().filter(|summary| test(summary)).map(|summary| summary.id).collect()
    };
    store.save_summaries(summaries).await?;
    let over = ids_where(|summary| summary.status.is_over());
    if !over.is_empty() {
        store.enter_in_ledger(&ids_where(Summary::enters_ledger)).await?;
        raise_bests(store, summaries).await?;
        store.settle(&over).await?;
    }
    Ok(())
}

pub(crate) async fn raise_bests(store: &dyn MatchesStore, summaries: &[Summary]) -> StoreResult<()> {
    let scores: Vec<_> = summaries.iter().flat_map(score_rows).collect();
    if scores.is_empty() { Ok(()) } else { store.raise_bests(&scores).await }
}

pub(crate) fn score_rows(summary: &Summary) -> impl Iterator<Item = ScoreRow> {
    let row = |(player, score)| Some(ScoreRow { key: summary.setup.bests_key()?, player, score });
    summary.scores().into_iter().filter_map(row)
}

pub(super) async fn keep_lists(room: Arc<Matches>) {
    let Matches { projector, store, .. } = &*room;
    loop {
        while projector.pending.lock().is_empty() {
            projector.has_work.notified().await;
        }
        tokio::time::sleep(GATHER_FOR).await;
        if let Err(error) = projector.flush_gathered(&**store).await {
            tracing::warn!("the lists of matches are behind: {error}");
            tokio::time::sleep(RETRY_DELAY).await;
        }
    }
}
