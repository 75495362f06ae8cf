//! What queries answer with, besides the match itself.

use std::borrow::Cow;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tapete_domain::games::{GameInfo, GameKey, Setup};
use tapete_domain::matches::{Origin, Pause, SeatView, Status, Visibility};
use tapete_domain::records::{Rating, Report, Streak, Tally, Unit};
use tapete_domain::words::Difficulty;
use tapete_domain::{Language, MatchId, Name, PlayerId, Timestamp, Verdict};

/// Someone who plays: a person or a program.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Player {
    pub id: PlayerId,
    pub name: Name,
    /// A program, not a person. It is declared when the player is created, and never changes.
    pub program: bool,
}

/// A new guest.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Credentials {
    pub player: Player,
    /// For `Authorization: Bearer`. It is shown only this once.
    pub token: String,
}

/// Facts about the server.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct ServerInfo {
    pub version: String,
    /// Where others can reach the server, for invitations. Null if it listens on loopback alone.
    pub public_url: Option<String>,
}

/// The games that the server offers.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct GameList {
    pub items: Vec<GameInfo>,
}

/// Wordle's words of one language and length, sorted by their UTF-8 bytes.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct WordLists {
    pub language: Language,
    pub length: u8,
    /// Every word that may be guessed, the answers included.
    pub guesses: Vec<Cow<'static, str>>,
    /// One for each difficulty.
    pub answers: Vec<AnswerList>,
}

/// The words that an answer is drawn from.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct AnswerList {
    pub difficulty: Difficulty,
    pub words: Vec<Cow<'static, str>>,
    /// Their hex SHA-256, with a line feed after each. A replay has it as `answers_hash`.
    pub hash: String,
}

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
    pub seats: Vec<SeatView>,
    pub best_of: u8,
    pub turn_seconds: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub forfeit_on_timeout: bool,
    /// Left out for a table that someone opened.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<Origin>,
    pub visibility: Visibility,
    pub practice: bool,
    pub created_at: Timestamp,
    /// Among the caller's own matches: play waits for the caller's move, their return, or the end of their pause.
    #[serde(default)]
    pub awaits_you: bool,
    /// Only among the caller's own matches.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub paused: Option<Pause>,
    /// Null unless the match has finished.
    pub result: Option<Verdict>,
}

/// One player's records. They may be about a second behind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PlayerRecords {
    pub player: Player,
    /// One for each game, played or not.
    pub games: Vec<GameRecord>,
}

/// A player's record at one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct GameRecord {
    pub game: GameKey,
    /// Matches with two or more people.
    pub pvp: Tally,
    /// Matches alone or with bots.
    pub pve: Tally,
    pub streak: Streak,
    /// Null before the first rated match.
    pub rating: Option<Rating>,
    #[serde(flatten)]
    pub report: Report,
}

/// The server's best at each game: the content of `records.json`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ServerRecords {
    pub games: Vec<GameLeaderboards>,
}

/// The best at one game. Only matches with standard options count.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct GameLeaderboards {
    pub game: GameKey,
    /// `rating`, `rated_wins`, and then the game's own.
    pub tables: Vec<Leaderboard>,
}

/// The best by one measure. Among equals, whoever got there first comes first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Leaderboard {
    /// A stable code, such as `rating` or `best_time_expert`.
    pub id: String,
    pub unit: Unit,
    /// Whether less is better.
    pub lowest_first: bool,
    /// In a table of bests: a value is the mean of this many rounds in a row, played with no other person.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mean_of: Option<usize>,
    /// The best 100.
    pub people: Vec<Leader>,
    /// The best 100 programs, which are ranked apart.
    pub programs: Vec<Leader>,
}

/// A row of a leaderboard.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Leader {
    /// From 1. Equal values share it.
    pub rank: usize,
    pub player: Player,
    pub value: f64,
    /// When the match that gave this value ended.
    pub at: Timestamp,
}
