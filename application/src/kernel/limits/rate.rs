//! How often something may be done, for each key.

use std::collections::HashMap;
use std::hash::Hash;
use std::time::Duration;

use parking_lot::Mutex;
use tapete_protocol::{Problem, ProblemCode};
use tokio::time::Instant;

use super::{Limit, Pace, Size};
use crate::kernel::config::Config;

const MIN_SWEPT: usize = 1_024;

/// The generic cell rate algorithm, which remembers one time for each key. Unlike a library's, it can refund.
pub(crate) struct Rate<Key> {
    what: &'static str,
    /// The setting, as a problem names it.
    limit: String,
    /// `None` with `limits.rate` off.
    pace: Option<Pace>,
    debts: Mutex<Debts<Key>>,
}

struct Debts<Key> {
    paid_at: HashMap<Key, Instant>,
    sweep_at: usize,
}

impl<Key: Hash + Eq> Rate<Key> {
    /// `what` follows "too many" in the problem.
    pub(crate) fn new(what: &'static str, limit: Limit<Pace>, config: &Config) -> Self {
        Self::at(what, limit.value, limit.to_string(), config)
    }

    /// So many bytes at once, which come back evenly over an hour.
    pub(super) fn hourly(what: &'static str, limit: Limit<Size>, config: &Config) -> Self {
        let pace = Pace::new(limit.value.bytes.try_into().unwrap_or(u32::MAX), Duration::from_hours(1));
        Self::at(what, pace, limit.to_string(), config)
    }

    fn at(what: &'static str, pace: Pace, limit: String, config: &Config) -> Self {
        let debts = Mutex::new(Debts { paid_at: HashMap::new(), sweep_at: MIN_SWEPT });
        Self { what, limit, pace: config.rate_limits.then_some(pace), debts }
    }

    pub(crate) fn spend(&self, key: Key) -> Result<(), Problem> {
        let Some(pace) = self.pace else { return Ok(()) };
        let (now, mut debts) = (Instant::now(), self.debts.lock());
        let paid_at = debts.of(key, now);
        let owed = paid_at.duration_since(now) + cost(pace);
        if owed > pace.time {
            return Err(self.refusal(owed - pace.time));
        }
        *paid_at = now + owed;
        Ok(())
    }

    /// For what has been used already, even past the limit.
    pub(crate) fn charge(&self, key: Key, count: u32) {
        if let Some(pace) = self.pace {
            let (now, mut debts) = (Instant::now(), self.debts.lock());
            let paid_at = debts.of(key, now);
            *paid_at = now.max(*paid_at) + cost(pace) * count;
        }
    }

    /// Refuses a key that has been charged past so many times the limit.
    pub(super) fn check(&self, key: &Key, times: f32) -> Result<(), Problem> {
        let owed = self.debts.lock().paid_at.get(key).map(|paid_at| paid_at.duration_since(Instant::now()));
        owed.zip(self.pace)
            .and_then(|(owed, pace)| owed.checked_sub(pace.time.mul_f32(times)))
            .map_or(Ok(()), |wait| Err(self.refusal(wait)))
    }

    /// For failures, which are counted afterwards, so that any number of successes can be under way at once.
    pub(crate) fn check_failures(&self, key: &Key) -> Result<(), Problem> {
        self.check(key, self.pace.map_or(1.0, |pace| 1.0 - 1.0 / pace.count as f32))
    }

    fn refusal(&self, wait: Duration) -> Problem {
        ProblemCode::RateLimited.because(format!("too many {} ({})", self.what, self.limit)).retry_in(wait)
    }

    /// Takes back one [`Rate::spend`], for an attempt that turned out not to count.
    pub(crate) fn refund(&self, key: Key) {
        if let Some(pace) = self.pace
            && let Some(paid_at) = self.debts.lock().paid_at.get_mut(&key)
        {
            *paid_at = paid_at.checked_sub(cost(pace)).unwrap_or_else(Instant::now);
        }
    }
}

impl<Key: Hash + Eq> Debts<Key> {
    fn of(&mut self, key: Key, now: Instant) -> &mut Instant {
        if self.paid_at.len() >= self.sweep_at {
            self.paid_at.retain(|_, paid_at| *paid_at > now);
            self.sweep_at = MIN_SWEPT.max(2 * self.paid_at.len());
        }
        self.paid_at.entry(key).or_insert(now)
    }
}

fn cost(pace: Pace) -> Duration {
    pace.time / pace.count
}

#[cfg(test)]
mod tests {
    use super::*;

    fn three_a_minute(rate_limits: bool) -> Rate<usize> {
        let limit = Limit { key: "limits.knocks", value: Pace::new(3, Duration::from_mins(1)) };
        Rate::new("knocks", limit, &Config { rate_limits, ..Config::default() })
    }

    #[tokio::test(start_paused = true)]
    async fn a_burst_is_allowed_and_comes_back_evenly() {
        let rate = three_a_minute(true);
        assert!((0..3).all(|_| rate.spend(1).is_ok()));
        let problem = rate.spend(1).unwrap_err();
        assert_eq!(
            (&*problem.detail, problem.retry_after),
            ("too many knocks (limits.knocks = 3/1m)", Some(20))
        );
        assert!(rate.spend(2).is_ok());

        tokio::time::advance(Duration::from_secs(20)).await;
        assert!(rate.spend(1).is_ok() && rate.spend(1).is_err());
        rate.refund(1);
        assert!(rate.spend(1).is_ok() && rate.spend(1).is_err());
    }

    #[tokio::test(start_paused = true)]
    async fn keys_that_owe_nothing_are_forgotten() {
        let rate = three_a_minute(true);
        for key in 0..10 * MIN_SWEPT {
            rate.spend(key).unwrap();
            tokio::time::advance(Duration::from_secs(1)).await;
        }
        assert!(rate.debts.lock().paid_at.len() <= MIN_SWEPT);
    }

    #[test]
    fn with_rates_off_nothing_is_refused() {
        let rate = three_a_minute(false);
        assert!((0..9).all(|_| rate.spend(1).is_ok()));
    }
}
