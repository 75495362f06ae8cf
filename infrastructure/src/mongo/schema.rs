//! A database's format and indexes.

use std::time::Duration;

use mongodb::bson::{Document, doc};
use mongodb::error::Error;
use mongodb::options::IndexOptions;
use mongodb::{Database, IndexModel};
use tapete_application::ports::Collection;

use super::connect::unprepared;
use super::{documents, migration};
use crate::OpenError;

pub(super) const FORMAT: i64 = 2;

/// `None` for a new database. A newer format is refused.
pub(super) async fn format_of(db: &Database) -> Result<Option<i64>, OpenError> {
    #[derive(serde::Deserialize)]
    struct Format {
        version: i64,
    }
    match db.collection::<Format>("meta").find_one(doc! {"_id": "format"}).await.map_err(unprepared)? {
        Some(Format { version: found }) if found > FORMAT => {
            Err(OpenError::NewerFormat { found, known: FORMAT })
        }
        format => Ok(format.map(|format| format.version)),
    }
}

/// The new format is written first, which keeps earlier releases out, with a mark that stands until the rest is done.
pub(super) async fn prepare(db: &Database, collections: &[&Collection]) -> Result<(), OpenError> {
    let (meta, format) = (db.collection::<Document>("meta"), doc! {"_id": "format"});
    let (older, begin) =
        (doc! {"_id": "format", "version": 1}, doc! {"$set": {"version": FORMAT, "migrating": true}});
    meta.update_one(older, begin).await.map_err(unprepared)?;
    meta.update_one(format.clone(), doc! {"$max": {"version": FORMAT}})
        .upsert(true)
        .await
        .map_err(unprepared)?;
    if meta.find_one(doc! {"_id": "format", "migrating": true}).await.map_err(unprepared)?.is_some() {
        migration::to_format_2(db).await?;
        meta.update_one(format, doc! {"$unset": {"migrating": ""}}).await.map_err(unprepared)?;
    }
    for collection in collections {
        documents::declare(db, collection).await?;
    }
    prepare_own_collections(db).await.map_err(unprepared)
}

async fn prepare_own_collections(db: &Database) -> Result<(), Error> {
    let only = |filter| IndexOptions::builder().partial_filter_expression(filter).build();
    let mut unique_logins = only(doc! {"login": {"$gt": ""}});
    unique_logins.unique = Some(true);
    let indexes = [
        ("commits", doc! {"unsettled": 1}, only(doc! {"unsettled": true})),
        ("signals", doc! {"sent_at": 1}, IndexOptions::builder().expire_after(Duration::ZERO).build()),
        ("ledger", doc! {"match": 1}, IndexOptions::builder().unique(true).build()),
        ("summaries", doc! {"created_at": -1, "_id": -1}, only(doc! {"public": true})),
        ("summaries", doc! {"status": 1, "created_at": -1, "_id": -1}, only(doc! {"public": true})),
        ("summaries", doc! {"players": 1, "created_at": -1, "_id": -1}, IndexOptions::default()),
        (
            "summaries",
            doc! {"players": 1, "status": 1, "created_at": -1, "_id": -1},
            only(doc! {"over": false}),
        ),
        ("chat", doc! {"match": 1, "draft": 1}, IndexOptions::builder().unique(true).build()),
        ("chat", doc! {"player": 1}, IndexOptions::default()),
        ("players", doc! {"login": 1}, unique_logins),
        ("players", doc! {"unsettled": 1}, only(doc! {"unsettled": true})),
        ("tokens", doc! {"player": 1}, IndexOptions::default()),
        ("bests", doc! {"setup": 1, "player": 1}, IndexOptions::builder().unique(true).build()),
        ("bests", doc! {"setup": 1, "score": -1}, IndexOptions::default()),
        (
            "standings",
            doc! {"leaderboard": 1, "merit": -1, "reached_at": 1, "player": 1},
            IndexOptions::default(),
        ),
    ];
    for (collection, keys, options) in indexes {
        db.collection::<Document>(collection)
            .create_index(IndexModel::builder().keys(keys).options(options).build())
            .await?;
    }
    let checkpoints = db.collection::<Document>("checkpoints");
    checkpoints
        .update_one(
            doc! {"_id": "records"},
            doc! {"$setOnInsert": {"revision": 0_i64, "number": 0_i64, "tables": "{}"}},
        )
        .upsert(true)
        .await?;
    Ok(())
}
