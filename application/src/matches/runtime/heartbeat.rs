//! Tells the other nodes that this one is well, and finds out whether they and the store are.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use tapete_domain::Timestamp;

use super::grace::{GRACE, STALL};
use crate::kernel::{NodeId, StoreError, StoreResult};
use crate::matches::Matches;
use crate::matches::ports::Heartbeat;

const BEAT_EVERY: Duration = Duration::from_millis(500);
/// While a deadline waits for word that all was well.
const HURRIED: Duration = Duration::from_millis(100);
/// While any match has a timer. After a crash, downtime is counted from the last heartbeat.
const SELDOM: Duration = Duration::from_secs(30);
const LOST_AFTER: Duration = Duration::from_secs(3);

pub(crate) struct Pulse {
    others: BTreeMap<NodeId, Sighting>,
    checked_at: Timestamp,
    beat_at: Timestamp,
}

/// Silence is timed on this node's clock, so a node whose clock is wrong is not taken for lost.
struct Sighting {
    heartbeat: Heartbeat,
    first_seen_at: Timestamp,
}

impl Sighting {
    fn is_lost(&self, now: Timestamp) -> bool {
        now.since(self.first_seen_at) > LOST_AFTER
    }

    /// A clock that is far behind holds deadlines up no longer than silence would.
    fn was_well_at(&self) -> Timestamp {
        self.heartbeat.at.max(self.first_seen_at - LOST_AFTER)
    }
}

impl Pulse {
    pub(crate) fn new(room: &Matches) -> Self {
        Self { others: BTreeMap::new(), checked_at: room.kernel.clock.now(), beat_at: Timestamp::default() }
    }

    /// The first heartbeat ends the downtime. Where there can be other nodes, they must be able to see this one before it serves anybody.
    pub(crate) async fn start(room: &Matches) -> StoreResult<Self> {
        let mut pulse = Self::new(room);
        if room.kernel.shares_store {
            pulse.beat(room).await?;
        } else if let Err(error) = pulse.beat(room).await {
            // A server with a full disk can still be read.
            hold_clocks(room, &error);
        }
        Ok(pulse)
    }

    pub(crate) async fn run(mut self, room: Arc<Matches>) {
        loop {
            tokio::time::sleep(HURRIED).await;
            let is_awaited = tokio::time::timeout(BEAT_EVERY - HURRIED, room.grace.wanted()).await.is_ok();
            // A lone server with no deadline near lets its disk rest.
            let now = room.kernel.clock.now();
            let is_needed = is_awaited
                || room.downtime.is_unaccounted(now)
                || now.since(self.beat_at) > SELDOM && !room.timers.is_empty()
                || room.kernel.shares_store
                || room.grace.is_in_outage()
                || room.timers.rings_by(now + GRACE + BEAT_EVERY);
            if !is_needed {
                self.check_for_stall(&room);
                room.downtime.note_well(now);
            } else if let Err(error) = self.beat(&room).await {
                hold_clocks(&room, &error);
            }
        }
    }

    /// A stall may be the store's, or this process's own, as when the machine sleeps.
    fn check_for_stall(&mut self, room: &Matches) -> bool {
        let now = room.kernel.clock.now();
        let was_troubled = room.grace.note_write(self.checked_at, now);
        self.checked_at = now;
        was_troubled
    }

    async fn beat(&mut self, room: &Matches) -> StoreResult<()> {
        let own =
            Heartbeat { node: room.nodes.me, at: room.kernel.clock.now(), troubles: room.grace.troubles() };
        if room.downtime.is_unaccounted(own.at) {
            room.downtime.account_for_silence(&*room.store, &room.kernel.documents, own.at).await?;
        }
        let mut heartbeats = room.store.beat(own).await?;
        room.downtime.note_well(own.at);
        self.beat_at = own.at;
        heartbeats.retain(|heartbeat| heartbeat.node != own.node);
        let was_troubled = self.check_for_stall(room);
        let now = self.checked_at;
        if was_troubled {
            // The others may have been silenced by the same trouble.
            self.others.values_mut().for_each(|other| other.first_seen_at = now);
        }
        if room.kernel.shares_store && self.take_in(&heartbeats, now) {
            room.grace.begin(now);
        }
        room.nodes.set_others(self.others.keys().copied());
        room.grace.vouch_for(self.others.values().map(Sighting::was_well_at).fold(own.at, Timestamp::min));
        for lost in heartbeats.iter().filter(|heartbeat| !self.others.contains_key(&heartbeat.node)) {
            room.store.forget_node(lost.node).await?;
        }
        Ok(())
    }

    /// Says whether any node has come, gone or been in trouble.
    fn take_in(&mut self, heartbeats: &[Heartbeat], now: Timestamp) -> bool {
        let mut before = std::mem::take(&mut self.others);
        let mut is_disturbed = false;
        for &heartbeat in heartbeats {
            let sighting = match before.remove(&heartbeat.node) {
                Some(known) if known.heartbeat == heartbeat => known,
                known => {
                    is_disturbed |= known.is_none_or(|known| {
                        known.heartbeat.troubles != heartbeat.troubles
                            || heartbeat.at.since(known.heartbeat.at) > STALL
                    });
                    Sighting { heartbeat, first_seen_at: now }
                }
            };
            let still_there = if sighting.is_lost(now) { &mut before } else { &mut self.others };
            still_there.insert(heartbeat.node, sighting);
        }
        for lost in before.keys() {
            tracing::warn!(node = lost.0, "a node is lost; the others take its matches over");
        }
        is_disturbed || !before.is_empty()
    }
}

fn hold_clocks(room: &Matches, error: &StoreError) {
    if !room.grace.is_in_outage() {
        tracing::warn!("every clock is held until the store is back: {error}");
    }
    room.grace.begin_outage();
}
