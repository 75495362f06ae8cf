//! Recomputes every read model from the log.
//!
//! Each step leaves the store in a state from which a server carries on. So this can run beside one, and be
//! cut short at any point.

use std::collections::HashMap;
use std::sync::Arc;

use futures_util::{StreamExt, stream};
use tapete_domain::matches::{Status, Summary};
use tapete_domain::{MatchId, PlayerId, Timestamp};

use super::counting::Counter;
use super::ports::RecordsStore;
use crate::kernel::{Documents, StoreError, StoreResult};
use crate::matches::{
    LedgerSubscription, ScoreRow, raise_bests, read_match, score_rows, summaries_in_ledger,
};

pub(super) const BATCH: usize = 500;
const READ_AT_ONCE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RebuildStage {
    /// Every match is read from the log.
    Matches,
    /// The finished ones are counted, in the ledger's order.
    Records,
}

#[derive(Clone, Copy, Debug)]
pub struct RebuildProgress {
    pub stage: RebuildStage,
    pub done: u64,
    pub total: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rebuilt {
    pub matches: u64,
    pub finished: u64,
    /// The matches whose logs cannot be read. Each keeps the summary that it had.
    pub set_aside: Vec<(MatchId, StoreError)>,
}

/// What the log says, besides the summaries.
#[derive(Default)]
struct Findings {
    for_ledger: Vec<(Timestamp, MatchId)>,
    finished: u64,
    over: Vec<MatchId>,
    bests: HashMap<(String, PlayerId), i64>,
}

/// It needs only the log, the players and the ledger. Matches that the ledger lacks go at its end.
pub async fn rebuild(
    store: Arc<dyn RecordsStore>,
    progress: &(dyn Fn(RebuildProgress) + Sync),
) -> StoreResult<Rebuilt> {
    let (documents, store) = (&Documents::new(store.clone()), &*store);
    let ids = store.all_matches().await?;
    let (total, mut findings, mut set_aside) = (ids.len() as u64, Findings::default(), Vec::new());
    for (batch, done) in ids.chunks(BATCH).zip((0..).step_by(BATCH)) {
        progress(RebuildProgress { stage: RebuildStage::Matches, done, total });
        let summaries = read_summaries(store, batch, &mut set_aside).await?;
        store.save_summaries(&summaries).await?;
        summaries.iter().for_each(|summary| findings.note(summary));
    }

    let Findings { mut for_ledger, finished, over, bests } = findings;
    for_ledger.sort_unstable();
    let mut entered: Vec<_> = for_ledger.into_iter().map(|(_, id)| id).collect();
    for batch in entered.chunks(BATCH) {
        store.enter_in_ledger(batch).await?;
    }
    let bests =
        Vec::from_iter(bests.into_iter().map(|((key, player), score)| ScoreRow { key, player, score }));
    store.replace_bests(&bests).await?;
    entered.sort_unstable();
    let total = raise_later_bests(store, documents, &entered).await?;

    store.clear_records().await?;
    for batch in over.chunks(BATCH) {
        store.settle(batch).await?;
    }
    let reached =
        |done: u64| progress(RebuildProgress { stage: RebuildStage::Records, done, total: total.max(done) });
    Counter::default().catch_up(store, documents, &LedgerSubscription::default(), BATCH, &reached).await?;
    Ok(Rebuilt { matches: ids.len() as u64, finished, set_aside })
}

/// From their logs.
pub(super) async fn read_summaries(
    store: &dyn RecordsStore,
    ids: &[MatchId],
    set_aside: &mut Vec<(MatchId, StoreError)>,
) -> StoreResult<Vec<Summary>> {
    let reads = Vec::from_iter(ids.iter().map(|&id| read_match(store, id)));
    let (mut games, mut summaries) =
        (stream::iter(reads).buffered(READ_AT_ONCE).zip(stream::iter(ids)), Vec::new());
    while let Some((read, &id)) = games.next().await {
        match read {
            Ok(game) => summaries.extend(game.map(|game| game.summary())),
            Err(error @ StoreError::Failed(_)) => return Err(error),
            Err(error) => set_aside.push((id, error)),
        }
    }
    Ok(summaries)
}

impl Findings {
    fn note(&mut self, summary: &Summary) {
        self.over.extend(summary.status.is_over().then_some(summary.id));
        self.for_ledger.extend(summary.enters_ledger().then_some((summary.changed_at, summary.id)));
        self.finished += u64::from(summary.status == Status::Finished);
        for ScoreRow { key, player, score } in score_rows(summary) {
            let best = self.bests.entry((key, player)).or_insert(score);
            *best = score.max(*best);
        }
    }
}

/// A running server may have raised bests from matches that finished after they were read. It enters them in
/// the ledger first, so they are all there, and so are the pruned and the damaged. `read` is sorted. Gives the length of the ledger.
async fn raise_later_bests(
    store: &dyn RecordsStore,
    documents: &Documents,
    read: &[MatchId],
) -> StoreResult<u64> {
    let mut number = 0;
    loop {
        let entries = store.ledger_after(number, 10 * BATCH).await?;
        let Some(last) = entries.last() else { return Ok(number) };
        number = last.number;
        let later: Vec<_> =
            entries.iter().map(|it| it.id).filter(|id| read.binary_search(id).is_err()).collect();
        raise_bests(store, &summaries_in_ledger(store, documents, &later).await?).await?;
    }
}
