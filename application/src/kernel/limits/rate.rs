//! How often something may be done, for each key.

use std::collections::HashMap;
use std::hash::Hash;
use std::time::Duration;

use parking_lot::Mutex;
use tapete_protocol::{Problem, ProblemCode};
use tokio::time::Instant;

use super::{Limit, Pace};
use crate::kernel::config::Config;

const MIN_SWEPT: usize = 1_024;

/// The generic cell rate algorithm, which remembers one time for each key. Unlike a library's, it can refund.
pub(crate) struct Rate<Key> {
    what: &'static str,
    /// `None` with `limits.rate` off.
    limit: Option<Limit<Pace>>,
    debts: Mutex<Debts<Key>>,
}

struct Debts<Key> {
    paid_at: HashMap<Key, Instant>,
    sweep_at: usize,
}

impl<Key: Hash + Eq> Rate<Key> {
    /// `what` follows "too many" in the problem.
    pub(crate) fn new(what: &'static str, limit: Limit<Pace>, config: &Config) -> Self {
        let debts = Mutex::new(Debts { paid_at: HashMap::new(), sweep_at: MIN_SWEPT });
        Self { what, limit: config.rate_limits.then_some(limit), debts }
    }

    pub(crate) fn spend(&self, key: Key) -> Result<(), Problem> {
        let Some(limit) = self.limit else { return Ok(()) };
        let (now, mut debts) = (Instant::now(), self.debts.lock());
        if debts.paid_at.len() >= debts.sweep_at {
            debts.paid_at.retain(|_, paid_at| *paid_at > now);
            debts.sweep_at = MIN_SWEPT.max(2 * debts.paid_at.len());
        }
        let paid_at = debts.paid_at.entry(key).or_insert(now);
        let owed = paid_at.duration_since(now) + cost(limit.value);
        if owed <= limit.value.time {
            *paid_at = now + owed;
            return Ok(());
        }
        let problem = ProblemCode::RateLimited.because(format!("too many {} ({limit})", self.what));
        Err(problem.retry_in(owed - limit.value.time))
    }

    /// Takes back one [`Rate::spend`], for an attempt that turned out not to count.
    pub(crate) fn refund(&self, key: Key) {
        if let Some(limit) = self.limit
            && let Some(paid_at) = self.debts.lock().paid_at.get_mut(&key)
        {
            *paid_at = paid_at.checked_sub(cost(limit.value)).unwrap_or_else(Instant::now);
        }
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
