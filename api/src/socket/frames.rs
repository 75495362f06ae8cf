//! What travels over the socket.

use std::io;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tapete_application::matches::{Showing, Update};
use tapete_domain::Seat;
use tapete_domain::games::Move;
use tapete_domain::matches::{MatchView, PromptId};
use tapete_domain::tournaments::TournamentView;
use tapete_protocol::{
    ChatChanged, ChatMessage, Lobby, MatchPatch, Presence, Problem, Rematch, RematchEnded, Renamed,
};

use super::link::Packet;
use crate::wire::Outgoing;

/// What a client sends over the socket. One with a `ref` is answered by `done` or `problem` with that `ref`.
#[derive(Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum ClientFrame {
    /// Says who is calling. It comes first, or is left out by a spectator.
    Hello { token: String, r#ref: Option<Ref> },
    /// Asks for the match now and after each change.
    Watch {
        #[schemars(with = "tapete_domain::MatchId")]
        r#match: String,
        /// Which of the caller's seats.
        seat: Option<Seat>,
        /// Whether to send `presence` frames too.
        presence: Option<bool>,
        /// This connection is the caller's being at the table: 2 s after their last one closes, a match with no
        /// other person is paused.
        attend: Option<bool>,
        /// Whether to send only what has changed, as `patch` frames, after the first.
        patches: Option<bool>,
        r#ref: Option<Ref>,
    },
    /// Ends a `watch`.
    Unwatch {
        #[schemars(with = "tapete_domain::MatchId")]
        r#match: String,
        r#ref: Option<Ref>,
    },
    /// Watches every match of the caller's, new ones too.
    WatchMine {
        /// Whether to send only what has changed, as `patch` frames, after each match's first.
        patches: Option<bool>,
        r#ref: Option<Ref>,
    },
    /// Asks for the lobby now and after changes.
    WatchLobby { r#ref: Option<Ref> },
    /// Ends a `watch_lobby`.
    UnwatchLobby { r#ref: Option<Ref> },
    /// Asks for the tournament now and after changes.
    WatchTournament {
        #[schemars(with = "tapete_domain::TournamentId")]
        tournament: String,
        r#ref: Option<Ref>,
    },
    /// Ends a `watch_tournament`.
    UnwatchTournament {
        #[schemars(with = "tapete_domain::TournamentId")]
        tournament: String,
        r#ref: Option<Ref>,
    },
    /// Says whether the page is out of sight. A player gets notices only while no connection of theirs is in sight.
    Visibility { hidden: bool, r#ref: Option<Ref> },
    /// Does nothing. With a `ref` it is answered, which shows that the link is alive.
    Ping { r#ref: Option<Ref> },
    /// Makes a move. Sending an accepted one again is safe.
    Move {
        #[schemars(with = "tapete_domain::MatchId")]
        r#match: String,
        prompt: PromptId,
        r#move: Move,
        r#ref: Option<Ref>,
    },
}

/// A number of the client's choice that ties an answer to its frame.
#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "FrameRef")]
pub(crate) struct Ref(i64);

/// What the server sends over the socket.
#[derive(Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum ServerFrame<'a> {
    /// A watched match, at `watch` and after each change.
    #[expect(dead_code, reason = "it is for the spec; `packet` writes it from shared parts")]
    Match { r#match: &'a MatchView },
    /// What has changed in a match that is watched with `patches`.
    #[expect(dead_code, reason = "as above")]
    Patch {
        #[serde(flatten)]
        patch: &'a MatchPatch,
    },
    /// Something was said at a watched table.
    Chat {
        #[serde(flatten)]
        message: &'a ChatMessage,
    },
    /// A watched table's chat must be read again.
    ChatChanged {
        #[serde(flatten)]
        change: &'a ChatChanged,
    },
    /// Someone at a watched table has a new name.
    Renamed {
        #[serde(flatten)]
        renamed: &'a Renamed,
    },
    /// Someone at a watched table has asked to play again.
    Rematch {
        #[serde(flatten)]
        rematch: &'a Rematch,
    },
    /// The rematch of a watched table is no longer on offer.
    RematchEnded {
        #[serde(flatten)]
        end: &'a RematchEnded,
    },
    /// Who is connected, soon after a `watch` with `presence` and after each change.
    Presence {
        #[serde(flatten)]
        presence: &'a Presence,
    },
    /// The lobby, at `watch_lobby` and after each change.
    Lobby {
        #[serde(flatten)]
        lobby: &'a Lobby,
    },
    /// A watched tournament, at `watch_tournament` and after changes.
    Tournament { tournament: &'a TournamentView },
    /// A frame with a `ref` was carried out.
    Done {
        r#ref: Ref,
        /// After a move: the match's version.
        #[serde(skip_serializing_if = "Option::is_none")]
        version: Option<u32>,
    },
    /// A frame was refused, and nothing changed. Also the last frame when the token has become void.
    Problem {
        #[serde(skip_serializing_if = "Option::is_none")]
        r#ref: Option<Ref>,
        problem: &'a Problem,
    },
    /// Sent every 10 s, so that a client notices a dead link.
    Heartbeat {},
}

pub(super) fn packet(update: &Update, may_deflate: bool) -> io::Result<Packet> {
    Packet::of(&match update {
        Update::Match(Showing { id, version, is_patch: true, parts }) => {
            let head = &format!(r#"{{"type":"patch","match":"{id}","version":{version},"patch":["#);
            return Packet::of_parts(Outgoing { head, parts, tail: "]}" }, may_deflate);
        }
        Update::Match(Showing { parts, .. }) => {
            let head = r#"{"type":"match","match":{"#;
            return Packet::of_parts(Outgoing { head, parts, tail: "}}" }, may_deflate);
        }
        Update::Chat(message) => ServerFrame::Chat { message },
        Update::ChatChanged(change) => ServerFrame::ChatChanged { change },
        Update::Renamed(renamed) => ServerFrame::Renamed { renamed },
        Update::Rematch(rematch) => ServerFrame::Rematch { rematch },
        Update::RematchEnded(end) => ServerFrame::RematchEnded { end },
        Update::Presence(presence) => ServerFrame::Presence { presence },
        Update::Lobby(lobby) => ServerFrame::Lobby { lobby },
        Update::Tournament(tournament) => ServerFrame::Tournament { tournament },
        Update::Dismissal(problem) => ServerFrame::Problem { r#ref: None, problem },
    })
}

impl ClientFrame {
    pub(super) fn reference(&self) -> Option<Ref> {
        match *self {
            Self::Hello { r#ref, .. }
            | Self::Watch { r#ref, .. }
            | Self::Unwatch { r#ref, .. }
            | Self::WatchMine { r#ref, .. }
            | Self::WatchLobby { r#ref }
            | Self::UnwatchLobby { r#ref }
            | Self::WatchTournament { r#ref, .. }
            | Self::UnwatchTournament { r#ref, .. }
            | Self::Visibility { r#ref, .. }
            | Self::Ping { r#ref }
            | Self::Move { r#ref, .. } => r#ref,
        }
    }
}

/// The `ref` of a frame that could not be read as a whole.
pub(super) fn salvage_ref(text: &str) -> Option<Ref> {
    serde_json::from_str::<serde_json::Value>(text).ok()?["ref"].as_i64().map(Ref)
}
