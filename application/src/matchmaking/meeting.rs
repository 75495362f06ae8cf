//! Brings players who ask for the same thing to one table, with no lock between nodes: they agree on an id
//! through the store, and the log's unique key decides which of them creates the match.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tapete_domain::matches::{self, MatchView, NewMatch, Onlooker};
use tapete_domain::{MatchId, Timestamp};
use tapete_protocol::{Player, Problem};

use super::Matchmaking;
use crate::kernel::{Collection, Document, Stored};
use crate::matches::LiveMatch;

/// Where players who look for the same thing learn one match's id.
#[derive(Serialize, Deserialize)]
pub(crate) struct Rendezvous {
    name: String,
    /// The match may not exist yet: the first to arrive creates it.
    pub match_id: MatchId,
    asked_at: Timestamp,
}

impl Document for Rendezvous {
    const COLLECTION: &Collection = &Collection::of::<Self>("rendezvous", &["name"])
        .expiring("asked_at", Duration::from_hours(24))
        .not_exported();
}

/// A rendezvous, with its match if that has been created.
pub(super) struct Meeting {
    rendezvous: Stored<Rendezvous>,
    pub id: MatchId,
    /// The match has yet to be created.
    pub is_due: bool,
    pub live: Option<Arc<LiveMatch>>,
}

impl Matchmaking {
    pub(super) async fn meeting(self: &Arc<Self>, name: &str) -> Result<Option<Meeting>, Problem> {
        let Some(rendezvous) = self.kernel.documents.get_to_swap::<Rendezvous>(name).await? else {
            return Ok(None);
        };
        let id = rendezvous.document.match_id;
        let live = self.matches.current_if_sound(id).await?;
        Ok(Some(Meeting { rendezvous, id, is_due: live.is_none() && !self.matches.is_set_aside(id), live }))
    }

    /// Moves the rendezvous on from a match that is of no more use. Someone else may have done so first.
    pub(super) async fn next_meeting_place(
        &self,
        name: &str,
        from: Option<Meeting>,
    ) -> Result<MatchId, Problem> {
        let (documents, match_id) =
            (&self.kernel.documents, MatchId::from_random(self.kernel.entropy.number()));
        let fresh = Rendezvous { name: name.into(), match_id, asked_at: self.kernel.clock.now() };
        if documents.swap(from.map(|meeting| meeting.rendezvous), &fresh).await? {
            return Ok(match_id);
        }
        Ok(documents.insert_or_get(fresh).await?.match_id)
    }

    /// The match under this id, which is created as asked if the player is the first to arrive.
    pub(super) async fn arrive_at(
        self: &Arc<Self>,
        id: MatchId,
        player: &Player,
        request: &NewMatch,
    ) -> Result<Arc<LiveMatch>, Problem> {
        match self.matches.current_if_any(id).await? {
            Some(live) => Ok(live),
            None => {
                self.matches
                    .create_under(id, player, request, &self.matches.first_commit(request, player.id).await?)
                    .await
            }
        }
    }

    /// Its creator has sat down already, or only hosts.
    pub(super) async fn sit_down(
        self: &Arc<Self>,
        live: &Arc<LiveMatch>,
        player: &Player,
        entropy: Option<String>,
        is_quick: bool,
    ) -> Result<MatchView, Problem> {
        if live.lock().game.creator() == player.id {
            if live.lock().game.is_open_offer() {
                self.matches.renew(live, player.id).await?;
            }
            return self.matches.view(&live.lock(), Onlooker { player: Some(player.id), seat: None });
        }
        live.lock().game.check_welcome(player.program)?;
        self.matches
            .fill_seat(live, &matches::Command::Join { player: player.id, entropy }, player, is_quick)
            .await
    }
}
