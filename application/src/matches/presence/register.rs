//! Who is connected at a table. Only tables that somebody asks about are looked at, a few times a second, so
//! opening and closing a connection costs nothing, and a crowd that arrives at once is one event.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Weak};
use std::time::Duration;

use parking_lot::Mutex;
use tapete_domain::{MatchId, PlayerId};
use tapete_protocol::Presence;
use tokio::sync::Notify;

use super::peers::{Attendance, Peers};
use crate::matches::Matches;
use crate::matches::runtime::{LiveMatch, Mailbox, Notice};

const LOOK_EVERY: Duration = Duration::from_millis(200);
/// How many looks a table's first presence waits for the other nodes' part of it.
const PATIENCE: u8 = 15;

#[derive(Default)]
pub(crate) struct Register {
    asked: Mutex<BTreeMap<MatchId, Asked>>,
    has_askers: Notify,
    /// The tables that the server itself is asking the other nodes about.
    inquiries: Mutex<Vec<Weak<MatchId>>>,
}

#[derive(Default)]
struct Asked {
    /// Each with whether it has been sent `shown`.
    askers: Vec<(Weak<Mailbox>, bool)>,
    shown: Option<Arc<Presence>>,
    looks_waited: u8,
}

impl Register {
    pub(crate) fn add(&self, id: MatchId, mailbox: &Arc<Mailbox>) {
        self.asked.lock().entry(id).or_default().askers.push((Arc::downgrade(mailbox), false));
        self.has_askers.notify_one();
    }

    pub(crate) fn remove(&self, id: MatchId, mailbox: &Arc<Mailbox>) {
        if let Some(asked) = self.asked.lock().get_mut(&id) {
            asked.askers.retain(|(asker, _)| asker.as_ptr() != Arc::as_ptr(mailbox));
        }
        mailbox.discard(|notice| matches!(notice, Notice::Presence(presence) if presence.r#match == id));
    }
}

impl Asked {
    fn tell(&mut self, id: MatchId, here: &Attendance, peers: &Peers) {
        if self.shown.is_none() && !peers.have_all_reported(id) && self.looks_waited < PATIENCE {
            self.looks_waited += 1;
            return;
        }
        let everywhere = || peers.attendance_at(id).chain([here]);
        let connected: BTreeSet<_> = everywhere().flat_map(|part| &part.connected).copied().collect();
        let spectators = everywhere().map(|part| part.spectators).sum();
        let presence = Presence { r#match: id, connected: connected.into_iter().collect(), spectators };
        let is_news = self.shown.take_if(|shown| **shown != presence).is_some();
        let shown = self.shown.get_or_insert_with(|| Arc::new(presence));
        for (asker, is_told) in &mut self.askers {
            if (!std::mem::replace(is_told, true) || is_news)
                && let Some(mailbox) = asker.upgrade()
            {
                mailbox.deliver(Notice::Presence(shown.clone()));
            }
        }
    }
}

impl Matches {
    pub(crate) async fn is_watched_on_any_node(&self, live: &LiveMatch) -> bool {
        self.holds_on_any_node(live, |attendance| attendance.is_watched).await
    }

    /// Whether the player has this very table open.
    pub(crate) async fn is_at_table(&self, live: &LiveMatch, player: PlayerId) -> bool {
        self.holds_on_any_node(live, |attendance| attendance.at_table.contains(&player)).await
    }

    /// Whether the player would be told at once that the match has started.
    pub(crate) async fn is_connected_to(&self, live: &LiveMatch, player: PlayerId) -> bool {
        self.holds_on_any_node(live, |attendance| attendance.connected.contains(&player)).await
    }

    /// Asking the other nodes takes about a second. One that does not answer gets the benefit of the doubt.
    async fn holds_on_any_node(&self, live: &LiveMatch, test: impl Fn(&Attendance) -> bool) -> bool {
        if test(&self.attendance(live.id, false)) {
            return true;
        }
        let inquiry = Arc::new(live.id);
        if self.kernel.shares_store {
            self.presence.inquiries.lock().push(Arc::downgrade(&inquiry));
        }
        for _ in 0..PATIENCE {
            if let Some(holds) = self.peers.lock().any(live.id, &test) {
                return holds;
            }
            tokio::time::sleep(LOOK_EVERY).await;
        }
        true
    }

    /// This node's part. A player who watches twice is one spectator.
    fn attendance(&self, id: MatchId, is_asked: bool) -> Attendance {
        let mut attendance = Attendance { is_asked, ..Attendance::default() };
        let Some(live) = self.memory.get(id) else { return attendance };
        let loaded = live.lock();
        attendance.is_watched = loaded.is_watched();
        attendance.at_table = self.players_at(&loaded);
        let mut players = BTreeSet::<PlayerId>::new();
        for mailbox in self.audience(&loaded) {
            match mailbox.caller.player_id() {
                Some(player) => _ = players.insert(player),
                None => attendance.spectators += 1,
            }
        }
        for player in players {
            if loaded.game.players().any(|member| member == player) {
                attendance.connected.push(player);
            } else {
                attendance.spectators += 1;
            }
        }
        attendance
    }

    /// Says whether anyone on this node is asking.
    fn take_attendance(&self) -> bool {
        let (mut asked, mut peers) = (self.presence.asked.lock(), self.peers.lock());
        asked.retain(|_, asked| {
            asked.askers.retain(|(asker, _)| asker.strong_count() > 0);
            !asked.askers.is_empty()
        });
        peers.keep_only(self.nodes.watch().borrow().iter().copied().filter(|&node| node != self.nodes.me));
        let mut own: BTreeSet<_> = asked.keys().copied().collect();
        self.presence.inquiries.lock().retain(|it| it.upgrade().map(|id| own.insert(*id)).is_some());
        let wanted: BTreeSet<_> = own.iter().copied().chain(peers.asked_tables()).collect();
        let mut here = BTreeMap::new();
        for id in wanted {
            let attendance = self.attendance(id, own.contains(&id));
            if let Some(asked) = asked.get_mut(&id) {
                asked.tell(id, &attendance, &peers);
            }
            here.insert(id, attendance);
        }
        peers.offer(here);
        !asked.is_empty()
    }
}

pub(crate) async fn keep_register(room: Arc<Matches>) {
    loop {
        if room.take_attendance() || room.kernel.shares_store {
            tokio::time::sleep(LOOK_EVERY).await;
        } else {
            room.presence.has_askers.notified().await;
        }
    }
}
