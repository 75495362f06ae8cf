//! The player's own files.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::words::{Words, say};

/// A path as it was typed, or dropped on the terminal.
pub(crate) fn typed_path(typed: &str) -> PathBuf {
    let typed = typed.trim().trim_matches(['"', '\'']);
    match typed.strip_prefix("~/").zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => tapete_platform::dropped_path(typed).into(),
    }
}

/// Writes a file in the working folder, numbered if its name is taken, and says how that went.
pub(crate) fn save(words: &Words, stem: &str, extension: &str, bytes: &[u8]) -> Result<String, String> {
    let (mut name, mut number) = (format!("{stem}.{extension}"), 1);
    loop {
        match File::create_new(&name).and_then(|mut file| file.write_all(bytes)) {
            Ok(()) => return Ok(say!(words, "terminal-file-saved", name = name)),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(complaint(words, "terminal-file-unwritable", Path::new(&name), &error)),
        }
        name = format!("{stem}-{number}.{extension}");
    }
}

/// The system's own words are in English, so they go to the log.
pub(crate) fn complaint(words: &Words, id: &str, path: &Path, error: &io::Error) -> String {
    tracing::debug!("{}: {error}", path.display());
    say!(words, id, name = path.display().to_string())
}
