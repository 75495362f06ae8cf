//! The default store: one SQLite file in the data folder.

mod accounts;
pub(crate) mod backup;
mod bests;
mod chat;
mod documents;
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

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

#[cfg(test)]
pub(crate) use log::LOG_TABLES;
use migrations::{FORMAT, format_of};
use readers::Readers;
use rusqlite::{Connection, OpenFlags, Params, Row};
use tapete_application::COLLECTIONS;
use tapete_application::ports::{Collection, StoreError, StoreResult};
use writer::Writer;

use crate::data_folder::create_private;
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
        create_private(folder).map_err(|cause| OpenError::Folder { path: folder.to_owned(), cause })?;
        let path = folder.join(FILE);
        let unusable =
            |cause: &dyn ToString| OpenError::Sqlite { path: path.clone(), cause: cause.to_string() };
        let is_older = path.exists() && (1..FORMAT).contains(&look_at(&path)?.1);
        let _no_server =
            is_older.then(|| DataFolder::lock(folder)).transpose().map_err(|error| match error {
                OpenError::Locked(_) => OpenError::OlderServer,
                other => other,
            })?;
        let mut connection = connect(&path).map_err(|error| unusable(&error))?;
        prepare(&mut connection, collections).map_err(|error| unusable(&error))?;
        let writer = Writer::start(connection).map_err(|error| unusable(&error))?;
        Ok(Self { writer, readers: Arc::new(Readers::of(path)), collections })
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
        *text = row.get(column)?;
    }
    Ok(texts)
}

fn execute(db: &Connection, sql: &str, params: impl Params) -> rusqlite::Result<usize> {
    db.prepare_cached(sql)?.execute(params)
}

fn failed(error: impl ToString) -> StoreError {
    StoreError::Failed(error.to_string())
}

fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let connection = Connection::open(path)?;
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
         PRAGMA wal_autocheckpoint = 10000;",
    )?;
    // What a player has erased must not stay behind in free space.
    db.pragma_update(None, "secure_delete", true)?;
    migrations::migrate(db, collections)
}
