//! Who is asking.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;
use std::sync::Arc;

use sha2::{Digest, Sha256};
use tapete_domain::PlayerId;
use tapete_protocol::{Player, Problem, ProblemCode, TokenKind};

/// Only identifying a token makes one with a player, so holding it proves the token.
#[derive(Clone, Debug)]
pub struct Caller {
    bearer: Option<Arc<Bearer>>,
    pub(crate) address: Option<IpAddr>,
    pub(crate) is_server: bool,
}

impl Caller {
    /// The server's own clock and bots, and the operator's command line.
    pub const SERVER: Self = Self { bearer: None, address: None, is_server: true };

    pub(crate) fn new(bearer: Option<Arc<Bearer>>, address: Option<IpAddr>) -> Self {
        Self { bearer, address, is_server: false }
    }

    pub fn player(&self) -> Result<&Player, Problem> {
        self.bearer().map(|bearer| &bearer.player)
    }

    #[must_use]
    pub fn as_spectator(&self) -> Self {
        Self::new(None, self.address)
    }

    pub(crate) fn player_id(&self) -> Option<PlayerId> {
        self.bearer.as_ref().map(|bearer| bearer.player.id)
    }

    pub(crate) fn bearer(&self) -> Result<&Bearer, Problem> {
        self.bearer.as_deref().ok_or_else(|| {
            ProblemCode::Unauthorized.because("this needs a player's token; POST /api/v1/players gives one")
        })
    }

    /// For managing the account, which a named token that leaks must not allow.
    pub(crate) fn owner(&self) -> Result<&Bearer, Problem> {
        match self.bearer()? {
            bearer if bearer.kind == TokenKind::Login => Ok(bearer),
            _ => Err(ProblemCode::Forbidden
                .because("a named token cannot manage the account or its tokens; log in for that")
                .for_reason("named_token")),
        }
    }
}

/// The SHA-256 of a token, written in hex. A token has 256 random bits, so it needs no slow hash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TokenHash([u8; 32]);

impl TokenHash {
    pub fn of(token: &str) -> Self {
        Self(Sha256::digest(token).into())
    }

    /// What lists show of it.
    pub(crate) fn public_id(self) -> String {
        hex::encode(&self.0[..8])
    }
}

impl fmt::Display for TokenHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl FromStr for TokenHash {
    type Err = hex::FromHexError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        hex::FromHex::from_hex(text).map(Self)
    }
}

/// A token and whose it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bearer {
    pub token: TokenHash,
    pub kind: TokenKind,
    pub player: Player,
    pub banned: bool,
}
