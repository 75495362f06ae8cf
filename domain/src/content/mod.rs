//! What games draw from besides chance.

mod pointing;
pub mod questions;
pub mod words;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::BankId;
use crate::games::script::{Program, ScriptHash};

/// The material that the rules read but do not own. It is loaded outside the domain and passed in.
/// A copy shares it, and costs next to nothing.
#[derive(Clone, Debug, Default)]
pub struct Content {
    pub(crate) questions: questions::Questions,
    dictionaries: words::Dictionaries,
    pub(crate) programs: Vec<Program>,
}

impl Content {
    #[must_use]
    pub fn with_program(mut self, program: Program) -> Self {
        self.programs.push(program);
        self
    }
}

/// The language of words and questions.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    #[default]
    Es,
    En,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::Es, Self::En];

    /// The name that the API uses.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Es => "es",
            Self::En => "en",
        }
    }
}

/// Content that is kept in the store, not in the binary. It is fetched for a match that has yet to start,
/// and for bots; so a game keeps by value, from its first deal, whatever its rules will need later. Only a script is
/// fetched for every command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// What the operator has added to the shipped questions.
    QuestionPool,
    Bank(BankId),
    Script(ScriptHash),
}
