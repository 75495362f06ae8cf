//! The streams and sockets open on this node: whose they are, and which match's news they get.

use std::collections::BTreeMap;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use tapete_domain::PlayerId;

use super::{Letter, Live, Mailbox, Seated};
use crate::{App, Caller, Problem};

/// A mailbox's player, and its address in memory.
type Key = (Option<PlayerId>, usize);

/// Every feed's mailbox.
#[derive(Default)]
pub(crate) struct Connections(Mutex<BTreeMap<Key, Arc<Mailbox>>>);

fn key(mailbox: &Arc<Mailbox>) -> Key {
    (mailbox.caller.player_id(), Arc::as_ptr(mailbox).addr())
}

impl Connections {
    pub(super) fn remove(&self, mailbox: &Arc<Mailbox>) {
        self.0.lock().remove(&key(mailbox));
    }

    /// In order, once each.
    pub(crate) fn players(&self) -> Vec<PlayerId> {
        let mut players: Vec<_> = self.0.lock().keys().filter_map(|&(player, _)| player).collect();
        players.dedup();
        players
    }

    pub(crate) fn end_all(&self) {
        self.0.lock().values().for_each(|mailbox| mailbox.deliver(Letter::End));
    }
}

impl App {
    pub(super) fn connect(&self, mailbox: &Arc<Mailbox>) {
        self.connections.0.lock().insert(key(mailbox), mailbox.clone());
        if self.stopping.is_cancelled() {
            mailbox.deliver(Letter::End);
        }
    }

    /// Ends those of a player's streams and sockets on this node whose caller is no longer welcome.
    pub(crate) fn end_feeds(&self, player: PlayerId, is_void: impl Fn(&Caller) -> bool, why: Problem) {
        let (connections, why) = (self.connections.0.lock(), Arc::new(why));
        for (_, mailbox) in connections.range((Some(player), 0)..=(Some(player), usize::MAX)) {
            if is_void(&mailbox.caller) {
                mailbox.deliver(Letter::Dismissal(why.clone()));
            }
        }
    }

    /// One for each of this node's streams and sockets.
    pub(crate) fn connected_callers(&self) -> Vec<Caller> {
        self.connections.0.lock().values().map(|mailbox| mailbox.caller.clone()).collect()
    }

    /// Tells those on this node who follow the letter's match.
    pub(crate) fn announce_at_table(&self, letter: &Letter) {
        if let Some(live) = letter.table().and_then(|id| self.tables.get(id)) {
            self.announce(&live, letter);
        }
    }

    pub(crate) fn announce(&self, live: &Live, letter: &Letter) {
        let audience = self.audience(&live.lock());
        audience.iter().for_each(|mailbox| mailbox.deliver(letter.clone()));
    }

    /// Whoever watches the match or follows one of its players, once each.
    pub(crate) fn audience(&self, seated: &Seated) -> Vec<Arc<Mailbox>> {
        let mut audience: Vec<_> = seated.watchers.iter().filter_map(Weak::upgrade).collect();
        self.followers.visit(seated.game.players(), |mailbox| audience.push(mailbox));
        audience.sort_unstable_by_key(Arc::as_ptr);
        audience.dedup_by_key(|mailbox| Arc::as_ptr(mailbox));
        audience
    }
}
