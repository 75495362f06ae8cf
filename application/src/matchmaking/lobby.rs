//! The live lobby. While anyone watches it, one task reads it for them all: that follows every node's
//! matches and every change of name, and costs a match nothing.

use std::sync::{Arc, Weak};
use std::time::Duration;

use parking_lot::Mutex;
use tapete_domain::matches::Status;
use tapete_protocol::{Lobby, Problem};
use tokio::sync::Notify;

use super::Matchmaking;
use crate::matches::{Feed, Mailbox, Notice};

const WAITING_SHOWN: usize = 50;
const PLAYING_SHOWN: usize = 10;
const READ_EVERY: Duration = Duration::from_millis(400);
/// A crowd is told less often, so that telling it stays a small part of a node's work.
const DELAY_PER_WATCHER: Duration = Duration::from_micros(500);

#[derive(Default)]
pub(super) struct LobbyWatchers {
    watch: Mutex<Watch>,
    has_watchers: Notify,
}

#[derive(Default)]
struct Watch {
    watchers: Vec<Weak<Mailbox>>,
    /// What they were last sent.
    shown: Option<Arc<Lobby>>,
    /// A newcomer was sent another count than the rest.
    is_split: bool,
}

impl LobbyWatchers {
    /// `online` counts the newcomer, whom the last reading could not.
    fn add(&self, mailbox: &Arc<Mailbox>, online: u32) {
        self.remove(mailbox);
        let mut watch = self.watch.lock();
        watch.watchers.push(Arc::downgrade(mailbox));
        match watch.shown.clone() {
            Some(lobby) if lobby.online == online => mailbox.deliver(Notice::Lobby(lobby)),
            Some(lobby) => {
                watch.is_split = true;
                mailbox.deliver(Notice::Lobby(Arc::new(Lobby { online, ..Lobby::clone(&lobby) })));
            }
            None => self.has_watchers.notify_one(),
        }
    }

    pub(super) fn remove(&self, mailbox: &Arc<Mailbox>) {
        self.watch.lock().watchers.retain(|watcher| watcher.as_ptr() != Arc::as_ptr(mailbox));
        mailbox.discard(|notice| matches!(notice, Notice::Lobby(_)));
    }

    fn count_watchers(&self) -> u32 {
        let mut watch = self.watch.lock();
        watch.watchers.retain(|watcher| watcher.strong_count() > 0);
        if watch.watchers.is_empty() {
            *watch = Watch::default();
        }
        watch.watchers.len() as u32
    }

    fn show(&self, lobby: Lobby) {
        let mut watch = self.watch.lock();
        if std::mem::take(&mut watch.is_split) || watch.shown.as_deref() != Some(&lobby) {
            let notice = Notice::Lobby(watch.shown.insert(Arc::new(lobby)).clone());
            watch
                .watchers
                .iter()
                .filter_map(Weak::upgrade)
                .for_each(|mailbox| mailbox.deliver(notice.clone()));
        }
    }
}

impl Matchmaking {
    pub fn watch_lobby(&self, feed: &Feed) {
        self.lobby.add(feed.mailbox(), self.matches.count_online());
    }

    pub fn unwatch_lobby(&self, feed: &Feed) {
        self.lobby.remove(feed.mailbox());
    }

    pub async fn lobby(&self) -> Result<Lobby, Problem> {
        let mut waiting = self.matches.lobby_matches(Status::Waiting, WAITING_SHOWN).await?;
        let playing = self.matches.lobby_matches(Status::Playing, PLAYING_SHOWN).await?;
        // One may have started between the two reads.
        waiting.retain(|listed| playing.iter().all(|started| started.id != listed.id));
        Ok(Lobby { waiting, playing, online: self.matches.count_online() })
    }
}

pub(super) async fn keep_lobby(room: Arc<Matchmaking>) {
    let board = &room.lobby;
    loop {
        match board.count_watchers() {
            0 => board.has_watchers.notified().await,
            watchers => {
                // A failure is logged already, and the watchers keep what they have.
                if let Ok(lobby) = room.lobby().await {
                    board.show(lobby);
                }
                tokio::time::sleep(READ_EVERY + DELAY_PER_WATCHER * watchers).await;
            }
        }
    }
}
