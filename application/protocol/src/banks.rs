//! Imported questions.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tapete_domain::questions::Question;
use tapete_domain::{BankId, Language, PlayerId, Timestamp};

/// Questions that were imported together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Bank {
    /// For Trivia's option `bank`.
    pub id: BankId,
    pub name: String,
    /// Null for the operator's banks, which are part of the general pool.
    pub owner_id: Option<PlayerId>,
    /// The one language in which the general pool offers it; null for both.
    pub language: Option<Language>,
    /// How many questions it has.
    pub size: usize,
    /// The first 100, in the order in which they come.
    pub categories: Vec<BankCategory>,
    pub imported_at: Timestamp,
}

/// One of a bank's categories.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct BankCategory {
    pub name: String,
    /// How many questions it has.
    pub size: usize,
}

/// What came of an import, or would.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct BankImport {
    pub bank: Bank,
    /// Nothing was stored.
    pub dry_run: bool,
    /// How many questions are new; 0 for a file that was imported before.
    pub added: usize,
    /// How many the file had more than once. Each is kept once.
    pub repeats: usize,
    /// The headings of a sheet that were not understood, and whose columns were left out.
    pub ignored_columns: Vec<String>,
    /// The first 20 questions, as they were read.
    pub preview: Vec<Question>,
}

/// A page of the caller's banks, newest first.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct BankList {
    pub items: Vec<Bank>,
    /// Pass it as `after` for the next page; null at the end.
    pub next: Option<String>,
}
