//! Keyed documents, as rooms use them.

mod port;

pub use port::{Collection, DocumentStore, Entry, Expected, Filter};

use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tapete_domain::{PlayerId, Timestamp};

use super::ports::{StoreError, StoreResult, readable};

/// A rival's write takes a moment to reach a majority of MongoDB's members, and so to be read.
const UNTIL_READABLE: Duration = Duration::from_millis(10);
const MAX_ATTEMPTS: usize = 500;

/// Its collection must be among those with which the store is opened.
pub trait Document: Serialize + DeserializeOwned + Send + Sync {
    const COLLECTION: &'static Collection;
}

/// A document as it was read, which a swap can replace.
pub struct Stored<D> {
    pub document: D,
    json: String,
}

/// What an export found damaged, and so carries as text.
#[derive(Serialize, Deserialize)]
pub struct DamagedRow {
    /// Its table, and a hash of its text.
    pub id: String,
    pub text: String,
}

impl Document for DamagedRow {
    const COLLECTION: &Collection = &Collection::of::<Self>("damaged_rows", &["id"]);
}

#[derive(Clone)]
pub struct Documents(Arc<dyn DocumentStore>);

impl Filter {
    pub fn key(key: impl Display) -> Self {
        Self::Key(key.to_string())
    }

    pub fn is(field: &'static str, value: impl Display) -> Self {
        Self::Is(field, value.to_string())
    }
}

impl Documents {
    pub fn new(store: Arc<dyn DocumentStore>) -> Self {
        Self(store)
    }

    pub async fn get<D: Document>(&self, key: impl Display) -> StoreResult<Option<D>> {
        Ok(self.get_to_swap(key).await?.map(|stored| stored.document))
    }

    /// A damaged one is deleted if it is no user's content, since it can be made again.
    pub async fn get_to_swap<D: Document>(&self, key: impl Display) -> StoreResult<Option<Stored<D>>> {
        let key = key.to_string();
        let Some(json) = self.0.find_documents(D::COLLECTION, Filter::key(&key)).await?.pop() else {
            return Ok(None);
        };
        match decode(&json) {
            Err(error) if !(D::COLLECTION.is_exported && D::COLLECTION.is_content) => {
                tracing::error!("{key:?} is made anew: {error}");
                self.delete::<D>(Filter::key(key)).await.map(|_| None)
            }
            document => Ok(Some(Stored { document: document?, json })),
        }
    }

    /// Those that can be read, in the order of their keys.
    pub async fn find<D: Document>(&self, filter: Filter) -> StoreResult<Vec<D>> {
        Ok(readable(self.0.find_documents(D::COLLECTION, filter).await?.iter().map(|json| decode(json))))
    }

    /// For a caller that must miss none.
    pub async fn find_every<D: Document>(&self, filter: Filter) -> StoreResult<Vec<D>> {
        self.0.find_documents(D::COLLECTION, filter).await?.iter().map(|json| decode(json)).collect()
    }

    pub async fn keys<D: Document>(&self, filter: Filter) -> StoreResult<Vec<String>> {
        self.0.find_keys(D::COLLECTION, filter).await
    }

    /// Replaces whatever has its key.
    pub async fn put<D: Document>(&self, document: &D) -> StoreResult<()> {
        self.0.swap_document(D::COLLECTION, Expected::Anything, entry(document)?).await.map(drop)
    }

    /// Writes only if `old` still stands under the key, or with `None` if nothing does. Says whether it did.
    pub async fn swap<D: Document>(&self, old: Option<Stored<D>>, new: &D) -> StoreResult<bool> {
        let expected = old.map_or(Expected::Nothing, |old| Expected::Json(old.json));
        self.0.swap_document(D::COLLECTION, expected, entry(new)?).await
    }

    /// For what the first server on a store draws, and all others then read.
    pub async fn get_or_draw<D: Document>(&self, key: &str, draw: impl FnOnce() -> D) -> StoreResult<D> {
        match self.get(key).await? {
            Some(known) => Ok(known),
            None => self.insert_or_get(draw()).await,
        }
    }

    /// The first to be stored under its key, which may be this one.
    pub async fn insert_or_get<D: Document>(&self, document: D) -> StoreResult<D> {
        let entry = entry(&document)?;
        for _ in 0..MAX_ATTEMPTS {
            if self.0.swap_document(D::COLLECTION, Expected::Nothing, entry.clone()).await? {
                return Ok(document);
            }
            if let Some(first) = self.get(&entry.key).await? {
                return Ok(first);
            }
            tokio::time::sleep(UNTIL_READABLE).await;
        }
        Err(StoreError::Failed(format!("a key of {} is taken, and cannot be read", D::COLLECTION.name)))
    }

    /// Changes the document under a key, whoever else does at once. `None` if there is none, or `change` gives none.
    pub async fn change<D: Document>(
        &self,
        key: impl Display,
        change: impl Fn(&D) -> Option<D>,
    ) -> StoreResult<Option<D>> {
        let key = key.to_string();
        for _ in 0..MAX_ATTEMPTS {
            let old = self.get_to_swap::<D>(&key).await?;
            let Some(new) = old.as_ref().and_then(|old| change(&old.document)) else { return Ok(None) };
            if self.swap(old, &new).await? {
                return Ok(Some(new));
            }
            tokio::time::sleep(UNTIL_READABLE).await;
        }
        Err(StoreError::Failed(format!("a document in {} keeps changing", D::COLLECTION.name)))
    }

    /// Says how many there were.
    pub async fn delete<D: Document>(&self, filter: Filter) -> StoreResult<u64> {
        self.0.delete_documents(D::COLLECTION, filter).await
    }

    /// Deletes what is [erased with](Collection::erased_with) this player.
    pub async fn erase(&self, player: PlayerId) -> StoreResult<()> {
        for collection in self.0.collections() {
            for field in collection.owners {
                self.0.delete_documents(collection, Filter::is(field, player)).await?;
            }
        }
        Ok(())
    }

    pub async fn delete_expired(&self, now: Timestamp) -> StoreResult<()> {
        for collection in self.0.collections() {
            if let Some((field, life)) = collection.expiry {
                self.0.delete_documents(collection, Filter::Below(field, (now - life).unix_ms())).await?;
            }
        }
        Ok(())
    }
}

fn entry<D: Document>(document: &D) -> StoreResult<Entry> {
    let json = serde_json::to_string(document).map_err(|error| StoreError::Failed(error.to_string()))?;
    D::COLLECTION.entry(json)
}

/// Serde's own message may quote a secret.
fn decode<D: Document>(json: &str) -> StoreResult<D> {
    serde_json::from_str(json)
        .map_err(|_| StoreError::Unreadable(format!("a document in {}", D::COLLECTION.name)))
}
