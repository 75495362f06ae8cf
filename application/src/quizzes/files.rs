//! The port through which files are read, and what comes of one.

use std::collections::BTreeMap;

use tapete_domain::Language;
use tapete_domain::questions::Question;
use tapete_protocol::{EncodingSample, FileFault, FileLayout, FileMapping, Remark};

use crate::kernel::limits::{Limit, Size};

/// A question file, how to read it, and how far it may unpack.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub bytes: &'a [u8],
    pub mapping: &'a FileMapping,
    pub unpacked: Limit<Size>,
}

#[derive(Clone, Copy)]
pub struct FileReaders {
    pub questions: fn(Source) -> Result<QuestionFile, FileFault>,
    pub layout: fn(Source) -> Result<FileLayout, FileFault>,
    /// Draws a JPEG or PNG anew, within the bounds and with nothing but its pixels.
    pub picture: fn(&[u8]) -> Result<Vec<u8>, FileFault>,
}

/// What a question file holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct QuestionFile {
    /// At least one, each checked, and no two with the same wording.
    pub questions: Vec<Question>,
    /// Those that came in the file, drawn anew, by the ids that its questions give them.
    pub pictures: BTreeMap<String, Vec<u8>>,
    /// How many more said the same as an earlier one.
    pub repeats: usize,
    /// In order, each with its place in `questions`.
    pub doubts: Vec<Remark>,
    pub left_out: Vec<Remark>,
    /// The headings of a sheet that meant nothing to the reader.
    pub ignored_columns: Vec<String>,
    pub ignored_sheets: Vec<String>,
    pub ignored_pictures: bool,
    pub encodings: Vec<EncodingSample>,
    /// Where the format tells it.
    pub language: Option<Language>,
}
