//! Takes a database from format 1 to 2, a batch of documents at a time. No transaction is large enough, so every
//! step can be repeated, and by several nodes at once.

use std::collections::HashMap;

use futures_util::TryStreamExt;
use mongodb::Database;
use mongodb::bson::{Document, doc};
use serde_json::{Value, json};
use tapete_application::COLLECTIONS;
use tapete_application::ports::{Collection, StoreError, StoreResult};

use super::{collect, documents, failed, text, update_all};
use crate::format_1;

/// In bytes of JSON. With one large document more, a command is still within MongoDB's 16 MiB.
const BATCH_BYTES: usize = 200_000;

/// The indexes of format 1 that are of no more use.
const OLD_INDEXES: [(&str, &str); 5] = [
    ("mutes", "player_1"),
    ("mutes", "muted_1"),
    ("local_names", "creator_1"),
    ("banks", "owner_1_imported_at_1__id_1"),
    ("bank_parts", "upload_1_place_1"),
];

/// Reads the documents of either format.
pub(super) struct Upgrade {
    /// Of each upload that a bank of format 1 points at.
    owners: HashMap<String, Value>,
}

fn of_format_1() -> Document {
    doc! {"json": {"$exists": false}}
}

impl Upgrade {
    pub(super) async fn of(db: &Database) -> StoreResult<Self> {
        let owner =
            |head: &Document| Ok((text(head, "upload")?.to_owned(), json!(head.get_str("owner").ok())));
        Ok(Self {
            owners: collect(db.collection("banks").find(of_format_1()), owner).await?.into_iter().collect(),
        })
    }

    /// `None` for a part of a bank that a failure left behind, or that has been rewritten already.
    pub(super) fn json(&self, collection: &str, old: &Document) -> StoreResult<Option<String>> {
        let (field, number) = (|name| old.get_str(name).ok(), |name| old.get_i64(name).ok());
        let parsed = |name| serde_json::from_str::<Value>(field(name)?).ok();
        if let Some(json) = field("json") {
            return Ok(Some(json.into()));
        }
        let owner = field("upload").and_then(|upload| self.owners.get(upload));
        if collection == "bank_parts" && owner.is_none() {
            return Ok(None);
        }
        let (id, upload) = (field("_id"), json!(field("upload")));
        let read = || {
            Some(match collection {
                "local_names" => {
                    json!({"match_id": id?, "creator_id": field("creator")?, "names": parsed("names")?})
                }
                "chat_off" => json!({"match_id": id?}),
                "mutes" => json!({"player_id": field("player")?, "muted_id": field("muted")?}),
                "rendezvous" => {
                    json!({"name": id?, "match_id": field("match")?, "asked_at": number("asked_at")?})
                }
                "idempotency_keys" => {
                    let (player, key) = id?.split_once(':')?;
                    json!({"player_id": player, "key": key, "request": field("request")?,
                           "created": field("created")?, "claimed_at": number("claimed_at")?})
                }
                "banks" => format_1::bank_head(parsed("body")?, &upload)?,
                "bank_parts" => {
                    format_1::bank_part(&upload, number("place")?, owner?, parsed("questions")?.as_array()?)
                }
                _ => return None,
            })
        };
        let unreadable = || StoreError::Unreadable(format!("a document in {collection}"));
        Ok(Some(read().ok_or_else(unreadable)?.to_string()))
    }

    async fn rewrite(&self, db: &Database, collection: &Collection) -> StoreResult<()> {
        let (name, mut batch, mut bytes) = (collection.name, Vec::new(), 0);
        let mut old = db.collection::<Document>(name).find(of_format_1()).await.map_err(failed)?;
        while let Some(found) = old.try_next().await.map_err(failed)? {
            let Some(json) = self.json(name, &found)? else { continue };
            bytes += json.len();
            let entry = collection.entry(json)?;
            // Only parts get new keys. Elsewhere a node that is done may have changed or deleted the document.
            let (is_moved, mut which) = (name == "bank_parts", doc! {"_id": &entry.key});
            which.extend((!is_moved).then(of_format_1).into_iter().flatten());
            batch.push(doc! {"q": which, "u": documents::document(entry), "upsert": is_moved});
            if bytes >= BATCH_BYTES {
                update_all(db, name, std::mem::take(&mut batch)).await?;
                bytes = 0;
            }
        }
        update_all(db, name, batch).await
    }
}

pub(super) async fn to_format_2(db: &Database) -> StoreResult<()> {
    let upgrade = Upgrade::of(db).await?;
    // Parts come first, as they learn their owner from a head that is not yet rewritten.
    let (parts, others): (Vec<_>, Vec<_>) = COLLECTIONS.iter().partition(|it| it.name == "bank_parts");
    for &collection in parts.into_iter().chain(others) {
        upgrade.rewrite(db, collection).await?;
    }
    db.collection::<Document>("bank_parts").delete_many(of_format_1()).await.map_err(failed)?;

    let bests = db.collection::<Document>("bests");
    for old in bests.distinct("setup", doc! {}).await.map_err(failed)? {
        if let Some(new) = old.as_str().and_then(format_1::bests_key) {
            bests.update_many(doc! {"setup": old}, doc! {"$set": {"setup": new}}).await.map_err(failed)?;
        }
    }
    for (collection, index) in OLD_INDEXES {
        // It may be gone already, and one that stays does no harm.
        _ = db.collection::<Document>(collection).drop_index(index).await;
    }
    Ok(())
}
