//! Trivia's questions: the server's own, by language, and the imported bank that a match asks for.

use std::collections::{BTreeMap, HashMap};
use std::ops::RangeInclusive;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::pointing::points_at_others;
pub use super::pointing::{Ordered, give_an_order};
use super::{Content, Language};
use crate::text::check_plain;
use crate::{BankId, Invalid};

/// The categories of the server's own questions.
pub const CATEGORIES: [&str; 8] =
    ["history", "science", "sports", "geography", "art", "entertainment", "technology", "general"];

/// In the general pool, an imported question's id is its bank's, this, and its own. No shipped id has it.
pub const POOLED_ID_SEPARATOR: char = '/';

/// How hard a question is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "QuestionDifficulty")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
    VeryHard,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::VeryHard];
}

/// A question with its answer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Question {
    pub id: String,
    pub category: String,
    pub difficulty: Option<Difficulty>,
    pub text: String,
    pub options: Vec<String>,
    /// The place of the right option, from 0.
    pub right: u8,
    pub explanation: Option<String>,
    /// The places of other options that are right too. Any one of them scores.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub also_right: Vec<u8>,
    /// Its own time to answer, in place of the match's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seconds: Option<u16>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<Picture>,
    /// The options are not shuffled. Nor are they when one points at others, as "All of the above" does.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub keep_order: bool,
}

pub const MAX_QUESTION_CHARS: usize = 500;
pub const MAX_OPTION_CHARS: usize = 200;
pub const MAX_EXPLANATION_CHARS: usize = 1000;
pub const MAX_DESCRIPTION_CHARS: usize = 300;
pub const MAX_OPTIONS: usize = 6;
/// The time that a question may ask for.
pub const SECONDS: RangeInclusive<u16> = 5..=600;

/// A picture that is shown with a question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Picture {
    /// It is at `/api/v1/pictures/{id}`. The id cannot be guessed, and whoever knows it can fetch the picture.
    pub id: String,
    /// For whoever cannot see it. A file may leave it empty.
    pub description: String,
}

impl Question {
    /// Refuses what could not be shown on a phone or in a terminal, or has no right answer.
    pub fn check(&self) -> Result<(), Invalid> {
        let texts = [
            ("the id", &self.id, 64),
            ("the category", &self.category, 80),
            ("the question", &self.text, MAX_QUESTION_CHARS),
        ];
        let options = self.options.iter().map(|option| ("an option", option, MAX_OPTION_CHARS));
        let explanation =
            self.explanation.iter().map(|text| ("the explanation", text, MAX_EXPLANATION_CHARS));
        for (what, text, max_chars) in texts.into_iter().chain(options).chain(explanation) {
            if text.is_empty() {
                return Err(Invalid::new(format!("{what} is empty")));
            }
            check_plain(what, text, max_chars)?;
        }
        Invalid::unless_within("the number of options", self.options.len(), 2..=MAX_OPTIONS)?;
        for right in self.rights() {
            Invalid::unless_within("the right option's index", right.into(), 0..=self.options.len() - 1)?;
        }
        if let Some(seconds) = self.seconds {
            Invalid::unless_within("the time in seconds", seconds, SECONDS)?;
        }
        if let Some(Picture { id, description }) = &self.picture {
            check_plain("the picture's id", id, 64)?;
            check_plain("the picture's description", description, MAX_DESCRIPTION_CHARS)?;
        }
        let mut options = self.options.iter().enumerate();
        match options.find(|&(place, option)| self.options[..place].contains(option)) {
            Some((_, twice)) => Err(Invalid::new(format!("the option {twice:?} is there twice"))),
            None => Ok(()),
        }
    }

    /// The text of the right option.
    pub fn answer(&self) -> &str {
        self.options.get(usize::from(self.right)).map_or("", String::as_str)
    }

    /// The places of all the right options.
    pub fn rights(&self) -> impl Iterator<Item = u8> {
        std::iter::once(self.right).chain(self.also_right.iter().copied())
    }

    /// Whether the options are shown as they were written.
    pub fn keeps_order(&self) -> bool {
        self.keep_order || self.options.iter().any(|option| points_at_others(option))
    }

    /// Equal for two questions that a player would take for the same one.
    pub fn wording(&self) -> String {
        let mut options: Vec<&str> = self.options.iter().map(String::as_str).collect();
        options.sort_unstable();
        options.extend(self.picture.as_ref().map(|picture| picture.id.as_str()));
        format!("{}\n{}", self.text.to_lowercase(), options.join("\n"))
    }
}

pub const MAX_BANK_NAME_CHARS: usize = 60;

pub fn check_bank_name(name: &str) -> Result<(), Invalid> {
    if name.is_empty() {
        return Err(Invalid::new("a bank's name cannot be empty"));
    }
    check_plain("a bank's name", name, MAX_BANK_NAME_CHARS)
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Questions {
    pools: BTreeMap<Language, Arc<[Question]>>,
    bank: Option<(BankId, Arc<[Question]>)>,
}

impl Questions {
    pub(crate) fn pool(&self, language: Language) -> &[Question] {
        self.pools.get(&language).map_or(&[], |pool| pool)
    }

    pub(crate) fn bank(&self, id: BankId) -> Option<&[Question]> {
        self.bank.as_ref().filter(|(held, _)| *held == id).map(|(_, questions)| &**questions)
    }

    /// The question that was shown with these options.
    pub(crate) fn look_up(
        &self,
        text: &str,
        options: &[String],
        picture: Option<&Picture>,
    ) -> Option<&Question> {
        let sources = self.bank.iter().map(|(_, questions)| questions).chain(self.pools.values());
        let is_it = |it: &&Question| {
            it.text == text
                && it.picture.as_ref() == picture
                && it.options.len() == options.len()
                && options.iter().all(|shown| it.options.contains(shown))
        };
        sources.flat_map(|source| source.iter()).find(is_it)
    }
}

impl Content {
    /// Adds to the general pool. A question that is there already is replaced, so that it can be corrected.
    pub fn with_questions(mut self, language: Language, added: impl IntoIterator<Item = Question>) -> Self {
        let (mut pool, mut places) = (Vec::new(), HashMap::new());
        for question in self.questions.pool(language).iter().cloned().chain(added) {
            match *places.entry(question.wording()).or_insert(pool.len()) {
                place if place < pool.len() => pool[place] = question,
                _ => pool.push(question),
            }
        }
        self.questions.pools.insert(language, pool.into());
        self
    }

    /// Holds the one imported bank that a match names.
    pub fn with_bank(mut self, id: BankId, questions: Arc<[Question]>) -> Self {
        self.questions.bank = Some((id, questions));
        self
    }

    /// The general pool.
    pub fn questions(&self, language: Language) -> &[Question] {
        self.questions.pool(language)
    }
}
