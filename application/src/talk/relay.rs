//! Takes stored messages to this node's watchers, in order. No signal holds a message's text, so erasing the
//! chat leaves no copy.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use tapete_domain::{MatchId, PlayerId};

use super::Talk;
use crate::kernel::StoreResult;
use crate::matches::{LiveMatch, MAX_UNREAD_CHAT, Notice};

/// How far this node has followed a table's chat.
struct Relay {
    first: u32,
    next: u32,
    speakers: BTreeSet<PlayerId>,
}

/// Locked while chat goes out to the watchers, so that it keeps its order.
type SharedRelay = Arc<tokio::sync::Mutex<Relay>>;

/// A relay lasts as long as its match stays in memory.
#[derive(Default)]
pub(super) struct Relays(Mutex<BTreeMap<MatchId, (Weak<LiveMatch>, SharedRelay)>>);

impl Relays {
    fn of(&self, live: &LiveMatch) -> Option<SharedRelay> {
        let relays = self.0.lock();
        relays.get(&live.id).filter(|(held, _)| held.strong_count() > 0).map(|(_, relay)| relay.clone())
    }

    fn open(&self, live: &Arc<LiveMatch>, first: u32) -> SharedRelay {
        self.of(live).unwrap_or_else(|| {
            let relay = Relay { first, next: first, speakers: BTreeSet::new() };
            let mut relays = self.0.lock();
            relays.retain(|_, (held, _)| held.strong_count() > 0);
            relays.entry(live.id).or_insert((Arc::downgrade(live), Arc::new(relay.into()))).1.clone()
        })
    }
}

impl Talk {
    pub(super) fn hear_message(self: &Arc<Self>, id: MatchId, number: u32) {
        let Some(live) = self.matches.in_memory(id) else { return };
        let (room, relay) = (self.clone(), self.relays.open(&live, number));
        self.kernel.tasks.spawn(async move {
            let relay = &mut *relay.lock().await;
            // A later message was heard of first, or the store failed: the history has what was missed.
            if number < relay.first
                || number >= relay.next && room.pass_on(&live, relay, number).await.is_err()
            {
                room.announce_chat_change(id);
            }
        });
    }

    /// Reads all that is new, so that a lost signal is made up for by the next.
    async fn pass_on(&self, live: &LiveMatch, relay: &mut Relay, heard: u32) -> StoreResult<()> {
        let unread = relay.next..=u32::MAX;
        relay.next = heard + 1;
        if self.matches.audience(&live.lock()).is_empty() {
            return Ok(());
        }
        let said = self.store.messages(live.id, unread, &[], MAX_UNREAD_CHAT + 1).await?;
        relay.next = said.first().map_or(relay.next, |newest| relay.next.max(newest.number + 1));
        relay.speakers.extend(said.iter().map(|it| it.saying.speaker));
        if said.len() > MAX_UNREAD_CHAT {
            self.announce_chat_change(live.id);
            return Ok(());
        }
        // Only now: whoever comes later finds these messages in the history.
        let audience = self.matches.audience(&live.lock());
        let mut deaf_to = BTreeMap::new();
        for message in self.with_speakers(live.id, said).await?.into_iter().rev() {
            let speaker = message.player.id;
            let deaf: Vec<_> = match deaf_to.remove(&speaker) {
                Some(known) => known,
                None => self.players.muting(speaker).await?,
            };
            let notice = Notice::Chat(Arc::new(message));
            for mailbox in &audience {
                if mailbox.caller.player_id().is_none_or(|listener| !deaf.contains(&listener)) {
                    mailbox.deliver(notice.clone());
                }
            }
            deaf_to.insert(speaker, deaf);
        }
        Ok(())
    }

    pub(super) fn announce_chat_change(&self, id: MatchId) {
        self.matches.announce_at_table(&Notice::ChatChanged(id));
    }

    /// Has a player's messages taken off the screens at their tables, and wherever they have lately spoken.
    pub(super) fn forget_chat_of(self: &Arc<Self>, player: PlayerId) {
        let room = self.clone();
        self.kernel.tasks.spawn(async move {
            for live in room.matches.in_memory_where(|_| true) {
                let has_spoken = match room.relays.of(&live) {
                    Some(relay) => relay.lock().await.speakers.contains(&player),
                    None => false,
                };
                if has_spoken || live.lock().game.players().any(|member| member == player) {
                    room.announce_chat_change(live.id);
                }
            }
        });
    }
}
