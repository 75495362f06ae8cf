//! Brings players who ask for the same thing to one table, with no lock between nodes: they agree on an id
//! through the store, and the log's unique key decides which of them creates the match.

use std::sync::Arc;

use tapete_domain::MatchId;
use tapete_domain::matches::{self, MatchView, NewMatch, Onlooker};

use crate::ports::Rendezvous;
use crate::read_models::Player;
use crate::runtime::Live;
use crate::{App, Problem};

/// A rendezvous, with its match if that has been created.
pub(super) struct Meeting {
    pub rendezvous: Rendezvous,
    pub live: Option<Arc<Live>>,
}

impl App {
    pub(super) async fn meeting(self: &Arc<Self>, name: &str) -> Result<Option<Meeting>, Problem> {
        let Some(rendezvous) = self.store.rendezvous(name).await? else { return Ok(None) };
        Ok(Some(Meeting { rendezvous, live: self.current_if_any(rendezvous.id).await? }))
    }

    /// Moves the rendezvous on from a match that is of no more use. Someone else may have done so first.
    pub(super) async fn next_meeting_place(
        &self,
        name: &str,
        from: Option<Meeting>,
    ) -> Result<MatchId, Problem> {
        let fresh =
            Rendezvous { id: MatchId::from_random(self.entropy.number()), asked_at: self.clock.now() };
        self.store.move_rendezvous(name, from.map(|meeting| meeting.rendezvous.id), fresh).await?;
        Ok(self.store.rendezvous(name).await?.unwrap_or(fresh).id)
    }

    /// The match under this id, which is created as asked if the player is the first to arrive.
    pub(super) async fn arrive_at(
        self: &Arc<Self>,
        id: MatchId,
        player: &Player,
        request: &NewMatch,
    ) -> Result<Arc<Live>, Problem> {
        match self.current_if_any(id).await? {
            Some(live) => Ok(live),
            None => {
                self.create_under(id, player, request, &self.first_commit(request, player.id).await?).await
            }
        }
    }

    /// Its creator has sat down already, or only hosts.
    pub(super) async fn sit_down(
        self: &Arc<Self>,
        live: &Arc<Live>,
        player: &Player,
        entropy: Option<String>,
        is_quick: bool,
    ) -> Result<MatchView, Problem> {
        if live.lock().game.creator() == player.id {
            if live.lock().game.is_open_offer() {
                self.renew(live, player.id).await?;
            }
            return self.view(&live.lock(), Onlooker { player: Some(player.id), seat: None });
        }
        live.lock().game.check_welcome(player.program)?;
        self.fill_seat(live, &matches::Command::Join { player: player.id, entropy }, player, is_quick).await
    }
}
