//! Sending the player's own questions to the server.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde::de::DeserializeOwned;
use tapete_domain::questions::MAX_BANK_NAME_CHARS;
use tapete_domain::steers_screen;
use tapete_protocol::{BankImport, FileLayout, FileMapping, Remark};

use crate::client::Failure;
use crate::files;
use crate::session::Session;
use crate::words::{Words, say};

/// Far above what a server takes unless it is told to.
const MAX_UPLOAD_BYTES: usize = 20 << 20;

/// A file as it was read once, so that what is imported is what was shown. Errors are in the player's words.
pub(crate) struct QuestionFile {
    name: String,
    bytes: Vec<u8>,
    pub mapping: FileMapping,
}

impl QuestionFile {
    pub(crate) fn read(path: &Path, words: &Words) -> Result<Self, String> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_UPLOAD_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| files::complaint(words, "terminal-file-unreadable", path, &error))?;
        if bytes.len() > MAX_UPLOAD_BYTES {
            return Err(say!(words, "problem-too_large"));
        }
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().replace(steers_screen, " ");
        Ok(Self {
            name: stem.chars().take(MAX_BANK_NAME_CHARS).collect(),
            bytes,
            mapping: FileMapping::default(),
        })
    }

    pub(crate) fn send(&self, session: &Session, is_dry_run: bool) -> Result<BankImport, String> {
        let FileMapping { columns, answers, skip_mistakes, skip_doubts, keep_doubts, .. } = &self.mapping;
        let query = [
            ("name", Some(self.name.clone())),
            ("dry_run", Some(is_dry_run.to_string())),
            (
                "columns",
                columns.as_ref().map(|roles| Vec::from_iter(roles.iter().map(|it| it.as_str())).join(",")),
            ),
            ("answers", answers.map(|it| it.as_str().into())),
            ("skip_mistakes", Some(skip_mistakes.to_string())),
            ("skip_doubts", Some(skip_doubts.to_string())),
            ("keep_doubts", Some(keep_doubts.to_string())),
        ];
        self.post(session, "/banks", &query)
    }

    pub(crate) fn layout(&self, session: &Session) -> Result<FileLayout, String> {
        self.post(session, "/banks/layout", &[])
    }

    fn post<T: DeserializeOwned>(
        &self,
        session: &Session,
        path: &str,
        own: &[(&str, Option<String>)],
    ) -> Result<T, String> {
        let (words, mapping) = (&session.words, &self.mapping);
        let shared = [
            ("sheet", mapping.sheet.map(|it| it.to_string())),
            ("header_row", mapping.header_row.map(|it| it.to_string())),
            ("encoding", mapping.encoding.map(|it| it.as_str().into())),
            ("language", Some(words.language.code().into())),
        ];
        let query = Vec::from_iter(
            own.iter().chain(&shared).filter_map(|(name, value)| Some((*name, value.as_deref()?))),
        );
        session.client.wait(session.client.upload(path, &query, self.bytes.clone())).map_err(|failure| {
            let why = fault(&failure, words).unwrap_or_else(|| failure.explain(words, None));
            format!("{why} {}", say!(words, "banks-refused"))
        })
    }
}

/// What is wrong with the file, and where: the detail starts as "row 7:" does.
fn fault(failure: &Failure, words: &Words) -> Option<String> {
    let Failure::Refused(problem) = failure else { return None };
    let cause = words.find(&format!("banks-cause-{}", problem.reason.as_ref()?))?;
    let place = problem.detail.split_once(':').and_then(|(place, _)| place.split_once(' '));
    Some(match place {
        Some((unit @ ("row" | "line" | "question"), number)) => {
            format!("{} {cause}", say!(words, format!("banks-at-{unit}"), number = number))
        }
        _ => cause,
    })
}

/// What the player should know of an import.
pub(crate) fn remarks(import: &BankImport, words: &Words) -> Vec<String> {
    let (bank, ignored, sheets) = (&import.bank, &import.ignored_columns, &import.ignored_sheets);
    let guess = import.encodings.iter().find(|it| it.used).or(import.encodings.first());
    let remarks = [
        Some(format!("{}: {}", bank.name, say!(words, "banks-size", count = bank.size))),
        (import.added == 0).then(|| say!(words, "banks-known", name = bank.name.as_str())),
        (import.repeats > 0).then(|| say!(words, "banks-repeats", count = import.repeats)),
        (!ignored.is_empty()).then(|| say!(words, "banks-ignored", names = ignored.join(", "))),
        (!sheets.is_empty()).then(|| say!(words, "banks-ignored-sheets", names = sheets.join(", "))),
        import.ignored_pictures.then(|| say!(words, "banks-ignored-pictures")),
        guess.map(|it| say!(words, "banks-encoding-guessed", sample = it.sample.as_str())),
        (!import.left_out.is_empty()).then(|| say!(words, "banks-left-out", count = import.left_out.len())),
    ];
    remarks.into_iter().flatten().collect()
}

/// Where a question is, and why it was left out or is doubtful.
pub(crate) fn explain(remark: &Remark, words: &Words) -> String {
    let place = say!(words, format!("banks-at-{}", remark.unit.as_str()), number = remark.number);
    let cause = words.find(&format!("banks-cause-{}", remark.reason));
    format!("{place} {}", cause.as_ref().unwrap_or(&remark.detail))
}
