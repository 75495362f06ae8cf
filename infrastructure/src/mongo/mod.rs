//! The store for several nodes: a MongoDB replica set.

mod accounts;
mod appender;
pub(crate) mod backup;
mod bests;
mod chat;
mod connect;
mod documents;
mod finder;
mod inserts;
mod log;
mod migration;
mod nodes;
mod players;
mod records;
mod schema;
mod signals;
mod summaries;
mod transaction;

use std::fmt::Display;
use std::time::Instant;

use appender::Appender;
use connect::InTime;
use finder::Finder;
use futures_util::TryStreamExt;
use mongodb::action::Find;
use mongodb::bson::{Document, doc};
use mongodb::error::{Error, ErrorKind, WriteFailure};
use mongodb::{Collection, Database};
use tapete_application::ports::{MatchLog, StoreError, StoreResult};

use crate::backup::Collections;
use crate::backup::tables::is_accounted_for;

const DUPLICATE_KEY: i32 = 11000;

/// Writes wait for a majority's journals, and reads see only what a majority has.
pub struct MongoStore {
    db: Database,
    appender: Appender,
    /// Nearly every request checks a match and a token against the store.
    commit_ids: Finder,
    bearers: Finder,
    /// When the last linearizable read began.
    confirmed_at: tokio::sync::Mutex<Instant>,
    collections: Collections,
}

impl MongoStore {
    fn collection(&self, name: &str) -> Collection<Document> {
        debug_assert!(is_accounted_for(name), "list {name} in backup/tables.rs, or exports will lose it");
        self.db.collection(name)
    }

    /// Reads again, once reads are known to be current, where the answer would have someone refused.
    async fn confirmed<T, F>(&self, read: impl Fn() -> F, is_missing: fn(&T) -> bool) -> StoreResult<T>
    where
        F: Future<Output = StoreResult<T>>,
    {
        let first = read().await?;
        if !is_missing(&first) {
            return Ok(first);
        }
        self.confirm_current().await?;
        read().await
    }

    async fn find_by_id(&self, collection: &str, id: impl Display) -> StoreResult<Option<Document>> {
        self.collection(collection).find_one(doc! {"_id": id.to_string()}).in_time().await
    }
}

/// Runs a query, and turns each document into a value.
async fn collect<T>(
    find: Find<'_, Document>,
    value: impl Fn(&Document) -> StoreResult<T>,
) -> StoreResult<Vec<T>> {
    // Each batch has its own time, so a long scan is not taken for silence.
    let (mut cursor, mut values) = (find.in_time().await?, Vec::new());
    while let Some(document) = cursor.try_next().in_time().await? {
        values.push(value(&document)?);
    }
    Ok(values)
}

/// By the `update` command, as the driver's own bulk write needs MongoDB 8.
async fn update_all(db: &Database, collection: &str, updates: Vec<Document>) -> StoreResult<()> {
    if updates.is_empty() {
        return Ok(());
    }
    let durably = doc! {"w": "majority", "j": true};
    let command = doc! {"update": collection, "updates": updates, "ordered": false, "writeConcern": durably};
    let reply = db.run_command(command).in_time().await?;
    match reply.get("writeErrors").or(reply.get("writeConcernError")) {
        Some(error) => Err(StoreError::Failed(error.to_string())),
        None => Ok(()),
    }
}

fn text<'a>(document: &'a Document, field: &str) -> StoreResult<&'a str> {
    document.get_str(field).map_err(|error| StoreError::Unreadable(error.to_string()))
}

fn number(document: &Document, field: &str) -> StoreResult<u64> {
    document.get_i64(field).map(i64::unsigned_abs).map_err(|error| StoreError::Unreadable(error.to_string()))
}

fn one_of(values: &[impl Display]) -> Document {
    doc! {"$in": values.iter().map(ToString::to_string).collect::<Vec<_>>()}
}

/// The error's kind alone: the whole of it can quote a document.
fn failed(error: Error) -> StoreError {
    match *error.kind {
        ErrorKind::InsertMany(_) => StoreError::Failed("MongoDB did not confirm a write".into()),
        kind => StoreError::Failed(kind.to_string()),
    }
}

/// Whether a write failed only because a unique key was taken.
fn is_duplicate(error: &Error) -> bool {
    match &*error.kind {
        ErrorKind::Write(WriteFailure::WriteError(error)) => error.code == DUPLICATE_KEY,
        ErrorKind::InsertMany(errors) => {
            errors.write_concern_error.is_none()
                && errors.write_errors.iter().flatten().all(|it| it.code == DUPLICATE_KEY)
        }
        _ => false,
    }
}
