//! Chat and mutes. None of it is a version of the match, so it can be erased.

mod chat;
mod mutes;
mod ports;
mod relay;

pub(crate) use chat::{ChatOff, EraseMessage};
pub use chat::{Say, SetChat};
pub use mutes::SetMuted;
pub use ports::{ChatStore, NumberedSaying, Saying};

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tapete_domain::{MatchId, PlayerId};

use crate::kernel::limits::Rate;
use crate::kernel::{Caller, Kernel, PlayerLocks, Room, Signal, SignalsMissed};
use crate::matches::Matches;
use crate::players::{Departure, Players, StandingChanged};
use chat::EraseChat;
use relay::Relays;

pub struct Talk {
    kernel: Arc<Kernel>,
    store: Arc<dyn ChatStore>,
    players: Arc<Players>,
    matches: Arc<Matches>,
    relays: Relays,
    chat_rate: Rate<PlayerId>,
    mute_locks: PlayerLocks,
}

/// A table's chat has this message.
#[derive(Serialize, Deserialize)]
struct Said {
    id: MatchId,
    number: u32,
}

impl Signal for Said {
    const NAME: &str = "said";
}

/// A table's chat was turned off or on, or has lost a message.
#[derive(Serialize, Deserialize)]
struct ChatSwitched {
    id: MatchId,
}

impl Signal for ChatSwitched {
    const NAME: &str = "chat_switched";
}

/// All that a player said is gone.
#[derive(Serialize, Deserialize)]
struct ChatErased {
    player: PlayerId,
}

impl Signal for ChatErased {
    const NAME: &str = "chat_erased";
}

impl Room for Talk {
    fn kernel(&self) -> &Kernel {
        &self.kernel
    }
}

impl Talk {
    pub fn new(
        kernel: Arc<Kernel>,
        store: Arc<dyn ChatStore>,
        players: Arc<Players>,
        matches: Arc<Matches>,
    ) -> Arc<Self> {
        let chat_rate =
            Rate::new("chat messages by one player", kernel.config.limits.chat_messages, &kernel.config);
        let (relays, mute_locks) = Default::default();
        let talk = Arc::new(Self { kernel, store, players, matches, relays, chat_rate, mute_locks });
        let signals = &talk.kernel.signals;
        signals.on(&talk, async |room, Said { id, number }| room.hear_message(id, number));
        signals.on(&talk, async |room, ChatSwitched { id }| room.announce_chat_change(id));
        signals.on(&talk, async |room, ChatErased { player }| room.forget_chat_of(player));
        signals.on(&talk, async |room, StandingChanged { player }| room.forget_chat_of(player));
        signals.on(&talk, async |room, SignalsMissed| {
            room.matches.in_memory_where(|_| true).iter().for_each(|live| room.announce_chat_change(live.id));
        });
        talk.players.departures.add(&talk, async |room, Departure { player, deleted }| {
            if deleted { room.dispatch(&Caller::SERVER, EraseChat { player }).await } else { Ok(()) }
        });
        talk.matches.pruned.add(&talk, async |room, ids| Ok(room.delete_chats(&ids).await?));
        talk
    }
}
