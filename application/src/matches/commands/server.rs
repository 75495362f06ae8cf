//! The commands that the server sends itself.

use std::sync::Arc;
use std::time::Duration;

use tapete_domain::matches;
use tapete_domain::{MatchId, Timestamp};
use tapete_protocol::Problem;

use crate::kernel::{Admitted, Command, Label, Sender};
use crate::matches::Matches;
use crate::matches::runtime::{LiveMatch, Loaded};

const LOOK_AT_OFFER_EVERY: Duration = Duration::from_secs(10);

pub(crate) struct BotMove {
    pub live: Arc<LiveMatch>,
    pub command: matches::Command,
}

impl Command for BotMove {
    type Room = Matches;
    type Reply = ();

    fn label(&self) -> Label {
        Label { name: "bot_move", sender: Sender::Server }
    }

    async fn handle(self, Admitted { room, .. }: Admitted<Matches>) -> Result<(), Problem> {
        room.execute(&self.live, &self.command, None, |_| ()).await
    }
}

/// Tells a match that one of its players has come to it or gone from it.
pub(crate) struct Attend {
    pub live: Arc<LiveMatch>,
    pub command: matches::Command,
}

impl Command for Attend {
    type Room = Matches;
    type Reply = ();

    fn label(&self) -> Label {
        Label { name: "attend", sender: Sender::Server }
    }

    async fn handle(self, Admitted { room, .. }: Admitted<Matches>) -> Result<(), Problem> {
        room.execute(&self.live, &self.command, None, |_| ()).await
    }
}

/// Does whatever is due in a match. The reply is when to look at it again.
pub(crate) struct Tick {
    pub id: MatchId,
}

impl Command for Tick {
    type Room = Matches;
    type Reply = Option<Timestamp>;

    fn label(&self) -> Label {
        Label { name: "tick", sender: Sender::Server }
    }

    async fn handle(self, Admitted { room, .. }: Admitted<Matches>) -> Result<Option<Timestamp>, Problem> {
        let live = room.current(self.id).await?;
        let missed = {
            let (now, game) = (room.kernel.clock.now(), &live.lock().game);
            match room.next_tick(game).map(|due| due.max(room.grace.until(game))) {
                Some(due) if due <= now => room.last_missed_deadline(game),
                not_yet => return Ok(not_yet),
            }
        };
        room.grace.await_word(missed).await;
        let (is_waiting, is_offer) = {
            let game = &live.lock().game;
            (game.status() == matches::Status::Waiting, game.is_open_offer())
        };
        let watched = if is_offer {
            room.find_absentees(&live).await?;
            room.is_waited_for(&live).await?
        } else {
            is_waiting && room.is_watched_on_any_node(&live).await
        };
        let now = room.kernel.clock.now();
        let next_tick = |loaded: &Loaded| match room.next_tick(&loaded.game)? {
            // Overdue, but spared because someone still waits.
            next if watched && next <= now && loaded.game.status() == matches::Status::Waiting => {
                Some(now + if is_offer { LOOK_AT_OFFER_EVERY } else { room.limits.waiting })
            }
            next => Some(next),
        };
        room.execute(&live, &matches::Command::Tick { watched }, None, next_tick).await
    }
}
