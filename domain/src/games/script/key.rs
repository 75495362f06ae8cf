//! The two names of a scripted game: its key, and the hash of each version of its file.

use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayString;
use sha2::{Digest, Sha256};

use crate::Invalid;
use crate::games::GameKey;
use crate::text::travels_as_text;

/// The default is empty, and names no game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ScriptKey(ArrayString<32>);

impl ScriptKey {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Kept apart from reading one, so that a game compiled in later makes no stored key unreadable.
    pub fn check_free(self) -> Result<Self, Invalid> {
        match self.0.parse::<GameKey>() {
            Ok(_) => Err(Invalid::new(format!("the key {self} is taken by a game that is compiled in"))),
            Err(_) => Ok(self),
        }
    }
}

impl fmt::Display for ScriptKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl FromStr for ScriptKey {
    type Err = Invalid;

    fn from_str(typed: &str) -> Result<Self, Invalid> {
        let is_plain = typed.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'));
        let key = ArrayString::from(typed).ok().filter(|_| is_plain && typed.len() >= 2);
        key.map(Self).ok_or_else(|| Invalid::new("a key is 2 to 32 of a-z, 0-9 and _"))
    }
}

travels_as_text!(ScriptKey, {
    "type": "string",
    "description": "A scripted game's key: 2 to 32 of `a-z`, `0-9` and `_`.",
    "examples": ["reversi"],
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ScriptHash([u8; 32]);

impl ScriptHash {
    pub fn of(source: &str) -> Self {
        Self(Sha256::digest(source).into())
    }
}

impl fmt::Display for ScriptHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&hex::encode(self.0))
    }
}

impl FromStr for ScriptHash {
    type Err = Invalid;

    fn from_str(typed: &str) -> Result<Self, Invalid> {
        hex::FromHex::from_hex(typed).map(Self).map_err(|_| Invalid::new("a hash is 64 hex digits"))
    }
}

travels_as_text!(ScriptHash, {
    "type": "string",
    "description": "The hex SHA-256 of a scripted game's file, as UTF-8.",
    "pattern": "^[0-9a-fA-F]{64}$",
});
