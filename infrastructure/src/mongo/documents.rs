//! A document has its key as `_id`, its text as `json`, and a copy of each indexed field.

use async_trait::async_trait;
use futures_util::TryStreamExt;
use mongodb::bson::{Bson, Document, doc};
use mongodb::{Database, IndexModel};
use serde_json::Value;
use tapete_application::ports::{Collection, DocumentStore, Entry, Expected, Filter, StoreResult};

use super::connect::{InTime, patiently};
use super::{MongoStore, collect, failed, is_duplicate, text};

pub(super) fn document(Entry { key, indexed, json }: Entry) -> Document {
    let mut document = doc! {"_id": key, "json": json};
    document.extend(indexed.into_iter().map(|(field, value)| {
        let copy = match value {
            Value::String(text) => text.into(),
            other => Bson::from(other.as_i64()),
        };
        (field.to_owned(), copy)
    }));
    document
}

/// Makes whatever index is missing. Documents that are older than it get their copy of its field first.
pub(super) async fn declare(db: &Database, collection: &Collection) -> StoreResult<()> {
    let stored = db.collection::<Document>(collection.name);
    // A collection that does not exist has no list.
    let known = stored.list_index_names().await.unwrap_or_default();
    for field in collection.indexes().filter(|field| !known.contains(&format!("{field}_1__id_1"))) {
        let mut lacking = stored.find(doc! {field: {"$exists": false}}).await.map_err(failed)?;
        while let Some(old) = lacking.try_next().await.map_err(failed)? {
            let (key, json) = (text(&old, "_id")?, text(&old, "json")?);
            let new = document(collection.entry(json.into())?);
            stored.replace_one(doc! {"_id": key, "json": json}, new).await.map_err(failed)?;
        }
        stored
            .create_index(IndexModel::builder().keys(doc! {field: 1, "_id": 1}).build())
            .await
            .map_err(failed)?;
    }
    Ok(())
}

fn query(filter: Filter) -> Document {
    match filter {
        Filter::All => doc! {},
        Filter::Key(key) => doc! {"_id": key},
        Filter::Is(field, text) => doc! {field: text},
        Filter::IsNull(field) => doc! {field: null},
        Filter::Below(field, number) => doc! {field: {"$lt": number}},
    }
}

impl MongoStore {
    async fn select(&self, field: &str, collection: &Collection, filter: Filter) -> StoreResult<Vec<String>> {
        let stored = self.db.collection(collection.name);
        let find = stored.find(query(filter)).projection(doc! {field: 1}).sort(doc! {"_id": 1});
        collect(find, |found| Ok(text(found, field)?.to_owned())).await
    }
}

#[async_trait]
impl DocumentStore for MongoStore {
    fn collections(&self) -> &'static [&'static Collection] {
        self.collections
    }

    async fn find_documents(&self, collection: &Collection, filter: Filter) -> StoreResult<Vec<String>> {
        self.select("json", collection, filter).await
    }

    async fn find_keys(&self, collection: &Collection, filter: Filter) -> StoreResult<Vec<String>> {
        self.select("_id", collection, filter).await
    }

    async fn swap_document(
        &self,
        collection: &Collection,
        expected: Expected,
        new: Entry,
    ) -> StoreResult<bool> {
        let (stored, key, new) =
            (self.db.collection::<Document>(collection.name), new.key.clone(), document(new));
        let write = async {
            match expected {
                Expected::Anything => {
                    stored.replace_one(doc! {"_id": key}, new).upsert(true).await.map(|_| true)
                }
                Expected::Json(old) => stored
                    .replace_one(doc! {"_id": key, "json": old}, new)
                    .await
                    .map(|it| it.matched_count > 0),
                Expected::Nothing => match stored.insert_one(new).await {
                    Err(error) if is_duplicate(&error) => Ok(false),
                    outcome => outcome.map(|_| true),
                },
            }
        };
        patiently(write).await?.map_err(failed)
    }

    async fn delete_documents(&self, collection: &Collection, filter: Filter) -> StoreResult<u64> {
        let stored = self.db.collection::<Document>(collection.name);
        Ok(stored.delete_many(query(filter)).in_time().await?.deleted_count)
    }
}
