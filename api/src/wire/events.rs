//! A feed as server-sent events.

use std::io;

use futures_util::stream;
use poem::http::header;
use poem::{Body, IntoResponse, Response};
use poem_openapi::ApiResponse;
use poem_openapi::registry::{MetaResponses, Registry};
use serde::Serialize;
use tapete_application::matches::{Feed, Showing, Update};
use tapete_domain::matches::MatchView;
use tapete_domain::tournaments::TournamentView;
use tapete_protocol::Lobby;
use tokio::time::{Instant, Interval};

use super::Outgoing;
use super::gzip;
use super::reply::describe;
use super::schema::{self, Direction};
use crate::HEARTBEAT;

const CONTENT_TYPE: &str = "text/event-stream";

/// Of a feed that watches matches.
pub(crate) struct Events {
    pub feed: Feed,
    pub is_compressed: bool,
}

struct Stream {
    feed: Feed,
    heartbeat: Interval,
    gzip: Option<gzip::Member>,
}

impl IntoResponse for Events {
    fn into_response(self) -> Response {
        let heartbeat = tokio::time::interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
        let open = Stream { feed: self.feed, heartbeat, gzip: self.is_compressed.then(Default::default) };
        let opening = if self.is_compressed { gzip::HEADER.to_vec() } else { Vec::new() };
        let chunks = stream::unfold(Some((open, opening)), async |open| {
            let (mut open, mut chunk) = open?;
            Some(match open.write_next(&mut chunk).await {
                Some(()) => (io::Result::Ok(chunk), Some((open, Vec::new()))),
                None => (Ok([chunk, open.gzip?.end()].concat()), None),
            })
        });
        let mut response = Response::builder()
            .content_type(CONTENT_TYPE)
            .header("X-Accel-Buffering", "no")
            .header(header::CACHE_CONTROL, "no-cache")
            .body(Body::from_bytes_stream(chunks));
        if self.is_compressed {
            gzip::mark(&mut response);
        }
        response
    }
}

impl Stream {
    /// `None` ends the stream.
    async fn write_next(&mut self, out: &mut Vec<u8>) -> Option<()> {
        let update = tokio::select! {
            biased;
            update = self.feed.next() => Some(update?),
            _ = self.heartbeat.tick() => None,
        };
        let head = update.as_ref().map_or(Some(":\n\n".into()), head)?;
        let outgoing = match &update {
            Some(Update::Match(it)) => {
                Outgoing { head: &head, parts: &it.parts, tail: if it.is_patch { "]}\n\n" } else { "}\n\n" } }
            }
            _ => Outgoing::plain(&head),
        };
        match &mut self.gzip {
            Some(member) => member.write(outgoing, out),
            None => outgoing.for_each_text(|text| out.extend_from_slice(text.as_bytes())),
        }
        Some(())
    }
}

/// The whole event, or what comes before a match's parts.
fn head(update: &Update) -> Option<String> {
    match update {
        Update::Match(Showing { id, version, is_patch: true, .. }) => Some(format!(
            "id: {version}\nevent: patch\ndata: {{\"match\":\"{id}\",\"version\":{version},\"patch\":["
        )),
        Update::Match(whole) => Some(format!("id: {}\nevent: match\ndata: {{", whole.version)),
        Update::Chat(message) => named("chat", message),
        Update::ChatChanged(change) => named("chat_changed", change),
        Update::Renamed(renamed) => named("renamed", renamed),
        Update::Rematch(rematch) => named("rematch", rematch),
        Update::RematchEnded(end) => named("rematch_ended", end),
        Update::Presence(presence) => named("presence", presence),
        Update::Lobby(lobby) => named("lobby", lobby),
        Update::Tournament(view) => Some(format!("id: {}\n{}", view.version, named("tournament", view)?)),
        Update::Dismissal(_) => None,
    }
}

fn named(name: &str, data: &impl Serialize) -> Option<String> {
    Some(format!("event: {name}\ndata: {}\n\n", serde_json::to_string(data).ok()?))
}

impl ApiResponse for Events {
    fn meta() -> MetaResponses {
        let description = "Server-sent events: `event: match`, with the version as `id` and a Match as `data`. \
                           Between them come `chat` (ChatMessage), `chat_changed` (ChatChanged), `renamed` \
                           (Renamed), `rematch` (Rematch), `rematch_ended` (RematchEnded) and, if asked for, \
                           `presence` (Presence). With `patches`, a match comes whole once and then as `patch` \
                           (MatchPatch), new names too. A comment line every 10 s is the heartbeat.";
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
        Events { feed: self.0, is_compressed: false }.into_response()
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
        Events { feed: self.0, is_compressed: false }.into_response()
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
