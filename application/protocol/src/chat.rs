//! What is said at a table.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tapete_domain::{MatchId, Timestamp};

use crate::Player;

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
