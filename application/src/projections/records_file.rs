//! Publishes the leaderboards as a file.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;

use super::Leaderboards;
use crate::App;
use crate::ports::Store;
use crate::read_models::ServerRecords;

const WRITE_EVERY: Duration = Duration::from_secs(1);

/// Where the server's records are published.
#[async_trait]
pub trait RecordsFile: Send + Sync {
    /// A reader sees the whole of the old content or the whole of the new.
    async fn replace(&self, json: Vec<u8>) -> io::Result<()>;
}

/// Writes the file once, for a process that is no server.
pub async fn write_records(store: &dyn Store, file: &dyn RecordsFile) -> io::Result<()> {
    write_if_changed(&Leaderboards::default(), store, file, &mut None).await
}

async fn write_if_changed(
    leaderboards: &Leaderboards,
    store: &dyn Store,
    file: &dyn RecordsFile,
    written: &mut Option<Arc<ServerRecords>>,
) -> io::Result<()> {
    let records = leaderboards.current(store).await.map_err(io::Error::other)?;
    if !written.as_ref().is_some_and(|written| Arc::ptr_eq(written, &records)) {
        file.replace(serde_json::to_vec(&records)?).await?;
        *written = Some(records);
    }
    Ok(())
}

impl App {
    /// Writes the file now, and again within a second of each change.
    pub fn keep_records_in(self: &Arc<Self>, file: impl RecordsFile + 'static) {
        let app = self.clone();
        self.in_background(async move {
            let (mut written, mut was_failing) = (None, false);
            loop {
                let outcome = write_if_changed(&app.leaderboards, &*app.store, &file, &mut written).await;
                if let (Err(error), false) = (&outcome, was_failing) {
                    tracing::warn!("records.json is behind: {error}");
                }
                was_failing = outcome.is_err();
                tokio::time::sleep(WRITE_EVERY).await;
            }
        });
    }
}
