//! Lists of tournaments, and of their matches.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tapete_domain::games::Setup;
use tapete_domain::matches::{Status, Visibility};
use tapete_domain::tournaments::{Format, Pairing};
use tapete_domain::{PlayerId, Timestamp, TournamentId};

/// A page of tournaments, newest first. It may be about a second behind.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct TournamentList {
    pub items: Vec<ListedTournament>,
    /// Pass it as `after` for the next page; null at the end.
    pub next: Option<String>,
}

/// A tournament in a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ListedTournament {
    pub id: TournamentId,
    pub name: String,
    pub format: Format,
    pub status: Status,
    pub host_id: PlayerId,
    pub setups: Vec<Setup>,
    pub visibility: Visibility,
    pub created_at: Timestamp,
    pub starts_at: Option<Timestamp>,
    /// 0 before the start.
    pub round: u16,
    pub rounds: u16,
    /// How many are in its standings.
    pub entrants: usize,
}

/// A page of a tournament's matches, by round and table.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct PairingList {
    pub items: Vec<Pairing>,
    /// Pass it as `after` for the next page; null at the end.
    pub next: Option<String>,
}
