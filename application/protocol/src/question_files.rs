//! How a question file is read, and what its reader has to say of it.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tapete_domain::Language;

/// What the reader of a file is told, where it should not work it out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FileMapping {
    /// From 1.
    pub sheet: Option<usize>,
    /// From 1; 0 for a sheet with no header.
    pub header_row: Option<usize>,
    /// From the left. Any further ones are left out.
    pub columns: Option<Vec<ColumnRole>>,
    pub answers: Option<AnswerWay>,
    pub encoding: Option<TextEncoding>,
    /// In which a workbook's numbers and dates, and "True" and "False", are written.
    pub language: Option<Language>,
    pub skip_mistakes: bool,
    pub skip_doubts: bool,
    /// A row that a comma seems to have split is imported all the same. A preview shows it either way.
    pub keep_doubts: bool,
}

/// An enum whose values are also typed on the command line, under the names that they have in JSON.
macro_rules! named {
    ($(#[$doc:meta])* $type:ident { $($value:ident = $name:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
        pub enum $type {
            $(#[serde(rename = $name)] $value,)+
        }

        impl $type {
            pub const ALL: &[Self] = &[$(Self::$value),+];

            pub const fn as_str(self) -> &'static str {
                match self {
                    $(Self::$value => $name,)+
                }
            }
        }

        impl std::str::FromStr for $type {
            type Err = String;

            fn from_str(typed: &str) -> Result<Self, String> {
                let found = Self::ALL.iter().find(|it| it.as_str().eq_ignore_ascii_case(typed.trim()));
                found.copied().ok_or_else(|| format!("it must be one of {}", [$($name),+].join(", ")))
            }
        }
    };
}

named! {
    /// What a sheet's column holds. `answer` is the right option, beside `wrong` ones; or it says which is right among
    /// the `option` columns, or among those listed in one cell of `options`. `kind` is the kind of question.
    ColumnRole {
        Skip = "skip",
        Question = "question",
        Answer = "answer",
        Wrong = "wrong",
        Option = "option",
        Options = "options",
        Explanation = "explanation",
        Category = "category",
        Difficulty = "difficulty",
        Seconds = "seconds",
        Kind = "kind",
        Picture = "picture",
        Id = "id",
    }
}

named! {
    /// How an answer says which option is right: by its `text`, its `letter`, its `number` from 1 or its `index` from 0.
    AnswerWay {
        Index = "index",
        Number = "number",
        Letter = "letter",
        Text = "text",
    }
}

named! {
    /// How a text file's bytes stand for letters. The last three are Western Europe's, as Excel saves them.
    TextEncoding {
        Utf8 = "utf8",
        Windows = "windows",
        Macintosh = "macintosh",
        Dos = "dos",
    }
}

/// A kind of question file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum FileFormat {
    #[default]
    Csv,
    Workbook,
    Json,
    Gift,
    Aiken,
    MoodleXml,
    OpenTriviaQa,
}

/// What a file looks like, for whoever has to say how to read it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct FileLayout {
    pub format: FileFormat,
    /// The names of a workbook's sheets, but for hidden and empty ones.
    pub sheets: Vec<String>,
    /// Which of them is read, from 1.
    pub sheet: Option<usize>,
    /// The row that is taken for the header, from 1; 0 for none.
    pub header_row: usize,
    /// A sheet's first 40, from the left.
    pub columns: Vec<SheetColumn>,
    /// Empty unless the encoding is a guess.
    pub encodings: Vec<EncodingSample>,
}

/// One of a sheet's columns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct SheetColumn {
    pub heading: String,
    /// What it is taken to hold.
    pub role: ColumnRole,
    /// How its cells start, in the first three rows under the header.
    pub samples: Vec<String>,
}

/// Some of a file's words, as one encoding reads them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct EncodingSample {
    pub encoding: TextEncoding,
    pub sample: String,
    /// The file was read this way.
    pub used: bool,
}

/// What a file's parts are counted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum FileUnit {
    Row,
    Line,
    Question,
}

impl FileUnit {
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Line => "line",
            Self::Question => "question",
        }
    }
}

/// Why one of a file's questions was left out, or should be looked at.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Remark {
    pub unit: FileUnit,
    /// Which row, line or question of the file, from 1.
    pub number: usize,
    /// How the question starts.
    pub text: String,
    /// A stable code, such as `typed_answer` or `split_number`.
    pub reason: String,
    /// The cause, in English.
    pub detail: String,
    /// For a doubt: the question's place in `preview`, from 0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<usize>,
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}: {}", self.unit.as_str(), self.number, self.detail)
    }
}

/// Why a question file, or a part of one, is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
pub struct FileFault {
    /// A stable code, which clients translate.
    pub reason: &'static str,
    /// The row, line or question, from 1.
    pub row: Option<usize>,
    detail: String,
}

impl FileFault {
    pub fn new(reason: &'static str, detail: impl Into<String>) -> Self {
        Self { reason, row: None, detail: detail.into() }
    }

    /// Says where it is, as in "row 7".
    pub fn at(self, unit: FileUnit, number: usize) -> Self {
        Self { row: Some(number), detail: format!("{} {number}: {}", unit.as_str(), self.detail), ..self }
    }
}
