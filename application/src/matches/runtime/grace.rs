//! Nobody loses a turn to the server's own trouble.
//!
//! Trouble is noticed some time after it begins. So a deadline is enforced only once every node has been heard
//! from since it passed, and never soon after trouble on any of them.

use std::sync::atomic::{AtomicBool, AtomicI64, AtomicU32, Ordering::SeqCst};
use std::time::Duration;

use tapete_domain::Timestamp;
use tapete_domain::matches::Match;
use tokio::sync::Notify;

/// Time for clients to reconnect and move.
pub(super) const GRACE: Duration = Duration::from_secs(10);
/// A write that takes this long was an outage to the players.
pub(super) const STALL: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(crate) struct Grace {
    /// When the server started, or the last trouble ended.
    recovered_at_ms: AtomicI64,
    is_in_outage: AtomicBool,
    troubles: AtomicU32,
    /// Every live node reached the store at this time or later.
    vouched_until_ms: AtomicI64,
    has_vouched: Notify,
    is_wanted: Notify,
}

impl Grace {
    pub(crate) fn starting(now: Timestamp) -> Self {
        Self { recovered_at_ms: now.unix_ms().into(), ..Self::default() }
    }

    /// Nothing expires in this match before then. A match made since the trouble never suffered it.
    pub(crate) fn until(&self, game: &Match) -> Timestamp {
        let recovered_at = Timestamp::from_unix_ms(self.recovered_at_ms.load(SeqCst));
        if game.created_at() < recovered_at { recovered_at + GRACE } else { Timestamp::default() }
    }

    /// Whether the clock may act in this match now, and hold this deadline against someone.
    pub(super) fn lets_tick(&self, game: &Match, now: Timestamp, missed: Option<Timestamp>) -> bool {
        missed.is_none_or(|deadline| self.is_vouched_for(deadline))
            && !self.is_in_outage()
            && now >= self.until(game)
    }

    fn is_vouched_for(&self, time: Timestamp) -> bool {
        time.unix_ms() <= self.vouched_until_ms.load(SeqCst)
    }

    /// Returns once any trouble up to this time is both known and over.
    pub(crate) async fn await_word(&self, time: Option<Timestamp>) {
        loop {
            let word = self.has_vouched.notified();
            if time.is_none_or(|time| self.is_vouched_for(time)) && !self.is_in_outage() {
                return;
            }
            self.is_wanted.notify_one();
            word.await;
        }
    }

    /// Returns when something [awaits word](Grace::await_word).
    pub(super) async fn wanted(&self) {
        self.is_wanted.notified().await;
    }

    pub(super) fn vouch_for(&self, time: Timestamp) {
        self.vouched_until_ms.store(time.unix_ms(), SeqCst);
        self.has_vouched.notify_waiters();
    }

    pub(super) fn begin(&self, now: Timestamp) {
        self.recovered_at_ms.store(now.unix_ms(), SeqCst);
    }

    pub(crate) fn is_in_outage(&self) -> bool {
        self.is_in_outage.load(SeqCst)
    }

    pub(super) fn troubles(&self) -> u32 {
        self.troubles.load(SeqCst)
    }

    pub(super) fn begin_outage(&self) {
        self.is_in_outage.store(true, SeqCst);
        self.troubles.fetch_add(1, SeqCst);
    }

    /// For a write that the store has answered. Says whether that ends an outage.
    pub(super) fn note_write(&self, started: Timestamp, now: Timestamp) -> bool {
        let ends_outage = self.is_in_outage() || now.since(started) > STALL;
        if ends_outage {
            self.begin(now);
            self.troubles.fetch_add(1, SeqCst);
            self.is_in_outage.store(false, SeqCst);
        }
        ends_outage
    }
}
