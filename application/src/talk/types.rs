//! What clients are told.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tapete_domain::matches::SeatView;
use tapete_domain::{MatchId, PlayerId, Timestamp};

use crate::read_models::{ListedMatch, Player};

/// Something said at a table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ChatMessage {
    pub r#match: MatchId,
    /// Its place in the table's chat, from 1. Muted and erased messages leave gaps.
    pub number: u32,
    pub player: Player,
    /// Plain text, with no control or direction-override characters. Never show it as markup.
    pub text: String,
    pub sent_at: Timestamp,
}

/// The chat must be read again: it was turned off or on, messages were erased, or the reader missed some.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ChatChanged {
    pub r#match: MatchId,
}

/// Someone at the table has a new name. The match keeps its version.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Renamed {
    pub r#match: MatchId,
    /// They replace the match's `seats`.
    pub seats: Vec<SeatView>,
}

/// Someone has asked to play again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Rematch {
    /// The match that is over.
    pub r#match: MatchId,
    /// The new one.
    pub rematch: MatchId,
    /// Who asked last.
    pub player: Player,
}

/// A rematch is no longer on offer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct RematchEnded {
    /// The match that is over.
    pub r#match: MatchId,
    /// The one that was offered.
    pub rematch: MatchId,
    pub end: OfferEnd,
}

/// What became of an offer. One that is `accepted` has started.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum OfferEnd {
    Accepted,
    Withdrawn,
    Declined,
    Expired,
}

/// Who has a stream or a socket on a match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Presence {
    pub r#match: MatchId,
    /// Those of the seats' players and the creator who follow the match, ordered by id.
    pub connected: Vec<PlayerId>,
    /// How many others watch.
    pub spectators: u32,
}

/// The public matches of the moment. It may be about a second behind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Lobby {
    /// The newest 50 that can be joined. `GET /matches` has them all.
    pub waiting: Vec<ListedMatch>,
    /// The newest 10 that are being played.
    pub playing: Vec<ListedMatch>,
    /// How many players have a stream or a socket open, on any node.
    pub online: u32,
}

/// A page of a table's chat, newest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ChatPage {
    /// Without the messages of anyone whom the caller has muted.
    pub items: Vec<ChatMessage>,
    /// Pass it as `after` for older messages; null at the end.
    pub next: Option<String>,
    /// False while the match's creator has chat turned off.
    pub enabled: bool,
}

/// Whether a table has chat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ChatSettings {
    /// While it is false nobody can write, and what was said stays.
    pub enabled: bool,
}

/// The players whose messages the caller is not shown, at any table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct MuteList {
    /// Ordered by name.
    pub items: Vec<Player>,
}
