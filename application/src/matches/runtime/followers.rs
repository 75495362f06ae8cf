use std::collections::HashMap;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use tapete_domain::PlayerId;

use super::mailbox::Mailbox;
use super::memory::LiveMatch;

/// The mailboxes that follow every match of a player's.
#[derive(Default)]
pub(crate) struct Followers(Mutex<HashMap<PlayerId, Vec<Weak<Mailbox>>>>);

impl Followers {
    pub(super) fn add(&self, player: PlayerId, mailbox: &Arc<Mailbox>) {
        self.0.lock().entry(player).or_default().push(Arc::downgrade(mailbox));
    }

    pub(super) fn include(&self, player: PlayerId) -> bool {
        self.0.lock().contains_key(&player)
    }

    pub(super) fn post(&self, players: impl Iterator<Item = PlayerId>, live: &Arc<LiveMatch>) {
        self.visit(players, |mailbox| mailbox.post(live));
    }

    pub(super) fn visit(&self, players: impl Iterator<Item = PlayerId>, visit: impl FnMut(Arc<Mailbox>)) {
        let followers = self.0.lock();
        let mailboxes = players.filter_map(|player| followers.get(&player)).flatten();
        mailboxes.filter_map(Weak::upgrade).for_each(visit);
    }

    pub(crate) fn forget_closed(&self) {
        self.0.lock().retain(|_, mailboxes| {
            mailboxes.retain(|mailbox| mailbox.strong_count() > 0);
            !mailboxes.is_empty()
        });
    }
}
