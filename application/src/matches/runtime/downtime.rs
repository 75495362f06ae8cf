//! The times in which no server ran, which every clock leaves out.
//!
//! An outage is a gap between heartbeats. It is stored, since a match takes it in only with its next commit,
//! and the server may stop again before that.

use std::sync::atomic::{AtomicI64, Ordering::SeqCst};
use std::time::Duration;

use parking_lot::RwLock;
use serde::{Deserialize, Serialize};
use tapete_domain::Timestamp;

use super::grace::STALL;
use crate::kernel::{Collection, Document, Documents, Filter, StoreResult};
use crate::matches::ports::NodeStore;

/// A time in which no node could take a move. Two may overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Outage {
    began_at: Timestamp,
    ended_at: Timestamp,
}

impl Document for Outage {
    const COLLECTION: &Collection = &Collection::of::<Self>("outages", &["began_at", "ended_at"])
        .expiring("ended_at", Duration::from_hours(366 * 24))
        .not_exported();
}

pub(crate) struct Downtime {
    /// In order, and with no overlap.
    outages: RwLock<Vec<Outage>>,
    /// When some server was last known to be well. A long silence since is an outage that is not stored yet.
    well_at_ms: AtomicI64,
}

impl Downtime {
    /// A store with no heartbeat, such as one just imported, has been down since each match's last commit.
    pub(crate) async fn read(store: &dyn NodeStore, documents: &Documents) -> StoreResult<Self> {
        let well_at = store.last_beat().await?.unwrap_or_default();
        Ok(Self {
            outages: RwLock::new(merged(documents.find(Filter::All).await?)),
            well_at_ms: well_at.unix_ms().into(),
        })
    }

    fn well_at(&self) -> Timestamp {
        Timestamp::from_unix_ms(self.well_at_ms.load(SeqCst))
    }

    pub(super) fn note_well(&self, at: Timestamp) {
        self.well_at_ms.store(at.unix_ms(), SeqCst);
    }

    pub(super) fn is_unaccounted(&self, now: Timestamp) -> bool {
        now.since(self.well_at()) > STALL
    }

    /// After a silence, and before this node's next heartbeat: so a node that finds a fresh one finds the outage too.
    pub(super) async fn account_for_silence(
        &self,
        store: &dyn NodeStore,
        documents: &Documents,
        now: Timestamp,
    ) -> StoreResult<()> {
        let began_at = store.last_beat().await?.unwrap_or_default().max(self.well_at());
        if now.since(began_at) > STALL {
            documents.put(&Outage { began_at, ended_at: now }).await?;
        }
        let stored = merged(documents.find(Filter::All).await?);
        let mut outages = self.outages.write();
        *outages = stored;
        self.note_well(now);
        Ok(())
    }

    pub(crate) fn between(&self, from: Timestamp, now: Timestamp) -> Duration {
        let outages = self.outages.read();
        let began_at = outages.last().map_or(self.well_at(), |last| last.ended_at.max(self.well_at()));
        let silence = self.is_unaccounted(now).then_some(Outage { began_at, ended_at: now });
        let recent = outages.iter().rev().take_while(|outage| outage.ended_at > from);
        recent.chain(&silence).map(|outage| outage.ended_at.min(now).since(outage.began_at.max(from))).sum()
    }
}

fn merged(mut outages: Vec<Outage>) -> Vec<Outage> {
    outages.sort_unstable();
    outages.dedup_by(|later, earlier| {
        let overlaps = later.began_at <= earlier.ended_at;
        if overlaps {
            earlier.ended_at = earlier.ended_at.max(later.ended_at);
        }
        overlaps
    });
    outages
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seconds_down(outages: &[(i64, i64)], well_at: i64, from: i64, now: i64) -> u64 {
        let at = |seconds| Timestamp::from_unix_ms(seconds * 1000);
        let outages =
            outages.iter().map(|&(began, ended)| Outage { began_at: at(began), ended_at: at(ended) });
        let downtime =
            Downtime { outages: RwLock::new(merged(outages.collect())), well_at_ms: (well_at * 1000).into() };
        downtime.between(at(from), at(now)).as_secs()
    }

    #[test]
    fn an_outage_counts_once_and_only_from_the_last_commit() {
        let outages = [(50, 70), (10, 20), (60, 80), (52, 55)];
        assert_eq!([0, 15, 75, 80].map(|from| seconds_down(&outages, 100, from, 100)), [40, 35, 5, 0]);
    }

    #[test]
    fn a_long_silence_counts_before_it_is_stored() {
        assert_eq!([102, 160].map(|now| seconds_down(&[(10, 20)], 100, 0, now)), [10, 70]);
    }
}
