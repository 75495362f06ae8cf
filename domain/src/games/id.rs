//! A game as records and lists tell it from others: every script is one of its own.

use std::fmt;
use std::str::FromStr;

use serde_json::Map;

use super::script::{self, ScriptKey};
use super::{GameInfo, GameKey, Setup};
use crate::Invalid;

/// It is stored as `wordle`, or as `script/reversi`. In a filter, `script` alone is any scripted game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId {
    pub game: GameKey,
    pub script: Option<ScriptKey>,
}

impl GameId {
    pub fn includes(self, other: Self) -> bool {
        self.game == other.game && self.script.is_none_or(|key| Some(key) == other.script)
    }

    /// The first and the last, in byte order, that the stored form of a game which this includes can be.
    pub fn bounds(self) -> [String; 2] {
        let is_any_script = self == GameKey::Script.into();
        [self.to_string(), if is_any_script { format!("{self}/~") } else { self.to_string() }]
    }

    /// As a person names it: `wordle`, or `reversi`.
    pub fn key(&self) -> &str {
        self.script.as_ref().map_or(self.game.as_str(), ScriptKey::as_str)
    }

    /// The inverse of [`GameId::key`].
    pub fn from_key(typed: &str) -> Result<Self, Invalid> {
        match GameKey::compiled().find(|game| game.as_str() == typed) {
            Some(game) => Ok(game.into()),
            None => typed.parse::<ScriptKey>().map(Self::from),
        }
    }

    /// With its default options.
    pub fn setup(self) -> Setup {
        match self.script {
            Some(key) => Setup::Script { options: script::Options { key, settings: Map::new(), hash: None } },
            None => self.game.standard_setup(),
        }
    }
}

impl GameKey {
    /// All but [`GameKey::Script`].
    pub fn compiled() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied().filter(|&game| game != Self::Script)
    }
}

impl Setup {
    pub fn id(&self) -> GameId {
        GameId { game: self.game(), script: self.script().map(|options| options.key) }
    }

    pub fn script(&self) -> Option<&script::Options> {
        if let Self::Script { options } = self { Some(options) } else { None }
    }
}

impl GameInfo {
    pub fn id(&self) -> GameId {
        GameId { game: self.game, script: self.script }
    }
}

impl From<GameKey> for GameId {
    fn from(game: GameKey) -> Self {
        Self { game, script: None }
    }
}

impl From<ScriptKey> for GameId {
    fn from(key: ScriptKey) -> Self {
        Self { game: GameKey::Script, script: Some(key) }
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.game.as_str())?;
        self.script.iter().try_for_each(|key| write!(f, "/{key}"))
    }
}

impl FromStr for GameId {
    type Err = Invalid;

    fn from_str(stored: &str) -> Result<Self, Invalid> {
        match stored.strip_prefix("script/") {
            Some(key) => key.parse::<ScriptKey>().map(Self::from),
            None => stored.parse::<GameKey>().map(Self::from),
        }
    }
}
