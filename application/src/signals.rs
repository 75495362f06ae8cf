//! News that is no commit, for every node: a name has changed, a token is void. A signal can be lost, so it
//! only says where to look: the fact itself is stored first.

use std::sync::Arc;

use futures_util::StreamExt;
use futures_util::stream::BoxStream;
use serde::{Deserialize, Serialize};
use tapete_domain::{MatchId, PlayerId};

use crate::App;
use crate::ports::{Heard, NodeId, Store, StoreError, StoreResult};
use crate::runtime::Letter;
use crate::talk::{Rematch, RematchEnded, Report};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Signal {
    /// Any signal may have been missed, so what memory holds must be checked against the store.
    Gap,
    /// A player's name or label has changed, or that of one of their local seats.
    Renamed {
        player: PlayerId,
    },
    TokensRevoked {
        player: PlayerId,
    },
    /// A player has been deleted, banned or let back in.
    StandingChanged {
        player: PlayerId,
    },
    /// A table's chat has this message.
    Said {
        id: MatchId,
        number: u32,
    },
    /// A table's chat was turned off or on.
    ChatChanged {
        id: MatchId,
    },
    ChatErased {
        player: PlayerId,
    },
    /// Who is connected to a node. It alone is stored nowhere: a node that misses one asks again.
    Attendance(Report),
    RematchAsked(Rematch),
    RematchEnded(RematchEnded),
}

#[derive(Serialize, Deserialize)]
struct Envelope {
    /// The node that sent it and has acted on it already. None from the command line.
    sender: Option<NodeId>,
    signal: Signal,
}

impl App {
    /// Acts on it here, and then tells the other nodes, if there can be any.
    pub(crate) async fn signal(self: &Arc<Self>, signal: Signal) -> StoreResult<()> {
        self.act_on(&signal).await;
        if !self.shares_store {
            return Ok(());
        }
        post(&*self.store, &Envelope { sender: Some(self.nodes.me), signal }).await
    }

    /// The next signal waits for this, so slow work belongs in the background.
    async fn act_on(self: &Arc<Self>, signal: &Signal) {
        if matches!(signal, Signal::Gap | Signal::Renamed { .. } | Signal::StandingChanged { .. }) {
            self.leaderboards.forget();
        }
        match signal {
            Signal::RematchAsked(rematch) => {
                self.announce_at_table(&Letter::Rematch(Arc::new(rematch.clone())))
            }
            &Signal::RematchEnded(end) => self.announce_at_table(&Letter::RematchEnded(end)),
            Signal::Gap => {
                self.bridge_gap_in_talk();
                self.recheck_standing(None).await;
            }
            &Signal::Renamed { player } => {
                self.accounts.cache.forget(Some(player));
                self.refresh_names_of(player).await;
            }
            &Signal::TokensRevoked { player } => self.recheck_tokens(Some(player)).await,
            &Signal::StandingChanged { player } => {
                self.recheck_standing(Some(player)).await;
                self.refresh_names_of(player).await;
                self.forget_chat_of(player);
            }
            &Signal::Said { id, number } => self.hear_message(id, number),
            &Signal::ChatChanged { id } => self.announce_chat_change(id),
            &Signal::ChatErased { player } => self.forget_chat_of(player),
            Signal::Attendance(report) => self.hear_report(report),
        }
    }
}

/// For a process that is no server: reaches every server on the store.
pub(crate) async fn send(store: &dyn Store, signal: Signal) -> StoreResult<()> {
    post(store, &Envelope { sender: None, signal }).await
}

async fn post(store: &dyn Store, envelope: &Envelope) -> StoreResult<()> {
    let text = serde_json::to_string(envelope).map_err(|error| StoreError::Failed(error.to_string()))?;
    store.send_signal(text).await
}

pub(crate) async fn listen(app: Arc<App>, mut signals: BoxStream<'static, Heard>) {
    while let Some(heard) = signals.next().await {
        match heard {
            Heard::Gap => app.act_on(&Signal::Gap).await,
            // One that cannot be read is a later release's.
            Heard::Signal(text) => match serde_json::from_str::<Envelope>(&text) {
                Ok(Envelope { sender, signal }) if sender != Some(app.nodes.me) => app.act_on(&signal).await,
                _ => {}
            },
        }
    }
}
