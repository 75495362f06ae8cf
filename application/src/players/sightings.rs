//! When each player was last seen. It is noted in memory and written later, so that no request waits for it.

use std::collections::BTreeMap;
use std::time::Duration;

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tapete_domain::{PlayerId, Timestamp};

use super::Players;
use crate::kernel::{Collection, Document, StoreResult};

/// A player who is seen again within this is not written again.
const PRECISION: Duration = Duration::from_mins(5);
pub(super) const WRITE_EVERY: Duration = Duration::from_secs(20);
const WRITTEN_AT_ONCE: usize = 50;

#[derive(Serialize, Deserialize)]
pub(crate) struct Sighting {
    player_id: PlayerId,
    at: Timestamp,
}

impl Document for Sighting {
    const COLLECTION: &Collection =
        &Collection::of::<Self>("sightings", &["player_id"]).erased_with(&["player_id"]).not_exported();
}

/// Each with whether the store has it.
#[derive(Default)]
pub(super) struct Sightings(Mutex<BTreeMap<PlayerId, (Timestamp, bool)>>);

impl Sightings {
    /// For a player whose creation the store has just noted.
    pub(super) fn note_stored(&self, player: PlayerId, at: Timestamp) {
        self.0.lock().insert(player, (at, true));
    }

    /// So that nothing is written for a player who has been erased.
    pub(super) fn forget(&self, player: PlayerId) {
        self.0.lock().remove(&player);
    }
}

impl Players {
    pub(crate) fn note_seen(&self, player: PlayerId) {
        self.sightings.0.lock().entry(player).or_insert_with(|| (self.kernel.clock.now(), false));
    }

    /// `None` if they have not been since they came, or since the store was imported.
    pub(crate) async fn last_seen(&self, player: PlayerId) -> StoreResult<Option<Timestamp>> {
        let stored = self.kernel.documents.get::<Sighting>(player).await?.map(|it| it.at);
        Ok(stored.max(self.sightings.0.lock().get(&player).map(|&(at, _)| at)))
    }

    pub(super) async fn write_sightings(&self) -> StoreResult<()> {
        let (now, mut fresh) = (self.kernel.clock.now(), Vec::new());
        self.sightings.0.lock().retain(|&player_id, &mut (at, ref mut is_stored)| {
            fresh.extend((!std::mem::replace(is_stored, true)).then_some(Sighting { player_id, at }));
            now.since(at) < PRECISION - WRITE_EVERY
        });
        for some in fresh.chunks(WRITTEN_AT_ONCE) {
            let writes = Vec::from_iter(some.iter().map(|it| self.kernel.documents.put(it)));
            futures_util::future::try_join_all(writes).await?;
        }
        Ok(())
    }
}
