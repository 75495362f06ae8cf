//! The commands that the server sends itself.

use std::sync::Arc;
use std::time::Duration;

use tapete_domain::matches::{self, Hint};
use tapete_domain::{MatchId, Timestamp};

use crate::bus::{Admitted, Label, Sender};
use crate::runtime::{Live, Seated};
use crate::{Command, Problem};

const LOOK_AT_OFFER_EVERY: Duration = Duration::from_secs(10);

pub(crate) struct BotMove {
    pub live: Arc<Live>,
    pub answer: Hint,
}

impl Command for BotMove {
    type Reply = ();

    fn label(&self) -> Label {
        Label { name: "bot_move", sender: Sender::Server }
    }

    async fn handle(self, Admitted { app, .. }: Admitted) -> Result<(), Problem> {
        let Hint { prompt, chosen } = self.answer;
        app.execute(&self.live, &matches::Command::BotMove { prompt, chosen }, None, |_| ()).await
    }
}

/// Tells a match that one of its players has come to it or gone from it.
pub(crate) struct Attend {
    pub live: Arc<Live>,
    pub command: matches::Command,
}

impl Command for Attend {
    type Reply = ();

    fn label(&self) -> Label {
        Label { name: "attend", sender: Sender::Server }
    }

    async fn handle(self, Admitted { app, .. }: Admitted) -> Result<(), Problem> {
        app.execute(&self.live, &self.command, None, |_| ()).await
    }
}

/// Does whatever is due in a match. The reply is when to look at it again.
pub(crate) struct Tick {
    pub id: MatchId,
}

impl Command for Tick {
    type Reply = Option<Timestamp>;

    fn label(&self) -> Label {
        Label { name: "tick", sender: Sender::Server }
    }

    async fn handle(self, Admitted { app, .. }: Admitted) -> Result<Option<Timestamp>, Problem> {
        let live = app.current(self.id).await?;
        let missed = {
            let (now, game) = (app.clock.now(), &live.lock().game);
            match app.next_tick(game).map(|due| due.max(app.grace.until(game))) {
                Some(due) if due <= now => app.last_missed_deadline(game),
                not_yet => return Ok(not_yet),
            }
        };
        app.grace.await_word(missed).await;
        let (is_waiting, is_offer) = {
            let game = &live.lock().game;
            (game.status() == matches::Status::Waiting, game.is_open_offer())
        };
        let watched = if is_offer {
            app.find_absentees(&live).await?;
            app.is_waited_for(&live).await?
        } else {
            is_waiting && app.is_watched_on_any_node(&live).await
        };
        let now = app.clock.now();
        let next_tick = |seated: &Seated| match app.next_tick(&seated.game)? {
            // Overdue, but spared because someone still waits.
            next if watched && next <= now && seated.game.status() == matches::Status::Waiting => {
                Some(now + if is_offer { LOOK_AT_OFFER_EVERY } else { app.limits.waiting })
            }
            next => Some(next),
        };
        app.execute(&live, &matches::Command::Tick { watched }, None, next_tick).await
    }
}
