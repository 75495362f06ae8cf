use poem::Request;
use poem_openapi::OpenApi;
use poem_openapi::param::{Path, Query};
use tapete_application::matches::WatchTerms;
use tapete_domain::{MatchId, Seat};
use tapete_protocol::Lobby;

use super::{Tag, locate};
use crate::socket::Upgrade;
use crate::wire::{Answer, Anyone, Events, Json, LobbyEvents, Param, SignedIn, optional, takes_gzip};

pub(super) struct Routes;

#[OpenApi(tag = "Tag::Streams")]
impl Routes {
    /// Follow a match
    ///
    /// Opens with the match as it stands, then sends it after each change: whole, or as a patch. A slow reader
    /// may miss versions, and so may anyone at a crowded table, but never the newest.
    #[oai(path = "/matches/:id/stream", method = "get", operation_id = "stream_match")]
    #[allow(clippy::too_many_arguments, reason = "they are the route's parameters")]
    async fn one(
        &self,
        who: Anyone,
        id: Path<Param<MatchId>>,
        /// Which of the caller's seats.
        seat: Query<Option<Param<Seat>>>,
        /// Whether to send `presence` events too.
        presence: Query<Option<bool>>,
        /// This connection is the caller's being at the table: 2 s after their last one closes, a match with no
        /// other person is paused.
        attend: Query<Option<bool>>,
        /// Whether to send only what has changed, as `patch` events, after the first.
        patches: Query<Option<bool>>,
        request: &Request,
    ) -> Answer<Events> {
        let (id, seat) = locate(&who.app, id, optional("seat", seat.0)).await?;
        let mut feed = who.app.matches.feed(who.caller)?;
        let [has_presence, attends, wants_patches] =
            [presence.0, attend.0, patches.0].map(Option::unwrap_or_default);
        feed.watch(id, WatchTerms { seat, has_presence, attends, wants_patches }).await?;
        Ok(Events { feed, is_compressed: wants_patches && takes_gzip(request) })
    }

    /// Follow the caller's matches
    ///
    /// Opens with each unfinished one, then sends every change to any of them, new ones too. A challenge is
    /// one of them: a waiting match with a seat `reserved_for` the caller.
    #[oai(path = "/me/stream", method = "get", operation_id = "stream_my_matches")]
    async fn mine(
        &self,
        who: SignedIn,
        /// Whether to send only what has changed, as `patch` events, after each match's first.
        patches: Query<Option<bool>>,
        request: &Request,
    ) -> Answer<Events> {
        let (mut feed, wants_patches) = (who.app.matches.feed(who.caller)?, patches.0.unwrap_or_default());
        feed.watch_mine(wants_patches).await?;
        Ok(Events { feed, is_compressed: wants_patches && takes_gzip(request) })
    }

    /// Get the lobby
    ///
    /// The newest public matches that can be joined or watched, and how many players are online.
    #[oai(path = "/lobby", method = "get", operation_id = "get_lobby")]
    async fn lobby(&self, who: Anyone) -> Answer<Json<Lobby>> {
        Ok(Json(who.app.matchmaking.lobby().await?))
    }

    /// Follow the lobby
    ///
    /// Opens with the lobby as it stands, then sends it whole after changes, a few times a second at most.
    #[oai(path = "/lobby/stream", method = "get", operation_id = "stream_lobby")]
    async fn live_lobby(&self, who: Anyone) -> Answer<LobbyEvents> {
        let feed = who.app.matches.feed(who.caller)?;
        who.app.matchmaking.watch_lobby(&feed);
        Ok(LobbyEvents(feed))
    }

    /// Open a WebSocket
    ///
    /// It carries JSON text frames, handled in order: `ClientFrame` one way and `ServerFrame` the other.
    #[oai(path = "/socket", method = "get", operation_id = "open_socket")]
    async fn socket(&self, who: Anyone, request: &Request) -> Answer<Upgrade> {
        Ok(Upgrade::grant(request, || who.app.matches.feed(who.caller))?)
    }
}
