//! What a server offers.

use std::borrow::Cow;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tapete_domain::Language;
use tapete_domain::games::GameInfo;
use tapete_domain::games::script::{Bots, ScriptHash, ScriptKey, Words};
use tapete_domain::words::Difficulty;

/// Facts about the server.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct ServerInfo {
    pub version: String,
    /// Where others can reach the server, for invitations. Null if it listens on loopback alone.
    pub public_url: Option<String>,
    /// Names the data that the server runs on, and stays the same through exports and imports. A token that one store
    /// does not know is still good when its own is back.
    #[serde(default)]
    pub store_id: String,
    #[serde(default)]
    pub access: Access,
}

/// Who may come in. With `invitation`, a new player needs one, and nothing is shown without a token.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Access {
    #[default]
    Open,
    Invitation,
}

/// The games that the server offers.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct GameList {
    pub items: Vec<GameInfo>,
}

/// The scripted games that the server offers, with just what a menu shows of them.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct ScriptList {
    pub items: Vec<ListedScript>,
}

/// A scripted game in a menu.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct ListedScript {
    pub key: ScriptKey,
    pub min_seats: usize,
    pub max_seats: usize,
    pub name: String,
    pub tagline: Option<String>,
    /// An SVG picture. Show it as an image, in which no script runs, and never as part of a page.
    pub icon: Option<String>,
}

/// One version of a scripted game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ScriptInfo {
    pub key: ScriptKey,
    pub hash: ScriptHash,
    pub min_seats: usize,
    pub max_seats: usize,
    pub bots: Bots,
    pub words: Words,
    /// An SVG picture. Show it as an image, in which no script runs, and never as part of a page.
    pub icon: Option<String>,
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
