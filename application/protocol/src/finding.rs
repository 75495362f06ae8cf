//! Lists of matches, and the ways to a table.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tapete_domain::games::Setup;
use tapete_domain::games::script::ScriptKey;
use tapete_domain::matches::{MatchView, Origin, Pause, SeatView, Status, Visibility};
use tapete_domain::{MatchId, Timestamp, TournamentId, Verdict};

/// A page of matches, newest first. It may be about a second behind.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct MatchList {
    pub items: Vec<ListedMatch>,
    /// Pass it as `after` for the next page; null at the end.
    pub next: Option<String>,
}

/// A match in a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ListedMatch {
    pub id: MatchId,
    pub status: Status,
    pub setup: Setup,
    /// Which scripted game it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub script: Option<ScriptKey>,
    pub seats: Vec<SeatView>,
    pub best_of: u8,
    pub turn_seconds: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub forfeit_on_timeout: bool,
    /// Left out for a table that someone opened.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<Origin>,
    /// The tournament whose match it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<TournamentId>,
    pub visibility: Visibility,
    pub practice: bool,
    pub created_at: Timestamp,
    /// Among the caller's own matches: play waits for the caller's move, their return, or the end of their pause.
    #[serde(default)]
    pub awaits_you: bool,
    /// Among the caller's own matches: a seat is kept for the caller, who has yet to join or withdraw.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub challenges_you: bool,
    /// Only among the caller's own matches.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub paused: Option<Pause>,
    /// Null unless the match has finished.
    pub result: Option<Verdict>,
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

/// A request to play whoever else asks for the same.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct QuickMatchRequest {
    /// Only requests with equal setups are paired.
    pub setup: Setup,
    /// Whether a program's account may be the rival.
    #[serde(default)]
    pub programs: bool,
    /// As on joining a match; unused by the one who has to wait.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub entropy: Option<String>,
}

/// A match's rematch.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct RematchOffer {
    /// Null unless one was offered in the last 24 hours, and is waiting or being played.
    pub rematch: Option<MatchView>,
}
