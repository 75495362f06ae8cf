//! Whether a player is at a table, and what follows when they come or go.

use std::sync::{Arc, Weak};
use std::time::Duration;

use tapete_domain::PlayerId;
use tapete_domain::matches::{Command, Names, Status};

use super::sweeper::persist;
use super::{Live, Seated};
use crate::commands::Attend;
use crate::{App, Caller};

/// Reloading a page must not pause a match, since a round with a pause sets no best.
const TIME_TO_RELOAD: Duration = Duration::from_secs(2);

impl App {
    /// The players who have this table open on this node. A program that follows all its matches is at each.
    pub(crate) fn players_at(&self, seated: &Seated) -> Vec<PlayerId> {
        let watchers = seated.watchers.iter().filter_map(Weak::upgrade);
        let mut present: Vec<_> = watchers.filter_map(|mailbox| mailbox.caller.player_id()).collect();
        let programs = seated.game.players().filter(|&player| seated.names.is_program(player));
        self.followers.visit(programs, |mailbox| present.extend(mailbox.caller.player_id()));
        present.retain(|&player| seated.game.players().any(|member| member == player));
        present.sort_unstable();
        present.dedup();
        present
    }

    pub(super) fn note_arrival(self: &Arc<Self>, live: &Arc<Live>, player: PlayerId) {
        if live.lock().game.stepped_away().any(|away| away == player) {
            let (app, live) = (self.clone(), live.clone());
            self.in_background(async move { app.attend(&live, Command::StepBack { player }).await });
        }
    }

    /// For a watch that has ended. `attending` says that it asked to count as the player's being at the table.
    pub(super) fn note_departure(self: &Arc<Self>, live: Arc<Live>, player: PlayerId, attending: bool) {
        let is_waiting = {
            let seated = live.lock();
            let is_minded = seated.game.minds_absence_of(player, attending) && !self.stopping.is_cancelled();
            if !is_minded || self.players_at(&seated).contains(&player) {
                return;
            }
            seated.game.status() == Status::Waiting
        };
        let app = self.clone();
        self.in_background(async move {
            // An offer is marked at once, before anyone can take it. It looks again before it lapses.
            if !is_waiting {
                tokio::time::sleep(TIME_TO_RELOAD).await;
                if app.is_at_table(&live, player).await {
                    return;
                }
            }
            app.attend(&live, Command::StepAway { player, attending }).await;
            if app.players_at(&live.lock()).contains(&player) {
                app.note_arrival(&live, player);
            }
        });
    }

    async fn attend(self: &Arc<Self>, live: &Arc<Live>, command: Command) {
        persist(|| self.dispatch(&Caller::SERVER, Attend { live: live.clone(), command: command.clone() }))
            .await;
    }
}
