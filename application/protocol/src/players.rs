//! Players, their accounts and their tokens.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tapete_domain::{Name, PlayerId, Timestamp, TransferCode};

use crate::Login;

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

/// A player, as only they see themselves.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Account {
    pub player: Player,
    /// Null for a guest.
    pub login: Option<Login>,
    pub created_at: Timestamp,
    /// The operator has made them one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub moderator: bool,
}

/// An account whose password the caller has just given.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct OpenedAccount {
    #[serde(flatten)]
    pub account: Account,
    /// Keep it, also after logging out, and send it with the next log-in: other people's wrong guesses
    /// then cannot hold that one up. It opens nothing, and lasts until the password changes.
    pub device_key: String,
}

/// A log-in.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Session {
    #[serde(flatten)]
    pub opened: OpenedAccount,
    /// For `Authorization: Bearer`. It is shown only this once.
    pub token: String,
}

/// What a token may do: a `login` everything, and a `named` one all but manage the account and its tokens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum TokenKind {
    Login,
    Named,
}

impl TokenKind {
    /// The name that the API and the stores use.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Login => "login",
            Self::Named => "named",
        }
    }
}

/// A token, without its secret.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Token {
    /// It names the token, and grants nothing.
    pub id: String,
    pub kind: TokenKind,
    /// For a log-in, its device; null if it gave none.
    pub name: Option<Name>,
    pub created_at: Timestamp,
    /// Whether this request was made with it.
    pub current: bool,
}

/// A new named token.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct IssuedToken {
    #[serde(flatten)]
    pub about: Token,
    /// For `Authorization: Bearer`. It is shown only this once.
    pub token: String,
}

/// A page of tokens, newest first.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct TokenList {
    pub items: Vec<Token>,
    /// Pass it as `after` for the next page; null at the end.
    pub next: Option<String>,
}

/// The way to another device. Whoever has the code can become the player, once.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Transfer {
    pub code: TransferCode,
    pub expires_at: Timestamp,
}

/// Who is here.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct People {
    /// Up to 200 others who have a stream or a socket open and do not stay off the list, ordered by name.
    pub items: Vec<Player>,
    /// Whether others see the caller in theirs.
    pub listed: bool,
}
