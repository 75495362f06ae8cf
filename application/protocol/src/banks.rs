//! Imported questions.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tapete_domain::questions::Question;
use tapete_domain::{BankId, Language, PlayerId, Timestamp};

use crate::{EncodingSample, Remark};

/// Questions that were imported or written together.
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
    /// When its questions last changed.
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
    /// Of the bank with these questions.
    pub revision: String,
    /// Nothing was stored.
    pub dry_run: bool,
    /// How many questions are new; 0 for a file that was imported before.
    pub added: usize,
    /// How many the file had more than once. Each is kept once.
    pub repeats: usize,
    /// The headings of a sheet that were not understood, and whose columns were left out.
    pub ignored_columns: Vec<String>,
    /// A workbook's other sheets, which were not read.
    pub ignored_sheets: Vec<String>,
    /// A workbook has pictures, which were not read.
    pub ignored_pictures: bool,
    /// Empty unless the encoding is a guess. If the sample that is `used` is wrong, send `encoding`.
    pub encodings: Vec<EncodingSample>,
    /// The questions that are not in the bank, and why.
    pub left_out: Vec<Remark>,
    /// Questions that are in the bank, but may not be as their author meant.
    pub doubts: Vec<Remark>,
    /// The questions as they were read, the doubtful ones first. A dry run has them all; otherwise there are the
    /// doubtful ones and 20 more.
    pub preview: Vec<Question>,
}

/// A bank with its questions and their answers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct BankContents {
    pub bank: Bank,
    /// It changes when the questions do.
    pub revision: String,
    pub questions: Vec<Question>,
}

/// A bank as a file that can be imported.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct BankExport {
    pub name: String,
    pub questions: Vec<Question>,
    /// Each in Base64, by its id.
    pub pictures: BTreeMap<String, String>,
}

/// A bank's new name.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BankName {
    /// Up to 60 characters.
    pub name: String,
}

/// A picture that a question can have.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct StoredPicture {
    pub id: String,
}

/// A page of the caller's banks, newest first.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct BankList {
    pub items: Vec<Bank>,
    /// Pass it as `after` for the next page; null at the end.
    pub next: Option<String>,
}
