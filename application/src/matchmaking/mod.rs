//! Getting people to one table: the lobby, who is here, quick matches and rematches.

mod lobby;
mod meeting;
mod people;
mod quick_match;
mod rematch;

pub(crate) use meeting::Rendezvous;
pub use people::SetListed;
pub(crate) use people::Unlisted;
pub use quick_match::QuickMatch;
pub use rematch::{AskForRematch, DropRematch};

use std::sync::Arc;

use crate::kernel::{Kernel, Room};
use crate::matches::Matches;
use crate::players::Players;
use lobby::{LobbyWatchers, keep_lobby};

pub struct Matchmaking {
    kernel: Arc<Kernel>,
    players: Arc<Players>,
    matches: Arc<Matches>,
    lobby: LobbyWatchers,
}

impl Room for Matchmaking {
    fn kernel(&self) -> &Kernel {
        &self.kernel
    }
}

impl Matchmaking {
    pub fn new(kernel: Arc<Kernel>, players: Arc<Players>, matches: Arc<Matches>) -> Arc<Self> {
        let room = Arc::new(Self { kernel, players, matches, lobby: LobbyWatchers::default() });
        room.relay_rematches();
        room
    }

    pub(crate) fn start(self: &Arc<Self>) {
        self.kernel.tasks.supervise("lobby", self, keep_lobby);
    }
}
