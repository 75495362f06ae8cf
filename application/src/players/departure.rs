//! Takes a player who is deleted or banned out of every room. The store remembers who is owed this, so a crash, or a ban
//! while no server runs, only delays it.

use std::sync::Arc;
use std::time::Duration;

use tapete_domain::Invalid;
use tapete_protocol::{Password, Player, Problem};

use super::ports::Departure;
use super::{Players, StandingChanged};
use crate::kernel::{Admitted, Command, Label, RETRY_DELAY, Sender};

/// In case the signal was lost.
const LOOK_EVERY: Duration = Duration::from_mins(1);
/// Longer than it takes a request that was let in just before a revocation to open its feed or take its seat.
pub(crate) const STRAGGLERS: Duration = Duration::from_secs(2);

pub struct DeletePlayer {
    /// A guest has none.
    pub password: Option<Password>,
}

impl Command for DeletePlayer {
    type Room = Players;
    type Reply = Player;

    fn label(&self) -> Label {
        Label { name: "delete_player", sender: Sender::Player }
    }

    async fn handle(self, Admitted { room, caller }: Admitted<Players>) -> Result<Player, Problem> {
        let (player, profile) = (caller.owner()?.player.id, room.profile_of(&caller).await?);
        if let Some(keys) = &profile.keys {
            let missing = || Invalid::new("password is needed to delete an account");
            room.confirm_password(&caller, self.password.ok_or_else(missing)?, keys).await?;
        }
        let deletion = room.store.delete_player(player).await;
        // A write that failed may still have happened.
        room.kernel.spread(StandingChanged { player }).await;
        deletion?;
        // The player is gone, whatever comes of this. What fails here is done in the background.
        if room.take_out(Departure { player, deleted: true }).await.is_ok() {
            _ = room.store.scrub().await;
        }
        Ok(profile.player)
    }
}

pub(super) async fn settle_departures(room: Arc<Players>) {
    loop {
        if room.settle_departed().await == Ok(true) {
            _ = tokio::time::timeout(LOOK_EVERY, room.departed.notified()).await;
        } else {
            tokio::time::sleep(5 * RETRY_DELAY).await;
        }
    }
}

impl Players {
    /// It is safe to repeat.
    async fn take_out(&self, departure: Departure) -> Result<(), Problem> {
        if departure.deleted {
            self.erasures.publish(departure.player).await?;
            self.kernel.documents.erase(departure.player).await?;
        }
        self.departures.publish(departure).await
    }

    /// Says whether nothing is left to do.
    async fn settle_departed(self: &Arc<Self>) -> Result<bool, Problem> {
        let mut departures = self.store.unsettled_players().await?;
        if departures.is_empty() {
            return Ok(true);
        }
        for &departure in &departures {
            self.take_out(departure).await?;
        }
        // Once more, for commands that were under way and matches that were not yet in the lists.
        tokio::time::sleep(STRAGGLERS).await;
        let still = self.store.unsettled_players().await?;
        departures.retain(|departure| still.contains(departure));
        for &departure in &departures {
            if departure.deleted {
                self.store.delete_player(departure.player).await?;
            }
            self.take_out(departure).await?;
        }
        if departures.iter().any(|departure| departure.deleted) && !self.store.scrub().await? {
            return Ok(false);
        }
        for departure in departures {
            self.store.settle_player(departure).await?;
        }
        Ok(true)
    }
}
