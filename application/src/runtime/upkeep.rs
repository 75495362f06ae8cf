//! Frees memory, and forgets what has expired.

use std::sync::Arc;
use std::time::Duration;

use tapete_domain::Timestamp;

use crate::App;

const TIDY_EVERY: Duration = Duration::from_secs(5);
const FORGET_KEYS_EVERY: Duration = Duration::from_hours(1);
const KEYS_LAST: Duration = Duration::from_hours(24);

pub(crate) async fn tidy(app: Arc<App>) {
    let mut keys_forgotten_at = Timestamp::default();
    loop {
        tokio::time::sleep(TIDY_EVERY).await;
        let now = app.clock.now();
        app.tables.evict(now);
        app.followers.forget_closed();
        if now.since(keys_forgotten_at) > FORGET_KEYS_EVERY
            && app.store.forget_keys_before(now - KEYS_LAST).await.is_ok()
            && app.store.forget_rendezvous_before(now - KEYS_LAST).await.is_ok()
        {
            keys_forgotten_at = now;
        }
    }
}
