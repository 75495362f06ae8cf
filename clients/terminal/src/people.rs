//! Other players: who is here, challenges, mutes and reports.

use reqwest::Method;
use serde_json::{Value, json};
use tapete_domain::matches::{MatchView, SeatKind, SeatView, Status};
use tapete_domain::{MatchId, PlayerId};
use tapete_protocol::{ListedMatch, MuteList, People, Player};

use crate::client::Answer;
use crate::scripts::Edition;
use crate::session::Session;
use crate::words::{Words, say};

/// A match that awaits the player's answer.
#[derive(Clone)]
pub(crate) struct Challenge {
    pub(crate) id: MatchId,
    pub(crate) game: Edition,
    /// None for a host with no seat.
    challenger: Option<String>,
}

impl Challenge {
    pub(crate) fn in_view(view: &MatchView, player: Option<PlayerId>) -> Option<Self> {
        let is_kept =
            |seat: &SeatView| seat.kind == SeatKind::Open && seat.reserved_for == player && !seat.declined;
        let is_open = player.is_some() && view.status == Status::Waiting && view.origin.is_none();
        let creator = view.seats.iter().find(|seat| seat.player_id == Some(view.creator_id) && !seat.local);
        (is_open && view.seats.iter().any(is_kept)).then(|| Self::new(view.id, (&view.setup).into(), creator))
    }

    pub(crate) fn in_list(listed: &ListedMatch) -> Option<Self> {
        let first = listed.seats.iter().find(|seat| seat.kind == SeatKind::Human && !seat.local);
        listed.challenges_you.then(|| Self::new(listed.id, (&listed.setup).into(), first))
    }

    fn new(id: MatchId, game: Edition, seat: Option<&SeatView>) -> Self {
        Self { id, game, challenger: seat.and_then(|seat| seat.name.clone()) }
    }

    pub(crate) fn text(&self, words: &Words) -> String {
        let name = self.challenger.clone().unwrap_or_else(|| say!(words, "terminal-the-host"));
        say!(words, "challenge-received", name = name, game = words.game_name(self.game))
    }
}

/// The other people of these matches, each once.
pub(crate) fn rivals_in(matches: &[ListedMatch], own: Option<PlayerId>) -> Vec<Player> {
    let mut rivals = Vec::<Player>::new();
    for seat in matches.iter().flat_map(|listed| &listed.seats).filter(|seat| !seat.local && !seat.removed) {
        let id = seat.player_id.filter(|&id| Some(id) != own && rivals.iter().all(|it| it.id != id));
        let name = seat.name.as_ref().and_then(|name| name.parse().ok());
        rivals.extend(id.zip(name).map(|(id, name)| Player { id, name, program: seat.program }));
    }
    rivals
}

impl Session<'_> {
    pub(crate) fn people(&self) -> Answer<People> {
        self.client.wait(self.client.get("/people"))
    }

    pub(crate) fn set_listed(&self, listed: bool) -> Answer<People> {
        self.call(Method::PUT, "/me/listing", json!({ "listed": listed }))
    }

    pub(crate) fn decline(&self, id: MatchId) -> Answer<()> {
        self.client.wait(self.client.order(id, "withdraw")).map(drop)
    }

    pub(crate) fn muted(&self) -> Answer<Vec<Player>> {
        self.client.wait(self.client.get("/me/mutes")).map(|mutes: MuteList| mutes.items)
    }

    pub(crate) fn set_muted(&self, player: PlayerId, is_muted: bool) -> Answer<MuteList> {
        let method = if is_muted { Method::PUT } else { Method::DELETE };
        self.client.wait(self.client.call(method, &format!("/me/mutes/{player}")))
    }

    pub(crate) fn report(&self, player: PlayerId, text: &str) -> Answer<Value> {
        self.call(Method::POST, "/reports", json!({ "player_id": player, "text": text }))
    }
}
