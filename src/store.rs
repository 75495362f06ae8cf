//! Opens the store that the settings name. It takes no lock, so a command can use it beside a running server.

use std::sync::{Arc, LazyLock};

use anyhow::bail;
use tapete_application::ports::Store;
use tapete_application::{OperatorRooms, Ports};
use tapete_domain::Language;
use tapete_domain::games::script::Sandbox;
use tapete_infrastructure::{
    Argon2Hasher, FILE_READERS, MongoStore, SHIPPED_SCRIPTS, SqliteStore, SystemClock, SystemEntropy,
    WebPush, WorkerPool, shipped_content,
};
use tapete_messages::Messages;

use crate::settings::{Settings, StoreChoice};

pub(crate) async fn open_or_create(settings: &Settings) -> anyhow::Result<Arc<dyn Store>> {
    Ok(match &settings.store {
        StoreChoice::Sqlite => {
            settings.backups.take_before_migration(&settings.data_dir)?;
            Arc::new(SqliteStore::open(&settings.data_dir)?)
        }
        StoreChoice::Mongo(url) => Arc::new(MongoStore::open(url).await?),
    })
}

pub(crate) async fn exists(settings: &Settings) -> anyhow::Result<bool> {
    Ok(match &settings.store {
        StoreChoice::Sqlite => SqliteStore::exists_in(&settings.data_dir)?,
        StoreChoice::Mongo(url) => MongoStore::exists_at(url).await?,
    })
}

/// An empty store in the wrong place would pass for the real one.
pub(crate) async fn open(settings: &Settings) -> anyhow::Result<Arc<dyn Store>> {
    match settings.store {
        _ if exists(settings).await? => open_or_create(settings).await,
        StoreChoice::Sqlite => {
            bail!(
                "there is no store in {}; pass the server's --data-dir or --config",
                settings.data_dir.display()
            )
        }
        StoreChoice::Mongo(_) => {
            bail!("there is no store in that database; pass the server's --store or --config")
        }
    }
}

/// The process's one pool of workers.
pub(crate) fn sandbox() -> Arc<dyn Sandbox> {
    static POOL: LazyLock<Arc<WorkerPool>> =
        LazyLock::new(|| Arc::new(WorkerPool::new(std::env::current_exe().unwrap_or_default())));
    POOL.clone()
}

fn wording(language: Language, id: &str, variables: &[(&str, &str)]) -> Option<String> {
    use tapete_messages::Language::{English, Spanish};
    static MESSAGES: LazyLock<[Messages; 2]> = LazyLock::new(|| [English, Spanish].map(Messages::new));
    let variables = Vec::from_iter(variables.iter().map(|&(name, value)| (name, value.into())));
    MESSAGES[usize::from(language == Language::Es)].format(id, &variables)
}

pub(crate) fn ports(store: Arc<dyn Store>, settings: &Settings) -> Ports {
    Ports {
        store,
        clock: Arc::new(SystemClock),
        entropy: Arc::new(SystemEntropy),
        hasher: Arc::new(Argon2Hasher),
        content: Arc::new(shipped_content()),
        readers: FILE_READERS,
        sandbox: sandbox(),
        scripts: SHIPPED_SCRIPTS,
        push: Arc::new(WebPush::new(settings.push_services.clone(), settings.public_url.clone())),
        wording,
    }
}

pub(crate) async fn operator_rooms(
    store: Arc<dyn Store>,
    settings: &Settings,
) -> anyhow::Result<OperatorRooms> {
    Ok(OperatorRooms::new(&ports(store, settings), settings.app.clone()).await?)
}
