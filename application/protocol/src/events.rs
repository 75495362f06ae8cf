//! News of a table, other than its match as a whole.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tapete_domain::matches::SeatView;
use tapete_domain::{MatchId, PlayerId};

use crate::Player;

/// What has changed in a match since this connection was last sent it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct MatchPatch {
    pub r#match: MatchId,
    /// The one that the patch leads to. A new name keeps it.
    pub version: u32,
    /// A JSON Patch (RFC 6902), to be applied in order.
    pub patch: Vec<PatchOperation>,
}

/// One step of a JSON Patch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PatchOperation {
    pub op: PatchVerb,
    /// A JSON Pointer (RFC 6901) into the match.
    pub path: String,
    /// Left out of a `remove`.
    #[serde(default)]
    #[schemars(skip_serializing_if = "serde_json::Value::is_null")]
    pub value: serde_json::Value,
}

/// The operations of RFC 6902 that the server uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum PatchVerb {
    Add,
    Remove,
    Replace,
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
