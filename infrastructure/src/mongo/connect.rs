//! Reaching the replica set and preparing the database.

use std::time::{Duration, Instant};

use futures_util::FutureExt;
use futures_util::future::Map;
use mongodb::bson::{Document, doc};
use mongodb::error::{Error, ErrorKind};
use mongodb::options::{Acknowledgment, ClientOptions, ReadConcern, ReadPreference, WriteConcern};
use mongodb::{Client, Database};
use tapete_application::COLLECTIONS;
use tapete_application::ports::{Collection, StoreError, StoreResult};
use tokio::time::Timeout;
use tokio::time::error::Elapsed;

use super::schema::{FORMAT, format_of, prepare};
use super::{Appender, Finder, MongoStore, accounts, collect, failed};
use crate::OpenError;

const DEFAULT_DATABASE: &str = "tapete";
/// It tells our transactions from other programs', so a URL cannot change it.
pub(super) const APP_NAME: &str = "tapete";
const FIRST_CONTACT: Duration = Duration::from_secs(5);
/// Longer than an election, so that losing the primary delays commands and fails none.
const PATIENCE: Duration = Duration::from_secs(20);

/// Long enough for a running server's heartbeat to change.
const LISTEN_FOR: Duration = Duration::from_millis(1_500);

/// The document of `meta` that stands while an import is unfinished.
pub(super) const IMPORT_MARK: &str = "import";

impl MongoStore {
    pub async fn open(url: &str) -> Result<Self, OpenError> {
        Self::open_with(url, COLLECTIONS).await
    }

    pub async fn exists_at(url: &str) -> Result<bool, OpenError> {
        Ok(format_of(&reach(url).await?).await?.is_some())
    }

    /// The database is the one that the URL names, or else `tapete`.
    pub async fn open_with(
        url: &str,
        collections: &'static [&'static Collection],
    ) -> Result<Self, OpenError> {
        let db = reach(url).await?;
        let format = format_of(&db).await?;
        let mark = db.collection::<Document>("meta").find_one(doc! {"_id": IMPORT_MARK}).await;
        if mark.map_err(unprepared)?.is_some() {
            return Err(OpenError::Importing);
        }
        // A fellow node may have migrated it meanwhile, and be the one that runs.
        let is_older = |format: Option<i64>| format.is_some_and(|found| found < FORMAT);
        if is_older(format) && has_running_node(&db).await? && is_older(format_of(&db).await?) {
            return Err(OpenError::OlderServer);
        }
        prepare(&db, collections).await?;
        Ok(Self::on(db, collections))
    }

    pub(super) fn on(db: Database, collections: &'static [&'static Collection]) -> Self {
        Self {
            appender: Appender::start(db.collection("commits")),
            commit_ids: Finder::start(db.collection("commits"), vec![doc! {"$project": {"_id": 1}}]),
            bearers: Finder::start(db.collection("tokens"), accounts::with_their_players()),
            confirmed_at: Instant::now().into(),
            db,
            collections,
        }
    }
}

pub(super) async fn has_running_node(db: &Database) -> Result<bool, OpenError> {
    let nodes = db.collection::<Document>("nodes");
    let heartbeats =
        async || collect(nodes.find(doc! {}).sort(doc! {"_id": 1}), |beat| Ok(beat.clone())).await;
    let before = heartbeats().await?;
    if !before.is_empty() {
        tokio::time::sleep(LISTEN_FOR).await;
    }
    Ok(heartbeats().await? != before)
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

pub(super) fn unprepared(error: Error) -> OpenError {
    OpenError::MongoSetup(error.kind.to_string())
}

/// The driver would wait for ever on a primary that has frozen, or is cut off, without closing its sockets.
pub(super) async fn patiently<F: IntoFuture>(operation: F) -> StoreResult<F::Output> {
    tokio::time::timeout(PATIENCE, operation).await.map_err(silence)
}

/// Gives any one operation [`patiently`]'s time.
pub(super) trait InTime<T>: IntoFuture<Output = Result<T, Error>> + Sized {
    fn in_time(self) -> Map<Timeout<Self::IntoFuture>, Settle<T>> {
        tokio::time::timeout(PATIENCE, self).map(|outcome| outcome.map_err(silence)?.map_err(failed))
    }
}

type Settle<T> = fn(Result<Result<T, Error>, Elapsed>) -> StoreResult<T>;

impl<T, F: IntoFuture<Output = Result<T, Error>>> InTime<T> for F {}

fn silence(_: Elapsed) -> StoreError {
    StoreError::Failed(format!("MongoDB gave no answer in {} s", PATIENCE.as_secs()))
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
