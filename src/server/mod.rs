//! Wires the layers into a running server.

mod address;
mod greeting;
mod open_files;

pub(crate) use address::shared_url;
pub(crate) use greeting::qr_code;

use std::num::NonZero;
use std::time::Duration;

use tapete_api::{Site, WebFile};
use tapete_application::App;
use tapete_application::kernel::{Config, Timings};
use tapete_infrastructure::{DataFolder, RecordsJson};
use tapete_protocol::ServerInfo;
use tokio::runtime::Builder;
use tokio::sync::{oneshot, watch};
use tokio::task::JoinHandle;

use crate::settings::{Settings, StoreChoice};
use crate::store;

/// How long threads get to finish once the last request has. A bot's search or a stalled write may take longer.
const LAST_WAIT: Duration = Duration::from_secs(1);

pub(crate) struct Server {
    url: String,
    public_url: Option<String>,
    stop: oneshot::Sender<()>,
    serving: JoinHandle<()>,
    _folder: Option<DataFolder>,
}

impl Server {
    /// Returns once the server answers.
    pub(crate) async fn start(settings: &Settings) -> anyhow::Result<Self> {
        Self::start_with(settings, None).await
    }

    pub(crate) async fn start_with(
        settings: &Settings,
        workbench: Option<watch::Receiver<String>>,
    ) -> anyhow::Result<Self> {
        let max_clients = open_files::make_room_for(settings.app.max_clients);
        let store = store::open_or_create(settings).await?;
        let folder = (settings.store == StoreChoice::Sqlite)
            .then(|| DataFolder::lock(&settings.data_dir))
            .transpose()?;
        let bound = address::bind(&settings.host, settings.port).await?;
        let (url, public_url) = (bound.local_url(), settings.public_url.clone().or_else(|| bound.lan_url()));
        folder.iter().try_for_each(|folder| folder.announce(&url))?;

        // One core is left to people's moves.
        let config = Config { bot_threads: cores() - 1, max_clients, ..settings.app.clone() };
        let app = App::start(store::ports(store, settings), config).await?;
        if folder.is_some() {
            let (backups, data_dir, id) =
                (settings.backups.clone(), settings.data_dir.clone(), app.store_id.clone());
            app.supervise("backups", move || backups.clone().take_daily(data_dir.clone(), id.clone()));
        }
        let site = Site {
            info: ServerInfo {
                version: env!("CARGO_PKG_VERSION").into(),
                public_url: public_url.clone(),
                store_id: app.store_id.clone(),
                access: settings.app.access,
            },
            app,
            web_files: tapete_web::ASSETS.iter().map(web_file).collect(),
            origins: settings.origins.clone(),
            proxies: settings.proxies.clone(),
            requests: Timings::by("operation"),
            workbench,
        };
        site.app.records.keep_records_in(RecordsJson::in_folder(&settings.data_dir));
        let (stop, stopped) = oneshot::channel();
        let serving = tapete_api::serve(site, bound.sockets, stopped);
        Ok(Self { url, public_url, stop, serving, _folder: folder })
    }

    /// Where this machine reaches it, with no slash at the end.
    pub(crate) fn url(&self) -> &str {
        &self.url
    }

    pub(crate) async fn stop(self) -> anyhow::Result<()> {
        _ = self.stop.send(());
        Ok(self.serving.await?)
    }
}

fn web_file(asset: &tapete_web::Asset) -> WebFile {
    WebFile { path: asset.path, content_type: asset.content_type, bytes: asset.bytes, gzip: asset.gzip }
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZero::get)
}

/// `tapete serve`: runs until Ctrl-C or SIGTERM.
pub(crate) fn serve(settings: &Settings) -> anyhow::Result<()> {
    // On one core, a scheduler that shares work between threads is only a cost.
    let mut builder = if cores() == 1 { Builder::new_current_thread() } else { Builder::new_multi_thread() };
    let runtime = builder.enable_all().build()?;
    let served = runtime.block_on(serve_until_stopped(settings));
    // Every acknowledged write is on disk, so whatever is still at work can be left behind.
    runtime.shutdown_timeout(LAST_WAIT);
    served
}

async fn serve_until_stopped(settings: &Settings) -> anyhow::Result<()> {
    let mut asked_to_stop = std::pin::pin!(tapete_platform::stop_signal()?);
    let server = tokio::select! {
        server = Server::start(settings) => server?,
        () = &mut asked_to_stop => return Ok(()),
    };
    greeting::greet(&server, settings)?;
    asked_to_stop.await;
    tracing::info!("stopping");
    server.stop().await
}
