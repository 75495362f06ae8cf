//! Whether a player is at a table, and what follows when they come or go.

use std::sync::{Arc, Weak};
use std::time::Duration;

use tapete_domain::PlayerId;
use tapete_domain::matches::{Command, Match, Names, Status};

use super::memory::{LiveMatch, Loaded};
use crate::kernel::{Caller, Room, retry};
use crate::matches::Matches;
use crate::matches::commands::Attend;

/// Reloading a page must not pause a match, since a round with a pause sets no best.
const TIME_TO_RELOAD: Duration = Duration::from_secs(2);

impl Matches {
    /// The players who have this table open on this node. A program that follows all its matches is at each.
    pub(crate) fn players_at(&self, loaded: &Loaded) -> Vec<PlayerId> {
        let watchers = loaded.watchers.iter().filter_map(Weak::upgrade);
        let mut present: Vec<_> = watchers.filter_map(|mailbox| mailbox.caller.player_id()).collect();
        let programs = loaded.game.players().filter(|&player| loaded.names.is_program(player));
        self.followers.visit(programs, |mailbox| present.extend(mailbox.caller.player_id()));
        present.retain(|&player| loaded.game.players().any(|member| member == player));
        present.sort_unstable();
        present.dedup();
        present
    }

    pub(super) fn note_arrival(self: &Arc<Self>, live: &Arc<LiveMatch>, player: PlayerId) {
        let was_away =
            |game: &Match| game.stepped_away().any(|away| away == player) || game.welcomes_back(player);
        if was_away(&live.lock().game) {
            let (room, live) = (self.clone(), live.clone());
            self.kernel.tasks.spawn(async move { room.attend(&live, Command::StepBack { player }).await });
        }
    }

    /// For a watch that has ended. `attending` says that it asked to count as the player's being at the table.
    pub(super) fn note_departure(self: &Arc<Self>, live: Arc<LiveMatch>, player: PlayerId, attending: bool) {
        let is_waiting = {
            let loaded = live.lock();
            let is_minded =
                loaded.game.minds_absence_of(player, attending) && !self.kernel.tasks.is_stopping();
            if !is_minded || self.players_at(&loaded).contains(&player) {
                return;
            }
            loaded.game.status() == Status::Waiting
        };
        let room = self.clone();
        self.kernel.tasks.spawn(async move {
            // An offer is marked at once, before anyone can take it. It looks again before it lapses.
            if !is_waiting {
                tokio::time::sleep(TIME_TO_RELOAD).await;
                if room.is_at_table(&live, player).await {
                    return;
                }
            }
            room.attend(&live, Command::StepAway { player, attending }).await;
            if room.players_at(&live.lock()).contains(&player) {
                room.note_arrival(&live, player);
            }
        });
    }

    async fn attend(self: &Arc<Self>, live: &Arc<LiveMatch>, command: Command) {
        retry(|| self.dispatch(&Caller::SERVER, Attend { live: live.clone(), command: command.clone() }))
            .await;
    }
}
