//! Shares something scarce, so that whoever asks for much of it waits only behind their own requests.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

pub struct Turns<Key> {
    for_each: usize,
    all: Arc<Semaphore>,
    queues: Mutex<HashMap<Key, Weak<Semaphore>>>,
}

/// It lasts until it is dropped.
pub struct Turn {
    _permits: [Option<OwnedSemaphorePermit>; 2],
}

impl<Key: Hash + Eq> Turns<Key> {
    /// So many at once for each key, and in all.
    pub fn new(for_each: usize, in_all: usize) -> Self {
        Self { for_each, all: Arc::new(Semaphore::new(in_all)), queues: Mutex::default() }
    }

    /// Dropping the future gives its place up.
    pub async fn take(&self, key: Key) -> Turn {
        // Neither is ever closed.
        let own = self.queue_of(key).acquire_owned().await.ok();
        Turn { _permits: [self.all.clone().acquire_owned().await.ok(), own] }
    }

    fn queue_of(&self, key: Key) -> Arc<Semaphore> {
        let mut queues = self.queues.lock();
        if let Some(queue) = queues.get(&key).and_then(Weak::upgrade) {
            return queue;
        }
        if queues.len() == queues.capacity() {
            queues.retain(|_, queue| queue.strong_count() > 0);
        }
        let queue = Arc::new(Semaphore::new(self.for_each));
        queues.insert(key, Arc::downgrade(&queue));
        queue
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;

    #[tokio::test]
    async fn a_latecomer_waits_for_one_of_a_flood_and_idle_keys_are_forgotten() {
        let (turns, served) = (Turns::new(1, 1), Mutex::new(Vec::new()));
        let serve = async |key: usize| {
            let _turn = turns.take(key).await;
            served.lock().push(key);
            tokio::task::yield_now().await;
        };
        join_all([0; 20].into_iter().chain([1]).map(serve)).await;
        assert_eq!(served.lock()[..3], [0, 1, 0]);
        for key in 0..1_000 {
            turns.take(key).await;
        }
        assert!(turns.queues.lock().len() < 10);
    }
}
