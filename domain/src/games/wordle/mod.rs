//! Wordle: every seat guesses the same word at once, led by the marks that each guess gets.

mod bot;
mod review;
mod rules;
mod stats;
#[cfg(test)]
pub(crate) mod tests;
mod word;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::pieces::Numbered;
use crate::words::Difficulty;
use crate::{Language, Seat};
pub(crate) use rules::Wordle;
pub use word::Word;

/// The options of Wordle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "WordleOptions")]
pub struct Options {
    pub language: Language,
    /// How many letters the word has.
    #[schemars(range(min = 4, max = 7))]
    pub length: u8,
    #[schemars(range(min = 3, max = 10))]
    pub attempts: u8,
    /// From common to rare answers.
    pub difficulty: Difficulty,
    pub win_by: WinBy,
    /// Each guess keeps the letters that were found in their place, and has those that were found elsewhere.
    pub hard_mode: bool,
}

impl Default for Options {
    fn default() -> Self {
        let (language, difficulty, win_by) = Default::default();
        Self { language, length: 5, attempts: 6, difficulty, win_by, hard_mode: false }
    }
}

/// What wins a race at Wordle: the fewest `attempts`, with time to break ties, or the shortest `time`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "WordleWinBy")]
pub enum WinBy {
    #[default]
    Attempts,
    Time,
}

/// A move in Wordle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schemars(rename = "WordleAction")]
pub enum Action {
    /// Tries a word. Refusals, which cost no attempt: `wrong_length`, `unknown_word`, and in hard mode
    /// `ignores_clue`.
    Guess { word: Word },
}

/// A round of Wordle, as one seat or a spectator sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "WordleView")]
pub struct View {
    pub rules: Options,
    /// The viewer's own, oldest first; none for a spectator.
    pub guesses: Vec<Guess>,
    /// Null until the round or the match is over.
    pub answer: Option<Word>,
    /// One for each seat.
    pub progress: Vec<Progress>,
    /// The server's shortest time for these options before this round. Null with none yet, or with rivals.
    pub record_ms: Option<u64>,
    /// The latest happenings, oldest first.
    pub recent: Vec<Numbered<Happening>>,
    pub ending: Option<Ending>,
    /// How the round before this one ended.
    pub previous: Option<Ending>,
    /// Null but in a replay.
    pub secrets: Option<Secrets>,
}

/// A word that was tried, with a mark for each letter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "WordleGuess")]
pub struct Guess {
    pub word: Word,
    pub marks: Vec<Mark>,
    /// When, from the start of the round.
    pub at_ms: u64,
}

/// Whether a letter is in its place, elsewhere in the word, or not in what remains of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "WordleMark")]
pub enum Mark {
    Absent,
    Present,
    Correct,
}

/// All that others know of a seat while a round of Wordle runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "WordleProgress")]
pub struct Progress {
    /// How many it has used.
    pub attempts: usize,
    /// It guesses no more in this round.
    pub done: bool,
}

/// Something that everyone saw in Wordle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schemars(rename = "WordleHappening")]
pub enum Happening {
    /// A seat used an attempt, counting from 1.
    Guessed { seat: Seat, attempt: usize },
    /// A seat's time ran out.
    TimedOut { seat: Seat },
}

/// How a round of Wordle ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "WordleEnding")]
pub struct Ending {
    pub answer: Word,
    /// One for each seat.
    pub boards: Vec<Board>,
}

/// One seat's round of Wordle.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "WordleBoard")]
pub struct Board {
    pub guesses: Vec<Guess>,
    /// How long it took to find the word; null if it has not.
    pub found_ms: Option<u64>,
    pub timed_out: bool,
}

/// What a round of Wordle hides.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "WordleSecrets")]
pub struct Secrets {
    pub answer: Word,
    /// The hex SHA-256 of the list that the answer was drawn from, with a line feed after each word.
    pub answers_hash: String,
    pub boards: Vec<Board>,
}
