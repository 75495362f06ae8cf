//! SQLite's side of exports and imports. But for the log, its tables have an export's names and columns.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::Arc;

use rusqlite::types::{Assign, Null, ValueRef};
use rusqlite::{Connection, ToSql, params_from_iter};
use tapete_application::ports::StoreResult;
use tapete_platform::create_private_folder;

use super::migrations::migrate;
use super::{
    FILE, SqliteStore, connect, copy, documents, execute, failed, files, log, lossy, prepare, texts,
};
use crate::DataFolder;
use crate::backup::tables::{COMMITS, Cell, ExportTable, Kind, Row, TABLES};
use crate::backup::{BackupError, CheckedExport, Collections, Item, Writer, carried, content, exported};

/// In the data folder. An import is built here, and moved into place once it is whole.
const WORKSHOP: &str = "importing";

impl From<rusqlite::Error> for BackupError {
    fn from(error: rusqlite::Error) -> Self {
        failed(error).into()
    }
}

pub(crate) fn export(
    folder: &Path,
    collections: Collections,
    writer: &mut Writer,
) -> Result<(), BackupError> {
    let (db, _) = files::find(folder)?.ok_or_else(|| BackupError::NoStore(folder.display().to_string()))?;
    // A temporary copy is read. A slow reader of the store itself would keep its log growing, and a store of an
    // earlier format may still be in use by its release.
    let mut snapshot = Connection::open("")?;
    copy(&db, &mut snapshot)?;
    drop(db);
    migrate(&mut snapshot, collections)?;
    for name in carried(collections) {
        let count: i64 = snapshot.query_one(&format!("SELECT count(*) FROM {name}"), (), |row| row.get(0))?;
        writer.total += count.unsigned_abs();
    }
    for table in TABLES {
        let mut query = snapshot.prepare(&selection(table))?;
        let mut rows = query.query(())?;
        while let Some(row) = rows.next()? {
            let cells = table.columns.iter().enumerate().map(|(place, &(_, kind))| cell(row, place, kind));
            writer.row(table, &cells.collect::<Result<Row, _>>()?)?;
        }
    }
    for collection in exported(collections) {
        let mut query =
            snapshot.prepare(&format!("SELECT key, json FROM {} ORDER BY key", collection.name))?;
        for found in query.query_map((), texts)? {
            let [key, json] = found?;
            writer.document(collection, &key, &json)?;
        }
    }
    for id in writer.unreadable.clone() {
        for found in
            snapshot.prepare("SELECT body FROM summaries WHERE id = ?")?.query_map([id], texts::<1>)?
        {
            writer.result(&found?[0])?;
        }
    }
    Ok(())
}

pub(crate) fn column_list(table: &ExportTable) -> String {
    table.columns.iter().map(|&(name, _)| name).collect::<Vec<_>>().join(", ")
}

fn selection(table: &ExportTable) -> String {
    match (table.name, table.key) {
        (COMMITS, _) => log::EVERY_COMMIT.into(),
        (name, 1) => format!("SELECT {} FROM {name} ORDER BY 1", column_list(table)),
        (name, _) => format!("SELECT {} FROM {name} ORDER BY 1, 2", column_list(table)),
    }
}

fn cell(row: &rusqlite::Row, place: usize, kind: Kind) -> rusqlite::Result<Cell> {
    Ok(match kind {
        Kind::Number => Cell::Number(row.get(place)?),
        Kind::Flag => Cell::Flag(row.get(place)?),
        _ if row.get_ref(place)? == ValueRef::Null => Cell::Null,
        _ => Cell::Text(lossy(row, place)?.into()),
    })
}

impl ToSql for Cell {
    fn to_sql(&self, assign: Assign) -> rusqlite::Result<()> {
        match self {
            Self::Null => Null.to_sql(assign),
            Self::Number(number) => number.to_sql(assign),
            Self::Flag(flag) => flag.to_sql(assign),
            Self::Text(text) => text.to_sql(assign),
        }
    }
}

pub(crate) async fn import(folder: &Path, export: &CheckedExport<'_>) -> Result<(), BackupError> {
    let _no_server = DataFolder::lock(folder)?;
    if let Some((db, _)) = files::find(folder)? {
        for name in content(export.collections) {
            if db.table_exists(None, name)? && db.prepare(&format!("SELECT 1 FROM {name}"))?.exists(())? {
                return Err(BackupError::NotEmpty(name));
            }
        }
    }
    let workshop = folder.join(WORKSHOP);
    unless_absent(fs::remove_dir_all(&workshop))?;
    let outcome = build(&workshop, export).await.and_then(|()| Ok(move_in(&workshop, folder)?));
    _ = fs::remove_dir_all(&workshop);
    outcome
}

async fn build(workshop: &Path, export: &CheckedExport<'_>) -> Result<(), BackupError> {
    create_private_folder(workshop)?;
    files::keep_private(workshop)?;
    let mut db = connect(&workshop.join(FILE))?;
    prepare(&mut db, export.collections)?;
    export.load(async |_, items| insert(&db, items)).await?;
    db.close().map_err(|(_, error)| error)?;
    export.rebuild(Arc::new(SqliteStore::open_with(workshop, export.collections)?)).await?;
    // Leaving this mode folds the write-ahead log into the one file that is moved.
    let mode: String =
        connect(&workshop.join(FILE))?
            .pragma_update_and_check(None, "journal_mode", "delete", |row| row.get(0))?;
    if mode == "delete" { Ok(()) } else { Err(failed("its log could not be folded in").into()) }
}

fn insert(db: &Connection, items: Vec<Item>) -> StoreResult<()> {
    let transaction = db.unchecked_transaction().map_err(failed)?;
    for item in items {
        match item {
            Item::Document(collection, entry) => documents::insert(db, collection, entry),
            Item::Row(table, row) => match (table.name, &row[..]) {
                (COMMITS, [Cell::Text(id), Cell::Number(version), Cell::Text(body)]) => {
                    // Damage may have taken its first commit.
                    log::insert_match(db, id).map_err(failed)?;
                    log::insert_commit(db, id, (*version).try_into().map_err(failed)?, body)
                }
                (name, _) => {
                    let places = vec!["?"; row.len()].join(", ");
                    let sql = format!("INSERT INTO {name} ({}) VALUES ({places})", column_list(table));
                    execute(db, &sql, params_from_iter(row))
                }
            },
        }
        .map_err(failed)?;
    }
    transaction.commit().map_err(failed)
}

fn move_in(workshop: &Path, folder: &Path) -> io::Result<()> {
    // An empty store's log must not be taken for the new one's.
    for suffix in ["-wal", "-shm"] {
        unless_absent(fs::remove_file(folder.join(format!("{FILE}{suffix}"))))?;
    }
    fs::rename(workshop.join(FILE), folder.join(FILE))?;
    tapete_platform::sync_folder(folder)
}

fn unless_absent(removal: io::Result<()>) -> io::Result<()> {
    removal.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
