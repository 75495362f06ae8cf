//! Each collection is a table of keys and JSON, with an index on each declared field of the JSON.

use async_trait::async_trait;
use rusqlite::types::Value;
use rusqlite::{Connection, params_from_iter};
use tapete_application::ports::{Collection, DocumentStore, Entry, Expected, Filter, StoreResult};

use super::{SqliteStore, execute};

/// Makes whatever table or index is missing.
pub(super) fn declare(db: &Connection, collection: &Collection) -> rusqlite::Result<()> {
    let name = collection.name;
    db.execute_batch(&format!(
        "CREATE TABLE IF NOT EXISTS {name} (key TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT"
    ))?;
    collection.indexes().try_for_each(|field| {
        db.execute_batch(&format!(
            "CREATE INDEX IF NOT EXISTS {name}_by_{field} ON {name} (json ->> '{field}', key)"
        ))
    })
}

pub(super) fn insert(db: &Connection, collection: &Collection, entry: Entry) -> rusqlite::Result<usize> {
    execute(db, &format!("INSERT INTO {} VALUES (?, ?)", collection.name), (entry.key, entry.json))
}

/// With its parameter, if it has one.
fn clause(collection: &Collection, filter: Filter) -> (String, Option<Value>) {
    let (condition, parameter) = match filter {
        Filter::All => ("TRUE".into(), None),
        Filter::Key(key) => ("key = ?".into(), Some(key.into())),
        Filter::Is(field, text) => (format!("json ->> '{field}' = ?"), Some(text.into())),
        Filter::IsNull(field) => (format!("json ->> '{field}' IS NULL"), None),
        Filter::Below(field, number) => (format!("json ->> '{field}' < ?"), Some(number.into())),
    };
    (format!("FROM {} WHERE {condition}", collection.name), parameter)
}

impl SqliteStore {
    async fn select(
        &self,
        column: &str,
        collection: &Collection,
        filter: Filter,
    ) -> StoreResult<Vec<String>> {
        // With a range, `+` keeps SQLite from reading every row in the order of the keys.
        let order = if let Filter::Below(..) = filter { "+key" } else { "key" };
        let (clause, parameter) = clause(collection, filter);
        let sql = format!("SELECT {column} {clause} ORDER BY {order}");
        self.read_texts(sql, params_from_iter(parameter), |[text]| Ok(text)).await
    }
}

#[async_trait]
impl DocumentStore for SqliteStore {
    fn collections(&self) -> &'static [&'static Collection] {
        self.collections
    }

    async fn find_documents(&self, collection: &Collection, filter: Filter) -> StoreResult<Vec<String>> {
        self.select("json", collection, filter).await
    }

    async fn find_keys(&self, collection: &Collection, filter: Filter) -> StoreResult<Vec<String>> {
        self.select("key", collection, filter).await
    }

    async fn swap_document(
        &self,
        collection: &Collection,
        expected: Expected,
        new: Entry,
    ) -> StoreResult<bool> {
        let name = collection.name;
        let (sql, old) = match expected {
            Expected::Anything => (format!("REPLACE INTO {name} VALUES (?1, ?2)"), None),
            Expected::Nothing => (format!("INSERT INTO {name} VALUES (?1, ?2) ON CONFLICT DO NOTHING"), None),
            Expected::Json(old) => {
                (format!("UPDATE {name} SET json = ?2 WHERE key = ?1 AND json = ?3"), Some(old))
            }
        };
        let parameters = params_from_iter([new.key, new.json].into_iter().chain(old));
        self.writer.write(move |db| Ok(execute(db, &sql, parameters)? > 0)).await
    }

    async fn delete_documents(&self, collection: &Collection, filter: Filter) -> StoreResult<u64> {
        let (clause, parameter) = clause(collection, filter);
        self.writer
            .write(
                move |db| Ok(execute(db, &format!("DELETE {clause}"), params_from_iter(parameter))? as u64),
            )
            .await
    }
}
