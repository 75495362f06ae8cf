//! The streams and sockets open on this node: whose they are, and which match's news they get.

use std::collections::BTreeMap;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Weak};
use std::time::Duration;

use parking_lot::Mutex;
use tapete_domain::PlayerId;
use tapete_protocol::{Problem, ProblemCode};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::mailbox::{Mailbox, Notice};
use super::memory::{LiveMatch, Loaded};
use crate::kernel::limits::{Occupancy, Occupant};
use crate::kernel::{Caller, Config};
use crate::matches::Matches;

/// A mailbox's player, and its address in memory.
type Key = (Option<PlayerId>, usize);

pub(crate) struct Connections {
    /// Every feed's.
    mailboxes: Mutex<BTreeMap<Key, Arc<Mailbox>>>,
    slots: Arc<Semaphore>,
    of_addresses: Arc<Occupancy>,
}

/// A connection's share of the limits.
pub(super) type Slot = (OwnedSemaphorePermit, Option<Occupant>);

fn key(mailbox: &Arc<Mailbox>) -> Key {
    (mailbox.caller.player_id(), Arc::as_ptr(mailbox).addr())
}

impl Connections {
    pub(crate) fn new(config: &Config) -> Self {
        Self {
            mailboxes: Mutex::default(),
            slots: Arc::new(Semaphore::new(config.max_clients.min(Semaphore::MAX_PERMITS))),
            of_addresses: Occupancy::new("streams and sockets", config.limits.address_clients, config),
        }
    }

    pub(crate) fn free_slots(&self) -> usize {
        self.slots.available_permits()
    }

    pub(super) fn admit(&self, caller: &Caller, config: &Config) -> Result<Slot, Problem> {
        let place = self.of_addresses.enter(caller.address)?;
        let slot = self.slots.clone().try_acquire_owned().map_err(|_| {
            let detail = format!("the server has its {} live connections (max.clients)", config.max_clients);
            ProblemCode::Unavailable.because(detail).retry_in(Duration::from_secs(5))
        })?;
        Ok((slot, place))
    }

    pub(super) fn remove(&self, mailbox: &Arc<Mailbox>) {
        self.mailboxes.lock().remove(&key(mailbox));
    }

    /// In order, once each.
    pub(crate) fn players(&self) -> Vec<PlayerId> {
        let mut players: Vec<_> = self.mailboxes.lock().keys().filter_map(|&(player, _)| player).collect();
        players.dedup();
        players
    }

    pub(crate) fn end_all(&self) {
        self.mailboxes.lock().values().for_each(|mailbox| mailbox.deliver(Notice::End));
    }
}

impl Matches {
    pub(super) fn connect(&self, mailbox: &Arc<Mailbox>) {
        self.connections.mailboxes.lock().insert(key(mailbox), mailbox.clone());
        if self.kernel.tasks.is_stopping() {
            mailbox.deliver(Notice::End);
        }
    }

    /// Ends those of a player's streams and sockets on this node whose caller is no longer welcome.
    pub(crate) fn end_feeds(&self, player: PlayerId, is_void: impl Fn(&Caller) -> bool, why: Problem) {
        let (connections, why) = (self.connections.mailboxes.lock(), Arc::new(why));
        for (_, mailbox) in connections.range((Some(player), 0)..=(Some(player), usize::MAX)) {
            if is_void(&mailbox.caller) {
                mailbox.deliver(Notice::Dismissal(why.clone()));
            }
        }
    }

    /// Whether the player has a stream or a socket on this node, other than of a page that is out of sight.
    pub(crate) fn is_looking(&self, player: PlayerId) -> bool {
        let connections = self.connections.mailboxes.lock();
        let mut own = connections.range((Some(player), 0)..=(Some(player), usize::MAX));
        own.any(|(_, mailbox)| !mailbox.is_hidden.load(Ordering::Relaxed))
    }

    /// One for each of this node's streams and sockets.
    pub(crate) fn connected_callers(&self) -> Vec<Caller> {
        self.connections.mailboxes.lock().values().map(|mailbox| mailbox.caller.clone()).collect()
    }

    /// Tells those on this node who follow the notice's match.
    pub(crate) fn announce_at_table(&self, notice: &Notice) {
        if let Some(live) = notice.match_id().and_then(|id| self.memory.get(id)) {
            self.announce(&live, notice);
        }
    }

    pub(crate) fn announce(&self, live: &LiveMatch, notice: &Notice) {
        let audience = self.audience(&live.lock());
        audience.iter().for_each(|mailbox| mailbox.deliver(notice.clone()));
    }

    /// Whoever watches the match or follows one of its players, once each.
    pub(crate) fn audience(&self, loaded: &Loaded) -> Vec<Arc<Mailbox>> {
        let mut audience: Vec<_> = loaded.watchers.iter().filter_map(Weak::upgrade).collect();
        self.followers.visit(loaded.game.players(), |mailbox| audience.push(mailbox));
        audience.sort_unstable_by_key(Arc::as_ptr);
        audience.dedup_by_key(|mailbox| Arc::as_ptr(mailbox));
        audience
    }
}
