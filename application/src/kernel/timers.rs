//! Deadlines by key. Only the keys are held, so what they name need not be in memory.

use std::collections::{BTreeSet, HashMap};
use std::hash::Hash;
use std::time::Duration;

use parking_lot::Mutex;
use tapete_domain::Timestamp;
use tokio::sync::Notify;

use super::ports::Clock;

/// Sleep stops while a machine is suspended and the wall clock does not, so the clock is read this often.
const LONGEST_SLEEP: Duration = Duration::from_secs(1);

pub struct Timers<Key> {
    agenda: Mutex<Agenda<Key>>,
    has_new_first: Notify,
}

struct Agenda<Key> {
    by_time: BTreeSet<(Timestamp, Key)>,
    by_key: HashMap<Key, Timestamp>,
}

impl<Key: Copy + Ord + Hash> Agenda<Key> {
    fn remove(&mut self, key: Key) {
        if let Some(time) = self.by_key.remove(&key) {
            self.by_time.remove(&(time, key));
        }
    }
}

impl<Key> Default for Timers<Key> {
    fn default() -> Self {
        let agenda = Agenda { by_time: BTreeSet::new(), by_key: HashMap::new() };
        Self { agenda: Mutex::new(agenda), has_new_first: Notify::new() }
    }
}

impl<Key: Copy + Ord + Hash> Timers<Key> {
    /// An earlier timer is left to ring: ringing early must do no harm, and most changes then cost nothing.
    pub fn arm(&self, key: Key, time: Timestamp) {
        let mut agenda = self.agenda.lock();
        if agenda.by_key.get(&key).is_none_or(|&armed| time < armed) {
            agenda.remove(key);
            agenda.by_key.insert(key, time);
            agenda.by_time.insert((time, key));
            if agenda.by_time.first() == Some(&(time, key)) {
                self.has_new_first.notify_one();
            }
        }
    }

    pub fn disarm(&self, key: Key) {
        self.agenda.lock().remove(key);
    }

    pub fn is_armed(&self, key: Key) -> bool {
        self.agenda.lock().by_key.contains_key(&key)
    }

    pub fn is_empty(&self) -> bool {
        self.agenda.lock().by_key.is_empty()
    }

    pub fn rings_by(&self, time: Timestamp) -> bool {
        self.agenda.lock().by_time.first().is_some_and(|&(first, _)| first <= time)
    }

    /// Waits for a timer to ring, and disarms it.
    pub async fn next_due(&self, clock: &dyn Clock) -> Key {
        loop {
            match self.take_due(clock.now()) {
                Ok(key) => return key,
                Err(sleep) => _ = tokio::time::timeout(sleep, self.has_new_first.notified()).await,
            }
        }
    }

    /// A key that is due, or else how long to sleep.
    fn take_due(&self, now: Timestamp) -> Result<Key, Duration> {
        let mut agenda = self.agenda.lock();
        let &(time, key) = agenda.by_time.first().ok_or(LONGEST_SLEEP)?;
        if time > now {
            return Err(time.since(now).min(LONGEST_SLEEP));
        }
        agenda.remove(key);
        Ok(key)
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::Instant;

    use super::*;

    struct Since(Instant);

    impl Clock for Since {
        fn now(&self) -> Timestamp {
            Timestamp::default() + self.0.elapsed()
        }
    }

    #[tokio::test(start_paused = true)]
    async fn keys_of_any_type_ring_once_each_at_their_earliest_time() {
        let (timers, clock) = (Timers::default(), Since(Instant::now()));
        for (key, ms) in
            [(("round", 1), 9_000), (("day", 1), 5_000), (("round", 1), 2_000), (("day", 2), 1_000)]
        {
            timers.arm(key, Timestamp::from_unix_ms(ms));
        }
        timers.arm(("day", 1), Timestamp::from_unix_ms(7_000));
        timers.disarm(("day", 2));
        assert_eq!((timers.next_due(&clock).await, clock.now().unix_ms()), (("round", 1), 2_000));
        assert_eq!((timers.next_due(&clock).await, clock.now().unix_ms()), (("day", 1), 5_000));
        assert!(timers.is_empty());
    }
}
