//! The default store: one SQLite file in the data folder.

mod accounts;
pub(crate) mod backup;
mod banks;
mod bests;
mod chat;
#[cfg(test)]
pub(crate) mod inline;
mod log;
mod nodes;
mod players;
mod readers;
mod records;
mod rendezvous;
mod signals;
mod summaries;
mod writer;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

#[cfg(test)]
pub(crate) use log::LOG_TABLES;
use readers::Readers;
use rusqlite::{Connection, OpenFlags, Params, Row, TransactionBehavior};
use tapete_application::ports::{StoreError, StoreResult};
use writer::Writer;

use crate::OpenError;
use crate::data_folder::create_private;

const FILE: &str = "tapete.sqlite";
/// Each takes the database from the format of its index to the next. A released one never changes.
const MIGRATIONS: [&str; 2] = [include_str!("schema.sql"), include_str!("outages.sql")];
const BUSY_TIMEOUT: Duration = Duration::from_secs(10);

pub struct SqliteStore {
    writer: Writer,
    readers: Arc<Readers>,
}

impl SqliteStore {
    /// It does not lock the folder: a server does that, with [`DataFolder`](crate::DataFolder).
    pub fn open(folder: &Path) -> Result<Self, OpenError> {
        create_private(folder).map_err(|cause| OpenError::Folder { path: folder.to_owned(), cause })?;
        let path = folder.join(FILE);
        let unusable =
            |cause: &dyn ToString| OpenError::Sqlite { path: path.clone(), cause: cause.to_string() };
        if path.exists() {
            look_at(&path)?;
        }
        let mut connection = connect(&path).map_err(|error| unusable(&error))?;
        prepare(&mut connection).map_err(|error| unusable(&error))?;
        let writer = Writer::start(connection).map_err(|error| unusable(&error))?;
        Ok(Self { writer, readers: Arc::new(Readers::of(path)) })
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
    connection.set_prepared_statement_cache_capacity(64);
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
    let known = MIGRATIONS.len() as i64;
    match look().map_err(|error| OpenError::Sqlite { path: path.to_owned(), cause: error.to_string() })? {
        (_, found) if found > known => Err(OpenError::NewerFormat { found, known }),
        seen => Ok(seen),
    }
}

fn format_of(db: &Connection) -> rusqlite::Result<i64> {
    db.pragma_query_value(None, "user_version", |row| row.get(0))
}

fn prepare(db: &mut Connection) -> rusqlite::Result<()> {
    // `fullfsync` is what makes macOS flush the drive's own cache.
    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
         PRAGMA wal_autocheckpoint = 10000;",
    )?;
    // What a player has erased must not stay behind in free space.
    db.pragma_update(None, "secure_delete", true)?;
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for (done, migration) in MIGRATIONS.iter().enumerate().skip(format_of(&transaction)? as usize) {
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "user_version", done as i64 + 1)?;
    }
    transaction.commit()
}
