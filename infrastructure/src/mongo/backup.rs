//! MongoDB's side of exports and imports. Outside the collections of documents, `_id` is a row's key, with `:` between two parts, and
//! its fields are the other columns, named without their `_id`.

use std::sync::Arc;

use mongodb::Database;
use mongodb::bson::oid::ObjectId;
use mongodb::bson::{Bson, Document, doc};
use mongodb::error::{Error, ErrorKind};

use super::connect::{IMPORT_MARK, has_running_node, reach};
use super::migration::Upgrade;
use super::schema::{format_of, prepare};
use super::{MongoStore, documents, failed};
use crate::OpenError;
use crate::backup::tables::{COMMITS, Cell, DISPOSABLE, ExportTable, Kind, Row, TABLES};
use crate::backup::{BackupError, CheckedExport, Collections, Item, Writer, carried, content, exported};

const SNAPSHOT_TOO_OLD: i32 = 239;
/// The part of a key that is a field too, for an index.
const REPEATED: (&str, &str) = ("chat", "match_id");

impl From<Error> for BackupError {
    fn from(error: Error) -> Self {
        match &*error.kind {
            ErrorKind::Command(refusal) if refusal.code == SNAPSHOT_TOO_OLD => Self::SnapshotExpired,
            _ => failed(error).into(),
        }
    }
}

fn field(column: &str) -> &str {
    column.trim_end_matches("_id")
}

pub(crate) async fn export(
    url: &str,
    collections: Collections,
    writer: &mut Writer<'_>,
) -> Result<(), BackupError> {
    let db = reach(url).await?;
    if format_of(&db).await?.is_none() {
        return Err(BackupError::NoStore(format!("the database {}", db.name())));
    }
    let mut snapshot = db.client().start_session().snapshot(true).await?;
    if db
        .collection::<Document>("meta")
        .find_one(doc! {"_id": IMPORT_MARK})
        .session(&mut snapshot)
        .await?
        .is_some()
    {
        return Err(OpenError::Importing.into());
    }
    if db
        .collection::<Document>("meta")
        .find_one(doc! {"migrating": true})
        .session(&mut snapshot)
        .await?
        .is_some()
    {
        return Err(BackupError::Migrating);
    }
    for name in carried(collections) {
        writer.total += db.collection::<Document>(name).estimated_document_count().await?;
    }
    let upgrade = Upgrade::of(&db).await?;
    for name in carried(collections) {
        let table = TABLES.iter().find(|table| table.name == name);
        let collection = exported(collections).find(|collection| collection.name == name);
        let stored = db.collection::<Document>(name);
        let mut cursor = stored.find(doc! {}).sort(doc! {"_id": 1}).session(&mut snapshot).await?;
        while let Some(document) = cursor.next(&mut snapshot).await.transpose()? {
            if let Some(table) = table {
                writer.row(table, &row(table, document))?;
            } else if let Some(collection) = collection
                && let Some(json) =
                    upgrade.json(name, &document).unwrap_or_else(|_| Some(document.to_string()))
            {
                writer.document(collection, document.get_str("_id").unwrap_or_default(), &json)?;
            }
        }
    }
    for id in writer.unreadable.clone() {
        let summaries = db.collection::<Document>("summaries");
        let summary = summaries.find_one(doc! {"_id": id}).session(&mut snapshot).await?.unwrap_or_default();
        writer.result(summary.get_str("body").unwrap_or_default())?;
    }
    Ok(())
}

/// A value of the wrong type is left for the writer to refuse.
fn row(table: &ExportTable, mut document: Document) -> Row {
    let mut key = match document.remove("_id") {
        Some(Bson::String(id)) => id.splitn(table.key, ':').map(Bson::from).collect(),
        other => Vec::from_iter(other),
    }
    .into_iter();
    let cell = |&(column, kind): &(&str, Kind)| match (
        key.next().or_else(|| document.remove(field(column))),
        kind,
    ) {
        (Some(Bson::String(digits)), Kind::Number) => digits.parse().map_or(Cell::Null, Cell::Number),
        (Some(Bson::String(text)), _) => Cell::Text(text),
        (Some(Bson::Int64(number)), _) => Cell::Number(number),
        (Some(Bson::Boolean(flag)), _) => Cell::Flag(flag),
        _ => Cell::Null,
    };
    table.columns.iter().map(cell).collect()
}

fn document(table: &ExportTable, row: Row) -> Document {
    let value = |cell| match cell {
        Cell::Null => Bson::Null,
        Cell::Number(number) => number.into(),
        Cell::Flag(flag) => flag.into(),
        Cell::Text(text) => text.into(),
    };
    let mut document = match (table.key, &row[..]) {
        (2, [Cell::Text(owner), Cell::Number(number), ..]) => doc! {"_id": format!("{owner}:{number:010}")},
        _ => doc! {"_id": row.first().cloned().map(value)},
    };
    if table.name == COMMITS && row.get(1) == Some(&Cell::Number(1)) {
        document.insert("unsettled", true);
    }
    for (place, (&(column, _), cell)) in table.columns.iter().zip(row).enumerate() {
        if place >= table.key || REPEATED == (table.name, column) {
            document.insert(field(column), value(cell));
        }
    }
    document
}

/// No transaction is large enough. So a mark keeps servers out until the import is whole, and tells the next
/// import that what it finds is only the remains of this one.
pub(crate) async fn import(url: &str, export: &CheckedExport<'_>) -> Result<(), BackupError> {
    let db = reach(url).await?;
    let is_ours = format_of(&db).await?.is_some();
    let (meta, any_mark) = (db.collection::<Document>("meta"), doc! {"_id": IMPORT_MARK});
    if meta.find_one(any_mark.clone()).await?.is_none() {
        require_unused(&db, export.collections, is_ours).await?;
    }
    let own_mark = doc! {"_id": IMPORT_MARK, "by": ObjectId::new()};
    meta.replace_one(any_mark, &own_mark).upsert(true).await?;
    let outcome = fill(&db, export).await;
    let unmark = async {
        meta.find_one(own_mark.clone()).await?.ok_or(BackupError::InUse)?;
        if outcome.is_err() {
            clear(&db, export.collections).await?;
        }
        meta.delete_one(own_mark).await.map(drop).map_err(BackupError::from)
    };
    let unmarked = unmark.await;
    outcome.and(unmarked)
}

/// In a database that is not Tapete's, whatever has one of our names is another program's.
async fn require_unused(db: &Database, collections: Collections, is_ours: bool) -> Result<(), BackupError> {
    let names = if is_ours { Vec::from_iter(content(collections)) } else { all_names(collections).collect() };
    for name in names {
        if db.collection::<Document>(name).find_one(doc! {}).await?.is_some() {
            return Err(BackupError::NotEmpty(name));
        }
    }
    if has_running_node(db).await? { Err(BackupError::InUse) } else { Ok(()) }
}

fn all_names(collections: Collections) -> impl Iterator<Item = &'static str> {
    let own = TABLES.iter().map(|table| table.name).chain(DISPOSABLE.iter().copied());
    own.chain(collections.iter().map(|collection| collection.name))
}

/// Dropping a collection would undo its sharding, and the operator's own indexes.
async fn clear(db: &Database, collections: Collections) -> Result<(), Error> {
    for name in all_names(collections) {
        db.collection::<Document>(name).delete_many(doc! {}).await?;
    }
    Ok(())
}

async fn fill(db: &Database, export: &CheckedExport<'_>) -> Result<(), BackupError> {
    clear(db, export.collections).await?;
    prepare(db, export.collections).await?;
    let stored = |item| match item {
        Item::Row(table, row) => document(table, row),
        Item::Document(_, entry) => documents::document(entry),
    };
    let insert = async |name: &str, items: Vec<Item>| {
        db.collection::<Document>(name)
            .insert_many(items.into_iter().map(stored))
            .await
            .map(drop)
            .map_err(failed)
    };
    export.load(insert).await?;
    export.rebuild(Arc::new(MongoStore::on(db.clone(), export.collections))).await
}
