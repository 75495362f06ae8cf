//! A feed as server-sent events.

use futures_util::stream;
use poem::web::sse::{Event, SSE};
use poem::{IntoResponse, Response};
use poem_openapi::ApiResponse;
use poem_openapi::registry::{MetaResponses, Registry};
use serde::Serialize;
use tapete_application::matches::{Feed, Update};
use tapete_domain::matches::MatchView;
use tapete_domain::tournaments::TournamentView;
use tapete_protocol::Lobby;

use super::reply::describe;
use super::schema::{self, Direction};
use crate::HEARTBEAT;

const CONTENT_TYPE: &str = "text/event-stream";

/// Of a feed that watches matches.
pub(crate) struct Events(pub Feed);

impl IntoResponse for Events {
    fn into_response(self) -> Response {
        let events = stream::unfold(self.0, async |mut feed| Some((event(&feed.next().await?)?, feed)));
        SSE::new(events).keep_alive(HEARTBEAT).into_response()
    }
}

/// `None` ends the stream.
fn event(update: &Update) -> Option<Event> {
    match update {
        Update::Match(view) => Some(named("match", view)?.id(view.version.to_string())),
        Update::Chat(message) => named("chat", message),
        Update::ChatChanged(change) => named("chat_changed", change),
        Update::Renamed(renamed) => named("renamed", renamed),
        Update::Rematch(rematch) => named("rematch", rematch),
        Update::RematchEnded(end) => named("rematch_ended", end),
        Update::Presence(presence) => named("presence", presence),
        Update::Lobby(lobby) => named("lobby", lobby),
        Update::Tournament(view) => Some(named("tournament", view)?.id(view.version.to_string())),
        Update::Dismissal(_) => None,
    }
}

fn named(name: &str, data: &impl Serialize) -> Option<Event> {
    Some(Event::message(serde_json::to_string(data).ok()?).event_type(name))
}

impl ApiResponse for Events {
    fn meta() -> MetaResponses {
        let description = "Server-sent events: `event: match`, with the version as `id` and a Match as `data`. \
                           Between them come `chat` (ChatMessage), `chat_changed` (ChatChanged), `renamed` \
                           (Renamed), `rematch` (Rematch), `rematch_ended` (RematchEnded) and, if asked for, \
                           `presence` (Presence). A comment line every 10 s is the heartbeat.";
        describe::<MatchView>(200, description, CONTENT_TYPE)
    }

    fn register(registry: &mut Registry) {
        schema::register::<MatchView>(registry, Direction::Reply);
    }
}

/// Of a feed that watches the lobby.
pub(crate) struct LobbyEvents(pub Feed);

impl IntoResponse for LobbyEvents {
    fn into_response(self) -> Response {
        Events(self.0).into_response()
    }
}

impl ApiResponse for LobbyEvents {
    fn meta() -> MetaResponses {
        let description = "Server-sent events: `event: lobby`, with a Lobby as `data`. A comment line every \
                           10 s is the heartbeat.";
        describe::<Lobby>(200, description, CONTENT_TYPE)
    }

    fn register(registry: &mut Registry) {
        schema::register::<Lobby>(registry, Direction::Reply);
    }
}

/// Of a feed that watches a tournament.
pub(crate) struct TournamentEvents(pub Feed);

impl IntoResponse for TournamentEvents {
    fn into_response(self) -> Response {
        Events(self.0).into_response()
    }
}

impl ApiResponse for TournamentEvents {
    fn meta() -> MetaResponses {
        let description = "Server-sent events: `event: tournament`, with the version as `id` and a Tournament as \
                           `data`. A comment line every 10 s is the heartbeat.";
        describe::<TournamentView>(200, description, CONTENT_TYPE)
    }

    fn register(registry: &mut Registry) {
        schema::register::<TournamentView>(registry, Direction::Reply);
    }
}
