//! Sending the player's own questions to the server.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use tapete_domain::questions::MAX_BANK_NAME_CHARS;
use tapete_domain::steers_screen;
use tapete_protocol::BankImport;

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
        Ok(Self { name: stem.chars().take(MAX_BANK_NAME_CHARS).collect(), bytes })
    }

    pub(crate) fn send(&self, session: &Session, is_dry_run: bool) -> Result<BankImport, String> {
        let query = [("name", self.name.as_str()), ("dry_run", if is_dry_run { "true" } else { "false" })];
        let sent = session.client.wait(session.client.upload("/banks", &query, self.bytes.clone()));
        sent.map_err(|failure| {
            let words = &session.words;
            let why = fault(&failure, words).unwrap_or_else(|| failure.explain(words, None));
            format!("{why} {}", say!(words, "trivia-banks-refused"))
        })
    }
}

/// What is wrong with the file, and where: the detail starts as "row 7:" does.
fn fault(failure: &Failure, words: &Words) -> Option<String> {
    let Failure::Refused(problem) = failure else { return None };
    let cause = words.find(&format!("trivia-fault-{}", problem.reason.as_ref()?))?;
    let place = problem.detail.split_once(':').and_then(|(place, _)| place.split_once(' '));
    Some(match place {
        Some((unit @ ("row" | "question"), number)) => {
            format!("{} {cause}", say!(words, format!("trivia-banks-at-{unit}"), number = number))
        }
        _ => cause,
    })
}

/// What the player should know of an import.
pub(crate) fn remarks(import: &BankImport, words: &Words) -> Vec<String> {
    let (bank, ignored) = (&import.bank, &import.ignored_columns);
    let remarks = [
        Some(format!("{}: {}", bank.name, say!(words, "trivia-banks-size", count = bank.size))),
        (import.added == 0).then(|| say!(words, "trivia-banks-known", name = bank.name.as_str())),
        (import.repeats > 0).then(|| say!(words, "trivia-banks-repeats", count = import.repeats)),
        (!ignored.is_empty()).then(|| say!(words, "trivia-banks-ignored", names = ignored.join(", "))),
    ];
    remarks.into_iter().flatten().collect()
}
