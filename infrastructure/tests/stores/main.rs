//! One contract for both stores. The MongoDB half needs `mongod`, so plain `cargo test` lists it as ignored.
#![cfg(test)]

mod accounts;
mod bests;
mod chat;
mod documents;
mod log;
mod mongod;
mod nodes;
mod opening;
mod players;
mod read_models;
mod samples;
mod signals;

/// Runs each named case, an `async fn(&dyn Store)`, on an empty store of each kind.
macro_rules! contract {
    ($($case:ident),+ $(,)?) => {
        mod sqlite {
            $(#[tokio::test]
            async fn $case() {
                let folder = tempfile::tempdir().unwrap();
                super::$case(&tapete_infrastructure::SqliteStore::open_with(folder.path(), $crate::documents::KINDS).unwrap()).await;
            })+
        }

        mod mongodb {
            $(#[tokio::test]
            #[ignore = "needs mongod; scripts/test runs it"]
            async fn $case() {
                let mongod = $crate::mongod::Mongod::replica_set().await;
                super::$case(&tapete_infrastructure::MongoStore::open_with(&mongod.fresh_url(), $crate::documents::KINDS).await.unwrap()).await;
            })+
        }
    };
}
use contract;
