//! Exports and imports: a backup, and the way from one store to another.

mod daily;
mod file;
mod reader;
pub(crate) mod tables;
#[cfg(test)]
mod tests;
mod writer;

use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::Path;
use std::sync::Arc;

pub use daily::Backups;
pub use file::export_to_file;
use reader::Reader;
use tables::{COMMITS, Cell, ExportTable, Row, TABLES};
use tapete_application::ports::{Collection, Entry, Store, StoreError, StoreResult};
use tapete_application::records::{RebuildProgress, RebuildStage};
pub(crate) use writer::Writer;

use crate::{OpenError, mongo, sqlite};

const FORMAT: &str = "tapete-export";
const VERSION: u64 = 2;
const ROWS_AT_ONCE: usize = 2_000;
const BYTES_AT_ONCE: usize = 4 << 20;

/// The kinds of document that a store has.
pub type Collections = &'static [&'static Collection];

/// Where a store is.
#[derive(Clone, Copy)]
pub enum Place<'a> {
    /// Its data folder.
    Sqlite(&'a Path),
    Mongo(&'a str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Exporting,
    /// Counted in bytes of the file; the others are in rows or matches.
    Checking,
    Loading,
    Rebuilding(RebuildStage),
}

/// Is told the stage, how much of it is done, and its total.
pub type Report<'a> = &'a (dyn Fn(Stage, u64, u64) + Sync);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    pub rows: u64,
    pub matches: u64,
    pub players: u64,
    /// A line for each row that an export found damaged, and carries as text.
    pub damaged: Vec<String>,
}

impl Contents {
    fn count(&mut self, table: &ExportTable, row: &[Cell]) {
        self.rows += 1;
        self.matches += u64::from(table.name == COMMITS && row.get(1) == Some(&Cell::Number(1)));
        self.players += u64::from(table.name == tables::PLAYERS);
    }
}

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("it is not a Tapete export")]
    NotAnExport,
    #[error("the export has version {0} and this release reads up to {VERSION}; upgrade Tapete")]
    Newer(u64),
    #[error("that is another kind of file")]
    OtherFile,
    #[error(
        "that file is an export of another store, or has players that this store lacks; name another file, or add --force"
    )]
    OtherStore,
    #[error("the export is cut short")]
    Cut,
    #[error("the export is damaged at line {line}: {what}")]
    Damaged { line: u64, what: String },
    #[error("there is no store in {0}")]
    NoStore(String),
    #[error("the store is not empty: it has {0}; import into a new data folder or database")]
    NotEmpty(&'static str),
    #[error("the store is partway through a migration; start a server on it, which finishes that")]
    Migrating,
    #[error("a server or another import is using that database; stop it first")]
    InUse,
    #[error(
        "the export outlasted MongoDB's snapshots; raise its parameter minSnapshotHistoryWindowInSeconds, \
         which is 300 by default"
    )]
    SnapshotExpired,
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    File(#[from] io::Error),
}

/// Writes the store as it stood at one instant. It only reads, so a server can go on using the store.
pub async fn export(
    place: Place<'_>,
    collections: Collections,
    out: &mut dyn Write,
    report: Report<'_>,
) -> Result<Contents, BackupError> {
    let mut writer = Writer::begin(out, report)?;
    match place {
        Place::Sqlite(folder) => sqlite::backup::export(folder, collections, &mut writer)?,
        Place::Mongo(url) => mongo::backup::export(url, collections, &mut writer).await?,
    }
    writer.seal()
}

/// Reads an export to its end, and touches no store.
pub fn check(mut file: &File, collections: Collections, report: Report<'_>) -> Result<Contents, BackupError> {
    file.rewind()?;
    let (mut reader, bytes) = (Reader::begin(file, collections)?, file.metadata()?.len());
    while reader.next()?.is_some() {
        if reader.contents.rows % ROWS_AT_ONCE as u64 == 1 {
            report(Stage::Checking, file.stream_position()?, bytes);
        }
    }
    Ok(reader.contents)
}

/// Fills an empty store, all or nothing. The whole file is checked before the store is opened.
pub async fn import(
    place: Place<'_>,
    collections: Collections,
    file: &File,
    report: Report<'_>,
) -> Result<Contents, BackupError> {
    let contents = check(file, collections, report)?;
    let export = CheckedExport { file, collections, rows: contents.rows, report };
    match place {
        Place::Sqlite(folder) => sqlite::backup::import(folder, &export).await?,
        Place::Mongo(url) => mongo::backup::import(url, &export).await?,
    }
    Ok(contents)
}

/// The tables and collections that an export carries.
pub(crate) fn carried(collections: Collections) -> impl Iterator<Item = &'static str> {
    TABLES.iter().map(|table| table.name).chain(exported(collections).map(|collection| collection.name))
}

/// Those of them that an unused store has nothing in.
pub(crate) fn content(collections: Collections) -> impl Iterator<Item = &'static str> {
    carried(collections).filter(|&name| collections.iter().all(|it| it.name != name || it.is_content))
}

pub(crate) fn exported(collections: Collections) -> impl Iterator<Item = &'static Collection> {
    collections.iter().copied().filter(|collection| collection.is_exported)
}

/// One thing that an export holds.
pub(crate) enum Item {
    Row(&'static ExportTable, Row),
    Document(&'static Collection, Entry),
}

impl Item {
    pub(crate) fn table_name(&self) -> &'static str {
        match self {
            Self::Row(table, _) => table.name,
            Self::Document(collection, _) => collection.name,
        }
    }
}

pub(crate) struct CheckedExport<'a> {
    file: &'a File,
    pub collections: Collections,
    rows: u64,
    report: Report<'a>,
}

impl CheckedExport<'_> {
    /// Hands all that it holds over in batches, each with the name of its one table.
    pub(crate) async fn load(
        &self,
        store: impl AsyncFn(&str, Vec<Item>) -> StoreResult<()>,
    ) -> Result<(), BackupError> {
        let mut file = self.file;
        file.rewind()?;
        let mut reader = Reader::begin(file, self.collections)?;
        let mut next = reader.next()?;
        while let Some(name) = next.as_ref().map(Item::table_name) {
            let (mut batch, full_at) = (Vec::new(), reader.bytes_read + BYTES_AT_ONCE);
            while batch.len() < ROWS_AT_ONCE && reader.bytes_read < full_at {
                let Some(item) = next.take_if(|item| item.table_name() == name) else { break };
                batch.push(item);
                next = reader.next()?;
            }
            store(name, batch).await?;
            (self.report)(Stage::Loading, reader.contents.rows, self.rows);
        }
        Ok(())
    }

    pub(crate) async fn rebuild(&self, store: Arc<dyn Store>) -> Result<(), BackupError> {
        let report = self.report;
        let progress = |RebuildProgress { stage, done, total }| report(Stage::Rebuilding(stage), done, total);
        tapete_application::records::rebuild(store, &progress).await?;
        Ok(())
    }
}
