//! Trivia (Trivial): multiple-choice questions, for one player or a whole class.

mod bot;
mod drawing;
mod rules;
mod scoring;
mod stats;
#[cfg(test)]
pub(crate) mod tests;
#[cfg(test)]
mod tests_of_a_class;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};

use crate::content::questions::{CATEGORIES, Difficulty, Picture};
use crate::pieces::Numbered;
use crate::{BankId, Language, Seat};
pub(crate) use rules::Trivia;
pub use scoring::Standing;

/// The options of Trivia.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "TriviaOptions")]
pub struct Options {
    /// The language of the server's questions. It has no effect on a `bank`.
    pub language: Language,
    /// How many questions each seat gets in a round.
    #[schemars(range(min = 1, max = 50))]
    pub questions: u8,
    /// Empty for all of them. The server's are history, science, sports, geography, art, entertainment,
    /// technology and general; a bank has its own. Letter case is ignored.
    #[serde(deserialize_with = "read_categories")]
    #[schemars(extend("examples" = [CATEGORIES]))]
    pub categories: Vec<String>,
    pub difficulty: Selection,
    pub mode: Mode,
    pub win_by: WinBy,
    /// An imported bank to play in place of the server's questions. Only its owner can host with it.
    pub bank: Option<BankId>,
    /// Asks the questions in the order of their bank.
    pub in_order: bool,
}

impl Default for Options {
    fn default() -> Self {
        let (language, categories, difficulty, mode, win_by, bank) = Default::default();
        Self { language, questions: 10, categories, difficulty, mode, win_by, bank, in_order: false }
    }
}

/// One spelling for each set, so that equal options share their best scores.
fn read_categories<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    let typed = Vec::<String>::deserialize(deserializer)?;
    let mut categories: Vec<_> = typed.iter().map(|name| name.trim().to_lowercase()).collect();
    categories.sort_unstable();
    categories.dedup();
    Ok(categories)
}

/// Which questions are drawn. `hard` takes in the very hard ones, and `medium` those with no difficulty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "TriviaSelection")]
pub enum Selection {
    #[default]
    Mixed,
    Easy,
    Medium,
    Hard,
}

/// Who answers: in `timed` everyone; in `turns` one seat after another; in `buzzer` everyone, until the
/// first right answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "TriviaMode")]
pub enum Mode {
    #[default]
    Timed,
    Turns,
    Buzzer,
}

/// What ranks the seats: right answers or points. The other breaks ties.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "TriviaWinBy")]
pub enum WinBy {
    #[default]
    Correct,
    Points,
}

/// A move in Trivia.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schemars(rename = "TriviaAction")]
pub enum Action {
    /// Picks one of the question's options, counted from 0. Refusal: `no_such_option`.
    Answer { option: u8 },
}

/// A round of Trivia, as one seat or a spectator sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "TriviaView")]
pub struct View {
    pub mode: Mode,
    pub win_by: WinBy,
    /// Which question this is, from 1.
    pub number: usize,
    /// How many the round has.
    pub total: usize,
    pub question: Asked,
    /// Whose question it is, in `turns`.
    pub turn: Option<Seat>,
    /// The seats that have picked an option, in the order in which they did.
    pub answered: Vec<Seat>,
    /// The seats that were taken after this question opened. They play from the next.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub newcomers: Vec<Seat>,
    /// The viewer's own pick.
    pub pick: Option<u8>,
    /// Null while the question is open.
    pub reveal: Option<Reveal>,
    /// For each seat, as of the last question that closed.
    pub scores: Vec<Score>,
    /// For each seat, the rounds before this one added up. Left out in the first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<Total>,
    /// The points to match, for a player who is alone and has played under these options before.
    pub own_best: Option<i64>,
    /// The most points that anyone here has made under these options.
    pub server_best: Option<i64>,
    /// The latest happenings, oldest first.
    pub recent: Vec<Numbered<Happening>>,
    pub ending: Option<Ending>,
    /// How the round before this one ended.
    pub previous: Option<Ending>,
    /// Null but in a replay.
    pub secrets: Option<Secrets>,
}

/// A question, without its answer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "TriviaQuestion")]
pub struct Asked {
    /// One of the server's eight, in lower case, or a bank's own text.
    pub category: String,
    pub difficulty: Option<Difficulty>,
    pub text: String,
    pub options: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<Picture>,
}

/// What everyone learns when a question closes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "TriviaReveal")]
pub struct Reveal {
    pub right: u8,
    /// Other options that score as well.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub also_right: Vec<u8>,
    pub explanation: Option<String>,
    /// In the order in which they came. A seat that was beaten to the buzzer has none.
    pub answers: Vec<Answer>,
}

impl Reveal {
    pub fn is_right(&self, option: u8) -> bool {
        option == self.right || self.also_right.contains(&option)
    }
}

/// What one seat made of a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "TriviaAnswer")]
pub struct Answer {
    pub seat: Seat,
    /// Null for a seat that was late, away or gone.
    pub option: Option<u8>,
    /// Since the question opened, by the server's clock.
    pub time_ms: u64,
    pub points: u32,
}

/// How a seat is doing in a round of Trivia.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "TriviaScore")]
pub struct Score {
    pub points: u32,
    /// Right answers.
    pub correct: u32,
    /// Right answers in a row, up to now.
    pub streak: u32,
    pub longest_streak: u32,
}

/// What a seat has made of several rounds of Trivia.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "TriviaTotal")]
pub struct Total {
    pub points: u32,
    /// Right answers.
    pub correct: u32,
}

/// Something that everyone saw in Trivia.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schemars(rename = "TriviaHappening")]
pub enum Happening {
    /// A question opened.
    Opened { number: usize },
    /// A seat picked an option. It is not told in a room of more than 40.
    Answered { seat: Seat },
    /// A question closed. `answer` is the text of its right options, and `scorers` picked one.
    Closed { number: usize, answer: String, scorers: Vec<Seat> },
}

/// How a round of Trivia ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "TriviaEnding")]
pub struct Ending {
    pub scores: Vec<Score>,
}

/// The answer to the question on the table, and how it was drawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "TriviaSecrets")]
pub struct Secrets {
    pub right: u8,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub also_right: Vec<u8>,
    /// The question's id in its bank.
    pub id: String,
    /// Its place, from 0, among the questions that the options allowed.
    pub place: usize,
    /// For each option as shown, its place in the bank's question.
    pub order: Vec<u8>,
    pub source: Source,
}

/// The questions that a match's options allowed, in the order of their bank.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "TriviaSource")]
pub struct Source {
    pub size: usize,
    /// Identifies them and their wording, in hex.
    pub sha256: String,
}
