//! A player's records, and the leaderboards.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tapete_domain::Timestamp;
use tapete_domain::games::script::ScriptKey;
use tapete_domain::games::{GameId, GameKey};
use tapete_domain::records::{Rating, Report, Streak, Tally, Unit};

use crate::Player;

/// One player's records. They may be about a second behind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PlayerRecords {
    pub player: Player,
    /// One for each game that is offered, played or not, and for each removed one that the player has played.
    pub games: Vec<GameRecord>,
}

/// A player's record at one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct GameRecord {
    pub game: GameKey,
    /// Which scripted game it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub script: Option<ScriptKey>,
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
    /// Everyone who is in any of those tables, ordered by id.
    #[serde(default)]
    pub players: Vec<PlayerResults>,
}

/// How a player has done.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PlayerResults {
    pub player: Player,
    /// One for each game that they have played.
    pub games: Vec<GameResults>,
}

/// A player's wins, losses and streaks at one game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct GameResults {
    pub game: GameKey,
    /// Which scripted game it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub script: Option<ScriptKey>,
    /// Matches with two or more people.
    pub pvp: Tally,
    /// Matches alone or with bots.
    pub pve: Tally,
    pub streak: Streak,
}

/// The best at one game. Only matches with standard options count.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct GameLeaderboards {
    pub game: GameKey,
    /// Which scripted game it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub script: Option<ScriptKey>,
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

impl GameRecord {
    pub fn id(&self) -> GameId {
        GameId { game: self.game, script: self.script }
    }
}

impl GameLeaderboards {
    pub fn id(&self) -> GameId {
        GameId { game: self.game, script: self.script }
    }
}
