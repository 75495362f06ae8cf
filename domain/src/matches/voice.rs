//! Who may speak at a table.

use super::{Match, Status};
use crate::PlayerId;

impl Match {
    /// While a match runs, a spectator could coach, and so could someone who has left with its secrets.
    /// A creator with no seat is its host.
    pub fn gives_voice_to(&self, player: PlayerId) -> bool {
        let state = &self.state;
        let is_host = player == state.creator && state.is_hosted();
        self.status() != Status::Playing || state.is_playing(player) || is_host
    }
}
