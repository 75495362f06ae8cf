//! The default store: one SQLite file in the data folder.

mod accounts;
pub(crate) mod backup;
mod bests;
mod chat;
mod documents;
mod files;
#[cfg(test)]
pub(crate) mod inline;
mod log;
mod migrations;
mod nodes;
mod players;
mod readers;
mod records;
mod signals;
mod summaries;
mod writer;

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{fs, io};

use files::OpenFiles;
#[cfg(test)]
pub(crate) use log::LOG_TABLES;
use migrations::{FORMAT, format_of};
use readers::Readers;
use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, OpenFlags, Params, Row};
use tapete_application::COLLECTIONS;
use tapete_application::ports::{Collection, StoreError, StoreResult};
use tapete_platform::{create_private_file, create_private_folder};
use writer::Writer;

use crate::{DataFolder, OpenError};

const FILE: &str = "tapete.sqlite";
const BUSY_TIMEOUT: Duration = Duration::from_secs(10);

pub struct SqliteStore {
    writer: Writer,
    readers: Arc<Readers>,
    collections: &'static [&'static Collection],
}

impl SqliteStore {
    pub fn open(folder: &Path) -> Result<Self, OpenError> {
        Self::open_with(folder, COLLECTIONS)
    }

    /// It locks the folder only to migrate it. A server locks it afterwards, with [`DataFolder`].
    pub fn open_with(folder: &Path, collections: &'static [&'static Collection]) -> Result<Self, OpenError> {
        let (path, unusable_folder) =
            (folder.join(FILE), |cause| OpenError::Folder { path: folder.into(), cause });
        let unusable =
            |cause: &dyn ToString| OpenError::Sqlite { path: path.clone(), cause: cause.to_string() };
        let is_older = files::find(folder)?.is_some_and(|(_, format)| format < FORMAT);
        let _no_server = is_older.then(|| lock_to_migrate(folder)).transpose()?;
        create_private_folder(folder).and_then(|()| files::keep_private(folder)).map_err(unusable_folder)?;
        let mut connection = connect(&path).map_err(|error| unusable(&error))?;
        prepare(&mut connection, collections).map_err(|error| unusable(&error))?;
        let mut files = OpenFiles::of(folder).map_err(unusable_folder)?;
        files.move_mark(&connection);
        let writer = Writer::start(connection, files).map_err(|error| unusable(&error))?;
        Ok(Self { writer, readers: Arc::new(Readers::of(path)), collections })
    }

    pub fn exists_in(folder: &Path) -> Result<bool, OpenError> {
        Ok(files::find(folder)?.is_some())
    }

    pub(crate) fn has_players(folder: &Path) -> Result<bool, OpenError> {
        let Some((db, _)) = files::find(folder)? else { return Ok(false) };
        Ok(db.prepare("SELECT 1 FROM players").and_then(|mut query| query.exists(())).map_err(failed)?)
    }

    /// What SQLite finds wrong with its own pages and indexes.
    pub fn check_file(folder: &Path) -> Result<Vec<String>, OpenError> {
        let Some((db, _)) = files::find(folder)? else { return Ok(Vec::new()) };
        let check = || -> rusqlite::Result<Vec<String>> {
            db.prepare("PRAGMA integrity_check")?.query_map((), |row| row.get(0))?.collect()
        };
        let lines = check().unwrap_or_else(|error| vec![error.to_string()]);
        Ok(lines.iter().filter(|line| *line != "ok").map(|line| format!("{FILE}: {line}")).collect())
    }

    /// If opening would migrate the store, this copies it first, to the path that its format is given.
    pub(crate) fn copy_if_older(
        folder: &Path,
        path: impl FnOnce(i64) -> io::Result<PathBuf>,
    ) -> Result<(), OpenError> {
        let Some((db, format)) = files::find(folder)?.filter(|&(_, format)| format < FORMAT) else {
            return Ok(());
        };
        let _no_server = lock_to_migrate(folder)?;
        path(format).and_then(|path| copy_to(&db, &path)).map_err(OpenError::NoBackup)
    }

    async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> StoreResult<T> {
        self.readers.read(query).await
    }

    /// Reads rows of `N` text columns, and turns each into a value.
    async fn read_texts<const N: usize, T>(
        &self,
        sql: impl AsRef<str> + Send + 'static,
        params: impl Params + Send + 'static,
        value: impl Fn([String; N]) -> StoreResult<T>,
    ) -> StoreResult<Vec<T>> {
        let query =
            move |db: &Connection| db.prepare_cached(sql.as_ref())?.query_map(params, texts)?.collect();
        let rows: Vec<[String; N]> = self.read(query).await?;
        rows.into_iter().map(value).collect()
    }
}

fn texts<const N: usize>(row: &Row) -> rusqlite::Result<[String; N]> {
    let mut texts = [const { String::new() }; N];
    for (column, text) in texts.iter_mut().enumerate() {
        *text = lossy(row, column)?.into_owned();
    }
    Ok(texts)
}

/// Bytes that are no UTF-8 are damage to their own row, and must not fail the query.
fn lossy<'a>(row: &'a Row, column: usize) -> rusqlite::Result<Cow<'a, str>> {
    Ok(String::from_utf8_lossy(row.get_ref(column)?.as_bytes()?))
}

fn execute(db: &Connection, sql: &str, params: impl Params) -> rusqlite::Result<usize> {
    db.prepare_cached(sql)?.execute(params)
}

fn failed(error: impl ToString) -> StoreError {
    StoreError::Failed(error.to_string())
}

/// Moves the write-ahead log into the database, and empties it. `false` if a reader or a writer is in the way.
fn fold_log(db: &Connection) -> rusqlite::Result<bool> {
    // Every write waits for as long as this does.
    db.busy_timeout(Duration::from_millis(100))?;
    let was_busy = db.query_one("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get::<_, bool>(0));
    db.busy_timeout(BUSY_TIMEOUT)?;
    Ok(!was_busy?)
}

fn lock_to_migrate(folder: &Path) -> Result<DataFolder, OpenError> {
    DataFolder::lock(folder)
        .map_err(|error| if let OpenError::Locked(_) = error { OpenError::OlderServer } else { error })
}

/// As it stands at one instant. It holds up no writer.
fn copy(db: &Connection, to: &mut Connection) -> StoreResult<()> {
    match Backup::new(db, to).and_then(|backup| backup.step(-1)).map_err(failed)? {
        StepResult::Done => Ok(()),
        _ => Err(failed("it was too busy to be copied")),
    }
}

/// The file appears once it is whole.
fn copy_to(db: &Connection, path: &Path) -> io::Result<()> {
    let draft = path.with_added_extension("draft");
    create_private_file(&draft)?;
    let copied =
        connect(&draft).map_err(failed).and_then(|mut to| copy(db, &mut to)).map_err(io::Error::other);
    copied.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| _ = fs::remove_file(&draft))
}

/// The file must exist, so that one which has been deleted does not come back empty.
fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let connection = Connection::open_with_flags(path, OpenFlags::default() - OpenFlags::SQLITE_OPEN_CREATE)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_prepared_statement_cache_capacity(128);
    Ok(connection)
}

/// A connection for reading, and the store's format. A newer format is refused with no byte of it changed.
fn look_at(path: &Path) -> Result<(Connection, i64), OpenError> {
    // On closing, a writable connection would fold in a log that it found, and any other leaves a new one behind.
    let has_log = path.with_extension("sqlite-wal").exists();
    let flags = if has_log { OpenFlags::SQLITE_OPEN_READ_ONLY } else { OpenFlags::SQLITE_OPEN_READ_WRITE };
    let look = || {
        let db = Connection::open_with_flags(path, flags)?;
        db.busy_timeout(BUSY_TIMEOUT)?;
        format_of(&db).map(|format| (db, format))
    };
    match look().map_err(|error| OpenError::Sqlite { path: path.to_owned(), cause: error.to_string() })? {
        (_, found) if found > FORMAT => Err(OpenError::NewerFormat { found, known: FORMAT }),
        seen => Ok(seen),
    }
}

fn prepare(db: &mut Connection, collections: &[&Collection]) -> rusqlite::Result<()> {
    // `fullfsync` is what makes macOS flush the drive's own cache.
    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
         PRAGMA wal_autocheckpoint = 10000; PRAGMA journal_size_limit = 50331648;",
    )?;
    // What a player has erased must not stay behind in free space.
    db.pragma_update(None, "secure_delete", true)?;
    migrations::migrate(db, collections)
}
