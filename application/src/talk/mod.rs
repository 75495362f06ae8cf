//! Life around the table, none of which is a version of the match: chat, names, presence and the lobby.

mod chat;
mod lobby;
mod mutes;
mod online;
mod peers;
mod presence;
mod relay;
mod renaming;
mod types;

use std::sync::Arc;

pub use chat::{Say, SetChat};
pub use mutes::SetMuted;
pub(crate) use peers::Report;
pub(crate) use relay::Relay;
pub use renaming::RenameLocal;
use tapete_domain::PlayerId;
pub use types::{
    ChatChanged, ChatMessage, ChatPage, ChatSettings, Lobby, MuteList, OfferEnd, Presence, Rematch,
    RematchEnded, Renamed,
};

use crate::app::RETRY_DELAY;
use crate::limits::Rate;
use crate::signals::Signal;
use crate::{App, Config};

pub(crate) struct Talk {
    pub presence: presence::Register,
    pub lobby: lobby::Board,
    peers: parking_lot::Mutex<peers::Peers>,
    chat_rate: Rate<PlayerId>,
}

impl Talk {
    pub(crate) fn new(config: &Config) -> Self {
        Self {
            presence: presence::Register::default(),
            lobby: lobby::Board::default(),
            peers: parking_lot::Mutex::default(),
            chat_rate: Rate::new("chat messages by one player", config.limits.chat_messages, config),
        }
    }
}

pub(crate) fn start(app: &Arc<App>) {
    app.in_background(presence::run(app.clone()));
    app.in_background(lobby::run(app.clone()));
    if app.shares_store {
        app.in_background(peers::report(app.clone()));
    }
}

impl App {
    /// Signals a change that is stored already, and so must succeed even if the other nodes hear of it late.
    pub(crate) async fn spread(self: &Arc<Self>, signal: Signal) {
        if self.signal(signal.clone()).await.is_err() {
            let app = self.clone();
            self.in_background(async move {
                while app.signal(signal.clone()).await.is_err() {
                    tokio::time::sleep(RETRY_DELAY).await;
                }
            });
        }
    }

    /// Any name, message or report may have gone unheard.
    pub(crate) fn bridge_gap_in_talk(self: &Arc<Self>) {
        self.talk.peers.lock().doubt();
        let app = self.clone();
        self.in_background(async move {
            for live in app.tables_where(|_| true) {
                app.announce_chat_change(live.id);
                app.refresh_names(&live).await;
            }
        });
    }
}
