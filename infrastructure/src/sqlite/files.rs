//! Notices when the store's files are not those that it wrote: deleted, emptied, or without their log.
//!
//! A mark beside them says how many commits they should hold. It is written after each flush, so it can be behind
//! them and never ahead.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rusqlite::Connection;
use tapete_application::ports::StoreResult;
use tapete_platform::{create_private_file, make_private};

use super::{FILE, copy_to, failed, look_at};
use crate::OpenError;

const MARK: &str = "tapete.mark";
const LOG: &str = "tapete.sqlite-wal";
const LOG_INDEX: &str = "tapete.sqlite-shm";

fn length(path: &Path) -> u64 {
    path.metadata().map_or(0, |found| found.len())
}

fn last_position(db: &Connection) -> rusqlite::Result<i64> {
    db.prepare_cached("SELECT ifnull(max(position), 0) FROM commits")?.query_one((), |row| row.get(0))
}

/// A connection for reading, and the store's format. `None` if no store has been made there. It changes nothing.
pub(super) fn find(folder: &Path) -> Result<Option<(Connection, i64)>, OpenError> {
    // The mark first, since a running server moves both on.
    let mark = fs::read_to_string(folder.join(MARK)).ok().and_then(|text| text.trim().parse::<i64>().ok());
    let (has_log, path) = (length(&folder.join(LOG)) > 0, folder.join(FILE));
    if length(&path) == 0 {
        return if mark.is_some() || has_log { Err(OpenError::DataLost(folder.into())) } else { Ok(None) };
    }
    let (db, format) = look_at(&path)?;
    let unusable =
        |error: rusqlite::Error| OpenError::Sqlite { path: path.clone(), cause: error.to_string() };
    let position = if format > 0 { last_position(&db).map_err(unusable)? } else { 0 };
    match mark {
        Some(mark) if position < mark || format == 0 => {
            Err(OpenError::LogLost { folder: folder.into(), commits: mark - position })
        }
        _ => Ok((format > 0).then_some((db, format))),
    }
}

/// SQLite gives the log the database's permissions, so that file is made first.
pub(super) fn keep_private(folder: &Path) -> io::Result<()> {
    match create_private_file(&folder.join(FILE)) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => return Err(error),
        _ => {}
    }
    // Another user's files cannot be changed, and some file systems have no permissions.
    [FILE, LOG, LOG_INDEX].iter().for_each(|name| _ = make_private(&folder.join(name)));
    Ok(())
}

/// `None` for a file that is gone. It opens none: closing one would drop SQLite's locks on it.
fn identities(folder: &Path) -> [Option<u64>; 2] {
    let data = folder.join(FILE).metadata().ok().filter(|found| found.len() > 0);
    [data, folder.join(LOG).metadata().ok()].map(|found| found.as_ref().map(tapete_platform::file_identity))
}

/// The files of a store that is open for writing.
pub(super) struct OpenFiles {
    folder: PathBuf,
    identities: [Option<u64>; 2],
    mark: File,
    marked: Option<i64>,
    are_lost: bool,
}

impl OpenFiles {
    pub(super) fn of(folder: &Path) -> io::Result<Self> {
        let mark = File::options().write(true).create(true).truncate(false).open(folder.join(MARK))?;
        Ok(Self {
            folder: folder.into(),
            identities: identities(folder),
            mark,
            marked: None,
            are_lost: false,
        })
    }

    /// Before a flush, which would count only if it went to files that the next start will find.
    pub(super) fn check(&mut self, db: &Connection) -> StoreResult<()> {
        let were_lost = std::mem::replace(&mut self.are_lost, identities(&self.folder) != self.identities);
        if self.are_lost && !were_lost {
            self.rescue(db);
        }
        if self.are_lost { Err(failed("its files have been deleted, moved or replaced")) } else { Ok(()) }
    }

    /// After a flush.
    pub(super) fn move_mark(&mut self, db: &Connection) {
        if let Some(position) = last_position(db).ok().filter(|&position| Some(position) != self.marked) {
            // A mark that cannot be written stays behind, which does no harm.
            let text = format!("{position:020}\n");
            self.marked = self
                .mark
                .rewind()
                .and_then(|()| self.mark.write_all(text.as_bytes()))
                .ok()
                .map(|()| position);
        }
    }

    /// What is deleted can still be read for as long as this process has it open.
    fn rescue(&self, db: &Connection) {
        let seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let beside = if self.folder.is_dir() { self.folder.join("tapete") } else { self.folder.clone() };
        let copy = beside.with_added_extension(format!("rescued-{seconds}.sqlite"));
        let remedy = match copy_to(db, &copy) {
            Ok(()) => format!(
                "A whole copy is in {}: stop the server, and make it {FILE} in an empty data folder",
                copy.display()
            ),
            Err(error) => format!(
                "No copy could be saved ({error}): stop the server, and import a backup into a new data folder"
            ),
        };
        let folder = self.folder.display();
        tracing::error!(
            "the store's files in {folder} have been deleted, moved or replaced, so every write is refused until they are back. {remedy}"
        );
    }
}
