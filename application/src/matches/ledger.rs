//! Matches in the permanent order in which they ended, for the rooms that follow them.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Weak};
use std::time::Duration;

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tapete_domain::MatchId;
use tapete_domain::matches::Summary;
use tapete_protocol::Problem;
use tokio::sync::Notify;

use super::Matches;
use super::damage::read_match;
use super::ports::MatchesStore;
use super::pruning::PrunedResult;
use crate::kernel::{Collection, Document, Documents, Filter, StoreError, StoreResult, retry};

/// A node that died, or a rebuild that was cut short, leaves entries of which nobody is told.
const LOOK_EVERY: Duration = Duration::from_secs(2);
const SUMMARIES_KEPT: usize = 10_000;
const READ_AT_ONCE: usize = 100;

#[derive(Default)]
pub(super) struct Ledger(Mutex<Vec<Weak<LedgerSubscription>>>);

/// One follower's way to read the ledger. The follower stores how far it has read together with what it made
/// of that, so a new follower changes no other.
#[derive(Default)]
pub(crate) struct LedgerSubscription {
    /// What this node has just entered, which saves reading it back.
    entered: Mutex<HashMap<MatchId, Summary>>,
    has_news: Notify,
}

/// How far a follower has read.
#[derive(Serialize, Deserialize)]
pub(crate) struct LedgerCheckpoint {
    follower: String,
    number: u64,
}

impl Document for LedgerCheckpoint {
    const COLLECTION: &Collection =
        &Collection::of::<Self>("ledger_checkpoints", &["follower"]).not_exported();
}

impl Matches {
    /// Tells a room above of each match in the ledger, in order, from where the follower of this name left off.
    /// After a crash, and where there are several nodes, it can be told of one again.
    pub fn follow_ledger<F>(
        self: &Arc<Self>,
        follower: &'static str,
        hear: impl Fn(Summary) -> F + Send + Sync + 'static,
    ) where
        F: Future<Output = Result<(), Problem>> + Send + 'static,
    {
        let shared = Arc::new((self.subscribe_to_ledger(), hear));
        self.kernel.tasks.supervise(follower, self, move |room| {
            let shared = shared.clone();
            async move {
                let (subscription, hear) = &*shared;
                loop {
                    match retry(|| room.tell_follower(follower, subscription, hear)).await {
                        Some(true) => {}
                        Some(false) => _ = subscription.news().await,
                        // Such as a match that only a later release can read.
                        None => tokio::time::sleep(10 * LOOK_EVERY).await,
                    }
                }
            }
        });
    }

    /// Says whether there may be more.
    async fn tell_follower<F: Future<Output = Result<(), Problem>>>(
        &self,
        follower: &str,
        subscription: &LedgerSubscription,
        hear: &impl Fn(Summary) -> F,
    ) -> Result<bool, Problem> {
        let checkpoint = self.kernel.documents.get_to_swap::<LedgerCheckpoint>(follower).await?;
        let reached = checkpoint.as_ref().map_or(0, |stored| stored.document.number);
        let (summaries, number) =
            subscription.after(&*self.store, &self.kernel.documents, reached, READ_AT_ONCE).await?;
        for summary in summaries {
            hear(summary).await?;
        }
        if number > reached {
            self.kernel
                .documents
                .swap(checkpoint, &LedgerCheckpoint { follower: follower.into(), number })
                .await?;
        }
        Ok(number >= reached + READ_AT_ONCE as u64)
    }

    /// For a follower that keeps its checkpoint itself.
    pub(crate) fn subscribe_to_ledger(&self) -> Arc<LedgerSubscription> {
        let subscription = Arc::default();
        self.projector.ledger.0.lock().push(Arc::downgrade(&subscription));
        subscription
    }
}

impl Ledger {
    pub(super) fn post(&self, mut summaries: Vec<Summary>) {
        summaries.retain(Summary::enters_ledger);
        for subscription in self.0.lock().iter().filter_map(Weak::upgrade).filter(|_| !summaries.is_empty()) {
            let mut entered = subscription.entered.lock();
            // Those that another node's follower read are never taken.
            if entered.len() >= SUMMARIES_KEPT {
                entered.clear();
            }
            entered.extend(summaries.iter().map(|summary| (summary.id, summary.clone())));
            subscription.has_news.notify_one();
        }
    }
}

impl LedgerSubscription {
    /// Returns when there may be more to read. Says whether this node knows that there is.
    pub(crate) async fn news(&self) -> bool {
        tokio::time::timeout(LOOK_EVERY, self.has_news.notified()).await.is_ok()
    }

    /// The matches that follow a number, in order, and the number of the last entry that was read.
    pub(crate) async fn after(
        &self,
        store: &dyn MatchesStore,
        documents: &Documents,
        number: u64,
        limit: usize,
    ) -> StoreResult<(Vec<Summary>, u64)> {
        let entries = store.ledger_after(number, limit).await?;
        let ids = || entries.iter().map(|entry| entry.id);
        let mut found: HashMap<_, _> = ids().filter_map(|id| self.entered.lock().remove_entry(&id)).collect();
        let others: Vec<_> = ids().filter(|id| !found.contains_key(id)).collect();
        found.extend(summaries_in_ledger(store, documents, &others).await?.into_iter().map(|it| (it.id, it)));
        Ok((
            ids().filter_map(|id| found.remove(&id)).collect(),
            entries.last().map_or(number, |last| last.number),
        ))
    }
}

/// In any order. A summary that is damaged or pruned is made good, and a match of which nothing can be read is left out.
pub(crate) async fn summaries_in_ledger(
    store: &dyn MatchesStore,
    documents: &Documents,
    ids: &[MatchId],
) -> StoreResult<Vec<Summary>> {
    let mut found = if ids.is_empty() { Vec::new() } else { store.summaries(ids).await? };
    let known = HashSet::<_>::from_iter(found.iter().map(|summary| summary.id));
    for &id in ids.iter().filter(|id| !known.contains(id)) {
        match documents.find::<PrunedResult>(Filter::key(id)).await?.pop() {
            Some(pruned) => found.push(pruned.summary),
            None => match read_match(store, id).await {
                Ok(game) => found.extend(game.map(|game| game.summary())),
                Err(error @ StoreError::Unreadable(_)) => {
                    tracing::error!("match {id} counts for nothing: {error}")
                }
                // A node of a later release can count it, so this one must not pass it by.
                Err(error) => return Err(error),
            },
        }
    }
    Ok(found)
}
