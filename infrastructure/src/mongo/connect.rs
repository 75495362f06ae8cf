//! Reaching the replica set and preparing the database.

use std::time::Duration;

use mongodb::bson::{Document, doc};
use mongodb::error::{Error, ErrorKind};
use mongodb::options::{
    Acknowledgment, ClientOptions, IndexOptions, ReadConcern, ReadPreference, WriteConcern,
};
use mongodb::{Client, Database, IndexModel};
use tapete_application::ports::{StoreError, StoreResult};

use super::{Appender, Finder, MongoStore, accounts};
use crate::OpenError;

const DEFAULT_DATABASE: &str = "tapete";
/// It tells our transactions from other programs', so a URL cannot change it.
pub(super) const APP_NAME: &str = "tapete";
const FORMAT: i64 = 2;
const FIRST_CONTACT: Duration = Duration::from_secs(5);
/// Longer than an election, so that losing the primary delays commands and fails none.
const PATIENCE: Duration = Duration::from_secs(20);

/// The document of `meta` that stands while an import is unfinished.
pub(super) const IMPORT_MARK: &str = "import";

impl MongoStore {
    /// The database is the one that the URL names, or else `tapete`.
    pub async fn open(url: &str) -> Result<Self, OpenError> {
        let db = reach(url).await?;
        format_of(&db).await?;
        let mark = db.collection::<Document>("meta").find_one(doc! {"_id": IMPORT_MARK}).await;
        if mark.map_err(unprepared)?.is_some() {
            return Err(OpenError::Importing);
        }
        prepare(&db).await.map_err(unprepared)?;
        Ok(Self::on(db))
    }

    pub(super) fn on(db: Database) -> Self {
        Self {
            appender: Appender::start(db.collection("commits")),
            commit_ids: Finder::start(db.collection("commits"), vec![doc! {"$project": {"_id": 1}}]),
            bearers: Finder::start(db.collection("tokens"), accounts::with_their_players()),
            db,
        }
    }
}

/// It writes nothing.
pub(super) async fn reach(url: &str) -> Result<Database, OpenError> {
    let mut options =
        ClientOptions::parse(url).await.map_err(|error| OpenError::MongoUrl(error.kind.to_string()))?;
    require_replica_set(options.clone()).await?;

    options.write_concern =
        Some(WriteConcern::builder().w(Acknowledgment::Majority).journal(true).w_timeout(PATIENCE).build());
    options.read_concern = Some(ReadConcern::majority());
    options.selection_criteria = Some(ReadPreference::Primary.into());
    options.server_selection_timeout.get_or_insert(PATIENCE);
    options.max_pool_size.get_or_insert(32);
    options.app_name = Some(APP_NAME.into());

    let client = Client::with_options(options).map_err(unprepared)?;
    Ok(client.default_database().unwrap_or_else(|| client.database(DEFAULT_DATABASE)))
}

fn unprepared(error: Error) -> OpenError {
    OpenError::MongoSetup(error.kind.to_string())
}

/// The driver would wait for ever on a primary that has frozen, or is cut off, without closing its sockets.
pub(super) async fn patiently<F: IntoFuture>(operation: F) -> StoreResult<F::Output> {
    let silence = |_| StoreError::Failed(format!("MongoDB gave no answer in {} s", PATIENCE.as_secs()));
    tokio::time::timeout(PATIENCE, operation).await.map_err(silence)
}

/// Asks a lone host directly, since a set that was never initiated looks like no server at all otherwise.
async fn require_replica_set(mut options: ClientOptions) -> Result<(), OpenError> {
    let hosts = options.hosts.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ");
    options.server_selection_timeout = Some(FIRST_CONTACT);
    options.repl_set_name = None;
    options.direct_connection = (options.hosts.len() == 1 && options.load_balanced.is_none()).then_some(true);
    let hello =
        async { Client::with_options(options)?.database("admin").run_command(doc! {"hello": 1}).await };
    match hello.await {
        Ok(reply)
            if reply.contains_key("setName") || reply.get_str("msg").is_ok_and(|it| it == "isdbgrid") =>
        {
            Ok(())
        }
        Ok(_) => Err(OpenError::MongoStandalone(hosts)),
        Err(error) => {
            let cause = match *error.kind {
                ErrorKind::ServerSelection { .. } => {
                    format!("no answer in {} s; is mongod running?", FIRST_CONTACT.as_secs())
                }
                other => other.to_string(),
            };
            Err(OpenError::MongoUnreachable { hosts, cause })
        }
    }
}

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

pub(super) async fn prepare(db: &Database) -> Result<(), Error> {
    let meta = db.collection::<Document>("meta");
    meta.update_one(doc! {"_id": "format"}, doc! {"$max": {"version": FORMAT}}).upsert(true).await?;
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
        ("mutes", doc! {"player": 1}, IndexOptions::default()),
        ("mutes", doc! {"muted": 1}, IndexOptions::default()),
        ("players", doc! {"login": 1}, unique_logins),
        ("players", doc! {"unsettled": 1}, only(doc! {"unsettled": true})),
        ("tokens", doc! {"player": 1}, IndexOptions::default()),
        ("local_names", doc! {"creator": 1}, IndexOptions::default()),
        ("banks", doc! {"owner": 1, "imported_at": 1, "_id": 1}, IndexOptions::default()),
        ("bank_parts", doc! {"upload": 1, "place": 1}, IndexOptions::default()),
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
