//! The one port for everything that is only a keyed document.

use std::collections::BTreeMap;
use std::time::Duration;

use async_trait::async_trait;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use serde_json::{Value, from_str};

use crate::kernel::{StoreError, StoreResult};

/// Declares a kind of document, and with it a SQLite table, a MongoDB collection, their indexes and a place in
/// exports. A document is a JSON object, and the names here are those of its top-level fields.
#[derive(Debug)]
pub struct Collection {
    pub name: &'static str,
    key: &'static [&'static str],
    lookups: &'static [&'static str],
    pub(super) owners: &'static [&'static str],
    pub(super) expiry: Option<(&'static str, Duration)>,
    pub is_exported: bool,
    /// A store that has any has been used.
    pub is_content: bool,
    normalise: fn(&str) -> Option<String>,
}

impl Collection {
    /// The values of the `key` fields, with `:` between them, are unique.
    pub const fn of<D: Serialize + DeserializeOwned>(
        name: &'static str,
        key: &'static [&'static str],
    ) -> Self {
        let normalise = |json: &str| serde_json::to_string(&from_str::<D>(json).ok()?).ok();
        Self {
            name,
            key,
            lookups: &[],
            owners: &[],
            expiry: None,
            is_exported: true,
            is_content: true,
            normalise,
        }
    }

    /// Each holds a text, a whole number or null.
    pub const fn indexed_by(self, lookups: &'static [&'static str]) -> Self {
        Self { lookups, ..self }
    }

    /// The document is erased with any player whose id is in one of these. They are indexed.
    pub const fn erased_with(self, owners: &'static [&'static str]) -> Self {
        Self { owners, ..self }
    }

    /// The document is deleted, within the hour, once the time in this field is that old. It is indexed.
    pub const fn expiring(self, field: &'static str, life: Duration) -> Self {
        Self { expiry: Some((field, life)), ..self }
    }

    /// For what matters only while a server runs.
    pub const fn not_exported(self) -> Self {
        Self { is_exported: false, ..self }
    }

    /// For what a store has before anyone uses it.
    pub const fn not_content(self) -> Self {
        Self { is_content: false, ..self }
    }

    pub fn indexes(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.lookups.iter().chain(self.owners).copied().chain(self.expiry.map(|(field, _)| field))
    }

    /// The JSON as this release would write it. `None` if it is no such document.
    pub fn normalise(&self, json: &str) -> Option<String> {
        (self.normalise)(json)
    }

    pub fn entry(&self, json: String) -> StoreResult<Entry> {
        let read = || {
            let fields: BTreeMap<&str, &RawValue> = from_str(&json).ok()?;
            let value = |name| fields.get(name).map_or(Some(Value::Null), |raw| from_str(raw.get()).ok());
            let part = |&name| match value(name)? {
                Value::String(text) => Some(text),
                number => Some(format!("{:020}", number.as_u64()?)),
            };
            let key = self.key.iter().map(part).collect::<Option<Vec<_>>>()?.join(":");
            Some((key, self.indexes().map(|name| Some((name, value(name)?))).collect::<Option<_>>()?))
        };
        let unreadable = || StoreError::Unreadable(format!("a document in {}", self.name));
        let (key, indexed) = read().ok_or_else(unreadable)?;
        Ok(Entry { key, indexed, json })
    }
}

/// A document as a store takes it.
#[derive(Clone, Debug)]
pub struct Entry {
    pub key: String,
    pub indexed: Vec<(&'static str, Value)>,
    pub json: String,
}

/// Which documents. A field must be one of the collection's indexes.
#[derive(Clone, Debug)]
pub enum Filter {
    All,
    Key(String),
    Is(&'static str, String),
    IsNull(&'static str),
    Below(&'static str, i64),
}

/// What must stand under a key for a write to happen.
#[derive(Clone, Debug)]
pub enum Expected {
    Anything,
    Nothing,
    /// This very text.
    Json(String),
}

#[async_trait]
pub trait DocumentStore: Send + Sync {
    /// Those that it was opened with.
    fn collections(&self) -> &'static [&'static Collection];

    /// The JSON of each, in the order of their keys.
    async fn find_documents(&self, collection: &Collection, filter: Filter) -> StoreResult<Vec<String>>;

    /// In order.
    async fn find_keys(&self, collection: &Collection, filter: Filter) -> StoreResult<Vec<String>>;

    /// Compare and swap. Says whether it wrote. An entry has at most 12 MB.
    async fn swap_document(
        &self,
        collection: &Collection,
        expected: Expected,
        new: Entry,
    ) -> StoreResult<bool>;

    /// Says how many there were.
    async fn delete_documents(&self, collection: &Collection, filter: Filter) -> StoreResult<u64>;
}
