//! Tells those who follow a tournament. Each gets the whole of it, so a crowd is told less often.

use std::sync::{Arc, Weak};
use std::time::Duration;

use tapete_domain::TournamentId;
use tapete_domain::tournaments::TournamentView;
use tapete_protocol::Problem;

use super::Tournaments;
use super::execution::Live;
use super::queries::Shown;
use crate::kernel::RETRY_DELAY;
use crate::matches::{Feed, Mailbox, Notice};

const GATHER_FOR: Duration = Duration::from_millis(100);
/// For each row of the standings and each watcher. It keeps a tournament's streams to about 10 MB a second.
const DELAY_PER_ROW: Duration = Duration::from_micros(25);
/// In case a signal was lost, and to notice that everyone has gone.
const LOOK_EVERY: Duration = Duration::from_secs(5);

impl Tournaments {
    /// The tournament as it stands comes first.
    pub async fn watch(self: &Arc<Self>, feed: &mut Feed, id: TournamentId) -> Result<(), Problem> {
        let live = self.current(id).await?;
        let Shown { tournament, common, .. } = self.shown(&live).await?;
        self.unwatch(feed, id);
        feed.note_tournament(id)?;
        let view = tournament.view_for(&common, feed.caller().player_id(), self.kernel.clock.now());
        feed.mailbox().deliver(Notice::Tournament(Arc::new(view)));
        let mut held = live.held.lock();
        held.watchers.push(Watcher { mailbox: Arc::downgrade(feed.mailbox()), told: common });
        // It may have changed since.
        live.news.notify_one();
        if !std::mem::replace(&mut held.has_herald, true) {
            self.kernel.tasks.spawn(self.clone().herald(live.clone()));
        }
        Ok(())
    }

    pub fn unwatch(&self, feed: &mut Feed, id: TournamentId) {
        if let Some(live) = self.memory.lock().get(&id) {
            live.held
                .lock()
                .watchers
                .retain(|watcher| watcher.mailbox.as_ptr() != Arc::as_ptr(feed.mailbox()));
        }
        feed.forget_tournament(id);
    }

    /// Runs for as long as anyone watches.
    async fn herald(self: Arc<Self>, live: Arc<Live>) {
        loop {
            let rest = match self.current(live.id).await {
                Ok(_) => self.shown(&live).await.map_or(RETRY_DELAY, |shown| self.tell(&live, &shown)),
                Err(_) => RETRY_DELAY,
            };
            tokio::time::sleep(rest).await;
            _ = tokio::time::timeout(LOOK_EVERY, live.news.notified()).await;
            let mut held = live.held.lock();
            held.watchers.retain(|watcher| watcher.mailbox.strong_count() > 0);
            held.has_herald = !held.watchers.is_empty();
            if !held.has_herald {
                return;
            }
        }
    }

    /// Gives the time to rest.
    fn tell(&self, live: &Live, Shown { tournament, common, .. }: &Shown) -> Duration {
        let (now, mut held, mut rows) = (self.kernel.clock.now(), live.held.lock(), 0);
        let is_news = |told: &Arc<TournamentView>| {
            told.version <= common.version && !Arc::ptr_eq(told, common) && told != common
        };
        for watcher in held.watchers.iter_mut().filter(|it| is_news(&it.told)) {
            if let Some(mailbox) = watcher.mailbox.upgrade() {
                mailbox.deliver(Notice::Tournament(Arc::new(tournament.view_for(
                    common,
                    mailbox.caller.player_id(),
                    now,
                ))));
                (watcher.told, rows) = (common.clone(), rows + common.standings.len() as u32);
            }
        }
        GATHER_FOR + DELAY_PER_ROW * rows
    }
}

pub(super) struct Watcher {
    mailbox: Weak<Mailbox>,
    /// What it was last sent.
    told: Arc<TournamentView>,
}
