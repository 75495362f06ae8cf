//! Takes stored messages to this node's watchers, in order. No signal holds a message's text, so erasing the
//! chat leaves no copy.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use tapete_domain::{MatchId, PlayerId};

use crate::App;
use crate::ports::StoreResult;
use crate::runtime::{Letter, Live, MAX_UNREAD_CHAT};

/// How far this node has followed a table's chat.
pub(crate) struct Relay {
    first: u32,
    next: u32,
    speakers: BTreeSet<PlayerId>,
}

impl App {
    pub(crate) fn hear_message(self: &Arc<Self>, id: MatchId, number: u32) {
        let Some(live) = self.tables.get(id) else { return };
        let app = self.clone();
        self.in_background(async move {
            let mut relay = live.relay.lock().await;
            let starting = || Box::new(Relay { first: number, next: number, speakers: BTreeSet::new() });
            let relay = relay.get_or_insert_with(starting);
            // A later message was heard of first, or the store failed: the history has what was missed.
            if number < relay.first
                || number >= relay.next && app.pass_on(&live, relay, number).await.is_err()
            {
                app.announce_chat_change(id);
            }
        });
    }

    /// Reads all that is new, so that a lost signal is made up for by the next.
    async fn pass_on(&self, live: &Live, relay: &mut Relay, heard: u32) -> StoreResult<()> {
        let unread = relay.next..=u32::MAX;
        relay.next = heard + 1;
        if self.audience(&live.lock()).is_empty() {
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
        let audience = self.audience(&live.lock());
        let listeners: Vec<_> = audience.iter().filter_map(|mailbox| mailbox.caller.player_id()).collect();
        let mut deaf_to = BTreeMap::new();
        for message in self.with_speakers(live.id, said).await?.into_iter().rev() {
            let speaker = message.player.id;
            let deaf: Vec<_> = match deaf_to.remove(&speaker) {
                Some(known) => known,
                None => self.store.muting(speaker, &listeners).await?,
            };
            let letter = Letter::Chat(Arc::new(message));
            for mailbox in &audience {
                if mailbox.caller.player_id().is_none_or(|listener| !deaf.contains(&listener)) {
                    mailbox.deliver(letter.clone());
                }
            }
            deaf_to.insert(speaker, deaf);
        }
        Ok(())
    }

    pub(crate) fn announce_chat_change(&self, id: MatchId) {
        self.announce_at_table(&Letter::ChatChanged(id));
    }

    /// Has a player's messages taken off the screens at their tables, and wherever they have lately spoken.
    pub(crate) fn forget_chat_of(self: &Arc<Self>, player: PlayerId) {
        let app = self.clone();
        self.in_background(async move {
            for live in app.tables_where(|_| true) {
                let relay = live.relay.lock().await;
                let has_spoken = relay.as_ref().is_some_and(|relay| relay.speakers.contains(&player));
                if has_spoken || live.lock().game.players().any(|seated| seated == player) {
                    app.announce_chat_change(live.id);
                }
            }
        });
    }
}
