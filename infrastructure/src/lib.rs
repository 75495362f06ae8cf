//! Tapete's adapters: the SQLite and MongoDB stores, the clock, entropy, the scripts' sandbox, Web Push and the shipped content.

pub mod backup;
mod codec;
mod content;
mod data_folder;
mod format_1;
mod mongo;
mod passwords;
mod push;
mod questions;
mod records_file;
mod sandbox;
#[cfg(test)]
mod simulation;
mod sqlite;
mod system;
mod text;
mod words;

use std::path::PathBuf;

pub use content::{SCRIPT_TEMPLATE, SCRIPT_TYPES, SHIPPED_SCRIPTS, shipped_content};
pub use data_folder::DataFolder;
pub use mongo::MongoStore;
pub use passwords::Argon2Hasher;
pub use push::{PushServices, WebPush};
pub use questions::FILE_READERS;
pub use records_file::RecordsJson;
pub use sandbox::{WORKER_COMMAND, WorkerPool, run_worker};
pub use sqlite::SqliteStore;
pub use system::{SystemClock, SystemEntropy};
pub use text::decode_text;

/// Why a store cannot be used. Each is one line that says what to do, and none shows a password.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("cannot use the data folder {}: {cause}", path.display())]
    Folder { path: PathBuf, cause: std::io::Error },
    #[error("another Tapete server is using the data folder {}; stop it, or pass another --data-dir", .0.display())]
    Locked(PathBuf),
    #[error(
        "tapete.sqlite is missing or empty in {}, where there was a store; put it back, or import a backup into a new \
         data folder, or to start anew delete the other tapete.* files there",
        .0.display()
    )]
    DataLost(PathBuf),
    #[error(
        "the store in {} lacks the last {commits} changes to its matches: tapete.sqlite-wal has been deleted, or \
         tapete.sqlite is an older copy; put the file back, or to go on without them delete tapete.mark there",
        folder.display()
    )]
    LogLost { folder: PathBuf, commits: i64 },
    #[error(
        "the store was not migrated, since it could not be backed up first: {0}; make room, or set backup.dir"
    )]
    NoBackup(std::io::Error),
    #[error("cannot open the database {}: {cause}", path.display())]
    Sqlite { path: PathBuf, cause: String },
    #[error("the store has format {found} and this release reads up to {known}; upgrade Tapete")]
    NewerFormat { found: i64, known: i64 },
    #[error(
        "a server of an earlier release is using this store, whose format this release changes; stop it first"
    )]
    OlderServer,
    #[error("an import into this database is under way, or was cut short; if so, run `tapete import` again")]
    Importing,
    #[error("store.url is not a usable MongoDB address: {0}")]
    MongoUrl(String),
    #[error("cannot reach MongoDB at {hosts}: {cause}")]
    MongoUnreachable { hosts: String, cause: String },
    #[error(
        "MongoDB at {0} is not a replica set, which Tapete needs; one member is enough: \
         start it with `mongod --replSet rs0`, then run `mongosh --eval \"rs.initiate()\"` once"
    )]
    MongoStandalone(String),
    #[error("cannot prepare the MongoDB database: {0}")]
    MongoSetup(String),
    #[error("cannot prepare the store: {0}")]
    Store(#[from] tapete_application::ports::StoreError),
}
