//! The daily puzzles: matches for one person, which are all dealt from their day's seed.

mod attempt;
mod day;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::games::{Setup, connect_four, minesweeper, trivia, wordle};
use crate::matches::{NewMatch, NewSeat};
use crate::{Invalid, Language, Level, Seed, Timestamp};
pub use attempt::Attempt;
pub use day::{Day, Zone};

const DISCS_TO_WIN: u8 = 4;

/// One of the daily puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum DailyKey {
    WordleEs,
    WordleEn,
    Minesweeper,
    TriviaEs,
    TriviaEn,
    ConnectFour,
}

/// One day's puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Daily {
    pub key: DailyKey,
    pub date: Day,
    /// Until then only its player can look at the match, and nobody at its seed.
    pub ends_at: Timestamp,
}

impl DailyKey {
    pub const ALL: [Self; 6] = [
        Self::WordleEs,
        Self::WordleEn,
        Self::Minesweeper,
        Self::TriviaEs,
        Self::TriviaEn,
        Self::ConnectFour,
    ];

    /// The name that the API uses.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::WordleEs => "wordle_es",
            Self::WordleEn => "wordle_en",
            Self::Minesweeper => "minesweeper",
            Self::TriviaEs => "trivia_es",
            Self::TriviaEn => "trivia_en",
            Self::ConnectFour => "connect_four",
        }
    }

    pub const fn language(self) -> Option<Language> {
        match self {
            Self::WordleEs | Self::TriviaEs => Some(Language::Es),
            Self::WordleEn | Self::TriviaEn => Some(Language::En),
            Self::Minesweeper | Self::ConnectFour => None,
        }
    }

    pub fn setup(self) -> Setup {
        let language = self.language().unwrap_or_default();
        match self {
            Self::WordleEs | Self::WordleEn => {
                Setup::Wordle { options: wordle::Options { language, ..Default::default() } }
            }
            Self::TriviaEs | Self::TriviaEn => {
                Setup::Trivia { options: trivia::Options { language, ..Default::default() } }
            }
            Self::Minesweeper => {
                Setup::Minesweeper { options: minesweeper::Options { opened: true, ..Default::default() } }
            }
            Self::ConnectFour => {
                Setup::ConnectFour { options: connect_four::Options { win_in: Some(DISCS_TO_WIN) } }
            }
        }
    }

    /// Hard mode is for Wordle, and changes no word.
    pub fn request(self, hard_mode: bool) -> NewMatch {
        let mut setup = self.setup();
        if let Setup::Wordle { options } = &mut setup {
            options.hard_mode = hard_mode;
        }
        let defender = (self == Self::ConnectFour).then_some(NewSeat::Bot { level: Level::Hard });
        // With no clock, a question could be looked up.
        let turn_seconds = (!matches!(setup, Setup::Trivia { .. })).then_some(0);
        NewMatch {
            turn_seconds,
            ..NewMatch::new(setup, [NewSeat::Me {}].into_iter().chain(defender).collect())
        }
    }

    /// `secret` is the store's.
    pub fn seed(self, date: Day, secret: &Seed) -> Seed {
        secret.derive(&format!("{date}/{self}"))
    }
}

impl fmt::Display for DailyKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl FromStr for DailyKey {
    type Err = Invalid;

    fn from_str(typed: &str) -> Result<Self, Invalid> {
        let unknown =
            || Invalid::new(format!("the daily puzzles are {}", Self::ALL.map(Self::as_str).join(", ")));
        Self::ALL.into_iter().find(|key| key.as_str() == typed).ok_or_else(unknown)
    }
}
