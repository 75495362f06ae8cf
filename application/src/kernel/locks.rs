//! Makes commands that concern the same player take turns, on this node.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use tapete_domain::PlayerId;
use tokio::sync::{Mutex, MutexGuard};

/// Players share the locks.
#[derive(Default)]
pub(crate) struct PlayerLocks([Mutex<()>; 32]);

impl PlayerLocks {
    /// They are taken in order, so that two callers cannot wait for each other.
    pub(crate) async fn lock(&self, players: &[PlayerId]) -> Vec<MutexGuard<'_, ()>> {
        let index =
            |player| BuildHasherDefault::<DefaultHasher>::new().hash_one(player) as usize % self.0.len();
        let mut guards = Vec::new();
        for index in BTreeSet::from_iter(players.iter().map(index)) {
            guards.push(self.0[index].lock().await);
        }
        guards
    }
}
